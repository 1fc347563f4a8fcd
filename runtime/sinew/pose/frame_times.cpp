#include <sinew/pose/frame_times.h>

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::pose {
namespace {

/// How far a spline's straight pieces may stray from it: an angle, or a share of the curve's range.
constexpr float splineAngleTolerance = glm::radians(0.02F);
constexpr float splineRangeTolerance = 5e-5F;
constexpr int maxSplineHalvings = 8;

bool isStill(const rig::Curve& curve, KeyRange keys) {
    const std::size_t stride = curve.floatsPerKey();
    const auto values = std::span(curve.values).subspan(keys.first * stride, (keys.last - keys.first + 1) * stride);
    const bool keysRepeat =
        std::equal(values.begin() + static_cast<std::ptrdiff_t>(stride), values.end(), values.begin());
    if (!keysRepeat || curve.interpolation != rig::Interpolation::CubicSpline) {
        return keysRepeat;
    }
    const auto isZero = [](float tangent) { return tangent == 0.0F; };
    return std::ranges::all_of(values.first(curve.width), isZero) &&
           std::ranges::all_of(values.last(curve.width), isZero);
}

bool jumpsAt(const rig::Curve& curve, std::size_t key) {
    if (key == 0 || std::ranges::equal(curve.keyValue(key - 1), curve.keyValue(key))) {
        return false;
    }
    return curve.interpolation == rig::Interpolation::Step || curve.times[key - 1] == curve.times[key];
}

/// Halves a spline's segments until they are straight. Curves with the same keys get the same cuts, which they share.
class SplineCutter {
public:
    SplineCutter(const rig::Curve& curve, KeyRange keys, std::vector<float>& cuts)
        : curve_(curve), cuts_(cuts), exact_(curve.width), straight_(curve.width),
          line_{curve.joint, curve.channel, rig::Interpolation::Linear, curve.width, {0.0F, 1.0F}, {}} {
        line_.values.resize(std::size_t{2} * curve.width);
        // A quaternion's components move by half of the angle.
        tolerance_ = curve.channel == rig::Channel::Rotation ? splineAngleTolerance / 2 : toleranceFromRange(keys);
    }

    void cut(float start, float end, int halvings = 0) {
        if (halvings < maxSplineHalvings && start < end && !isStraight(start, end)) {
            const float middle = start + (end - start) / 2;
            cuts_.push_back(middle);
            cut(start, middle, halvings + 1);
            cut(middle, end, halvings + 1);
        }
    }

private:
    float toleranceFromRange(KeyRange keys) const {
        float range = 0.0F;
        float magnitude = 0.0F;
        for (std::size_t key = keys.first; key <= keys.last; ++key) {
            for (std::size_t i = 0; i < curve_.width; ++i) {
                range = std::max(range, std::abs(curve_.keyValue(key)[i] - curve_.keyValue(keys.first)[i]));
                magnitude = std::max(magnitude, std::abs(curve_.keyValue(key)[i]));
            }
        }
        // Never finer than floats of this size can show.
        return std::max(range * splineRangeTolerance, magnitude * 1e-6F);
    }

    bool isStraight(float start, float end) {
        rig::evaluate(curve_, start, std::span(line_.values).first(curve_.width), rig::Side::After);
        rig::evaluate(curve_, end, std::span(line_.values).last(curve_.width), rig::Side::Before);
        for (const double fraction : {0.25, 0.5, 0.75}) {
            rig::evaluate(curve_, std::lerp(double{start}, double{end}, fraction), exact_);
            rig::evaluate(line_, fraction, straight_);
            float squared = 0.0F;
            for (std::size_t i = 0; i < curve_.width; ++i) {
                squared += (exact_[i] - straight_[i]) * (exact_[i] - straight_[i]);
            }
            if (squared > tolerance_ * tolerance_) {
                return false;
            }
        }
        return true;
    }

    const rig::Curve& curve_;
    std::vector<float>& cuts_;
    std::vector<float> exact_;
    std::vector<float> straight_;
    rig::Curve line_;
    float tolerance_ = 0.0F;
};

void sortAndMerge(std::vector<float>& times) {
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
}

} // namespace

KeyRange keysShaping(const rig::Curve& curve, BlockSpan span) {
    const auto firstAfter = [&](float time) {
        return static_cast<std::size_t>(std::ranges::upper_bound(curve.times, time) - curve.times.begin());
    };
    return {std::max<std::size_t>(firstAfter(span.start), 1) - 1,
            std::min(firstAfter(span.end), curve.times.size() - 1)};
}

std::vector<FrameTime> chooseFrameTimes(const rig::Clip& clip, BlockSpan span) {
    std::vector<float> times{span.start, span.end};
    std::vector<float> jumps;
    for (const rig::Curve& curve : clip.curves) {
        const KeyRange keys = keysShaping(curve, span);
        if (isStill(curve, keys)) {
            continue;
        }
        for (std::size_t key = keys.first; key <= keys.last; ++key) {
            times.push_back(curve.times[key]);
            if (jumpsAt(curve, key)) {
                jumps.push_back(curve.times[key]);
            }
        }
        if (curve.interpolation == rig::Interpolation::CubicSpline) {
            SplineCutter cutter(curve, keys, times);
            for (std::size_t key = keys.first; key < keys.last; ++key) {
                cutter.cut(curve.times[key], curve.times[key + 1]);
            }
        }
    }
    std::erase_if(times, [&](float time) { return time < span.start || time > span.end; });
    sortAndMerge(times);
    sortAndMerge(jumps);

    std::vector<FrameTime> frames;
    for (const float time : times) {
        if (time > span.start && std::ranges::binary_search(jumps, time)) {
            frames.push_back({time, rig::Side::Before});
        }
        frames.push_back({time, rig::Side::After});
    }
    if (frames.size() == 1) {
        frames.push_back(frames.front());
    }
    return frames;
}

} // namespace sinew::pose
