#include <sinew/io/monitor.h>

#include <cmath>

namespace sinew::io {

Result<void> Monitor::report(double fraction, const std::string& stage) const {
    if (progress) {
        progress(fraction, stage);
    }
    return stop.stop_requested() ? failure({}, "cancelled; no file was written") : Result<void>();
}

Monitor Monitor::part(double from, double to) const {
    return {[=, this](double fraction, const std::string& stage) { report(std::lerp(from, to, fraction), stage); },
            stop};
}

} // namespace sinew::io
