#include <sinew/debug/input_plans.h>

#include <sinew/character/character_state.h>
#include <sinew/debug/survey.h>

namespace sinew::debug {
namespace {

using chart::Op;

std::vector<std::uint32_t> operandsOf(std::span<const chart::Instruction> code, Op wanted) {
    std::vector<std::uint32_t> operands;
    for (const auto& [op, operand] : code) {
        operands.insert(operands.end(), op == wanted && std::ranges::count(operands, operand) == 0 ? 1 : 0, operand);
    }
    return operands;
}

/// On one of them, a little beside it, or anywhere in their span.
Value valueNear(std::span<const Value> landmarks, Dice& dice) {
    const Value landmark = landmarks.empty() ? Value(dice.below(2) == 0) : landmarks[dice.below(landmarks.size())];
    if (landmark.type() != ValueType::Number) {
        return landmark.type() == ValueType::Boolean ? Value(dice.below(2) == 0) : landmark;
    }
    const auto [least, most] = std::ranges::minmax(landmarks, {}, &Value::number);
    const double span = std::max(most.number() - std::min(least.number(), 0.0), 1.0);
    const std::size_t kind = dice.below(4);
    return kind == 0   ? landmark
           : kind == 1 ? Value(dice.between(std::min(least.number(), 0.0), std::max(most.number(), 1.0)))
                       : Value(landmark.number() + (kind == 2 ? 1.0 : -1.0) * span * dice.between(0.01, 0.2));
}

} // namespace

InputPlanner::InputPlanner(const DefinitionData& definition)
    : definition_(definition), dials_(definition.chart.parameters.size()) {
    const chart::Chart& chart = definition.chart;
    for (std::size_t index = 0; index < dials_.size(); ++index) {
        dials_[index].landmarks = {chart.parameters[index].initial};
    }
    for (std::uint32_t transition = 0; transition < chart.transitions.size(); ++transition) {
        const std::span code = guardCodeOf(chart, transition);
        for (const std::uint32_t parameter : operandsOf(code, Op::Parameter)) {
            for (const std::uint32_t constant : operandsOf(code, Op::Constant)) {
                const Value& value = chart.program.constants[constant];
                dials_[parameter].landmarks.insert(dials_[parameter].landmarks.end(),
                                                   chart::canHold(chart.parameters[parameter].initial, value) ? 1 : 0,
                                                   value);
            }
        }
    }
    const auto noteDriven = [&](const layers::Driven& driven) {
        if (driven.parameter < dials_.size()) {
            dials_[driven.parameter].movesThePose = true;
        }
    };
    for (const layers::Animation& animation : definition.layerSet.animations) {
        noteDriven(animation.weight);
        noteDriven(animation.speed);
        noteDriven(definition.layerSet.layers[animation.layer].weight);
        std::ranges::for_each(animation.variants, [&](const layers::Variant& variant) { noteTree(variant.motion); });
    }
    if (const layers::LayerSet& set = definition.layerSet; set.clipSetParameter < dials_.size()) {
        std::ranges::transform(set.clipSets, std::back_inserter(dials_[set.clipSetParameter].landmarks),
                               [](const layers::ClipSet& each) { return Value(std::string_view(each.name)); });
    }
    std::ranges::remove_copy_if(chart.events, std::back_inserter(events_), isRoutineEvent);
}

void InputPlanner::noteTree(const layers::Motion& motion) {
    for (const layers::Motion& child : motion.children) {
        const bool isLine = motion.type == layers::TreeType::OneD;
        const bool isDirect = motion.type == layers::TreeType::Direct;
        for (const std::uint32_t parameter : {isDirect ? child.weightParameter : motion.parameters[0],
                                              isLine || isDirect ? chart::none : motion.parameters[1]}) {
            if (parameter < dials_.size()) {
                dials_[parameter].movesThePose = true;
                dials_[parameter].landmarks.emplace_back(isLine ? child.threshold
                                                         : isDirect || &child == motion.children.data() ? 1.0
                                                                                                        : -1.0);
            }
        }
        noteTree(child);
    }
}

Value InputPlanner::valueFor(std::uint32_t parameter, Dice& dice) const {
    const chart::Parameter& own = definition_.chart.parameters[parameter];
    const Dial& dial = dials_[parameter];
    const Value value =
        own.initial.type() == ValueType::Boolean ? Value(dice.below(2) == 0) : valueNear(dial.landmarks, dice);
    // A count stays one.
    const bool isCount = value.type() == ValueType::Number && !dial.movesThePose && dice.below(4) > 0 &&
                         std::ranges::all_of(dial.landmarks, [](const Value& each) {
                             return each.number() == std::round(each.number());
                         });
    const double whole = dice.below(2) == 0 ? std::ceil(value.number()) : std::floor(value.number());
    return own.clamped(isCount ? Value(whole) : value);
}

InputPlan InputPlanner::anything(Dice& dice) const {
    InputPlan plan;
    if (!dials_.empty()) {
        const auto parameter = static_cast<std::uint32_t>(dice.below(dials_.size()));
        plan.values.push_back({{parameter}, valueFor(parameter, dice)});
    }
    plan.event = !events_.empty() && dice.below(3) > 0 ? events_[dice.below(events_.size())] : "";
    return plan;
}

InputPlan InputPlanner::forTransition(const Character& character, std::uint32_t transition, Dice& dice) const {
    constexpr int mostTries = 200;
    const chart::Chart& chart = definition_.chart;
    const chart::Transition& own = chart.transitions[transition];
    InputPlan plan;
    if (own.trigger == chart::Trigger::Event && !isRoutineEvent(own.event)) {
        plan.event = chart::isWildcard(own.event) ? own.event.substr(0, own.event.size() - 1) + "any" : own.event;
    }
    const std::span code = guardCodeOf(chart, transition);
    std::vector<Value> constants;
    std::ranges::transform(operandsOf(code, Op::Constant), std::back_inserter(constants),
                           [&](std::uint32_t index) { return chart.program.constants[index]; });
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): its parameters are written through `memory`.
    const Character trial = character;
    const chart::Memory memory = CharacterState(trial).machineMemory();
    for (int tries = 0; tries < mostTries && !code.empty(); ++tries) {
        plan.values.clear();
        plan.fields.clear();
        for (const std::uint32_t parameter : operandsOf(code, Op::Parameter)) {
            memory.parameter(parameter) =
                plan.values.emplace_back(ParameterValue{{parameter}, valueFor(parameter, dice)}).value;
        }
        for (const std::uint32_t field : operandsOf(code, Op::EventField)) {
            plan.fields.push_back({chart.program.fieldNames[field], valueNear(constants, dice)});
        }
        if (chart::evaluate(chart.program, chart.program.transitions[transition].guard, memory,
                            {.name = plan.event, .sentFields = plan.fields})
                .isTrue()) {
            break;
        }
    }
    return plan;
}

} // namespace sinew::debug
