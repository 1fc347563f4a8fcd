#pragma once

#include <sinew/handles.h>
#include <sinew/project/machine.h>

#include <map>
#include <span>

namespace sinew::chart {

/// In place of an index, where there is nothing to refer to.
constexpr std::uint32_t none = StateHandle::none;

/// How many states without children can be active together.
constexpr std::size_t maxActiveLeaves = 512;
/// How many parameters one `assign` can set.
constexpr std::size_t maxAssignments = 64;
/// How many raised events can wait.
constexpr std::size_t maxQueuedEvents = 1024;
/// How many steps one input can cause before it counts as an endless loop.
constexpr std::size_t maxSteps = 10'000;

/// A run of a table's entries.
struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    template <class T>
    std::span<const T> of(const std::vector<T>& table) const {
        return {table.data() + first, count};
    }
};

/// The instructions of a stack machine. A jump's operand is an index into Program::code.
enum class Op : std::uint8_t {
    Return,
    Constant,
    Parameter,
    EventField,
    EventType,
    InState,
    Reading, ///< Its operand counts through the readings of each subject in turn.
    Jump,
    JumpUnless,  ///< Pops its condition.
    KeepIfFalse, ///< Each of these three jumps and keeps the top, or else pops it.
    KeepIfTrue,
    KeepIfKnown,
    Not,
    ToBoolean,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Negate,
    Abs,
    Sign,
    Floor,
    Ceil,
    Round,
    Sqrt,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
};

struct Instruction {
    Op op = Op::Return;
    std::uint32_t operand = 0;
};

struct Store {
    std::uint32_t parameter = 0;
    std::uint32_t expression = 0;
};

struct Effect {
    project::Action::Kind kind = project::Action::Kind::Report;
    std::uint32_t index = 0; ///< Into Chart::actions, or Program::messages.
    Range stores;
};

/// An event that the machine sends to itself.
struct Message {
    std::uint32_t signal = 0;
    std::vector<project::NamedValue> fields;
};

/// A transition that waits for an event.
struct Handler {
    std::uint32_t signal = none; ///< `none` for a wildcard.
    std::uint32_t transition = 0;
};

struct Timer {
    std::string delay;            ///< As written.
    std::uint32_t expression = 0; ///< Milliseconds.
    std::uint32_t message = 0;
    std::uint32_t state = 0;
};

struct StateProgram {
    Range handlers; ///< In the order in which they are tried.
    Range always;   ///< Also of Program::handlers.
    Range entry;
    Range initialEffects;
    Range exit;
    Range timers;
    std::uint32_t doneMessage = none;
    std::uint32_t historySlot = none; ///< Of a state that has a history child.
};

struct TransitionProgram {
    std::uint32_t guard = none;
    Range effects;
};

/// Where each part of a running machine starts, in bytes, and how many entries it has room for.
struct Layout {
    std::uint32_t setWords = 0; ///< 64-bit words in a set of states.
    std::uint32_t parameters = 0;
    std::uint32_t measures = 0;
    std::uint32_t records = 0;
    std::uint32_t timers = 0;
    std::uint32_t leaves = 0;
    std::uint32_t history = 0;
    std::uint32_t faults = 0;
    std::uint32_t actions = 0;
    std::uint32_t actionCapacity = 0;
};

using NameIndex = std::map<std::string, std::uint32_t, std::less<>>;

/// The tables that only the interpreter reads. An expression is the index of its first instruction.
struct Program {
    Layout layout;
    bool hasAlways = false;
    bool hasReadings = false; ///< Without any, a running machine has no measures.
    std::vector<StateProgram> states;
    std::vector<TransitionProgram> transitions;
    std::vector<Handler> handlers;
    std::vector<Effect> effects;
    std::vector<Store> stores;
    std::vector<Timer> timers;
    std::vector<Message> messages;
    std::vector<std::string> signalNames; ///< Chart::events, then the other events that the machine sends to itself.
    std::vector<Instruction> code;
    std::vector<Value> constants;
    std::vector<std::string> fieldNames;
    std::uint32_t historySlots = 0;
    NameIndex stateIndex;
    NameIndex parameterIndex;
    NameIndex signalIndex;
};

} // namespace sinew::chart
