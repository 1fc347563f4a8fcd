#pragma once

#include <sinew/author/library/skeleton_fit.h>

namespace sinew::author {

struct CarriedCurves {
    std::vector<rig::Curve> curves;
    std::vector<bool> isPlayed; ///< For each joint of the source, whether its motion reaches the target.
};

/// The clip's translations, rotations and scales, for the target's joints. Keys are kept, unless a joint must also take
/// on the motion of nodes that the target lacks.
CarriedCurves carryCurves(const rig::Clip& clip, const rig::Skeleton& source, const rig::Skeleton& target,
                          const SkeletonFit& fit);

} // namespace sinew::author
