#pragma once

#include <sinew/io/project/json.h>

namespace sinew::io::edits {

/// True if it has a key that a state's config can have.
bool looksLikeState(const Json& json);
/// An exported machine as a person would write it. XState's `machine.definition` spells out every default and id, and
/// has delays and `onDone` under `on`.
Json plainConfig(Json machine);

} // namespace sinew::io::edits
