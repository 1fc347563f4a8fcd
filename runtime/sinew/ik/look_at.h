#pragma once

#include <sinew/ik/posing.h>

namespace sinew::ik {

/// What a look-at remembers. It has no padding.
struct Gaze {
    enum class Pace : std::uint32_t { Unset, OnTarget, CatchingUp };

    glm::vec3 turn{0.0F}; ///< From the clip's pose, in model space: along the axis, and as long as the angle.
    Pace pace = Pace::Unset;
};

/// Turns the chain's bone towards a point in model space, and composes the joints below those that turn. Returns the
/// degrees by which it misses. `seconds` have passed since `gaze` was written.
float solveLookAt(const Posing& pose, const Chain& chain, glm::vec3 target, float weight, float seconds, Gaze& gaze);

} // namespace sinew::ik
