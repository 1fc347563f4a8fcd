#pragma once

#include <sinew/motion/plane.h>

#include <tests/motion/course.h>
#include <tests/support/definitions.h>

namespace sinew::test {

/// The sample's mannequin, with these clips too:
///
/// | "Lunge" | A second, in which the root goes 2 m at 30° to the left, at an even pace |
/// | "Left", "Right", "Back" | The walk in place, turned 55° to that side, or reversed |
/// | "Take" | A recording of standing, starting, turning, stopping and spinning, with its travel in the hips |
rig::ModelPtr walkerModel();

constexpr auto walkerSet = R"("idle": "Idle", "gaits": {"walk": "Walk", "run": "Run"})";
constexpr auto walkerStrafes = R"(, "strafes": ["Left", "Right", "Back"])";

/// `locomotion` is what lies between that key's braces, and `more` has further keys of the project.
DefinitionResult tryToDefineWalker(const std::string& locomotion, const std::string& more = "",
                                   const rig::ModelPtr& model = walkerModel());
/// With walkerSet, and then those keys of `locomotion`. An error throws.
DefinitionPtr defineWalker(const std::string& locomotion = "", const std::string& more = "");

/// All the takes in a folder of the public data's `mocap`, as one project with no locomotion.
DefinitionPtr mocapLibrary(const std::string& folder);
/// The library with the set that is built from all its clips, or with all of them to match.
DefinitionPtr withBuiltSet(const DefinitionPtr& library);
DefinitionPtr withMatching(const DefinitionPtr& library);

inline glm::dvec3 stickAt(double heading, double push = 1.0) {
    return motion::raised(motion::toward(heading * motion::degree) * push);
}
inline double headingOfTravel(glm::dvec3 travel) {
    return motion::headingOf(motion::flat(travel)) / motion::degree;
}
inline LocomotionStatus statusOf(const Character& character) {
    return character.locomotion().value();
}
/// At 60 ticks a second. Returns the travel.
glm::dvec3 walkFor(Character& character, double seconds);
/// In the world.
glm::dvec3 jointOf(const Character& character, std::string_view joint);

} // namespace sinew::test
