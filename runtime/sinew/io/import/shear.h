#pragma once

#include <sinew/core/result.h>
#include <sinew/transform.h>

namespace sinew::io {

/// Whether the matrix holds a shear that shows, which a Transform cannot.
bool isSheared(const glm::mat4& matrix);

void warnOfShear(const std::string& node, Diagnostics& warnings);

} // namespace sinew::io
