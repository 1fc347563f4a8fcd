#pragma once

#include <editor/document/problem_list.h>
#include <sinew/chart/chart.h>

namespace sinew::editor {

/// The state's transition that the message names. In a guarded list its guard tells it apart, or its lost target.
/// -1 if it names none.
int transitionNamedIn(const chart::Chart& chart, const Problem& problem);

} // namespace sinew::editor
