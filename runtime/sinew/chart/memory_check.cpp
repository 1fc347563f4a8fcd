#include <sinew/chart/memory_check.h>

#include <algorithm>

namespace sinew::chart {
namespace {

using StoredStates = StateBits<const std::uint64_t>;

/// Whether the states below `top` could be active together. With `isOn` false, none may be.
bool isConfiguration(const Chart& chart, StoredStates set, std::uint32_t top, bool isOn) {
    const State& own = chart.states[top];
    if (!isOn) {
        return !set.hasAny(top + 1, own.end);
    }
    std::size_t possible = 0;
    std::size_t active = 0;
    for (const std::uint32_t child : chart.children(top)) {
        const bool isHistory = chart.states[child].kind == StateKind::History;
        if ((isHistory && set.contains(child)) || !isConfiguration(chart, set, child, set.contains(child))) {
            return false;
        }
        possible += isHistory ? 0 : 1;
        active += set.contains(child) ? 1 : 0;
    }
    return active == (own.kind == StateKind::Parallel ? possible : std::min<std::size_t>(possible, 1));
}

bool areStatesSound(const Chart& chart, ConstMemory memory) {
    const auto count = static_cast<std::uint32_t>(chart.states.size());
    if (!memory.active().contains(0) || !isConfiguration(chart, memory.active(), 0, true) ||
        memory.active().hasAny(count, chart.program.layout.setWords * 64)) {
        return false;
    }
    for (std::uint32_t state = 0; state < count; ++state) {
        if (memory.record(state).transitionPlusOne > chart.transitions.size()) {
            return false;
        }
        if (const std::uint32_t slot = chart.program.states[state].historySlot; slot != none) {
            const StoredStates left = memory.history(slot);
            if (!isConfiguration(chart, left, state, left.hasAny(state + 1, chart.states[state].end))) {
                return false;
            }
        }
    }
    return true;
}

/// Each list has room only for what can be active together, so an entry must be active, and there once.
bool areListsSound(const Chart& chart, ConstMemory memory) {
    const Layout& layout = chart.program.layout;
    const Header& header = memory.header();
    if (header.timerCount > (layout.leaves - layout.timers) / sizeof(RunningTimer) ||
        header.leafCount > (layout.records - layout.leaves) / sizeof(std::uint16_t) ||
        header.actionCount > layout.actionCapacity) {
        return false;
    }
    const auto isRunning = [&](const RunningTimer& each) {
        return each.timer < chart.program.timers.size() && each.remaining > -1.0 &&
               memory.active().contains(chart.program.timers[each.timer].state) &&
               std::ranges::count(memory.timers(), each.timer, &RunningTimer::timer) == 1;
    };
    const auto isActiveLeaf = [&](std::uint32_t state) {
        return state < chart.states.size() && chart.states[state].end == state + 1 && memory.active().contains(state) &&
               std::ranges::count(memory.leaves(), state) == 1;
    };
    return std::ranges::all_of(memory.timers(), isRunning) && std::ranges::all_of(memory.leaves(), isActiveLeaf) &&
           std::ranges::all_of(memory.actions(), [&](ActionHandle each) { return each.index < chart.actions.size(); });
}

bool areValuesSound(const Chart& chart, ConstMemory memory) {
    for (std::uint32_t index = 0; index < chart.parameters.size(); ++index) {
        const Value& value = memory.parameter(index);
        if (value.type() > ValueType::Text || value.text().size() > Value::maxTextBytes ||
            !canHold(chart.parameters[index].initial, value)) {
            return false;
        }
    }
    for (std::uint32_t subject = 0; chart.program.hasReadings && subject < chart.subjects.size(); ++subject) {
        if (const std::uint32_t state = memory.measure(subject).state; state != none && state >= chart.states.size()) {
            return false;
        }
    }
    for (std::size_t kind = 0; kind < faultKinds; ++kind) {
        if (memory.fault(static_cast<Fault>(kind)) > chart.states.size()) {
            return false;
        }
    }
    return true;
}

} // namespace

bool isSoundMemory(const Chart& chart, ConstMemory memory) {
    return areStatesSound(chart, memory) && areListsSound(chart, memory) && areValuesSound(chart, memory);
}

} // namespace sinew::chart
