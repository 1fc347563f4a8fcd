#pragma once

#include <sinew/pose.h>
#include <sinew/rig/posed_model.h>

#include <functional>

namespace sinew {

/// Copies a pose out of the runtime, into world space.
rig::PosedModel capturePose(const Definition& definition, const PoseView& pose, const Affine& modelToWorld = {});

/// Shrinks the meshes on the joints that do not show to points, for a renderer that knows nothing of props.
void hideJoints(const rig::Model& model, const std::function<bool(JointHandle)>& isVisible, rig::PosedModel& pose);

} // namespace sinew
