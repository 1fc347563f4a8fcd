#pragma once

#include <sinew/author/humanoid/bone_tree.h>
#include <sinew/author/humanoid/roles.h>

/// The steps of mapHumanoid, in their order. Each fills in roles of `map`.
namespace sinew::author {

void findLimbsByName(const BoneTree& tree, HumanoidMap& map);
/// Only the arms or legs that are still missing.
void findLimbsByShape(const BoneTree& tree, HumanoidMap& map);
void findTrunk(const BoneTree& tree, HumanoidMap& map);
void findFingers(const BoneTree& tree, int side, HumanoidMap& map);

} // namespace sinew::author
