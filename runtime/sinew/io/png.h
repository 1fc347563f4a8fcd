#pragma once

#include <sinew/core/result.h>
#include <sinew/rig/material.h>

namespace sinew::io {

/// The bytes of a PNG file.
Result<std::string> encodePng(const rig::Image& image);

} // namespace sinew::io
