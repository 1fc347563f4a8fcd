#pragma once

#include <sinew/chart/chart.h>

#include <span>

namespace sinew::chart {

/// Reads a running machine, all of which is in the caller's memory: Chart::memoryBytes, aligned to 8.
class Status {
public:
    Status(const Chart& chart, const std::byte* memory);

    bool isActive(std::uint32_t state) const;
    const Value& parameter(std::uint32_t parameter) const;
    /// Changes whenever any state is entered or left.
    std::uint32_t changeCount() const;
    /// Changes whenever this state is entered or re-entered.
    std::uint32_t entryCount(std::uint32_t state) const;
    /// The transition that last entered or left the state, or `none`.
    std::uint32_t lastTransition(std::uint32_t state) const;
    /// Reported to the game and not yet dropped, in order.
    std::span<const ActionHandle> actions() const;
    /// What went wrong while it ran. Allocates.
    Diagnostics faults() const;
};

/// Changes a running machine, as XState v5 does. Each call runs to completion, and none allocates.
class Interpreter : public Status {
public:
    Interpreter(const Chart& chart, std::byte* memory);

    /// The memory must be all zero.
    void start();
    /// True if a transition took the event.
    bool send(std::uint32_t event, std::span<const EventField> fields = {});
    bool send(std::string_view event, std::span<const EventField> fields = {});
    /// Then takes the `always` transitions that have become possible. False for a value of the wrong type.
    bool set(std::uint32_t parameter, const Value& value);
    /// Lets `dt` seconds pass for the `after` transitions.
    void advance(double dt);
    /// Forgets the oldest `count` of actions().
    void dropActions(std::size_t count);

    /// In place of start(): takes over from a machine of another chart. `states` and `parameters` give, for each of the
    /// old chart's, its index in this one or `none`.
    void resume(const Status& old, std::span<const std::uint32_t> states, std::span<const std::uint32_t> parameters);
};

} // namespace sinew::chart
