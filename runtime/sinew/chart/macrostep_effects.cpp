#include <sinew/chart/macrostep.h>

#include <cmath>

namespace sinew::chart {

void Macrostep::run(Range effects, std::uint32_t state) {
    for (const Effect& effect : effects.of(program_.effects)) {
        switch (effect.kind) {
        case project::Action::Kind::Report:
            addAction(chart_, memory_, effect.index, state);
            break;
        case project::Action::Kind::Assign:
            assign(effect.stores, state);
            break;
        case project::Action::Kind::Raise:
            raise(effect.index, state);
            break;
        }
    }
}

void Macrostep::assign(Range stores, std::uint32_t state) {
    // Every expression reads the old context. The results wait as bytes, which need no constructing.
    using ValueBytes = std::array<std::byte, sizeof(Value)>;
    std::array<ValueBytes, maxAssignments> results;
    const std::span<const Store> list = stores.of(program_.stores);
    for (std::size_t index = 0; index < list.size(); ++index) {
        const auto [parameter, expression] = list[index];
        Value value = evaluate(program_, expression, memory_, event_).toValue();
        if (!canHold(chart_.parameters[parameter].initial, value)) {
            noteFault(memory_, Fault::BadAssignment, state);
            value = memory_.parameter(parameter);
        }
        results[index] = std::bit_cast<ValueBytes>(chart_.parameters[parameter].clamped(value));
    }
    for (std::size_t index = 0; index < list.size(); ++index) {
        memory_.parameter(list[index].parameter) = std::bit_cast<Value>(results[index]);
    }
    assigned_ = true;
}

void Macrostep::raise(std::uint32_t message, std::uint32_t state) {
    if (raisedCount_ - handledCount_ == maxQueuedEvents) {
        noteFault(memory_, Fault::QueueFull, state);
        return;
    }
    queue_[raisedCount_++ % maxQueuedEvents] = message;
}

void Macrostep::startTimer(std::uint32_t timer) {
    const double milliseconds = evaluate(program_, program_.timers[timer].expression, memory_, event_).number;
    if (std::isfinite(milliseconds)) {
        addTimer(memory_, timer, milliseconds > 0.0 ? milliseconds / 1000.0 : 0.0);
    } else {
        noteFault(memory_, Fault::BadDelay, program_.timers[timer].state);
    }
}

void Macrostep::stopTimers(std::uint32_t state) {
    if (program_.states[state].timers.count != 0) {
        memory_.header().timerCount = removeEntries(
            memory_.timers(), [&](const RunningTimer& each) { return program_.timers[each.timer].state == state; });
    }
}

} // namespace sinew::chart
