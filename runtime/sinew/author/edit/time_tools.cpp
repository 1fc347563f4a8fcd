#include <sinew/author/edit/tools.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/author/edit/timing.h>
#include <sinew/author/library/clip_window.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::author {
namespace {

/// Takes out the rounding of times that were as late as `latest`, so that a stepped key still shows on its frame.
void settleOnFrames(rig::Curve& curve, const Motion& motion, double latest) {
    const double rounding = 2e-6 + 2.0 * latest * std::numeric_limits<float>::epsilon();
    for (float& time : curve.times) {
        const double frame = ontoFrame(time, motion.fps);
        time = static_cast<float>(
            std::clamp<double>(std::abs(frame - time) <= rounding ? frame : time, 0.0, motion.duration));
    }
}

void scaleTangents(rig::Curve& curve, double factor) {
    for (std::size_t at = 0; curve.interpolation == rig::Interpolation::CubicSpline && at < curve.values.size(); ++at) {
        curve.values[at] *= at / curve.width % 3 == 1 ? 1.0F : static_cast<float>(factor);
    }
}

rig::Curve reversedCurve(const rig::Curve& curve, double duration) {
    rig::Curve reversed = curve;
    std::ranges::transform(curve.times, reversed.times.rbegin(),
                           [&](float time) { return static_cast<float>(duration - time); });
    // Value by value, which also swaps a spline's two tangents.
    for (std::size_t at = 0; at < curve.values.size(); at += curve.width) {
        std::copy_n(&curve.values[at], curve.width, &reversed.values[curve.values.size() - at - curve.width]);
    }
    scaleTangents(reversed, -1.0);
    if (curve.interpolation == rig::Interpolation::Step) {
        // A step holds its value after its key, so each value now starts where the next one did.
        reversed.times.insert(reversed.times.begin(), 0.0F);
        reversed.times.pop_back();
    }
    return reversed;
}

} // namespace

Result<Motion> applyTool(const Motion& motion, const project::Trim& trim, const EditRig& /*rig*/) {
    const std::optional<project::Window> window = windowWithin(trim.window, motion.duration);
    if (!window) {
        return failure("", fmt::format("it keeps {:g} to {:g} s, and the clip lasts from 0 to {:g} s",
                                       trim.window.start, trim.window.end, motion.duration));
    }
    Motion result{window->end - window->start, motion.fps};
    // A window is stored to the microsecond, and must still land on the keys at its ends.
    const project::Window cut{ontoFrame(window->start, motion.fps), ontoFrame(window->end, motion.fps)};
    for (const auto& [id, curve] : motion.curves) {
        rig::Curve kept = cutCurve(*curve, cut.start < cut.end ? cut : *window);
        settleOnFrames(kept, result, window->end);
        result.put(std::move(kept));
    }
    return result;
}

Result<Motion> applyTool(const Motion& motion, const project::Retime& retime, const EditRig& /*rig*/) {
    constexpr double longest = 24.0 * 3600.0;
    Motion result{motion.duration / retime.speed, motion.fps, {}, motion.isLoop};
    if (result.duration > longest) {
        return failure("", "the clip would last longer than a day");
    }
    for (const auto& [id, source] : motion.curves) {
        rig::Curve curve = *source;
        std::ranges::for_each(curve.times, [&](float& time) { time = static_cast<float>(time / retime.speed); });
        scaleTangents(curve, retime.speed);
        settleOnFrames(curve, result, result.duration);
        result.put(std::move(curve));
    }
    return result;
}

Result<Motion> applyTool(const Motion& motion, const project::Reverse& /*reverse*/, const EditRig& /*rig*/) {
    Motion result{motion.duration, motion.fps, {}, motion.isLoop};
    for (const auto& [id, source] : motion.curves) {
        rig::Curve curve = reversedCurve(*source, motion.duration);
        settleOnFrames(curve, result, result.duration);
        result.put(std::move(curve));
    }
    return result;
}

} // namespace sinew::author
