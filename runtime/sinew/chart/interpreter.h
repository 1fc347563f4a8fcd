#pragma once

#include <sinew/chart/chart.h>
#include <sinew/chart/memory.h>

#include <algorithm>
#include <span>

namespace sinew::chart {

/// Reads a running machine, all of which is in the caller's memory: Chart::memoryBytes, aligned to 8.
class Status {
public:
    Status(const Chart& chart, const std::byte* memory) : chart_(&chart), view_(chart, memory) {}

    bool isActive(std::uint32_t state) const { return view_.active().contains(state); }
    const Value& parameter(std::uint32_t parameter) const { return view_.parameter(parameter); }
    /// Changes whenever any state is entered or left.
    std::uint32_t changeCount() const { return view_.header().changeCount; }
    /// Changes whenever this state is entered or re-entered.
    std::uint32_t entryCount(std::uint32_t state) const { return view_.record(state).entryCount; }
    /// The transition that last entered or left the state, or `none`.
    std::uint32_t lastTransition(std::uint32_t state) const { return view_.record(state).transitionPlusOne - 1; }
    /// Reported to the game and not yet dropped, in order.
    std::span<const ActionHandle> actions() const { return view_.actions(); }
    /// True once the root is in a final state. Its states then stay as they are, and it takes no more events.
    bool isFinished() const { return view_.header().finished != 0; }
    /// What went wrong while it ran. Allocates.
    Diagnostics faults() const;

    const Chart& chart() const { return *chart_; }
    ConstMemory memory() const { return view_; }

private:
    const Chart* chart_;
    ConstMemory view_;
};

/// Changes a running machine, as XState v5 does. Each call runs to completion, and none allocates.
class Interpreter : public Status {
public:
    Interpreter(const Chart& chart, std::byte* memory) : Status(chart, memory), memory_(chart, memory) {}

    /// The memory must be all zero.
    void start();
    /// True if a transition took the event.
    bool send(std::uint32_t event, std::span<const EventField> fields = {});
    bool send(std::string_view event, std::span<const EventField> fields = {});
    /// Then takes the `always` transitions that have become possible. False for a value of the wrong type, and for a
    /// number that is not finite.
    bool set(std::uint32_t parameter, const Value& value);
    /// The same for several at once: no transition sees only some of them. All are set, or none.
    bool set(std::span<const ParameterValue> values);
    /// Only for a chart that has readings. Call `settle` once all are set.
    void setMeasure(std::uint32_t subject, const Measure& measure) { memory_.measure(subject) = measure; }
    /// Takes the `always` transitions that have become possible.
    void settle();
    /// Lets `dt` seconds pass for the `after` transitions.
    void advance(double dt) {
        if (memory_.header().timerCount != 0) {
            advanceTimers(dt);
        }
    }
    /// How much of `dt` can pass before an `after` transition is due.
    double timeBeforeTimer(double dt) const {
        for (const RunningTimer& timer : memory_.timers()) {
            dt = std::min(dt, timer.remaining);
        }
        return dt;
    }
    /// Forgets the oldest `count` of actions().
    void dropActions(std::size_t count) {
        if (count != 0) {
            eraseActions(count);
        }
    }

    /// In place of start(): takes over from a machine of another chart. `states` and `parameters` give, for each of the
    /// old chart's, its index in this one or `none`.
    void resume(const Status& old, std::span<const std::uint32_t> states, std::span<const std::uint32_t> parameters);

private:
    void advanceTimers(double dt);
    void eraseActions(std::size_t count);
    void resetParameters();

    Memory memory_;
};

} // namespace sinew::chart
