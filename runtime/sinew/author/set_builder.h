#pragma once

#include <sinew/definition.h>
#include <sinew/motion/take.h>

namespace sinew::author {

/// One kind of move that a whole set has.
struct Coverage {
    motion::Role role = motion::Role::Idle;
    std::string gait;   ///< Empty for the idle and for spins.
    std::string label;  ///< "Walk turn, 90° left".
    std::string clip;   ///< Empty if no clip has it.
    std::string effect; ///< What the character does without it.
};

struct SetProposal {
    project::MoveSet set;            ///< It can lack an idle or a gait, and is then of no use as it stands.
    std::vector<Coverage> coverage;  ///< As coverageOf gives it.
    std::vector<std::string> unused; ///< The clips that gave nothing.
};

/// The definition's, which need have no locomotion yet.
motion::Body locomotionBody(const Definition& definition);

/// Finds an idle, loops, starts, stops, turns, spins and strafes in those clips of the body's model. It takes about a
/// second for a quarter of an hour of clips, and any thread can do it.
SetProposal proposeSet(const motion::Body& body, std::span<const std::string> clips);

/// What the set has and lacks, by what is measured of its clips.
std::vector<Coverage> coverageOf(const motion::Body& body, const project::MoveSet& set);

} // namespace sinew::author
