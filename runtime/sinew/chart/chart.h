#pragma once

#include <sinew/chart/measure.h>
#include <sinew/diagnostic.h>
#include <sinew/project/machine.h>
#include <sinew/value.h>

namespace sinew::chart {

enum class StateKind : std::uint8_t { Atomic, Compound, Parallel, Final, History };

struct State {
    std::string id;  ///< As XState gives it: its own `id`, else the machine's id and the keys down to it.
    std::string key; ///< Its name in its parent.
    StateKind kind = StateKind::Atomic;
    std::uint32_t parent = none;
    std::uint32_t end = 0;                     ///< One past the last state below it.
    std::uint32_t initial = none;              ///< A compound state's first active child.
    bool deep = false;                         ///< A history state that remembers every level below its parent.
    std::vector<std::uint32_t> historyTargets; ///< A history state's own `target`.
    std::vector<std::string> tags;
    std::string description;
    std::string pointer; ///< The JSON pointer of its config, from the machine. The root's is empty.

    bool hasChildren() const { return kind == StateKind::Compound || kind == StateKind::Parallel; }
};

using project::Trigger;

struct Transition {
    std::uint32_t source = 0;
    std::vector<std::uint32_t> targets; ///< Empty for one that only runs actions.
    Trigger trigger = Trigger::Event;
    std::string event;     ///< As written under `on`, so it can be a wildcard; for `after`, the delay.
    std::string guardText; ///< For people. Empty without a guard.
    bool reenter = false;
    std::string description;
    std::string pointer; ///< The JSON pointer of its config, from the machine. That is a string if it is just a target.
};

struct Parameter {
    std::string name;
    Value initial;
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    Value clamped(const Value& value) const {
        const bool isOutside = value.type() == ValueType::Number && (value.number() < least || value.number() > most);
        return isOutside ? Value(value.number() < least ? least : most) : value;
    }
};

/// The indices of a state's children, for a `for` loop.
struct Children {
    struct Iterator {
        const State* states;
        std::uint32_t index;

        std::uint32_t operator*() const { return index; }
        void operator++() { index = states[index].end; }
        bool operator==(const Iterator&) const = default;
    };

    const State* states;
    std::uint32_t first;
    std::uint32_t last;

    Iterator begin() const { return {states, first}; }
    Iterator end() const { return {states, last}; }
};

/// A compiled statechart. States are in document order (depth first), the root at 0.
struct Chart {
    std::vector<State> states;
    std::vector<Transition> transitions;
    std::vector<Parameter> parameters;
    std::vector<std::string> events;   ///< Those that a transition names exactly.
    std::vector<std::string> actions;  ///< Those that are reported to the game.
    std::vector<std::string> subjects; ///< What expressions can take readings of: the layers.
    std::size_t memoryBytes = 0;       ///< What a running machine needs: a multiple of 8.
    Program program;

    /// Each of these gives `none` for an unknown name.
    std::uint32_t findState(std::string_view id) const;
    std::uint32_t findParameter(std::string_view name) const;
    std::uint32_t findEvent(std::string_view name) const;

    /// True if `state` is `ancestor` or lies below it.
    bool isWithin(std::uint32_t state, std::uint32_t ancestor) const {
        return state >= ancestor && state < states[ancestor].end;
    }
    Children children(std::uint32_t state) const { return {states.data(), state + 1, states[state].end}; }
    /// The lowest state that both are within.
    std::uint32_t commonAncestor(std::uint32_t a, std::uint32_t b) const;
    /// By their places in the tree alone, whatever the transitions allow.
    bool canBeActiveTogether(std::uint32_t a, std::uint32_t b) const {
        const std::uint32_t common = commonAncestor(a, b);
        return common == a || common == b || states[common].kind == StateKind::Parallel;
    }
};

/// True for "*" and "name.*", which stand for many events and cannot be sent.
bool isWildcard(std::string_view event);

/// Reports every fault. Even then the chart has all its states and parameters, so that checking can go on, but it must
/// not be run.
Chart compileChart(const project::Machine& machine, Diagnostics& diagnostics, std::vector<std::string> subjects = {});

} // namespace sinew::chart
