#pragma once

#include <sinew/chart/chart.h>

namespace sinew::chart {

/// The steps of compileChart(), in order.

/// Adds the tree of states, with their initial and history targets. Returns the config of each.
std::vector<const project::State*> compileStates(const project::State& root, Chart& chart, Diagnostics& diagnostics);

/// Adds the transitions, guards, actions and timers.
void compileBehaviour(const project::Machine& machine, std::span<const project::State* const> configs, Chart& chart,
                      Diagnostics& diagnostics);

/// Warns of states that can never be entered, and of transitions that can never be taken.
void warnOfDeadParts(const Chart& chart, Diagnostics& diagnostics);

/// Reports two targets that cannot be active together, at `place`.
void checkTargetsAgree(const Chart& chart, std::span<const std::uint32_t> targets, const std::string& place,
                       Diagnostics& diagnostics);

/// Such as `the transition on "JUMP"`.
std::string nameForMessage(const Transition& transition);

} // namespace sinew::chart
