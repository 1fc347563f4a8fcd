#pragma once

#include <sinew/chart/entry_set.h>
#include <sinew/chart/selection.h>

namespace sinew::chart {

/// True for a compound state whose active child is final, and a parallel one whose regions are all complete.
bool isComplete(const Chart& chart, Memory memory, std::uint32_t state);

/// For one input, or for all that the timers of one advance set off. Fewer once a loop has been stopped, since that is
/// likely to come again in every tick.
inline std::size_t stepsAllowed(Memory memory) {
    return memory.fault(Fault::EndlessLoop) + memory.fault(Fault::TimerLoop) == 0 ? maxSteps : maxSteps / 10;
}

/// Runs one input to completion. It lives on the stack, with the queue of raised events, which is empty between inputs.
class Macrostep {
public:
    Macrostep(const Chart& chart, Memory memory, const Occurrence& event)
        : chart_(chart), program_(chart.program), memory_(memory), event_(event), selection_(chart, memory, event_),
          completed_(program_.layout) {}

    /// Enters the initial states, and settles.
    void start();
    /// Offers the event, and settles. True if a transition took it.
    bool deliver();
    /// Takes `always` transitions and raised events until there are none.
    void settle();
    /// How many of those it has taken.
    std::size_t steps() const { return steps_; }

    /// Makes a state active, and does all that follows from it.
    void enter(std::uint32_t state, bool throughInitial);
    void startTimer(std::uint32_t timer);
    /// Brings the list of leaves up to date, and ends the machine if it has reached its final state.
    void finishEntering(const StateSet& entered);

private:
    /// Takes the selected transitions. False if that changed nothing that a guard could see.
    bool microstep();
    void exitStates(const StateSet& leaving);
    void enterStates(EntrySet& entering);
    void stopTimers(std::uint32_t state);
    void announceCompletion(std::uint32_t finalState);
    void run(Range effects, std::uint32_t state);
    void assign(Range stores, std::uint32_t state);
    void raise(std::uint32_t message, std::uint32_t state);

    const Chart& chart_;
    const Program& program_;
    Memory memory_;
    Occurrence event_;
    bool assigned_ = false;
    bool recordedHistory_ = false;
    std::size_t raisedCount_ = 0;
    std::size_t handledCount_ = 0;
    Selection selection_;
    StateSet completed_; ///< The parallel states that this microstep has announced as done.
    std::array<std::uint32_t, maxQueuedEvents> queue_;
    std::size_t steps_ = 0;
};

} // namespace sinew::chart
