#include <sinew/chart/interpreter.h>

#include <sinew/core/result.h>

#include <fmt/format.h>

namespace sinew::chart {
namespace {

std::string faultMessage(Fault fault, const Layout& layout) {
    switch (fault) {
    case Fault::EndlessLoop:
        return fmt::format("an endless loop of \"always\" transitions or raised events was stopped here after {} "
                           "steps; give one of them a guard that ends it",
                           maxSteps);
    case Fault::TimerLoop:
        return fmt::format("\"after\" transitions caused {} steps in one tick, and the rest were put off; "
                           "lengthen the delays",
                           maxSteps);
    case Fault::QueueFull:
        return fmt::format("more than {} raised events were waiting, so some were lost; raise fewer", maxQueuedEvents);
    case Fault::ActionsFull:
        return fmt::format("more than {} actions were reported in one tick, so some were lost; send fewer events "
                           "between ticks",
                           layout.actionCapacity);
    case Fault::BadAssignment:
        return "an assignment gave a value of the wrong type or a number that is not finite, so its parameter was left "
               "as it was; check for a division by zero, or an event that lacks a field";
    case Fault::BadDelay:
        return "the delay of an \"after\" transition was not a finite number, so its timer did not start";
    }
    return {};
}

} // namespace

Diagnostics Status::faults() const {
    Diagnostics diagnostics;
    for (std::size_t kind = 0; kind < faultKinds; ++kind) {
        const auto fault = static_cast<Fault>(kind);
        if (const std::uint32_t statePlusOne = view_.fault(fault)) {
            addError(diagnostics, chart_->states[statePlusOne - 1].id, faultMessage(fault, chart_->program.layout));
        }
    }
    return diagnostics;
}

} // namespace sinew::chart
