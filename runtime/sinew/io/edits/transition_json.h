#pragma once

#include <sinew/io/project/json.h>
#include <sinew/project/machine.h>

namespace sinew::io::edits {

/// The place in a state's config that holds one transition, or a guarded list.
struct Slot {
    project::Trigger trigger = project::Trigger::Event;
    std::string event; ///< The key under `on` or `after`, else empty.

    bool operator==(const Slot&) const = default;
    bool hasEvent() const { return trigger == project::Trigger::Event || trigger == project::Trigger::After; }
};

std::vector<Slot> slotsOf(const Json& config);
/// Empty if the config has no such slot.
std::span<Json> transitionsIn(Json& config, const Slot& slot);
/// The JSON pointer of one of them, from the config.
std::string pointerOf(Json& config, const Slot& slot, std::size_t index);
/// Puts it last, and gives its index.
std::size_t appendTransition(Json& config, const Slot& slot, Json transition);
/// A list that is left with one is unwrapped, and what is left empty goes.
void eraseTransition(Json& config, const Slot& slot, std::size_t index);

/// As written, of a transition or a history state.
std::vector<std::string> targetsOf(const Json& owner);
void writeTargets(Json& owner, const std::vector<std::string>& targets);

/// Makes a transition an object, and back into just its target if it has nothing else.
void expandTransition(Json& transition);
void shortenTransition(Json& transition);

} // namespace sinew::io::edits
