#pragma once

#include <sinew/chart/memory.h>

namespace sinew::chart {

/// The state below which a transition leaves and enters states, or `none` if it re-enters the root itself.
std::uint32_t domainOf(const Chart& chart, Memory memory, const Transition& transition);

/// Gathers the states that one step enters.
class EntrySet {
public:
    EntrySet(const Chart& chart, Memory memory)
        : states(chart.program.layout), throughInitial(chart.program.layout), chart_(chart), memory_(memory) {}

    void addTransition(const Transition& transition, std::uint32_t domain);
    /// A state, and below it what it starts in. A history state stands for what it leads to.
    void addTarget(std::uint32_t state);
    /// Only what a state starts in.
    void addBelow(std::uint32_t state);
    /// Makes sure that a state which is being entered gets its children, whatever else the set holds.
    void fillGapsBelow(std::uint32_t state);

    StateSet states;
    StateSet throughInitial; ///< Those whose `initial` actions run.

private:
    void addHistory(std::uint32_t history);
    /// The states between `state` and `limit`, with the other regions of those that are parallel.
    void addAncestors(std::uint32_t state, std::uint32_t limit);
    void addIdleRegions(std::uint32_t parallel, bool runsInitialActions);

    const Chart& chart_;
    Memory memory_;
};

} // namespace sinew::chart
