#include <editor/transport/frame_range.h>

#include <algorithm>
#include <cmath>

namespace sinew::editor {

FrameRange FrameRange::of(const rig::Clip& clip) {
    // Key times are floats, so a clip of 32 frames can measure 32.000001.
    constexpr double slack = 0.02;
    constexpr double mostFrames = 1e9;
    const double fps = clip.fps > 0.0 ? clip.fps : SceneRange().fps;
    const double frames = std::clamp(std::ceil(clip.duration * fps - slack), 0.0, mostFrames);
    return {clip.firstFrame, clip.firstFrame + static_cast<int>(frames), fps, clip.duration};
}

FrameRange FrameRange::of(const SceneRange& scene) {
    return {scene.first, scene.last, scene.fps, (scene.last - scene.first) / scene.fps};
}

int FrameRange::frameAt(double time) const {
    if (time >= duration) {
        return last;
    }
    return first + static_cast<int>(std::clamp<double>(std::round(time * fps), 0.0, last - first));
}

double FrameRange::timeOf(int frame) const {
    return frame >= last ? duration : (std::max(frame, first) - first) / fps;
}

int FrameRange::anyFrameAt(double time) const {
    const int frame = first + static_cast<int>(std::round(time * fps));
    return time < 0.0 ? frame : time > duration ? std::max(frame, last) : frameAt(time);
}

double FrameRange::anyTimeOf(int frame) const {
    return frame == last ? duration : (frame - first) / fps;
}

double FrameRange::intoFirstCycle(double time) const {
    if (period == 0.0 || (time >= 0.0 && time <= duration)) {
        return time;
    }
    // Where two cycles meet, Blender shows the one that is nearer to the keys. Rounding must not change that.
    constexpr double slack = 1e-6;
    const bool showsEnd = time > 0.0 && period < duration + slack;
    return std::clamp(time - period * std::floor((time + (showsEnd ? -slack : slack)) / period), 0.0, duration);
}

int FrameRange::frameInFirstCycle(int frame) const {
    return period == 0.0 ? frame : frameAt(intoFirstCycle(anyTimeOf(frame)));
}

double FrameRange::positionOf(double time) const {
    return time == duration ? last : first + time * fps;
}

} // namespace sinew::editor
