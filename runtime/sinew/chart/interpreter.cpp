#include <sinew/chart/interpreter.h>

#include <sinew/chart/macrostep.h>

namespace sinew::chart {
namespace {

/// Thirty ticks of 1/60 s must reach 500 ms, though their rounded sum falls short.
constexpr double timeTolerance = 1e-9;

/// Of timers that are due together, the one that started first.
RunningTimer soonest(std::span<const RunningTimer> timers) {
    RunningTimer best = timers.front();
    for (const RunningTimer& each : timers) {
        if (each.remaining < best.remaining - timeTolerance) {
            best = each;
        }
    }
    return best;
}

void passTime(std::span<RunningTimer> timers, double seconds) {
    for (RunningTimer& each : timers) {
        each.remaining = std::max(each.remaining - seconds, 0.0);
    }
}

} // namespace

void Interpreter::resetParameters() {
    for (std::uint32_t index = 0; index < chart().parameters.size(); ++index) {
        memory_.parameter(index) = chart().parameters[index].initial;
    }
    for (std::uint32_t subject = 0; chart().program.hasReadings && subject < chart().subjects.size(); ++subject) {
        memory_.measure(subject) = {};
    }
}

void Interpreter::start() {
    resetParameters();
    Macrostep(chart(), memory_, {.name = "xstate.init"}).start();
}

bool Interpreter::send(std::uint32_t event, std::span<const EventField> fields) {
    return event < chart().events.size() &&
           Macrostep(chart(), memory_, {event, chart().events[event], fields}).deliver();
}

bool Interpreter::send(std::string_view event, std::span<const EventField> fields) {
    return Macrostep(chart(), memory_, {chart().findEvent(event), event, fields}).deliver();
}

bool Interpreter::set(std::uint32_t parameter, const Value& value) {
    const ParameterValue only{{parameter}, value};
    return set(std::span(&only, 1));
}

bool Interpreter::set(std::span<const ParameterValue> values) {
    for (const auto& [parameter, value] : values) {
        if (parameter.index >= chart().parameters.size() ||
            !canHold(chart().parameters[parameter.index].initial, value)) {
            return false;
        }
    }
    for (const auto& [parameter, value] : values) {
        memory_.parameter(parameter.index) = chart().parameters[parameter.index].clamped(value);
    }
    settle();
    return true;
}

void Interpreter::settle() {
    if (chart().program.hasAlways) {
        Macrostep(chart(), memory_, {}).settle();
    }
}

void Interpreter::advanceTimers(double dt) {
    // Each timer fires at its own moment within the tick, so that those which it starts get the time that is left.
    double left = dt > 0.0 ? dt : 0.0;
    for (std::size_t steps = 0; !memory_.timers().empty();) {
        const RunningTimer next = soonest(memory_.timers());
        if (next.remaining > left + timeTolerance) {
            break;
        }
        const Timer& timer = chart().program.timers[next.timer];
        if (steps >= stepsAllowed(memory_)) {
            noteFault(memory_, Fault::TimerLoop, timer.state);
            break;
        }
        const double wait = std::min(next.remaining, left);
        passTime(memory_.timers(), wait);
        left -= wait;
        memory_.header().timerCount =
            removeEntries(memory_.timers(), [&](const RunningTimer& each) { return each.timer == next.timer; });
        Macrostep firing(chart(), memory_, occurrenceOf(chart().program, timer.message));
        firing.deliver();
        steps += 1 + firing.steps();
    }
    passTime(memory_.timers(), left);
}

void Interpreter::eraseActions(std::size_t count) {
    const std::span<ActionHandle> pending = memory_.actions();
    const auto end = std::shift_left(pending.begin(), pending.end(), std::min(count, pending.size()));
    std::fill(end, pending.end(), ActionHandle{0});
    memory_.header().actionCount = end - pending.begin();
}

} // namespace sinew::chart
