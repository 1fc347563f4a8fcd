#pragma once

#include <sinew/character.h>

#include <functional>
#include <set>

namespace sinew::test {

/// The stick, held for a while. Headings are in degrees.
struct Stretch {
    double seconds = 0.0;
    std::optional<double> heading; ///< Nothing lets the stick go.
    GaitHandle gait = walkGait;
    std::optional<double> face;
    bool strafes = false;
};

/// Starts, stops, turns of 90° and 180° both ways, and a turn on the spot.
std::vector<Stretch> turningCourse(GaitHandle gait);
/// A minute of such moves, with other angles and times.
std::vector<Stretch> randomCourse(unsigned seed, bool strafes = false);
/// The four sides and two diagonals, while facing one way and then another.
std::vector<Stretch> strafingCourse();

struct CourseResult {
    double slide = 0.0;      ///< Metres a second: the mean speed of the slowest ankle or toe joint.
    double worstHold = 0.0;  ///< Metres from a locked ankle to where it is with `feet` off.
    double worstAim = 0.0;   ///< Degrees between travel and the stick, from 2 s after the stick moved.
    double worstFace = 0.0;  ///< The same for the heading.
    double worstJump = 0.0;  ///< A joint's move in a tick, over its largest in the clips that played.
    double worstDrift = 0.0; ///< Metres a second, from 2.5 s after the stick was let go.
    std::string jumper;
    std::set<LocomotionState> states;

    std::string describe() const;
};

/// Runs it at 60 ticks a second. `watch` is given the time, the character and that tick's slide.
CourseResult runCourse(const DefinitionPtr& definition, std::span<const Stretch> course,
                       const std::function<void(double, const Character&, double)>& watch = {});

} // namespace sinew::test
