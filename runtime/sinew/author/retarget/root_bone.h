#pragma once

#include <sinew/author/humanoid.h>

namespace sinew::author {

/// The joint above the hips that can carry the character's travel, or rig::absent.
int findRootBone(const rig::Model& model, const HumanoidMap& map);

} // namespace sinew::author
