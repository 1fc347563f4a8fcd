#include <sinew/chart/interpreter.h>

#include <sinew/chart/macrostep.h>

namespace sinew::chart {
namespace {

/// Carries a running machine over to another chart.
class Handover {
public:
    Handover(const Status& old, std::span<const std::uint32_t> states, const Chart& chart, Memory memory)
        : oldChart_(old.chart()), old_(old.memory()), states_(states), chart_(chart), memory_(memory),
          kept_(chart.program.layout) {}

    void run() {
        carryRecords();
        carryActions();
        carryHistory();

        translate(old_.active(), kept_);
        EntrySet configuration(chart_, memory_);
        complete(0, kept_, configuration);
        for (std::uint32_t word = 0; word < chart_.program.layout.setWords; ++word) {
            kept_.words[word] &= configuration.states.words[word];
        }
        carryActiveStates();
        if (oldChart_.program.hasReadings && chart_.program.hasReadings) {
            carryMeasures();
        }

        Macrostep step(chart_, memory_, {});
        startNewTimers(step);
        configuration.states.forEach(0, chart_.states[0].end, [&](std::uint32_t state) {
            if (kept_.contains(state)) {
                memory_.active().insert(state);
            } else {
                step.enter(state, configuration.throughInitial.contains(state));
            }
        });
        step.finishEntering(configuration.states);
        if (isComplete(chart_, memory_, 0)) {
            memory_.header().finished = 1;
            memory_.header().timerCount = removeEntries(memory_.timers(), [](const RunningTimer&) { return true; });
        }
        step.settle();
    }

private:
    std::uint32_t mapped(std::uint32_t oldState) const {
        const std::uint32_t state = oldState < states_.size() ? states_[oldState] : none;
        return state < chart_.states.size() && chart_.states[state].kind != StateKind::History ? state : none;
    }

    bool isKept(std::uint32_t oldState) const {
        return old_.active().contains(oldState) && mapped(oldState) != none && kept_.contains(mapped(oldState));
    }

    void translate(StateBits<const std::uint64_t> from, const StateSet& to) const {
        from.forEach(0, oldChart_.states[0].end, [&](std::uint32_t oldState) {
            if (const std::uint32_t state = mapped(oldState); state != none) {
                to.insert(state);
            }
        });
    }

    /// Makes a legal configuration from `state` down, with as much of `wanted` as fits and initial states for the rest.
    void complete(std::uint32_t state, const StateSet& wanted, EntrySet& result) const {
        if (!wanted.hasAny(state, chart_.states[state].end)) {
            result.addTarget(state);
            return;
        }
        result.states.insert(state);
        std::uint32_t chosen = none;
        for (const std::uint32_t child : chart_.children(state)) {
            if (chart_.states[child].kind == StateKind::History) {
                continue;
            }
            if (chart_.states[state].kind == StateKind::Parallel) {
                complete(child, wanted, result);
            } else if (wanted.hasAny(child, chart_.states[child].end) &&
                       (chosen == none || (holdsLeaf(child, wanted) && !holdsLeaf(chosen, wanted)))) {
                chosen = child;
            }
        }
        if (chosen != none) {
            complete(chosen, wanted, result);
        } else if (chart_.states[state].kind == StateKind::Compound) {
            result.addBelow(state);
        }
    }

    /// When an edit has pulled active states apart, a branch that still holds an active leaf is preferred.
    bool holdsLeaf(std::uint32_t branch, const StateSet& wanted) const {
        return !chart_.states[wanted.last(chart_.states[branch].end)].hasChildren();
    }

    void carryRecords() {
        memory_.header().changeCount = old_.header().changeCount;
        for (std::uint32_t oldState = 0; oldState < oldChart_.states.size(); ++oldState) {
            if (mapped(oldState) != none) {
                memory_.record(mapped(oldState)).entryCount = old_.record(oldState).entryCount;
            }
        }
    }

    void carryActions() {
        for (const ActionHandle action : old_.actions()) {
            const auto found = std::ranges::find(chart_.actions, oldChart_.actions[action.index]);
            if (found != chart_.actions.end()) {
                addAction(chart_, memory_, found - chart_.actions.begin(), 0);
            }
        }
    }

    void carryHistory() {
        for (std::uint32_t oldState = 0; oldState < oldChart_.states.size(); ++oldState) {
            const std::uint32_t oldSlot = oldChart_.program.states[oldState].historySlot;
            const std::uint32_t state = mapped(oldState);
            if (oldSlot == none || state == none || chart_.program.states[state].historySlot == none) {
                continue;
            }
            StateSet remembered(chart_.program.layout);
            translate(old_.history(oldSlot), remembered);
            if (remembered.hasAny(state + 1, chart_.states[state].end)) {
                EntrySet legal(chart_, memory_);
                complete(state, remembered, legal);
                std::copy_n(legal.states.words, chart_.program.layout.setWords,
                            memory_.history(chart_.program.states[state].historySlot).words);
            }
        }
    }

    /// The timer that a state of `chart` has with the same delay, or `none`.
    static std::uint32_t findTimer(const Chart& chart, std::uint32_t state, const Timer& like) {
        const Range range = chart.program.states[state].timers;
        const auto timers = range.of(chart.program.timers);
        const auto found = std::ranges::find(timers, like.delay, &Timer::delay);
        return found == timers.end() ? none : range.first + (found - timers.begin());
    }

    void carryActiveStates() {
        old_.active().forEach(0, oldChart_.states[0].end, [&](std::uint32_t oldState) {
            memory_.header().changeCount += isKept(oldState) ? 0 : 1;
        });
        for (const std::uint32_t leaf : old_.leaves()) {
            if (chart_.program.hasAlways && isKept(leaf) && !chart_.states[mapped(leaf)].hasChildren()) {
                addLeaf(memory_, mapped(leaf));
            }
        }
        for (const RunningTimer& running : old_.timers()) {
            const Timer& oldTimer = oldChart_.program.timers[running.timer];
            const std::uint32_t timer =
                isKept(oldTimer.state) ? findTimer(chart_, mapped(oldTimer.state), oldTimer) : none;
            if (timer != none && !isRunning(timer)) {
                addTimer(memory_, timer, running.remaining);
            }
        }
    }

    void carryMeasures() {
        for (std::uint32_t oldSubject = 0; oldSubject < oldChart_.subjects.size(); ++oldSubject) {
            const auto subject = std::ranges::find(chart_.subjects, oldChart_.subjects[oldSubject]);
            const Measure& old = old_.measure(oldSubject);
            if (subject != chart_.subjects.end() && old.state != none && isKept(old.state)) {
                memory_.measure(subject - chart_.subjects.begin()) = {old.readings, mapped(old.state), old.entryCount};
            }
        }
    }

    bool isRunning(std::uint32_t timer) const {
        return std::ranges::count(memory_.timers(), timer, &RunningTimer::timer) != 0;
    }

    /// A delay that the edit gave to an active state counts from now.
    void startNewTimers(Macrostep& step) const {
        old_.active().forEach(0, oldChart_.states[0].end, [&](std::uint32_t oldState) {
            const Range range = isKept(oldState) ? chart_.program.states[mapped(oldState)].timers : Range{};
            for (std::uint32_t timer = range.first; timer < range.first + range.count; ++timer) {
                if (findTimer(oldChart_, oldState, chart_.program.timers[timer]) == none && !isRunning(timer)) {
                    step.startTimer(timer);
                }
            }
        });
    }

    const Chart& oldChart_;
    ConstMemory old_;
    std::span<const std::uint32_t> states_;
    const Chart& chart_;
    Memory memory_;
    StateSet kept_; ///< The states that stay active.
};

} // namespace

void Interpreter::resume(const Status& old, std::span<const std::uint32_t> states,
                         std::span<const std::uint32_t> parameters) {
    if (old.chart().states.empty()) {
        start();
        return;
    }
    resetParameters();
    for (std::uint32_t oldIndex = 0; oldIndex < parameters.size(); ++oldIndex) {
        const std::uint32_t index = parameters[oldIndex];
        if (index != none && canHold(chart().parameters[index].initial, old.parameter(oldIndex))) {
            memory_.parameter(index) = chart().parameters[index].clamped(old.parameter(oldIndex));
        }
    }
    Handover(old, states, chart(), memory_).run();
}

} // namespace sinew::chart
