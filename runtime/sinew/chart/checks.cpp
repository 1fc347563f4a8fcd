#include <sinew/chart/compile_steps.h>

#include <sinew/core/result.h>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace sinew::chart {
namespace {

/// Finds the states that can be entered if every guard can pass.
class Reachability {
public:
    explicit Reachability(const Chart& chart)
        : chart_(chart), reached_(chart.states.size()), targeted_(chart.states.size()), outgoing_(chart.states.size()) {
        for (const Transition& transition : chart.transitions) {
            outgoing_[transition.source].push_back(&transition);
        }
        pending_.push_back(0);
        while (!pending_.empty()) {
            const std::uint32_t state = pending_.back();
            pending_.pop_back();
            target(state);
        }
    }

    bool isReached(std::uint32_t state) const { return reached_[state]; }

private:
    void target(std::uint32_t index) {
        if (targeted_[index]) {
            return;
        }
        targeted_[index] = true;
        const State& state = chart_.states[index];
        if (state.kind == StateKind::Compound) {
            pending_.push_back(state.initial);
        } else if (state.kind == StateKind::History && state.historyTargets.empty()) {
            pending_.push_back(state.parent);
        }
        pending_.insert(pending_.end(), state.historyTargets.begin(), state.historyTargets.end());
        for (std::uint32_t above = index; above != none && !reached_[above]; above = chart_.states[above].parent) {
            reach(above);
        }
    }

    void reach(std::uint32_t state) {
        reached_[state] = true;
        for (const Transition* transition : outgoing_[state]) {
            pending_.insert(pending_.end(), transition->targets.begin(), transition->targets.end());
        }
        for (const std::uint32_t child : chart_.children(state)) {
            if (chart_.states[state].kind == StateKind::Parallel && chart_.states[child].kind != StateKind::History) {
                pending_.push_back(child);
            }
        }
    }

    const Chart& chart_;
    std::vector<bool> reached_;
    std::vector<bool> targeted_;
    std::vector<std::vector<const Transition*>> outgoing_;
    std::vector<std::uint32_t> pending_;
};

void warnOfUnreachableStates(const Chart& chart, Diagnostics& diagnostics) {
    const Reachability reachability(chart);
    for (std::uint32_t state = 1; state < chart.states.size(); ++state) {
        if (!reachability.isReached(state) && reachability.isReached(chart.states[state].parent)) {
            addWarning(diagnostics, chart.states[state].id,
                       "this state is unreachable; add a transition to it, or make it its parent's \"initial\"");
        }
    }
}

void warnOfDeadTransitions(const Chart& chart, Diagnostics& diagnostics) {
    std::set<std::tuple<std::uint32_t, Trigger, std::string_view>> unguarded;
    for (const Transition& transition : chart.transitions) {
        const State& source = chart.states[transition.source];
        const auto key = std::tuple(transition.source, transition.trigger, std::string_view(transition.event));
        const std::size_t star = transition.trigger == Trigger::Event ? transition.event.find('*') : std::string::npos;
        if (unguarded.contains(key)) {
            addWarning(diagnostics, source.id,
                       nameForMessage(transition) +
                           " is shadowed by an earlier one without a guard; put that one last");
        } else if (transition.trigger == Trigger::Done && !source.hasChildren()) {
            addWarning(diagnostics, source.id,
                       "\"onDone\" waits for a final state inside this one, and there is none; to leave when a clip "
                       "ends, use the event \"animation.done.LAYER\"");
        } else if (star != std::string::npos &&
                   (!isWildcard(transition.event) || star != transition.event.size() - 1)) {
            addWarning(diagnostics, source.id,
                       fmt::format("the star in \"{}\" is no wildcard; write \"*\" or \"name.*\"", transition.event));
        }
        if (transition.guardText.empty()) {
            unguarded.insert(key);
        }
    }
}

} // namespace

void warnOfDeadParts(const Chart& chart, Diagnostics& diagnostics) {
    warnOfUnreachableStates(chart, diagnostics);
    warnOfDeadTransitions(chart, diagnostics);
}

void checkTargetsAgree(const Chart& chart, std::span<const std::uint32_t> targets, const std::string& place,
                       Diagnostics& diagnostics) {
    // A history state can lead to anything in its parent.
    const auto extentOf = [&](std::uint32_t target) {
        return chart.states[target].kind == StateKind::History && target != 0 ? chart.states[target].parent : target;
    };
    std::vector<std::uint32_t> sorted(targets.begin(), targets.end());
    std::ranges::sort(sorted, {}, extentOf);
    for (std::size_t index = 1; index < sorted.size(); ++index) {
        const std::uint32_t first = extentOf(sorted[index - 1]);
        const std::uint32_t common = chart.commonAncestor(first, extentOf(sorted[index]));
        if (common == first || chart.states[common].kind != StateKind::Parallel) {
            addError(diagnostics, place,
                     fmt::format("the targets \"{}\" and \"{}\" are not in different regions of a parallel state; keep "
                                 "one of them",
                                 chart.states[sorted[index - 1]].id, chart.states[sorted[index]].id));
            return;
        }
    }
}

std::string nameForMessage(const Transition& transition) {
    switch (transition.trigger) {
    case Trigger::Event:
        return fmt::format("the transition on \"{}\"", transition.event);
    case Trigger::After:
        return fmt::format("the transition after \"{}\"", transition.event);
    case Trigger::Always:
        return "the \"always\" transition";
    case Trigger::Done:
        break;
    }
    return "the \"onDone\" transition";
}

} // namespace sinew::chart
