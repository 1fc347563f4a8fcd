#include <sinew/chart/entry_set.h>

namespace sinew::chart {
namespace {

bool remembers(const Chart& chart, Memory memory, std::uint32_t parent) {
    return memory.history(chart.program.states[parent].historySlot).contains(parent);
}

/// Visits what a history state remembers, or else its default, which can be another history state.
template <class Visit>
void forEachHistoryTarget(const Chart& chart, Memory memory, std::uint32_t index, Visit visit) {
    const State& history = chart.states[index];
    const State& parent = chart.states[history.parent];
    if (remembers(chart, memory, history.parent)) {
        const auto remembered = memory.history(chart.program.states[history.parent].historySlot);
        remembered.forEach(history.parent + 1, parent.end, [&](std::uint32_t state) {
            if (history.deep ? !chart.states[state].hasChildren() : chart.states[state].parent == history.parent) {
                visit(state);
            }
        });
    } else if (!history.historyTargets.empty()) {
        std::ranges::for_each(history.historyTargets, visit);
    } else {
        visit(parent.kind == StateKind::Parallel ? history.parent : parent.initial);
    }
}

/// Visits a target, or the real states that it stands for.
template <class Visit>
void forEachRealTarget(const Chart& chart, Memory memory, std::uint32_t target, const Visit& visit) {
    if (chart.states[target].kind != StateKind::History) {
        visit(target);
        return;
    }
    forEachHistoryTarget(chart, memory, target,
                         [&](std::uint32_t state) { forEachRealTarget(chart, memory, state, visit); });
}

} // namespace

std::uint32_t domainOf(const Chart& chart, Memory memory, const Transition& transition) {
    std::uint32_t first = transition.source;
    std::uint32_t last = transition.source;
    for (const std::uint32_t target : transition.targets) {
        forEachRealTarget(chart, memory, target, [&](std::uint32_t state) {
            first = std::min(first, state);
            last = std::max(last, state);
        });
    }
    if (!transition.reenter && first == transition.source && chart.isWithin(last, first)) {
        return transition.source;
    }
    if (first == 0) {
        return transition.reenter ? none : 0;
    }
    return chart.commonAncestor(chart.states[first].parent, last);
}

void EntrySet::addTransition(const Transition& transition, std::uint32_t domain) {
    // The exits may have changed where a history target leads.
    if (chart_.program.historySlots != 0 && domain != none) {
        domain = std::min(domain, domainOf(chart_, memory_, transition));
    }
    for (const std::uint32_t target : transition.targets) {
        if (target == transition.source && target == domain) {
            addBelow(target);
        } else {
            addTarget(target);
        }
    }
    for (const std::uint32_t target : transition.targets) {
        forEachRealTarget(chart_, memory_, target, [&](std::uint32_t state) { addAncestors(state, domain); });
    }
    if (domain != none && chart_.states[domain].kind == StateKind::Parallel) {
        addIdleRegions(domain, false);
        fillGapsBelow(domain);
    }
}

void EntrySet::addTarget(std::uint32_t state) {
    if (chart_.states[state].kind == StateKind::History) {
        addHistory(state);
        return;
    }
    states.insert(state);
    throughInitial.insert(state);
    addBelow(state);
}

void EntrySet::addBelow(std::uint32_t state) {
    if (chart_.states[state].kind == StateKind::Compound) {
        addTarget(chart_.states[state].initial);
    } else if (chart_.states[state].kind == StateKind::Parallel) {
        addIdleRegions(state, true);
    }
}

void EntrySet::fillGapsBelow(std::uint32_t state) {
    const StateKind kind = chart_.states[state].kind;
    bool hasChild = false;
    for (const std::uint32_t child : chart_.children(state)) {
        const bool isPresent = states.contains(child) || memory_.active().contains(child);
        if (!isPresent && kind == StateKind::Parallel && chart_.states[child].kind != StateKind::History) {
            states.insert(child);
        }
        hasChild |= isPresent;
    }
    if (!hasChild && kind == StateKind::Compound) {
        addBelow(state);
    }
}

void EntrySet::addHistory(std::uint32_t history) {
    const std::uint32_t parent = chart_.states[history].parent;
    if (!remembers(chart_, memory_, parent) && chart_.states[history].historyTargets.empty()) {
        throughInitial.insert(parent);
    }
    forEachHistoryTarget(chart_, memory_, history, [&](std::uint32_t state) {
        if (chart_.states[state].kind == StateKind::History) {
            addHistory(state);
        } else {
            states.insert(state);
            addBelow(state);
        }
    });
    forEachHistoryTarget(chart_, memory_, history, [&](std::uint32_t state) { addAncestors(state, parent); });
}

void EntrySet::addAncestors(std::uint32_t state, std::uint32_t limit) {
    if (state == limit) {
        return;
    }
    for (std::uint32_t above = chart_.states[state].parent; above != limit && above != none;
         above = chart_.states[above].parent) {
        states.insert(above);
        if (chart_.states[above].kind == StateKind::Parallel) {
            addIdleRegions(above, false);
        }
    }
}

void EntrySet::addIdleRegions(std::uint32_t parallel, bool runsInitialActions) {
    for (const std::uint32_t region : chart_.children(parallel)) {
        if (chart_.states[region].kind == StateKind::History || states.hasAny(region + 1, chart_.states[region].end)) {
            continue;
        }
        states.insert(region);
        if (runsInitialActions) {
            throughInitial.insert(region);
        }
        addBelow(region);
    }
}

} // namespace sinew::chart
