#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/animation.h>

namespace sinew::io {

/// Reads the `clip` or the `blendTree` of `owner`. Nothing if that leaves no clip.
std::optional<project::Motion> readMotion(ObjectReader& owner);

} // namespace sinew::io
