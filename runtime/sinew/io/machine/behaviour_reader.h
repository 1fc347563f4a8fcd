#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/machine.h>

namespace sinew::io {

/// A name is repeated in the id or pointer of everything below it, so its length is bounded.
constexpr std::size_t maxNameBytes = 256;
/// Before a state's id, this names the event that its `onDone` takes.
constexpr std::string_view doneEventPrefix = "xstate.done.state.";

/// In each of these, `owner` is the object that holds the JSON, and `key` is where, for messages.

project::Guard readGuard(const Json& json, const ObjectReader& owner, const std::string& key);
/// The action, or list of actions, under that key, without the last `skipped`.
std::vector<project::Action> readActions(ObjectReader& owner, const std::string& key, std::size_t skipped = 0);
/// A state's `on`, `always`, `after` and `onDone`. `pointer` is the state's own.
std::vector<project::Transition> readTransitions(ObjectReader& state, const std::string& pointer);

/// The JSON pointer of a member.
std::string pointerTo(const std::string& parent, const std::string& key);

/// Calls `read(item, index)` for each item of a list, or once with no index for any other value.
template <class Read>
void forEachListed(const Json& json, Read read) {
    if (!json.is_array()) {
        read(json, std::optional<std::size_t>());
        return;
    }
    for (std::size_t index = 0; index < json.size(); ++index) {
        read(json[index], std::optional(index));
    }
}

/// XState's own tools write its built-in names as "xstate.assign" and so on.
inline std::string_view withoutXStatePrefix(std::string_view type) {
    constexpr std::string_view prefix = "xstate.";
    return type.starts_with(prefix) ? type.substr(prefix.size()) : type;
}

/// Such as "entry[2]".
inline std::string indexedKey(const std::string& key, std::optional<std::size_t> index) {
    return index ? key + '[' + std::to_string(*index) + ']' : key;
}

} // namespace sinew::io
