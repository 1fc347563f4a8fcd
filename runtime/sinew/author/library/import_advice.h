#pragma once

#include <sinew/author/library/skeleton_fit.h>
#include <sinew/author/retarget.h>
#include <sinew/author/space_advice.h>

namespace sinew::author {

/// On a file that is bound by name. `clips` are its clips as curves for the target.
std::vector<SpaceAdvice> adviseOnBound(const rig::Model& source, const project::Space& space, const SkeletonFit& fit,
                                       std::span<const rig::Clip> clips, const HumanoidRig& target);

/// On a file that is retargeted, whose size never matters.
std::vector<SpaceAdvice> adviseOnRetargeted(const HumanoidRig& source);

/// How many times its own size the clips make the target, if all of them hold it at one size that is far off. Else 1.
double heldSize(const SkeletonFit& fit, std::span<const rig::Clip> clips, const rig::Skeleton& target);

} // namespace sinew::author
