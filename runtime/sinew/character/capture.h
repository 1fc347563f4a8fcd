#pragma once

#include <sinew/pose.h>
#include <sinew/rig/posed_model.h>

namespace sinew {

/// Copies a pose out of the runtime, into world space.
rig::PosedModel capturePose(const Definition& definition, const PoseView& pose, const Affine& modelToWorld = {});

} // namespace sinew
