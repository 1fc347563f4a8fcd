#pragma once

#include <sinew/chart/evaluate.h>

namespace sinew::chart {

struct Selected {
    std::uint32_t transition;
    std::uint32_t domain; ///< See domainOf().
    std::uint32_t first;  ///< It leaves the active states from `first` to before `end`.
    std::uint32_t end;
};

bool answersTo(const Chart& chart, Handler handler, const Occurrence& event);

/// The transitions that one step takes together, none of which conflict.
class Selection {
public:
    Selection(const Chart& chart, Memory memory, const Occurrence& event)
        : chart_(chart), memory_(memory), event_(event) {}

    /// Each replaces the selection, and returns false if it is empty.
    bool selectForEvent();
    bool selectAlways();

    std::span<const Selected> transitions() const { return {selected_.data(), count_}; }
    /// Which of them leaves or enters the state, or `none`.
    std::uint32_t causeOf(std::uint32_t state) const;

private:
    bool offerEvent(std::uint32_t state);
    bool passes(std::uint32_t transition) const;
    void add(std::uint32_t index);

    const Chart& chart_;
    Memory memory_;
    const Occurrence& event_;
    std::size_t count_ = 0;
    std::array<Selected, maxActiveLeaves> selected_;
};

} // namespace sinew::chart
