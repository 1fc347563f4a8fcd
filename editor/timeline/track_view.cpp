#include <editor/timeline/track_view.h>

#include <algorithm>
#include <cmath>

namespace sinew::editor {

TimeScale TrackView::seconds() const {
    return {(first - range.first) / range.fps, (last - range.first) / range.fps, margin, size.width() - margin};
}

double TrackView::xOfMoment(double time) const {
    constexpr double rounding = 1e-5;
    return std::round(
        frames().xOf(range.positionOf(std::abs(time - range.duration) < rounding ? range.duration : time)));
}

project::Span TrackView::timesBetween(double left, double right) const {
    return {seconds().frameAt(left), seconds().frameAt(right)};
}

void TrackView::zoomTime(double factor, double x, double mostFrames) {
    constexpr double fewestFrames = 1.0;
    const double pivot = frames().frameAt(x);
    const double share = std::clamp((last - first) / factor, fewestFrames, mostFrames) / (last - first);
    first = pivot + (first - pivot) * share;
    last = pivot + (last - pivot) * share;
}

void TrackView::zoomValues(double factor, double y) {
    const double pivot = valueAt(y);
    const double share = std::clamp((highest - lowest) / factor, 1e-4, 1e7) / (highest - lowest);
    lowest = pivot + (lowest - pivot) * share;
    highest = pivot + (highest - pivot) * share;
}

void TrackView::panTime(double pixels) {
    const double moved = pixels / frames().pixelsPerFrame();
    first -= moved;
    last -= moved;
}

void TrackView::panValues(double pixels) {
    const double moved = pixels / pixelsPerValue();
    lowest += moved;
    highest += moved;
}

void TrackView::fitValues(double least, double most) {
    constexpr double flat = 1e-4;
    const double room = most - least < flat ? 1.0 : 0.15 * (most - least);
    lowest = least - room;
    highest = most + room;
}

} // namespace sinew::editor
