#include <sinew/author/edit/curve_tools.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

/// Whether a line from `first` to `last` passes near enough to `value`, at that share of its way.
bool liesOnLine(rig::Channel channel, std::span<const float> first, std::span<const float> last, double share,
                std::span<const float> value) {
    constexpr double radians = 1e-4;
    constexpr double shareOfSize = 1e-4;
    if (channel == rig::Channel::Rotation) {
        const glm::dquat onLine = glm::slerp(asRotation(first), asRotation(last), share);
        return glm::length(toRotationVector(glm::conjugate(onLine) * asRotation(value))) <= radians;
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        const double size = std::max({std::abs(first[i]), std::abs(last[i]), 1e-3F});
        if (std::abs(std::lerp<double>(first[i], last[i], share) - value[i]) >
            shareOfSize * std::min(size, 1.0) + 2e-7 * size) {
            return false;
        }
    }
    return true;
}

} // namespace

double ontoFrame(double time, double fps) {
    const double frame = std::round(time * fps) / fps;
    return std::abs(frame - time) <= sameTime ? frame : time;
}

std::vector<float> valueOf(const rig::Curve& curve, double time, rig::Side side) {
    std::vector<float> value(curve.width);
    rig::evaluate(curve, time, value, side);
    return value;
}

bool isConstant(const rig::Curve& curve) {
    for (std::size_t key = 1; key < curve.times.size(); ++key) {
        if (!std::ranges::equal(curve.keyValue(key), curve.keyValue(0))) {
            return false;
        }
    }
    return true;
}

rig::Curve emptyLike(const rig::Curve& curve) {
    return {curve.joint, curve.channel, rig::Interpolation::Linear, curve.width};
}

void appendKey(rig::Curve& curve, double time, std::span<const float> value) {
    curve.times.push_back(static_cast<float>(time));
    curve.values.insert(curve.values.end(), value.begin(), value.end());
}

void appendBetween(rig::Curve& curve, double from, double to, const ValueAt& valueAt) {
    // An uneven share among them, so that no whole number of turns goes unseen.
    constexpr std::array probes{0.5, 0.2113, 0.75};
    if (to - from < 8.0 * sameTime) {
        return;
    }
    const std::vector<float> first = valueAt(from, rig::Side::After);
    const std::vector<float> last = valueAt(to, rig::Side::Before);
    const bool isStraight = std::ranges::all_of(probes, [&](double share) {
        return liesOnLine(curve.channel, first, last, share, valueAt(std::lerp(from, to, share), rig::Side::After));
    });
    if (!isStraight) {
        const double middle = (from + to) / 2.0;
        appendBetween(curve, from, middle, valueAt);
        appendKey(curve, middle, valueAt(middle, rig::Side::After));
        appendBetween(curve, middle, to, valueAt);
    }
}

void appendSamples(rig::Curve& curve, std::vector<float> times, const ValueAt& valueAt) {
    std::ranges::sort(times);
    for (std::size_t first = 0; first < times.size();) {
        std::size_t last = first;
        while (last + 1 < times.size() && times[last + 1] - times[first] <= sameTime) {
            ++last;
        }
        const std::vector<float> before = valueAt(times[first], rig::Side::Before);
        const std::vector<float> after = valueAt(times[last], rig::Side::After);
        const auto isNear = [](float a, float b) { return std::abs(a - b) <= 1e-3F * std::max(1.0F, std::abs(a)); };
        const bool isSameTurn =
            curve.channel == rig::Channel::Rotation && glm::dot(asRotation(before), asRotation(after)) < -0.999999;
        if (!isSameTurn && !std::ranges::equal(before, after, isNear)) {
            appendKey(curve, times[first], before);
        }
        appendKey(curve, times[first], after);
        first = last + 1;
    }
}

std::vector<float> shapeTimes(const rig::Curve& curve) {
    if (curve.interpolation != rig::Interpolation::CubicSpline) {
        return curve.times;
    }
    rig::Curve lines = emptyLike(curve);
    for (std::size_t key = 0; key < curve.times.size(); ++key) {
        appendKey(lines, curve.times[key], curve.keyValue(key));
        if (key + 1 < curve.times.size()) {
            appendBetween(lines, curve.times[key], curve.times[key + 1],
                          [&](double time, rig::Side side) { return valueOf(curve, time, side); });
        }
    }
    return lines.times;
}

std::vector<double> blurred(const std::vector<double>& samples, std::size_t width, double sigma) {
    const auto last = static_cast<std::ptrdiff_t>(samples.size() / width) - 1;
    const std::ptrdiff_t reach = std::min(static_cast<std::ptrdiff_t>(std::ceil(3.0 * sigma)), last);
    std::vector<double> weights;
    double total = 0.0;
    for (std::ptrdiff_t step = -reach; step <= reach; ++step) {
        total +=
            weights.emplace_back(step == 0 ? 1.0 : std::exp(-0.5 * std::pow(static_cast<double>(step) / sigma, 2)));
    }
    std::vector<double> result(samples.size());
    for (std::ptrdiff_t index = 0; index <= last; ++index) {
        for (std::ptrdiff_t step = -reach; step <= reach; ++step) {
            // Past an end, the samples are turned half round about it.
            const std::ptrdiff_t end = std::clamp<std::ptrdiff_t>(index + step, 0, last);
            const std::ptrdiff_t image = 2 * end - (index + step);
            for (std::size_t i = 0; i < width; ++i) {
                result[index * width + i] +=
                    weights[step + reach] / total * (2.0 * samples[end * width + i] - samples[image * width + i]);
            }
        }
    }
    return result;
}

} // namespace sinew::author
