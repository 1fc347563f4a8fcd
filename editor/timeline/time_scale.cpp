#include <editor/timeline/time_scale.h>

#include <algorithm>

namespace sinew::editor {

TimeScale::TimeScale(double first, double last, double left, double right)
    : first_(first), left_(left), pixelsPerFrame_(std::max(right - left, 1.0) / std::max(last - first, 1.0)) {}

int TimeScale::roundStep(double pixels) const {
    constexpr int largest = 1'000'000'000;
    for (int power = 1; power < largest; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step * pixelsPerFrame_ >= pixels) {
                return step;
            }
        }
    }
    return largest;
}

} // namespace sinew::editor
