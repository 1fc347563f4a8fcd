#pragma once

#include <sinew/trace/input.h>

#include <functional>

namespace sinew::trace {

struct Step {
    double at = 0.0;     ///< Seconds.
    bool isLate = false; ///< Applied between the two halves of its tick.
    Input input;
};

struct Script {
    double duration = 0.0; ///< Seconds.
    double rate = 60.0;    ///< Ticks a second.
    std::vector<Step> steps;

    std::int64_t tickCount() const;
    /// The tick, from 1, that the step is applied in: the first that starts at or after its time.
    std::int64_t tickOf(const Step& step) const;
};

/// Calls `afterTick` with 0 for the started character, and then after each tick. It returns false to stop.
void runScript(const Script& script, Character& character, const std::function<bool(std::int64_t tick)>& afterTick);

} // namespace sinew::trace
