#include <sinew/layers/clip_mix.h>

namespace sinew::layers {

void ClipMix::add(const Motion& motion, double weight, const chart::Status& machine) {
    const std::vector<Motion>& children = motion.children;
    if (children.empty()) {
        entries_[size_++] = {&motion, weight};
        return;
    }
    const double value = machine.parameter(motion.parameter).number();
    const auto above = std::ranges::find_if(children, [&](const Motion& child) { return !(child.threshold <= value); });
    if (above == children.begin() || above == children.end()) {
        add(above == children.begin() ? children.front() : children.back(), weight, machine);
        return;
    }
    const Motion& below = *(above - 1);
    const double fraction = (value - below.threshold) / (above->threshold - below.threshold);
    const double weightAbove = fraction > 0.0 ? weight * fraction : 0.0;
    if (weightAbove < weight) {
        add(below, weight - weightAbove, machine);
    }
    if (weightAbove > 0.0) {
        add(*above, weightAbove, machine);
    }
}

double ClipMix::cycleDuration() const {
    for (const bool sync : {true, false}) {
        double seconds = 0.0;
        double total = 0.0;
        for (const auto& [motion, weight] : entries()) {
            if (motion->sync == sync && motion->duration > 0.0) {
                seconds += weight * motion->duration;
                total += weight;
            }
        }
        if (total > 0.0) {
            return seconds / total;
        }
    }
    return 0.0;
}

} // namespace sinew::layers
