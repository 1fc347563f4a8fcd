#include <sinew/chart/memory.h>

#include <sinew/core/result.h>

#include <fmt/format.h>

#include <cmath>

namespace sinew::chart {
namespace {

/// The largest sum of `weight` over states that can be active together.
template <class Weight>
std::size_t mostAtOnce(const Chart& chart, Weight weight) {
    std::vector<std::size_t> below(chart.states.size());
    for (std::uint32_t state = chart.states.size() - 1; state > 0; --state) {
        const std::uint32_t parent = chart.states[state].parent;
        const std::size_t total = below[state] + weight(state);
        below[parent] =
            chart.states[parent].kind == StateKind::Parallel ? below[parent] + total : std::max(below[parent], total);
    }
    return below[0] + weight(0);
}

std::uint32_t actionCapacity(const Program& program) {
    const auto reports = std::ranges::count(program.effects, project::Action::Kind::Report, &Effect::kind);
    return reports == 0 ? 0 : 256 + 8 * reports;
}

} // namespace

void layOutMemory(Chart& chart, Diagnostics& diagnostics) {
    Program& program = chart.program;
    const std::size_t timers = mostAtOnce(chart, [&](std::uint32_t s) { return program.states[s].timers.count; });
    const std::size_t leaves = mostAtOnce(chart, [&](std::uint32_t s) { return chart.states[s].end == s + 1 ? 1 : 0; });
    if (leaves > maxActiveLeaves) {
        addError(diagnostics, chart.states[0].id,
                 fmt::format("{} parallel regions can be active together, and the limit is {}; merge some", leaves,
                             maxActiveLeaves));
    }

    Layout& layout = program.layout;
    layout.setWords = (chart.states.size() + 63) / 64;
    layout.actionCapacity = actionCapacity(program);
    const std::size_t setBytes = layout.setWords * sizeof(std::uint64_t);
    chart.memoryBytes = sizeof(Header) + setBytes;
    const auto reserve = [&](std::size_t bytes) {
        return std::exchange(chart.memoryBytes, chart.memoryBytes + (bytes + 7) / 8 * 8);
    };
    layout.parameters = reserve(chart.parameters.size() * sizeof(Value));
    layout.measures = reserve(program.hasReadings ? chart.subjects.size() * sizeof(Measure) : 0);
    layout.timers = reserve(timers * sizeof(RunningTimer));
    layout.leaves = reserve(program.hasAlways ? leaves * sizeof(std::uint16_t) : 0);
    layout.records = reserve(chart.states.size() * sizeof(StateRecord));
    layout.history = reserve(program.historySlots * setBytes);
    layout.faults = reserve(faultKinds * sizeof(std::uint16_t));
    layout.actions = reserve(layout.actionCapacity * sizeof(ActionHandle));
}

bool canHold(const Value& initial, const Value& value) {
    return (initial.type() == value.type() || initial.type() == ValueType::Null) && std::isfinite(value.number());
}

void expireMeasures(const Chart& chart, Memory memory) {
    for (std::uint32_t subject = 0; subject < chart.subjects.size(); ++subject) {
        Measure& measure = memory.measure(subject);
        if (measure.state != none && (!memory.active().contains(measure.state) ||
                                      memory.record(measure.state).entryCount != measure.entryCount)) {
            measure = {};
        }
    }
}

void noteFault(Memory memory, Fault kind, std::uint32_t state) {
    if (memory.fault(kind) == 0) {
        memory.fault(kind) = state + 1;
    }
}

void addLeaf(Memory memory, std::uint32_t state) {
    if (std::ranges::count(memory.leaves(), state) == 0) {
        ++memory.header().leafCount;
        memory.leaves().back() = state;
    }
}

void addTimer(Memory memory, std::uint32_t timer, double seconds) {
    ++memory.header().timerCount;
    memory.timers().back() = {seconds, timer};
}

void addAction(const Chart& chart, Memory memory, std::uint32_t action, std::uint32_t state) {
    if (memory.header().actionCount == chart.program.layout.actionCapacity) {
        noteFault(memory, Fault::ActionsFull, state);
        return;
    }
    ++memory.header().actionCount;
    memory.actions().back() = {action};
}

} // namespace sinew::chart
