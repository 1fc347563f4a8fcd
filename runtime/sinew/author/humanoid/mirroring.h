#pragma once

#include <sinew/author/humanoid.h>

namespace sinew::author {

/// True if a negative scale at or above the hips swaps the body's left and right. The map must have hips.
inline bool isMirrored(const rig::Model& model, const HumanoidMap& map) {
    bool mirrored = false;
    for (std::int32_t joint = map.joints.front(); joint != rig::absent; joint = model.skeleton.joints[joint].parent) {
        const glm::vec3 scale = model.skeleton.joints[joint].rest.scale;
        mirrored = mirrored != (scale.x * scale.y * scale.z < 0.0F);
    }
    return mirrored;
}

} // namespace sinew::author
