#pragma once

#include <sinew/author/humanoid.h>

namespace sinew::author {

struct HumanoidRig {
    const rig::Model& model;
    project::Space space;
    HumanoidMap map; ///< With no required role missing.
};

/// The rig as its clips are taken: with the sides of a mirrored one swapped, and stood up if it is all on its side.
HumanoidRig asSourceIsSeen(const HumanoidRig& source);

/// Every clip of the source, in order and under its own name, as curves for the target's joints. What cannot be carried
/// over is reported as a warning at `place`.
std::vector<rig::Clip> retargetClips(const HumanoidRig& source, const HumanoidRig& target, const std::string& place,
                                     Diagnostics& diagnostics);

/// True if the hips have a bone above them that can carry the character's travel.
bool hasRootBone(const rig::Model& model, const HumanoidMap& map);

/// Inserts a bone "root" above the hips. In every clip it follows them over the ground, and no other joint moves.
void addRootBone(rig::Model& model, const project::Space& space, const HumanoidMap& map);

} // namespace sinew::author
