#pragma once

#include <sinew/trace/player.h>

namespace sinew::trace {

/// What a tick came to, by name, so that any two runs can be compared.
struct Outcome {
    std::vector<std::string> states;
    std::vector<std::string> events; ///< Of the clips.
    std::vector<std::string> actions;
    std::optional<LocomotionState> locomotion;
};

Outcome outcomeOf(const Character& character);
/// Metres, in the world.
glm::dvec3 positionOf(const Character& character, JointHandle joint);

/// The first way in which a run is not as another was.
struct Difference {
    enum class Kind : std::uint8_t { States, Events, Actions, Locomotion, Pose };

    std::int64_t tick = 0;
    double time = 0.0;
    Kind kind = Kind::States;
    std::string text;
    std::string bone; ///< For a pose.
};

std::string_view nameOf(Difference::Kind kind);
/// As "tick 31 (0.52 s): the states differ: …".
std::string describe(const Difference& difference);

/// These leave its tick and time to the caller.
std::optional<Difference> compare(const Outcome& expected, const Outcome& now);
/// Of the joints that both have, and of points 10 cm along their axes. `tolerance` is in metres.
std::optional<Difference> comparePoses(const Character& expected, const Character& now, double tolerance);

constexpr double usualTolerance = 0.001;
/// Over the ticks that both have.
std::optional<Difference> firstDifference(const HistoryPtr& expected, const HistoryPtr& now,
                                          const Renames& renames = {}, double tolerance = usualTolerance);

} // namespace sinew::trace
