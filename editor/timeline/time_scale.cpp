#include <editor/timeline/time_scale.h>

#include <algorithm>
#include <cmath>

namespace sinew::editor {

TimeScale::TimeScale(double first, double last, double left, double right)
    : first_(first), left_(left), pixelsPerFrame_(std::max(right - left, 1.0) / (last > first ? last - first : 1.0)) {}

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double step : {power, 2.0 * power, 5.0 * power}) {
        if (step >= least) {
            return step;
        }
    }
    return 10.0 * power;
}

} // namespace sinew::editor
