#include <sinew/author/library/clip_window.h>

#include <algorithm>

namespace sinew::author {
namespace {

void copyKey(const rig::Curve& from, std::size_t key, float time, rig::Curve& to) {
    const auto floats = std::span(from.values).subspan(key * from.floatsPerKey(), from.floatsPerKey());
    to.times.push_back(time);
    to.values.insert(to.values.end(), floats.begin(), floats.end());
}

/// A cubic is fixed by the values and slopes at its ends. Rotations stay unnormalised, as the spline has them.
void splitSpline(const rig::Curve& curve, std::size_t key, double time, std::span<float> out) {
    const double span = static_cast<double>(curve.times[key + 1]) - curve.times[key];
    const double t = (time - curve.times[key]) / span;
    const float* from = curve.keyValue(key).data();
    const float* to = curve.keyValue(key + 1).data();
    const float* leaving = from + curve.width;
    const float* arriving = to - curve.width;
    for (std::size_t i = 0; i < curve.width; ++i) {
        const double rise = static_cast<double>(to[i]) - from[i];
        const double linear = span * leaving[i];
        const double cubic = linear + span * arriving[i] - 2.0 * rise;
        const double square = rise - linear - cubic;
        out[curve.width + i] = static_cast<float>(from[i] + t * (linear + t * (square + t * cubic)));
        out[i] = out[2 * curve.width + i] = static_cast<float>((linear + t * (2.0 * square + 3.0 * t * cubic)) / span);
    }
}

/// Adds the curve's value at `time`, which lies between `key` and the next.
void addKeyBetween(const rig::Curve& from, std::size_t key, float time, float newTime, rig::Curve& to) {
    copyKey(from, key, newTime, to);
    const std::span<float> added = std::span(to.values).last(to.floatsPerKey());
    if (from.interpolation == rig::Interpolation::CubicSpline) {
        splitSpline(from, key, time, added);
    } else {
        rig::evaluate(from, time, added);
    }
}

template <class Mark>
std::vector<Mark> marksWithin(const std::vector<Mark>& marks, project::Window window) {
    // Times are stored to the microsecond, and a window that ends with its clip ends at a float.
    const auto isBefore = [](double a, double b) { return static_cast<float>(a + 2e-6) < static_cast<float>(b); };
    const auto moved = [&](double time) { return std::clamp(time, window.start, window.end) - window.start; };
    std::vector<Mark> kept;
    for (Mark mark : marks) {
        const bool isInside = mark.end ? isBefore(window.start, *mark.end) && isBefore(mark.time, window.end)
                                       : !isBefore(mark.time, window.start) && !isBefore(window.end, mark.time);
        if (isInside) {
            mark.time = moved(mark.time);
            mark.end = mark.end ? std::optional(moved(*mark.end)) : std::nullopt;
            kept.push_back(std::move(mark));
        }
    }
    return kept;
}

} // namespace

rig::Curve cutCurve(const rig::Curve& curve, project::Window window) {
    // Key times are floats, and a window that is typed as a key's time must land on it.
    const auto start = static_cast<float>(window.start);
    const auto end = static_cast<float>(window.end);
    const auto duration = static_cast<float>(window.end - window.start);
    const std::size_t count = curve.times.size();
    const std::size_t first = std::ranges::upper_bound(curve.times, start) - curve.times.begin();
    const std::size_t last = std::ranges::upper_bound(curve.times, end) - curve.times.begin();
    rig::Curve cut{curve.joint, curve.channel, curve.interpolation, curve.width};
    if (first == count || last == 0) {
        copyKey(curve, last == 0 ? 0 : count - 1, 0.0F, cut);
        return cut;
    }
    if (first > 0) {
        addKeyBetween(curve, first - 1, start, 0.0F, cut);
    }
    for (std::size_t key = first; key < last; ++key) {
        copyKey(curve, key, curve.times[key] == end ? duration : std::min(curve.times[key] - start, duration), cut);
    }
    if (last < count && curve.times[last - 1] < end) {
        addKeyBetween(curve, last - 1, end, duration, cut);
    }
    return cut;
}

rig::Marks cutMarks(const rig::Marks& marks, project::Window window) {
    return {marksWithin(marks.events, window), marksWithin(marks.bookmarks, window)};
}

rig::Clip cutClip(const rig::Clip& clip, project::Window window) {
    rig::Clip cut{clip.name, clip.alias,  window.end - window.start,   clip.fps,
                  {},        clip.extras, cutMarks(clip.marks, window)};
    for (const rig::Curve& curve : clip.curves) {
        cut.curves.push_back(cutCurve(curve, window));
    }
    return cut;
}

} // namespace sinew::author
