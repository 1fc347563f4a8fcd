#pragma once

#include <sinew/motion/cuts.h>

namespace sinew::motion {

enum class Role : std::uint8_t { Idle, Gait, Start, Stop, Turn, Spin, Strafe, Match };

/// A part of a clip, ready to play in place. Its times count from the part's start.
struct Take : Track {
    Role role = Role::Idle;
    std::uint32_t clip = 0; ///< Of the model.
    double start = 0.0;     ///< Seconds into that clip.
    std::uint32_t gait = none;
    double angle = 0.0; ///< The net turn, or the direction in which a loop travels.
    double speed = 0.0; ///< A loop's. Else the fastest that it goes.

    // A loop.
    std::vector<double> knots; ///< When a foot passes the other, the right first, and then the first a loop later.

    // What plays once.
    double lastEntry = 0.0;
    double exit = 0.0;
    std::vector<double> progress; ///< For each sample, 0 to 1: how a turn that is added is shared out.

    bool loops() const { return role == Role::Idle || role == Role::Gait || role == Role::Strafe; }
    double stepSeconds() const { return duration() / static_cast<double>(knots.size() - 1); }
    /// Seconds, not wrapped, after that many cycles of two steps.
    double timeAtPhase(double phase) const;
    double wrappedTime(double time) const;
    double progressAt(double time) const;
};

/// `angle` and `speed` are measured unless `move` has them. `clip` and `gait` are left to the caller.
struct MadeTake {
    Take take;
    rig::Clip inPlace;
};
MadeTake makeTake(const Body& body, const rig::Clip& clip, const Analysis& analysis, Role role,
                  const project::Move& move);
/// The same without the clip, which is the slow part.
Take measureTake(const Analysis& analysis, Role role, const project::Move& move);

// In take_curves.cpp.

/// That part alone, with no splines.
rig::Clip cutCurves(const rig::Clip& clip, Window window);
/// Moves what the joints above the hips do into the hips. A take that was recorded facing south would else have a root
/// and hips that are each half a turn round, and no blend with another could undo the two together.
void foldIntoHips(const Body& body, rig::Clip& clip);
/// Brings each curve's end to its start, a little at every key.
void closeSeams(rig::Clip& clip);

} // namespace sinew::motion
