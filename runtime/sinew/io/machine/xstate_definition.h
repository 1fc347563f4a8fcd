#pragma once

#include <sinew/io/project/json.h>

/// What becomes of a machine in XState's exports. `JSON.stringify(machine)` gives its `definition`, not its config.
namespace sinew::io {

constexpr std::string_view definitionLosses =
    "XState's definition of a machine, which leaves out \"context\", \"always\" and the targets of history states; "
    "export machine.config to keep them";
/// The name that an imported action gets if it was a function without one.
constexpr const char* lostFunction = "xstate.function";

bool isDefinition(const Json& state);
/// A definition lists delayed transitions under `on`. Empty for any other.
std::string delayOf(const std::string& event, const Json& transition);
/// Each delay adds one action at the end of a definition's `entry`, and one at the end of its `exit`.
std::size_t countDelays(const Json& state);
/// True for what is left of an action that was a function, which `assign` and `raise` are too.
bool isLostFunction(const Json& action);

} // namespace sinew::io
