#include <editor/timeline/ruler_ticks.h>

#include <cmath>

namespace sinew::editor {
namespace {

/// As roundStep, but from 10 on in parts of a minute and an hour.
double clockStep(double leastSeconds) {
    for (const double step : {15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0}) {
        if (leastSeconds > 10.0 && step >= leastSeconds) {
            return step;
        }
    }
    return roundStep(leastSeconds);
}

/// In frames at the whole rate. Under a second it divides one.
double timecodeStep(double leastFrames, int rate) {
    for (int step = 1; step < rate && leastFrames > 0.5; ++step) {
        if (step >= leastFrames && rate % step == 0) {
            return step;
        }
    }
    return leastFrames > 0.5 ? rate * clockStep(std::max(leastFrames / rate, 1.0)) : roundStep(leastFrames);
}

/// How many small ticks a step is cut into: whole frames if it has several, and never crowded.
int partsOfStep(double step, double pixels, bool countsFrames) {
    constexpr double leastGap = 8.0;
    for (const int parts : {10, 6, 5, 4, 3, 2}) {
        const bool isRound = countsFrames && step > 1.0 ? std::fmod(step, parts) == 0.0 : 10 % parts == 0;
        if (isRound && pixels / parts >= leastGap) {
            return parts;
        }
    }
    return 1;
}

QString roundNumber(double number) {
    return QString::number(number + 0.0, 'g', 10);
}

} // namespace

std::vector<RulerTick> timeTicks(const TrackView& view, TimeUnit unit) {
    const TimeScale scale = view.frames();
    const double fps = view.range.fps;
    const double framesPerUnit = unit == TimeUnit::Seconds ? fps : 1.0;
    const double pixelsPerUnit = scale.pixelsPerFrame() * framesPerUnit;
    const double step = unit == TimeUnit::Frames ? roundStep(56.0 / pixelsPerUnit)
                        : unit == TimeUnit::Seconds
                            ? clockStep(64.0 / pixelsPerUnit)
                            : timecodeStep(104.0 / pixelsPerUnit, std::max(static_cast<int>(std::lround(fps)), 1));
    const int parts = partsOfStep(step, step * pixelsPerUnit, unit != TimeUnit::Seconds);
    // Drop-frame numbers run ahead of the frames, by a thousandth.
    const bool countsTimecode = unit == TimeUnit::Timecode && step > 1.0;
    const double start = scale.frameAt(0.0) / framesPerUnit;
    std::vector<RulerTick> ticks;
    for (auto index = static_cast<qint64>(std::floor((start < 0.0 ? 1.002 : 1.0) * start * parts / step));; ++index) {
        const double number = static_cast<double>(index) * step / parts;
        const double frame =
            countsTimecode ? static_cast<double>(frameOfTimecode(std::llround(number), fps)) : number * framesPerUnit;
        const double x = std::round(scale.xOf(frame));
        if (x > view.size.width()) {
            return ticks;
        }
        if (x >= 0.0) {
            ticks.push_back({x, index % parts != 0          ? QString()
                                : unit == TimeUnit::Seconds ? roundNumber(number) + " s"
                                                            : timeText(frame, unit, fps)});
        }
    }
}

std::vector<RulerTick> valueTicks(const TrackView& view) {
    const double step = roundStep(26.0 / view.pixelsPerValue());
    std::vector<RulerTick> ticks;
    for (auto index = static_cast<qint64>(std::ceil(view.lowest / step));
         static_cast<double>(index) * step < view.highest; ++index) {
        const double value = static_cast<double>(index) * step;
        ticks.push_back({std::round(view.yOfValue(value)), roundNumber(value)});
    }
    return ticks;
}

} // namespace sinew::editor
