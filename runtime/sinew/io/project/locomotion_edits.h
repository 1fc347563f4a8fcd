#pragma once

#include <sinew/io/project/json.h>
#include <sinew/project/locomotion.h>

#include <functional>

/// Changes to a project's `locomotion`. The JSON can have any faults.
namespace sinew::io {

/// A name alone, if that says all. A gait's own entry is written without its `gait`.
Json moveToJson(const project::Move& move, bool withGait = true);

/// Replaces the set of that name, and keeps its `match` unless `set` has takes of its own. A project that had a machine
/// and no set still needs a state to play it.
void writeMoveSet(Json& project, const project::MoveSet& set);

/// Gives each entry of each set the clip that `nameFor` returns for its own. One that gets an empty name goes.
void rewriteMoves(Json& project, const std::function<std::string(const std::string&)>& nameFor);

} // namespace sinew::io
