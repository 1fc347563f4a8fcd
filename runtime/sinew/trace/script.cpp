#include <sinew/trace/script.h>

#include <algorithm>
#include <cmath>

namespace sinew::trace {

std::int64_t Script::tickCount() const {
    return std::llround(duration * rate);
}

std::int64_t Script::tickOf(const Step& step) const {
    // The product can round either way, so the division that defines a tick's start has the last word.
    const double estimate = std::clamp(std::floor(step.at * rate) - 1.0, 0.0, static_cast<double>(tickCount()));
    auto before = static_cast<std::int64_t>(estimate);
    while (before < tickCount() && step.at > static_cast<double>(before) / rate) {
        ++before;
    }
    return before + 1;
}

void runScript(const Script& script, Character& character, const std::function<bool(std::int64_t tick)>& afterTick) {
    std::vector<std::pair<std::int64_t, const Step*>> schedule;
    schedule.reserve(script.steps.size());
    for (const Step& step : script.steps) {
        schedule.emplace_back(script.tickOf(step), &step);
    }
    std::ranges::sort(schedule);

    auto due = schedule.begin();
    for (std::int64_t tick = 0; afterTick(tick) && tick < script.tickCount(); ++tick) {
        const auto end = std::find_if(due, schedule.end(), [&](const auto& entry) { return entry.first > tick + 1; });
        const auto applySteps = [&](bool late) {
            for (const auto& entry : std::span(due, end)) {
                if (entry.second->isLate == late) {
                    trace::apply(entry.second->input, character);
                }
            }
        };
        applySteps(false);
        character.advance(1.0 / script.rate);
        applySteps(true);
        character.finish();
        due = end;
    }
}

} // namespace sinew::trace
