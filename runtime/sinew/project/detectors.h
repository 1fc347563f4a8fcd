#pragma once

namespace sinew::project {

/// What counts as a fault in a run. 0 turns a detector off. Lengths and speeds are an adult's, and scale with the body.
struct Detectors {
    double pop = 15.0;         ///< Degrees that a bone leaves its course by, in one tick.
    double footSlide = 0.1;    ///< Metres a second.
    double underGround = 0.02; ///< Metres.
    double ikMiss = 0.02;      ///< Metres, of a limb.
    double lookMiss = 0.0;     ///< Degrees. Off, since a look-at stops at its limit on purpose.
    double flicker = 4.0;      ///< Entries of one state within a second.

    friend bool operator==(const Detectors&, const Detectors&) = default;
};

} // namespace sinew::project
