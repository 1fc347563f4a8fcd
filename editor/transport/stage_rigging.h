#pragma once

#include <sinew/character.h>
#include <sinew/rig/local_pose.h>

namespace sinew::editor {

/// What chains, sockets and props made of one pose.
struct StageRigging {
    DefinitionPtr definition;
    std::vector<Affine> joints; ///< In the world. Those of a hidden prop are not shrunk, as they are for drawing.
    /// The pose before IK. Null unless chains were solved.
    std::shared_ptr<const rig::PosedModel> unsolved;
    std::vector<ChainStatus> chains; ///< For each of the project's, if they were solved.
    SocketSetHandle liveSockets;
    double heading = 0.0; ///< The character's, in degrees.

    /// From metres along the joint's axes to the world. With no joint it changes nothing.
    Affine spaceOf(JointHandle joint) const;
    /// In the world. Nothing if the set has no such socket.
    std::optional<Transform> socket(SocketSetHandle set, SocketHandle socket) const;
};

/// A pose as it is drawn, with hidden props shrunk to nothing.
struct RiggedPose {
    rig::PosedModel pose;
    StageRigging rigging;
};

RiggedPose riggedPose(const Character& character);

struct ClipMoment {
    ClipHandle clip;
    double time = 0.0;
    SocketSetHandle liveSockets; ///< False for the project's.
    bool solvesChains = false;
};

rig::LocalPose localsOf(const PoseView& view, const rig::PosedModel& posed);
/// `posed` is `locals` in the world, and stands as it is if the project has no chain or prop.
RiggedPose riggedPose(const DefinitionPtr& definition, const rig::LocalPose& locals, rig::PosedModel posed,
                      const ClipMoment& moment);

} // namespace sinew::editor
