#pragma once

#include <sinew/ik/posing.h>

namespace sinew::ik {

/// The end of one spring bone. Points are in metres from the character's place, along the world's axes, so that they
/// keep their digits far from the origin.
struct Particle {
    glm::vec3 position{0.0F};
    glm::vec3 velocity{0.0F};
    std::array<glm::vec3, 2> animated{}; ///< The bone's head and end in the last tick, before it swung.
};

using ColliderEnds = std::array<glm::vec3, 2>;

/// What one step works with for one bone. It holds nothing between calls.
struct Swinging {
    std::array<glm::vec3, 2> animated; ///< In this tick.
    glm::vec3 shift;                   ///< Of its head, by the bones above it.
    glm::vec3 head;                    ///< As animated, at the step's moment.
    glm::quat swing;                   ///< With theirs.
};

struct SpringMemory {
    Particle* particles;     ///< One for each of Rig::springJoints,
    Swinging* scratch;       ///< and here too.
    ColliderEnds* colliders; ///< Two for each of Rig::colliders: last tick's, then this one's.
};

struct SpringTick {
    float seconds = 0.0F;
    glm::vec3 travel{0.0F};     ///< Of the character since the last one.
    glm::quat heading = noTurn; ///< From model space to the world's axes.
    bool rests = false;         ///< The bones start again from the animated pose.
};

void swingSprings(const Posing& pose, const SpringMemory& memory, const SpringTick& tick);

} // namespace sinew::ik
