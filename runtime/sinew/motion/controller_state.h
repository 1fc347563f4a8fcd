#pragma once

#include <sinew/locomotion.h>
#include <sinew/motion/voice.h>

/// What locomotion keeps in a character. There are no pointers and no padding; a flag is a whole word.
namespace sinew::motion {

struct Stick {
    double push = 0.0;    ///< 0 to 1.
    double heading = 0.0; ///< Of travel, while it is pushed.
    double goal = 0.0;    ///< The heading to face.
    double age = 0.0;     ///< Seconds since it last changed much.
    std::uint32_t gait = 0;
    std::uint32_t strafes = 0;
    Flat gameVelocity{0.0};
    std::uint64_t hasGameVelocity = 0;
};

/// The ideal mover that the stick describes, in the world.
struct Simulation {
    Flat lead{0.0}; ///< From the character to it.
    Spring<Flat> velocity;
    Spring<double> heading;
};

struct Action {
    std::uint32_t clip = none;
    std::uint16_t isPending = 0;
    std::uint16_t hasDirection = 0;
    double direction = 0.0;
    double angle = 0.0; ///< Of its displacement, in the body's space as it starts.
    double at = 0.0;
    double rate = 1.0;
    ActionTravel travel;
    double fade = 0.0;
    double out = 0.0;
    double exit = 0.0;
    double turnSeconds = 0.0;
    double turn = 0.0;
    double elapsed = 0.0;
};

/// What is left of the voice before this one, as it is known without a pose.
struct Inertia {
    layers::Fade fade;
    double elapsed = 0.0;
    std::array<glm::dvec3, 2> feet{};
    std::array<glm::dvec3, 2> feetRates{};
    Flat velocity{0.0};

    bool isLive() const { return elapsed < fade.duration; }
    double weight() const { return 1.0 - fade.weightAt(elapsed); }
    /// What a rate is multiplied by, for the distance that it has added by now.
    double reach() const { return isLive() ? fade.velocityWeightAt(elapsed) * fade.velocitySeconds() : 0.0; }
};

enum class Refusal : std::uint32_t { None, Angle, Speed, Pose };

struct Weighed {
    std::uint32_t take = none;
    Refusal refusal = Refusal::None;
    double time = 0.0;
    double angleCost = 0.0;
    double poseCost = 0.0;
    double distanceCost = 0.0;

    double cost() const { return angleCost + poseCost + distanceCost; }
    /// Those that can be used come first.
    std::pair<bool, double> rank() const { return {refusal != Refusal::None, cost()}; }
};

struct Choice {
    LocomotionState state = LocomotionState::Idle;
    std::uint32_t count = 0;
    double age = 0.0;
    std::array<Weighed, 8> best; ///< In order.

    void add(const Weighed& weighed);
};

/// A change of voice, as it began.
struct Beginning {
    Voice voice;
    double fade = 0.0;
};

/// What one tick is to do in place of deciding, as when a recording plays on a machine that would round otherwise.
struct Decree {
    Beginning beginning;
    LocomotionState state = LocomotionState::Idle;
    std::uint16_t isSet = 0;
    std::uint16_t changesVoice = 0;
};

struct ControllerState {
    layers::OuterSource source;
    Stick stick;
    Simulation simulation;
    Voice voice;
    Inertia inertia;
    Action action;
    Choice choice;
    Beginning begun; ///< The last.
    Decree decree;
    LocomotionState state = LocomotionState::Idle;
    LocomotionState previous = LocomotionState::Idle;
    double stateAge = 0.0;
    double voiceAge = 0.0;
    double untilSearch = 0.0;
    double shotGoal = 0.0; ///< The stick's goal when the shot began.
    double yawRate = 0.0;
    Flat velocity{0.0};     ///< With the next: of the last step, in the body's space.
    Flat clipVelocity{0.0}; ///< What the pose is made for.
    Flat strain{0.0};       ///< How far blending and steering have dragged the supporting foot.
    Flat relief{0.0};       ///< The velocity at which the body gives way to that.
    std::uint32_t support = none;
    std::uint16_t isAwake = 0;
    std::uint16_t hasUnknownClip = 0;
    std::array<char, 64> unknownClip{};
};

static_assert(sizeof(Voice) == 104 && sizeof(Action) == 112 && sizeof(Weighed) == 40 && sizeof(Stick) == 64);

} // namespace sinew::motion
