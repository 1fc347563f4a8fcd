#pragma once

#include <sinew/motion/analysis.h>

/// Finds the part of a take that is the move itself. Each looks within a window, and gives the take's own times.
namespace sinew::motion {

using project::Window;

/// Two steps after which the feet are where they were.
struct Cycle {
    Window window;
    Flat velocity{0.0}; ///< In the body's space.
    double turn = 0.0;
    double seam = 0.0; ///< How far apart its ends are, as Stance::distanceTo has it.

    /// Lower is better: straight, and with a small seam.
    double flaw() const { return seam + 0.3 * std::abs(turn); }
};

bool hasGlitch(const Track& take, Window within);
/// They overlap: one starts every tenth of a second while the body steps evenly.
std::vector<Cycle> findCycles(const Analysis& take, Window within);
/// All of `within` if that loops as it is, and else its best cycle at full pace.
Window cutLoop(const Analysis& take, Window within);
/// Its longest stretch of standing. Empty if it never stands.
Window findStillness(const Analysis& take, Window within);

/// A clip that plays once.
struct Shot {
    Window window;
    double lastEntry = 0.0; ///< It can be entered from the window's start up to this.
};

Shot cutStart(const Analysis& take, Window within);
Shot cutStop(const Analysis& take, Window within);
Shot cutTurn(const Analysis& take, Window within);
Shot cutSpin(const Analysis& take, Window within);

} // namespace sinew::motion
