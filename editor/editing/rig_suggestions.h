#pragma once

#include <editor/transport/stage_rigging.h>

/// What a new chain starts with. Points are in the world, and leave the pose that is shown as it is.
namespace sinew::editor {

struct LimbJoints {
    int tip = rig::absent;
    int middle = rig::absent;
    int root = rig::absent; ///< Absent if the tip has too few joints above it.
    std::vector<std::string> skipped;
};

/// Twist bones are told by their names.
LimbJoints limbAbove(const rig::Skeleton& skeleton, int tip);
/// Out from the middle joint, the way that it bends: for a straight limb, behind an elbow and before a knee.
glm::vec3 suggestedPole(const StageRigging& rigging, const LimbJoints& limb);

/// The bone's own axis that lies nearest to the character's forward at rest.
glm::vec3 forwardAxisOf(const Definition& definition, int bone);
/// Some way along that axis of the bone.
glm::vec3 suggestedGazeTarget(const StageRigging& rigging, int bone, glm::vec3 axis);

/// The diagonal of the skeleton, in metres.
float figureSize(const StageRigging& rigging);

} // namespace sinew::editor
