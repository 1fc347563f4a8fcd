#pragma once

#include <sinew/author/retarget/source_motion.h>

namespace sinew::author {

/// The height of the ground under the source at each frame of a take, whose frames are `interval` seconds apart.
std::vector<float> groundHeights(const Body& body, std::span<const Supports> frames, double interval);

} // namespace sinew::author
