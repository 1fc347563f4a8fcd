#pragma once

#include <sinew/author/retarget/source_motion.h>

namespace sinew::author {

/// For each side, the rotation in the standing pose that makes the foot flat while it is planted. A captured foot can
/// be tipped by the same few degrees through a whole take.
std::array<glm::quat, 2> footCorrections(const Body& body, SourceSampler& sampler, double duration);

/// The height of the ground under the source at each of the times, which are evenly spaced.
std::vector<float> groundHeights(const Body& body, SourceSampler& sampler, std::span<const float> times);

} // namespace sinew::author
