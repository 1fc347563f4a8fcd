#pragma once

#include <sinew/chart/chart.h>
#include <sinew/chart/state_set.h>

namespace sinew::chart {

/// The start of a running machine. The set of active states follows it, so both share a cache line.
struct Header {
    std::uint32_t changeCount;
    std::uint32_t timerCount;
    std::uint32_t actionCount;
    std::uint16_t leafCount;
    std::uint16_t finished;
};

struct StateRecord {
    std::uint32_t entryCount;
    std::uint32_t transitionPlusOne; ///< So that zeroed memory means `none`.
};

struct RunningTimer {
    double remaining; ///< Seconds.
    std::uint64_t timer;
};

enum class Fault : std::uint8_t { EndlessLoop, TimerLoop, QueueFull, ActionsFull, BadAssignment, BadDelay };
constexpr std::size_t faultKinds = 6;

/// The parts of a running machine. Every byte past the end of a list is zero, so equal machines have equal bytes.
template <class Byte>
class BasicMemory {
    template <class T>
    using Part = std::conditional_t<std::is_const_v<Byte>, const T, T>;

public:
    BasicMemory(const Chart& chart, Byte* bytes) : layout_(&chart.program.layout), bytes_(bytes) {}

    Part<Header>& header() const { return *at<Header>(0); }
    StateBits<Part<std::uint64_t>> active() const { return {at<std::uint64_t>(sizeof(Header))}; }
    Part<Value>& parameter(std::uint32_t index) const { return at<Value>(layout_->parameters)[index]; }
    Part<Measure>& measure(std::uint32_t subject) const { return at<Measure>(layout_->measures)[subject]; }
    Part<StateRecord>& record(std::uint32_t state) const { return at<StateRecord>(layout_->records)[state]; }
    /// In the order in which they started.
    std::span<Part<RunningTimer>> timers() const { return {at<RunningTimer>(layout_->timers), header().timerCount}; }
    /// The active states without children, oldest first: XState tries `always` transitions in that order. Kept only by
    /// a chart that has any.
    std::span<Part<std::uint16_t>> leaves() const { return {at<std::uint16_t>(layout_->leaves), header().leafCount}; }
    /// What was active when the slot's state was last left; empty if it never was.
    StateBits<Part<std::uint64_t>> history(std::uint32_t slot) const {
        return {at<std::uint64_t>(layout_->history) + std::size_t{slot} * layout_->setWords};
    }
    /// One more than the state where that fault first happened, or 0.
    Part<std::uint16_t>& fault(Fault kind) const {
        return at<std::uint16_t>(layout_->faults)[static_cast<std::size_t>(kind)];
    }
    std::span<Part<ActionHandle>> actions() const { return {at<ActionHandle>(layout_->actions), header().actionCount}; }

private:
    template <class T>
    Part<T>* at(std::uint32_t offset) const {
        return reinterpret_cast<Part<T>*>(bytes_ + offset);
    }

    const Layout* layout_;
    Byte* bytes_;
};

using Memory = BasicMemory<std::byte>;
using ConstMemory = BasicMemory<const std::byte>;

/// Sets the chart's layout and memoryBytes.
void layOutMemory(Chart& chart, Diagnostics& diagnostics);

/// True if a parameter that started as `initial` can hold the value. One that started as null holds any type.
bool canHold(const Value& initial, const Value& value);

/// Resets each measure whose state has been left or entered again.
void expireMeasures(const Chart& chart, Memory memory);

void noteFault(Memory memory, Fault kind, std::uint32_t state);
void addLeaf(Memory memory, std::uint32_t state);
void addTimer(Memory memory, std::uint32_t timer, double seconds);
/// Notes a fault at `state` if there is no room.
void addAction(const Chart& chart, Memory memory, std::uint32_t action, std::uint32_t state);

/// Closes the gaps and zeroes the rest. Returns how many entries are left.
template <class T, class Predicate>
std::size_t removeEntries(std::span<T> entries, Predicate shouldGo) {
    const auto end = std::remove_if(entries.begin(), entries.end(), shouldGo);
    std::fill(end, entries.end(), T{});
    return end - entries.begin();
}

} // namespace sinew::chart
