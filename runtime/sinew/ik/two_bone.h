#pragma once

#include <sinew/ik/posing.h>

#include <optional>

namespace sinew::ik {

/// Each joint is above the next.
struct Limb {
    std::uint32_t root = 0;
    std::uint32_t middle = 0;
    std::uint32_t tip = 0;
};

/// In model space.
struct Reach {
    glm::vec3 target{0.0F};
    std::optional<glm::vec3> pole;
    std::optional<glm::quat> rotation; ///< Without one, the tip keeps its orientation.
    float weight = 1.0F;               ///< The tip goes this share of the way to the target.
    float rotationWeight = 1.0F;       ///< It multiplies the weight.
    float softness = 0.0F;
};

/// Turns the root and the middle joint once, and composes nothing. False if they are where they should be.
bool bendLimb(const Posing& pose, const Limb& limb, const Reach& reach);

/// The whole solve: it turns the tip too, and composes the joints below the root, and no others.
void solveLimb(const Posing& pose, const Limb& limb, const Reach& reach);

} // namespace sinew::ik
