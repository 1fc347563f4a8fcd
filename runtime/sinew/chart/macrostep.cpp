#include <sinew/chart/macrostep.h>

namespace sinew::chart {

bool isComplete(const Chart& chart, Memory memory, std::uint32_t state) {
    const State& node = chart.states[state];
    if (node.kind == StateKind::Compound) {
        const std::uint32_t child = memory.active().first(state + 1, node.end);
        return child != node.end && chart.states[child].kind == StateKind::Final;
    }
    if (node.kind != StateKind::Parallel) {
        return node.kind == StateKind::Final;
    }
    for (const std::uint32_t region : chart.children(state)) {
        if (chart.states[region].kind != StateKind::History && !isComplete(chart, memory, region)) {
            return false;
        }
    }
    return true;
}

void Macrostep::start() {
    EntrySet entering(chart_, memory_);
    entering.addTarget(0);
    enterStates(entering);
    finishEntering(entering.states);
    settle();
}

bool Macrostep::deliver() {
    const bool taken = memory_.header().finished == 0 && selection_.selectForEvent();
    if (taken) {
        microstep();
    }
    settle();
    return taken;
}

void Macrostep::settle() {
    bool tryAlways = program_.hasAlways;
    for (; memory_.header().finished == 0; ++steps_) {
        const bool isAlways = tryAlways && selection_.selectAlways();
        if (!isAlways) {
            if (handledCount_ == raisedCount_) {
                return;
            }
            event_ = occurrenceOf(program_, queue_[handledCount_++ % maxQueuedEvents]);
            tryAlways = program_.hasAlways;
            if (!selection_.selectForEvent()) {
                continue;
            }
        }
        if (steps_ >= stepsAllowed(memory_)) {
            noteFault(memory_, Fault::EndlessLoop, chart_.transitions[selection_.transitions()[0].transition].source);
            return;
        }
        // An `always` that changed nothing is not taken again at once.
        if (!microstep() && isAlways) {
            tryAlways = false;
        }
    }
}

bool Macrostep::microstep() {
    const std::uint32_t words = program_.layout.setWords;
    const auto active = memory_.active();
    assigned_ = false;
    recordedHistory_ = false;

    StateSet before(program_.layout);
    std::copy_n(active.words, words, before.words);
    StateSet leaving(program_.layout);
    for (const Selected& each : selection_.transitions()) {
        active.forEach(each.first, each.end, [&](std::uint32_t state) { leaving.insert(state); });
    }
    exitStates(leaving);

    EntrySet entering(chart_, memory_);
    for (const Selected& each : selection_.transitions()) {
        const Transition& transition = chart_.transitions[each.transition];
        run(program_.transitions[each.transition].effects, transition.source);
        if (!transition.targets.empty()) {
            entering.addTransition(transition, each.domain);
        }
    }
    enterStates(entering);
    if (program_.hasReadings) {
        expireMeasures(chart_, memory_);
    }

    const bool moved = recordedHistory_ || !std::equal(active.words, active.words + words, before.words);
    if (moved) {
        memory_.header().leafCount =
            removeEntries(memory_.leaves(), [&](std::uint32_t leaf) { return leaving.contains(leaf); });
    }
    finishEntering(entering.states);
    return moved || assigned_;
}

void Macrostep::exitStates(const StateSet& leaving) {
    const std::uint32_t end = chart_.states[0].end;
    const auto active = memory_.active();
    if (program_.historySlots != 0) {
        leaving.forEach(0, end, [&](std::uint32_t state) {
            if (const std::uint32_t slot = program_.states[state].historySlot; slot != none) {
                const auto history = memory_.history(slot);
                std::fill_n(history.words, program_.layout.setWords, 0);
                active.forEach(state, chart_.states[state].end, [&](std::uint32_t below) { history.insert(below); });
                recordedHistory_ = true;
            }
        });
    }
    for (std::uint32_t state = leaving.last(end); state != none; state = leaving.last(state)) {
        run(program_.states[state].exit, state);
        stopTimers(state);
        active.erase(state);
        memory_.record(state).transitionPlusOne = selection_.causeOf(state) + 1;
        ++memory_.header().changeCount;
    }
}

void Macrostep::enterStates(EntrySet& entering) {
    const auto active = memory_.active();
    // A transition to a history state from inside its parent can name states in a region that it did not leave,
    // or in one that another transition is leaving.
    const auto hasRoomFor = [&](std::uint32_t state) {
        const std::uint32_t parent = chart_.states[state].parent;
        if (parent == none || active.contains(state)) {
            return true;
        }
        const State& above = chart_.states[parent];
        return active.contains(parent) && (above.kind == StateKind::Parallel || !active.hasAny(parent + 1, above.end));
    };
    entering.states.forEach(0, chart_.states[0].end, [&](std::uint32_t state) {
        if (!hasRoomFor(state)) {
            return;
        }
        if (program_.historySlots != 0) {
            entering.fillGapsBelow(state);
        }
        enter(state, entering.throughInitial.contains(state));
    });
}

void Macrostep::enter(std::uint32_t state, bool throughInitial) {
    const StateProgram& program = program_.states[state];
    memory_.active().insert(state);
    ++memory_.header().changeCount;
    ++memory_.record(state).entryCount;
    memory_.record(state).transitionPlusOne = selection_.causeOf(state) + 1;

    run(program.entry, state);
    stopTimers(state);
    for (std::uint32_t timer = 0; timer < program.timers.count; ++timer) {
        startTimer(program.timers.first + timer);
    }
    if (throughInitial) {
        run(program.initialEffects, state);
    }
    if (chart_.states[state].kind == StateKind::Final) {
        announceCompletion(state);
    }
}

void Macrostep::announceCompletion(std::uint32_t finalState) {
    std::uint32_t above = chart_.states[finalState].parent;
    if (above != none && chart_.states[above].kind == StateKind::Compound) {
        raise(program_.states[above].doneMessage, above);
        above = chart_.states[above].parent;
    }
    while (above != none && chart_.states[above].kind == StateKind::Parallel && !completed_.contains(above) &&
           isComplete(chart_, memory_, above)) {
        completed_.insert(above);
        raise(program_.states[above].doneMessage, above);
        above = chart_.states[above].parent;
    }
    if (above == none) {
        memory_.header().finished = 1;
    }
}

void Macrostep::finishEntering(const StateSet& entered) {
    const std::uint32_t end = chart_.states[0].end;
    const auto active = memory_.active();
    std::fill_n(completed_.words, program_.layout.setWords, 0);
    if (program_.hasAlways) {
        entered.forEach(0, end, [&](std::uint32_t state) {
            if (!chart_.states[state].hasChildren() && active.contains(state)) {
                addLeaf(memory_, state);
            }
        });
    }
    if (memory_.header().finished != 0) {
        for (std::uint32_t state = active.last(end); state != none; state = active.last(state)) {
            run(program_.states[state].exit, state);
            stopTimers(state);
        }
    }
}

} // namespace sinew::chart
