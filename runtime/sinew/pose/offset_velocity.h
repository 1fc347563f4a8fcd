#pragma once

#include <sinew/pose/joint_group.h>

namespace sinew::pose {

/// From three offsets at equal steps of time, one after another, writes the offset that their velocity makes in `steps`
/// of those steps. Each channel takes the slower of its two steps, so a loop's seam or a stepped key flings nothing.
void measureOffsetVelocity(const JointGroup* offsets, std::size_t groupCount, float steps, JointGroup* velocity);

} // namespace sinew::pose
