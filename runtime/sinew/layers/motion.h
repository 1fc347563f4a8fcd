#pragma once

#include <sinew/chart/chart.h>
#include <sinew/layers/blend_space.h>
#include <sinew/pose/program.h>

namespace sinew::layers {

using chart::none;
using project::TreeType;

/// How many clips one state can play at once, however its blend trees nest.
constexpr std::size_t maxClipsAtOnce = 32;

/// A clip, or a blend tree of further motions.
struct Motion {
    // A clip.
    std::uint32_t clip = none;
    std::uint32_t sampled = none;           ///< Into the clip library: the clip, or its copy that stays in place.
    std::uint16_t reference = pose::unused; ///< An additive clip's reference pose.
    std::uint16_t ordinal = 0;              ///< Tells apart the clips of one tree.
    bool sync = true;                       ///< The clip follows its playback's phase, and not its own clock.
    bool isMatched = false;                 ///< Its knots are its events.
    double start = 0.0;                     ///< With the next, the part of the clip that plays, in seconds.
    double duration = 0.0;
    /// How many of its own cycles it has played at each edge of the segments of a Variant that has those.
    std::vector<double> knots;

    // A tree.
    TreeType type = TreeType::OneD;
    std::array<std::uint32_t, 2> parameters{none, none};
    std::vector<Motion> children; ///< A 1D tree's by rising threshold.
    BlendSpace space;

    // Its place in its parent.
    double threshold = 0.0;
    std::uint32_t weightParameter = none;
};

/// What a state plays under one clip set.
struct Variant {
    Motion motion;
    /// When clips are matched by events, the cycle is cut into this many equal parts of phase, one from each event to
    /// the next. Otherwise 0.
    std::uint32_t segments = 0;
    double startPhase = 0.0;                     ///< Where the leading clip begins.
    std::vector<std::uint32_t> matchedNames;     ///< ClipEvent::nameId of the events that are matched.
    std::uint16_t frameReference = pose::unused; ///< What an additive difference is turned to model space with.
    double rootShare = 1.0;                      ///< How much of the root motion below it replaces, by its mask.
};

/// Every clip of a motion, in order.
std::vector<Motion*> leavesOf(Motion& motion);
std::size_t mostClipsAtOnce(const Motion& motion);

} // namespace sinew::layers
