#include <sinew/debug/transition_verdict.h>

#include <sinew/character/character_state.h>

#include <fmt/format.h>

namespace sinew::debug {
namespace {

using chart::none;
using chart::Op;

template <class Fields>
Value fieldOf(const Fields& fields, const std::string& name) {
    const auto found = std::ranges::find_if(fields, [&](const auto& field) { return field.name == name; });
    return found == fields.end() ? Value() : found->value;
}

/// As "speed = 3.5". Empty for an instruction that reads nothing.
std::string readingOf(const chart::Step& step, chart::Instruction instruction) {
    const auto [op, operand] = instruction;
    if (op == Op::Parameter) {
        return fmt::format("{} = {}", step.chart.parameters[operand].name, textOf(step.memory.parameter(operand)));
    }
    if (op == Op::EventField) {
        const std::string& name = step.chart.program.fieldNames[operand];
        return fmt::format("event.{} = {}", name,
                           textOf(step.event.sentFields.empty() ? fieldOf(step.event.raisedFields, name)
                                                                : fieldOf(step.event.sentFields, name)));
    }
    if (op == Op::InState) {
        return fmt::format("{} {}", step.chart.states[operand].key,
                           step.memory.active().contains(operand) ? "active" : "inactive");
    }
    if (op == Op::Reading) {
        const std::size_t subject = operand / chart::readingNames.size();
        const std::size_t reading = operand % chart::readingNames.size();
        return fmt::format("{}('{}') = {:.4g}", chart::readingNames[reading], step.chart.subjects[subject],
                           step.memory.measure(subject).readings[reading]);
    }
    return {};
}

/// As "[speed < 3] with speed = 3.5".
std::string guardWithValues(const chart::Step& step, std::uint32_t transition) {
    std::vector<std::string> values;
    for (const chart::Instruction instruction : guardCodeOf(step.chart, transition)) {
        if (std::string text = readingOf(step, instruction); !text.empty() && std::ranges::count(values, text) == 0) {
            values.push_back(std::move(text));
        }
    }
    return fmt::format("[{}]{}{}", step.chart.transitions[transition].guardText, values.empty() ? "" : " with ",
                       fmt::join(values, ", "));
}

bool passesGuard(const chart::Step& step, std::uint32_t transition) {
    const std::uint32_t guard = step.chart.program.transitions[transition].guard;
    return guard == none || chart::evaluate(step.chart.program, guard, step.memory, step.event).isTrue();
}

/// The state that is active where an inactive one would be.
std::string activeInPlaceOf(const chart::Step& step, std::uint32_t state) {
    while (step.chart.states[state].parent != none && !step.memory.active().contains(step.chart.states[state].parent)) {
        state = step.chart.states[state].parent;
    }
    const std::uint32_t parent = step.chart.states[state].parent;
    const std::uint32_t end = parent == none ? 0 : step.chart.states[parent].end;
    const std::uint32_t active = parent == none ? end : step.memory.active().first(parent + 1, end);
    return active == end ? "nothing" : step.chart.states[active].key;
}

Verdict verdictOn(const chart::Step& step, std::uint32_t index) {
    using enum Verdict::Kind;
    const chart::Transition& transition = step.chart.transitions[index];
    const bool isTimed = transition.trigger == chart::Trigger::After;
    const std::string cause = step.isAlways ? "It needs no event"
                              : isTimed     ? fmt::format("Its delay of {} ran out", transition.event)
                                            : fmt::format("{} came", step.event.name);
    if (!step.memory.active().contains(transition.source)) {
        return {SourceInactive,
                fmt::format("{}, but its source {} was inactive: {} was active.", cause,
                            step.chart.states[transition.source].key, activeInPlaceOf(step, transition.source))};
    }
    if (!passesGuard(step, index)) {
        return {GuardFalse, fmt::format("{}, but its guard was false: {}.", cause, guardWithValues(step, index))};
    }
    if (std::ranges::count(step.taken, index, &chart::Selected::transition) > 0) {
        return {Fired,
                fmt::format("{}{}, so it fired.", cause,
                            transition.guardText.empty() ? ""
                                                         : " and its guard was true: " + guardWithValues(step, index))};
    }
    const auto isWithin = [&](const chart::Selected& each) {
        return step.chart.isWithin(step.chart.transitions[each.transition].source, transition.source);
    };
    const auto inner = std::ranges::find_if(step.taken, isWithin);
    if (step.taken.empty()) {
        return {Outranked, cause + ", but the machine had ended."};
    }
    const std::uint32_t winner = (inner != step.taken.end() ? *inner : step.taken.front()).transition;
    const char* why = inner == step.taken.end()                                    ? "which leaves the same states"
                      : step.chart.transitions[winner].source == transition.source ? "which comes first"
                                                                                   : "whose source lies deeper";
    return {Outranked, fmt::format("{}, but another transition won: {}, {}.", cause, labelOf(step.chart, winner), why)};
}

} // namespace

std::string_view nameOf(Verdict::Kind kind) {
    return std::array{"fired", "sourceInactive", "guardFalse", "outranked"}[static_cast<std::size_t>(kind)];
}

std::string keyOf(const chart::Chart& chart, std::uint32_t transition) {
    const chart::Transition& own = chart.transitions[transition];
    const chart::State& source = chart.states[own.source];
    return source.id + own.pointer.substr(std::min(source.pointer.size(), own.pointer.size()));
}

std::uint32_t findTransition(const chart::Chart& chart, std::string_view key) {
    for (std::uint32_t index = 0; index < chart.transitions.size(); ++index) {
        if (key.starts_with(chart.states[chart.transitions[index].source].id) && keyOf(chart, index) == key) {
            return index;
        }
    }
    return none;
}

std::string labelOf(const chart::Chart& chart, std::uint32_t transition) {
    const chart::Transition& own = chart.transitions[transition];
    std::vector<std::string> targets;
    std::ranges::transform(own.targets, std::back_inserter(targets),
                           [&](std::uint32_t state) { return chart.states[state].key; });
    const std::string trigger = own.trigger == chart::Trigger::Event    ? "on " + own.event
                                : own.trigger == chart::Trigger::After  ? "after " + own.event
                                : own.trigger == chart::Trigger::Always ? "always"
                                                                        : "when done";
    return fmt::format("{}{}{} {}{}", chart.states[own.source].key, targets.empty() ? "" : " → ",
                       fmt::join(targets, ", "), trigger, own.guardText.empty() ? "" : " [" + own.guardText + "]");
}

std::span<const chart::Instruction> guardCodeOf(const chart::Chart& chart, std::uint32_t transition) {
    const std::uint32_t guard = chart.program.transitions[transition].guard;
    const std::span rest =
        std::span(chart.program.code).subspan(std::min<std::size_t>(guard, chart.program.code.size()));
    return {rest.begin(), std::ranges::find(rest, Op::Return, &chart::Instruction::op)};
}

std::string textOf(const Value& value) {
    return value.type() == ValueType::Number    ? fmt::format("{:.6g}", value.number())
           : value.type() == ValueType::Text    ? fmt::format("'{}'", value.text())
           : value.type() == ValueType::Boolean ? fmt::format("{}", value.isTrue())
                                                : "null";
}

void judge(const chart::Step& step, const std::function<void(std::uint32_t, Verdict)>& hear) {
    const chart::Program& program = step.chart.program;
    for (std::uint32_t state = 0; state < program.states.size(); ++state) {
        for (const chart::Handler handler :
             (step.isAlways ? program.states[state].always : program.states[state].handlers).of(program.handlers)) {
            // A false guard with no event is every tick's news, and prospectOf tells it.
            if (step.isAlways ? step.memory.active().contains(state) && passesGuard(step, handler.transition)
                              : chart::answersTo(step.chart, handler, step.event)) {
                hear(handler.transition, verdictOn(step, handler.transition));
            }
        }
    }
}

std::string prospectOf(const Character& character, std::uint32_t transition) {
    const chart::Chart& chart = character.definition()->data().chart;
    const chart::Transition& own = chart.transitions[transition];
    const chart::Occurrence event{.name = own.event};
    const chart::Step step{chart, CharacterState(character).machineMemory(), event};
    if (!step.memory.active().contains(own.source)) {
        return fmt::format("Its source {} is inactive: {} is active.", chart.states[own.source].key,
                           activeInPlaceOf(step, own.source));
    }
    if (!passesGuard(step, transition)) {
        return fmt::format("Its source is active, and its guard is false: {}.", guardWithValues(step, transition));
    }
    return own.trigger == chart::Trigger::Event ? fmt::format("Its source is active, and it waits for {}.", own.event)
           : own.trigger == chart::Trigger::After
               ? fmt::format("Its source is active, and it waits for its delay of {}.", own.event)
           : own.trigger == chart::Trigger::Always ? "Its source is active, and it needs no event."
                                                   : "Its source is active, and it waits for that to be done.";
}

} // namespace sinew::debug
