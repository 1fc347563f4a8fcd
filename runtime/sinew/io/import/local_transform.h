#pragma once

#include <sinew/core/result.h>
#include <sinew/transform.h>

namespace sinew::io {

/// Whether the matrix holds a shear that shows, which a Transform cannot.
bool isSheared(const glm::mat4& matrix);

/// A node's matrix as a Transform, with a warning if that loses a shear.
Transform decomposeNode(const glm::mat4& matrix, const std::string& name, Diagnostics& warnings);

} // namespace sinew::io
