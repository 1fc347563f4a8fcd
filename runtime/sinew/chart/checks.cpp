#include <sinew/chart/compile_steps.h>

#include <sinew/core/result.h>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace sinew::chart {
namespace {

/// Finds the states that can be entered if every guard can pass.
class Reachability {
public:
    Reachability(const Chart& chart, std::span<const Transition* const> live)
        : chart_(chart), reached_(chart.states.size()), targeted_(chart.states.size()), outgoing_(chart.states.size()) {
        for (const Transition* transition : live) {
            outgoing_[transition->source].push_back(transition);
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

void warnOfUnreachableStates(const Chart& chart, std::span<const Transition* const> live, Diagnostics& diagnostics) {
    const Reachability reachability(chart, live);
    for (std::uint32_t state = 1; state < chart.states.size(); ++state) {
        if (!reachability.isReached(state) && reachability.isReached(chart.states[state].parent)) {
            addWarning(diagnostics, chart.states[state].id,
                       "this state is unreachable; add a transition to it, or make it its parent's \"initial\"");
        }
    }
}

/// Milliseconds after its source is entered: 0 for `always`. Infinite unless that is sure.
double firingTime(const Transition& transition) {
    double time = transition.trigger == Trigger::Always ? 0.0 : std::numeric_limits<double>::infinity();
    const std::string& delay = transition.event;
    if (transition.trigger == Trigger::After && delay.find_first_not_of("0123456789") == std::string::npos) {
        std::from_chars(delay.data(), delay.data() + delay.size(), time);
    }
    return time;
}

/// For each state, the first of its transitions that is sure to leave it unasked, or null.
std::vector<const Transition*> findCertainExits(const Chart& chart) {
    std::vector<const Transition*> exits(chart.states.size());
    std::set<std::tuple<std::uint32_t, Trigger, std::string_view>> seen;
    for (const Transition& transition : chart.transitions) {
        const bool isFirst = seen.emplace(transition.source, transition.trigger, transition.event).second;
        const auto isInside = [&](std::uint32_t target) { return chart.isWithin(target, transition.source); };
        const Transition*& exit = exits[transition.source];
        // A child's transitions come first, and a region is entered again with its parent.
        const bool isPlain = !chart.states[transition.source].hasChildren() && transition.source != 0 &&
                             chart.states[chart.states[transition.source].parent].kind == StateKind::Compound;
        if (isFirst && isPlain && transition.guardText.empty() && !transition.targets.empty() &&
            std::ranges::none_of(transition.targets, isInside) && std::isfinite(firingTime(transition)) &&
            (exit == nullptr || firingTime(transition) < firingTime(*exit))) {
            exit = &transition;
        }
    }
    return exits;
}

bool hasFinalState(const Chart& chart, std::uint32_t state) {
    for (const std::uint32_t child : chart.children(state)) {
        if (chart.states[child].kind == StateKind::Final || chart.states[state].kind == StateKind::Parallel) {
            return true;
        }
    }
    return false;
}

/// Returns those that can be taken.
std::vector<const Transition*> warnOfDeadTransitions(const Chart& chart, Diagnostics& diagnostics) {
    const std::vector<const Transition*> exits = findCertainExits(chart);
    std::set<std::tuple<std::uint32_t, Trigger, std::string_view, std::string_view>> earlier;
    std::vector<const Transition*> live;
    for (const Transition& transition : chart.transitions) {
        const auto warn = [&](const std::string& message) {
            addWarning(diagnostics, chart.states[transition.source].id, message);
        };
        const auto guardedBy = [&](std::string_view guard) {
            return std::tuple(transition.source, transition.trigger, std::string_view(transition.event), guard);
        };
        const Transition* exit = exits[transition.source];
        const bool comesTooLate =
            exit != nullptr && (exit->trigger == Trigger::Always ? transition.trigger != Trigger::Always
                                                                 : std::isfinite(firingTime(transition)) &&
                                                                       firingTime(transition) > firingTime(*exit));
        const std::size_t star = transition.trigger == Trigger::Event ? transition.event.find('*') : std::string::npos;
        if (earlier.contains(guardedBy(""))) {
            warn(nameForMessage(transition) + " is shadowed by an earlier one without a guard; put that one last");
        } else if (!earlier.insert(guardedBy(transition.guardText)).second) {
            warn(nameForMessage(transition) + " is shadowed by an earlier one with the same guard; change one of them");
        } else if (comesTooLate) {
            warn(fmt::format("{} is shadowed by {}, which leaves first; give that one a guard",
                             nameForMessage(transition), nameForMessage(*exit)));
        } else if (transition.trigger == Trigger::Done && !hasFinalState(chart, transition.source)) {
            warn(
                "\"onDone\" waits for a final state inside this one, and there is none; to leave when a clip ends, use "
                "the event \"animation.done.LAYER\"");
        } else {
            live.push_back(&transition);
        }
        if (star != std::string::npos && (!isWildcard(transition.event) || star != transition.event.size() - 1)) {
            warn(fmt::format("the star in \"{}\" is no wildcard; write \"*\" or \"name.*\"", transition.event));
        }
    }
    return live;
}

} // namespace

void warnOfDeadParts(const Chart& chart, Diagnostics& diagnostics) {
    warnOfUnreachableStates(chart, warnOfDeadTransitions(chart, diagnostics), diagnostics);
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
