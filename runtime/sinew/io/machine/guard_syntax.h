#pragma once

#include <sinew/io/project/json.h>

#include <optional>

/// The spellings of the built-in guards, for reading them and for editing them.
namespace sinew::io {

/// A built-in guard's argument can be beside `type`, inside `params`, or `params` itself.
const Json* findArgument(const Json& guard, std::initializer_list<const char*> keys);
inline Json* findArgument(Json& guard, std::initializer_list<const char*> keys) {
    return const_cast<Json*>(findArgument(static_cast<const Json&>(guard), keys));
}

/// XState's state value, such as {"body": "move", "arms": "free"}, is a list of paths that are all active.
std::optional<std::vector<std::string>> statePathsOf(const Json& value);
/// A state's key as it is written in a path.
std::string escapeKey(std::string_view key);

} // namespace sinew::io
