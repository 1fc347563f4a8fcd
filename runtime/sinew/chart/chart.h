#pragma once

#include <sinew/diagnostic.h>
#include <sinew/handles.h>
#include <sinew/project/machine.h>
#include <sinew/value.h>

namespace sinew::chart {

/// In place of an index, where there is nothing to refer to.
constexpr std::uint32_t none = StateHandle::none;

enum class StateKind : std::uint8_t { Atomic, Compound, Parallel, Final, History };

struct State {
    std::string id;  ///< As XState gives it: its own `id`, else the machine's id and the keys down to it.
    std::string key; ///< Its name in its parent.
    StateKind kind = StateKind::Atomic;
    std::uint32_t parent = none;
    std::uint32_t end = 0;        ///< One past the last state below it.
    std::uint32_t initial = none; ///< A compound state's first active child.
};

enum class Trigger : std::uint8_t { Event, Always, After, Done };

struct Transition {
    std::uint32_t source = 0;
    std::vector<std::uint32_t> targets; ///< Empty for one that only runs actions.
    Trigger trigger = Trigger::Event;
    std::string event;     ///< As written under `on`, so it can be a wildcard; for `after`, the delay.
    std::string guardText; ///< For people. Empty without a guard.
};

struct Parameter {
    std::string name;
    Value initial;
};

/// A compiled statechart. States are in document order (depth first), the root at 0.
struct Chart {
    std::vector<State> states;
    std::vector<Transition> transitions;
    std::vector<Parameter> parameters;
    std::vector<std::string> events;  ///< Those that a transition names exactly.
    std::vector<std::string> actions; ///< Those that are reported to the game.
    std::size_t memoryBytes = 0;      ///< What a running machine needs: a multiple of 8.

    /// Each of these gives `none` for an unknown name.
    std::uint32_t findState(std::string_view id) const;
    std::uint32_t findParameter(std::string_view name) const;
    std::uint32_t findEvent(std::string_view name) const;
};

/// Reports every fault. Even then the chart has all its states and parameters, so that checking can go on, but it must
/// not be run.
Chart compileChart(const project::Machine& machine, Diagnostics& diagnostics);

} // namespace sinew::chart
