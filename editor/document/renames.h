#pragma once

#include <sinew/character.h>

namespace sinew::editor {

/// What a state is called after the renames. It follows the nearest renamed state that it lies within.
std::string renamedState(const std::string& id, const Renames& renames);
/// What undoes them.
Renames reversed(Renames renames);
/// The two, one after the other, as one.
Renames chained(const Renames& first, const Renames& second);

} // namespace sinew::editor
