#pragma once

#include <sinew/ik/rig.h>

#include <optional>

namespace sinew::ik {

/// The chain with its numbers in range, its joints filled in and its spread in order from the top. Nothing if it cannot
/// be solved. `parents` are the skeleton's.
std::optional<Chain> soundChain(Chain chain, const Rig& rig, std::span<const std::int32_t> parents);

/// The same for a change to that prop.
std::optional<PropChange> soundChange(PropChange change, const Prop& prop, const Rig& rig);

/// The highest joint that a sound chain turns.
std::uint32_t topOf(const Chain& chain);
/// Whether it would have anything to solve for without an anchor.
bool hasOwnGoal(const Chain& chain);

} // namespace sinew::ik
