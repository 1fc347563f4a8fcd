#pragma once

#include <sinew/author/humanoid.h>
#include <sinew/author/library/clip_list.h>
#include <sinew/project/locomotion.h>

#include <list>

/// What an assembly adds for locomotion.
namespace sinew::author {

project::Body bodyOf(const rig::Skeleton& skeleton, const HumanoidMap& bones);

/// Lists the mirror image of each take that asks for one. The new clips point into the result.
std::list<project::ClipEntry> addMirroredTakes(const std::optional<project::Locomotion>& locomotion,
                                               std::vector<ListedClip>& list);

} // namespace sinew::author
