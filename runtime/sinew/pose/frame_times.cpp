#include <sinew/pose/frame_times.h>

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::pose {
namespace {

/// The kernels' interpolation between frames is exact only for turns up to this.
constexpr float largestTurn = glm::radians(45.0F);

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

float turnBetween(std::span<const float> a, std::span<const float> b) {
    const glm::vec4 from(a[0], a[1], a[2], a[3]);
    const glm::vec4 to(b[0], b[1], b[2], b[3]);
    const float cosine = std::abs(glm::dot(from, to)) / std::sqrt(glm::dot(from, from) * glm::dot(to, to));
    return cosine < std::cos(largestTurn / 2) ? 2.0F * std::acos(cosine) : 0.0F;
}

void cutLargeTurns(const rig::Curve& curve, KeyRange keys, std::vector<float>& times) {
    for (std::size_t key = keys.first; key < keys.last; ++key) {
        const float turn = turnBetween(curve.keyValue(key), curve.keyValue(key + 1));
        // In halves or quarters, so that curves with the same keys share their cuts.
        const int pieces = turn > 2.0F * largestTurn ? 4 : turn > largestTurn ? 2 : 1;
        for (int piece = 1; piece < pieces; ++piece) {
            times.push_back(std::lerp(curve.times[key], curve.times[key + 1],
                                      static_cast<float>(piece) / static_cast<float>(pieces)));
        }
    }
}

/// Halves the time between two frames until the whole pose is near enough to its splines.
class SplineCutter {
public:
    SplineCutter(const Layout& layout, std::span<const rig::Curve* const> splines, std::span<const Lever> levers,
                 PoseError bound)
        : layout_(layout), splines_(splines), levers_(levers), bound_(bound) {}

    void cut(float start, float end, int halvings = 0) {
        constexpr int mostHalvings = 12;
        constexpr float shortestPiece = 5e-4F; // Seconds. It bounds the size of a block of noise.
        const float middle = start + (end - start) / 2;
        const Miss miss = measure(start, end);
        const bool strays = miss.ofMorphs || miss.pose.metres > bound_.metres || miss.pose.radians > bound_.radians;
        if (halvings < mostHalvings && start < middle && middle < end &&
            (miss.turnsFar || (strays && middle - start >= shortestPiece))) {
            cuts.push_back(middle);
            cut(start, middle, halvings + 1);
            cut(middle, end, halvings + 1);
        } else {
            worst.include(miss.pose);
        }
    }

    std::vector<float> cuts;
    PoseError worst;

private:
    struct Miss {
        PoseError pose;
        bool ofMorphs = false;
        bool turnsFar = false;
    };

    Miss measure(float start, float end) {
        constexpr float morphTolerance = 5e-5F;
        Miss miss;
        errors_.assign(levers_.size(), {});
        for (const rig::Curve* curve : splines_) {
            const float gap = gapFromLine(*curve, start, end);
            if (curve->channel == rig::Channel::MorphWeights) {
                miss.ofMorphs = miss.ofMorphs || gap > morphTolerance;
                continue;
            }
            errors_[curve->joint] = errors_[curve->joint] + levers_[curve->joint].errorOf(curve->channel, gap);
            miss.turnsFar = miss.turnsFar || (curve->channel == rig::Channel::Rotation &&
                                              turnBetween(line_.keyValue(0), line_.keyValue(1)) > largestTurn);
        }
        for (std::size_t joint = 0; joint < errors_.size(); ++joint) {
            const std::int32_t parent = layout_.parents[joint];
            errors_[joint] = parent == rig::absent ? errors_[joint] : errors_[joint] + errors_[parent];
            miss.pose.include(errors_[joint]);
        }
        return miss;
    }

    /// The largest at the quarter points, less what floats of that size cannot show.
    float gapFromLine(const rig::Curve& curve, float start, float end) {
        line_.channel = curve.channel;
        line_.width = curve.width;
        line_.values.resize(std::size_t{2} * curve.width);
        exact_.resize(curve.width);
        straight_.resize(curve.width);
        rig::evaluate(curve, start, std::span(line_.values).first(curve.width), rig::Side::After);
        rig::evaluate(curve, end, std::span(line_.values).last(curve.width), rig::Side::Before);
        float gap = 0.0F;
        for (const double fraction : {0.25, 0.5, 0.75}) {
            rig::evaluate(curve, std::lerp(double{start}, double{end}, fraction), exact_);
            rig::evaluate(line_, fraction, straight_);
            float squared = 0.0F;
            float size = 0.0F;
            for (std::size_t i = 0; i < curve.width; ++i) {
                squared += (exact_[i] - straight_[i]) * (exact_[i] - straight_[i]);
                size = std::max(size, std::abs(exact_[i]));
            }
            gap = std::max(gap, std::sqrt(squared) - size * 2e-7F);
        }
        return gap;
    }

    const Layout& layout_;
    std::span<const rig::Curve* const> splines_;
    std::span<const Lever> levers_;
    PoseError bound_;
    std::vector<PoseError> errors_;
    std::vector<float> exact_;
    std::vector<float> straight_;
    rig::Curve line_{.times = {0.0F, 1.0F}};
};

void sortAndMerge(std::vector<float>& times) {
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
}

} // namespace

FrameTimes chooseFrameTimes(const Layout& layout, const rig::Clip& clip, BlockSpan span, std::span<const Lever> levers,
                            PoseError bound) {
    std::vector<float> times{span.start, span.end};
    std::vector<float> jumps;
    std::vector<const rig::Curve*> splines;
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
            splines.push_back(&curve);
        } else if (curve.interpolation == rig::Interpolation::Linear && curve.channel == rig::Channel::Rotation) {
            cutLargeTurns(curve, keys, times);
        }
    }
    std::erase_if(times, [&](float time) { return time < span.start || time > span.end; });
    sortAndMerge(times);
    sortAndMerge(jumps);
    SplineCutter cutter(layout, splines, levers, bound);
    for (std::size_t index = 1; index < times.size() && !splines.empty(); ++index) {
        cutter.cut(times[index - 1], times[index]);
    }
    times.insert(times.end(), cutter.cuts.begin(), cutter.cuts.end());
    std::ranges::sort(times);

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
    return {std::move(frames), cutter.worst};
}

} // namespace sinew::pose
