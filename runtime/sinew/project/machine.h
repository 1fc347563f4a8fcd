#pragma once

#include <sinew/project/animation.h>
#include <sinew/value.h>

#include <variant>

namespace sinew::project {

/// What a machine is called when it has no `id`, as in XState.
constexpr std::string_view unnamedMachine = "(machine)";
/// How deep states can nest, and guards.
constexpr std::size_t maxNesting = 64;
constexpr std::size_t maxStates = 8192;

struct NamedValue {
    std::string name;
    Value value;
};

struct Guard {
    enum class Kind { Expression, And, Or, Not, StateIn };

    Kind kind = Kind::Expression;
    std::string text;            ///< An expression or a guard's name; for StateIn, "#id" or a path from the root.
    std::vector<Guard> operands; ///< Of And, Or and Not.
};

struct NamedGuard {
    std::string name;
    Guard guard;
};

struct Assignment {
    std::string parameter;
    std::variant<std::string, Value> value; ///< An expression, or a literal.
};

struct Action {
    enum class Kind { Report, Assign, Raise };

    Kind kind = Kind::Report;
    std::string name;                    ///< What is reported, or the event that is raised.
    std::vector<Assignment> assignments; ///< Each reads the context as it was before any of them.
    std::vector<NamedValue> fields;      ///< Of the raised event.
};

enum class Trigger : std::uint8_t { Event, Always, After, Done };

struct Transition {
    Trigger trigger = Trigger::Event;
    std::string event;                ///< The key under `on`, or under `after`.
    std::vector<std::string> targets; ///< As written: "sibling", ".child" or "#id", each with any further ".key".
    std::optional<Guard> guard;
    std::vector<Action> actions;
    bool reenter = false;
    std::optional<Crossfade> crossfade; ///< In place of those of the states that it enters.
    std::string description;
    std::string pointer; ///< The JSON pointer of its config, from the machine.
};

/// Unstated means compound with children, and atomic without.
enum class StateType { Unstated, Parallel, Final, ShallowHistory, DeepHistory };

/// A state of an XState v5 machine config.
struct State {
    std::string key; ///< The root's is the machine's id.
    std::optional<Animation> animation;
    std::vector<State> states; ///< In document order.
    std::string id;            ///< Empty unless it has one of its own.
    StateType type = StateType::Unstated;
    std::string initial;
    std::vector<Action> initialActions;      ///< Run when it is entered through `initial`.
    std::vector<std::string> historyTargets; ///< Where a history state leads while it remembers nothing.
    std::vector<Action> entry;
    std::vector<Action> exit;
    std::vector<Transition> transitions;
    std::vector<std::string> tags;
    std::string description;
    std::string pointer; ///< The JSON pointer of its config, from the machine.
    std::vector<PropRule> props;
};

struct Machine {
    State root;
    std::vector<NamedValue> context;
    std::vector<NamedGuard> guards; ///< The project's `guards` map.
};

} // namespace sinew::project
