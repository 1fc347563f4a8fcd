#pragma once

#include <sinew/handles.h>

#include <glm/vec3.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <vector>

/// Vectors are in world space, and headings in degrees: 0 faces +Z, and positive turns toward +X.
namespace sinew {

/// Every project has these three. Definition::findGait gives its others.
constexpr GaitHandle walkGait{0};
constexpr GaitHandle runGait{1};
constexpr GaitHandle sprintGait{2};

/// A way to point, given as a vector or as a heading. A vector with no horizontal length points nowhere.
struct Bearing {
    Bearing() = default;
    Bearing(double heading) : degrees(heading) {} // NOLINT(google-explicit-constructor)
    Bearing(glm::dvec3 vector);                   // NOLINT(google-explicit-constructor)

    std::optional<double> degrees;
};

enum class LocomotionState : std::uint32_t { Idle, Start, Move, Stop, Turn, Spin, Strafe, Action };
/// As traces and events have it: "idle".
std::string_view nameOf(LocomotionState state);

/// Factors on the distance that an action covers. Its pose stays as it is.
struct ActionTravel {
    ActionTravel() = default;
    ActionTravel(double factor) : share(factor), after(factor) {} // NOLINT(google-explicit-constructor)
    ActionTravel(double before, double time, double later) : share(before), at(time), after(later) {}

    double share = 1.0; ///< Before `at`.
    double at = 0.0;    ///< Seconds into the clip.
    double after = 1.0;
};

/// Times are in seconds.
struct ActOptions {
    Bearing direction;           ///< For the clip's displacement. Without one the character does not rotate.
    double turn = 0.12;          ///< How long it takes to line up.
    std::optional<double> angle; ///< In place of the displacement's measured direction: degrees left of forward.
    double at = 0.0;             ///< Where in the clip it starts.
    double rate = 1.0;           ///< Above 0. It alters the duration, and not the distance.
    ActionTravel travel;
    std::optional<double> fade; ///< With the next: the blends in and out, by default the project's.
    std::optional<double> out;
    std::optional<double> exit; ///< The stick is ignored before this time of the clip, by default its end.
};

enum class Foot : std::uint32_t { Left, Right };

/// The ground under a foot, as a plane.
struct Ground {
    glm::dvec3 point{0.0};
    glm::dvec3 normal{0.0, 1.0, 0.0};
};

struct FootStatus {
    glm::dvec3 probe{0.0}; ///< The ankle, before feet are fitted: look for the ground below it.
    bool isPlanted = false;
    bool isLocked = false;
    double offset = 0.0; ///< Metres that the lock holds it from its animated place.
};

struct PredictedPlace {
    double time = 0.0; ///< Seconds from now.
    glm::dvec3 position{0.0};
    double heading = 0.0;
};

/// A clip that was weighed. The lowest cost wins.
struct Candidate {
    ClipHandle clip;
    bool wasChosen = false;
    double time = 0.0; ///< Seconds into the clip at which it would start.
    double cost = 0.0; ///< The sum of the next three.
    double angleCost = 0.0;
    double poseCost = 0.0;     ///< Feet, their phase and the speed.
    double distanceCost = 0.0; ///< To a halt; in matching, from the predicted path.
    std::string_view refusal;  ///< Why it could not be used, if so.
};

struct LocomotionStatus {
    LocomotionState state = LocomotionState::Idle;
    LocomotionState previous = LocomotionState::Idle; ///< Before the last tick.
    bool isMatching = false;
    GaitHandle gait = walkGait;
    double speed = 0.0; ///< With the next: metres a second, over the ground.
    glm::dvec3 velocity{0.0};
    double yaw = 0.0;
    double yawRate = 0.0;       ///< Degrees a second.
    double turnRemaining = 0.0; ///< To the requested heading.
    double phase = 0.0;         ///< 0 as the right foot swings past the left, 0.5 as the left passes the right.
    ClipHandle clip;            ///< The one with most weight.
    double clipTime = 0.0;
    std::optional<double> exitTime; ///< Of that clip. A loop has none.
    std::array<PredictedPlace, 6> prediction;

    bool hasChanged() const { return state != previous; }
};

/// The last time that there were clips to choose from.
struct LocomotionChoice {
    LocomotionState state = LocomotionState::Idle; ///< What they were for.
    double age = 0.0;                              ///< Seconds.
    std::vector<Candidate> candidates;             ///< Best first.
};

} // namespace sinew
