#include <sinew/rig/clip.h>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::rig {
namespace {

glm::dquat toRotation(std::span<const float> xyzw) {
    return glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
}

void store(glm::dquat rotation, std::span<float> out) {
    out[0] = static_cast<float>(rotation.x);
    out[1] = static_cast<float>(rotation.y);
    out[2] = static_cast<float>(rotation.z);
    out[3] = static_cast<float>(rotation.w);
}

void interpolateSpline(const Curve& curve, std::size_t key, double t, std::span<float> out) {
    const double span = static_cast<double>(curve.times[key + 1]) - curve.times[key];
    const float* from = curve.keyValue(key).data();
    const float* outTangent = from + curve.width;
    const float* to = curve.keyValue(key + 1).data();
    const float* inTangent = to - curve.width;
    const double rest = 1.0 - t;
    const double arrival = t * t * (3.0 - 2.0 * t);
    for (std::size_t i = 0; i < curve.width; ++i) {
        const double slopes = span * t * rest * (rest * outTangent[i] - t * inTangent[i]);
        out[i] = static_cast<float>((1.0 - arrival) * from[i] + arrival * to[i] + slopes);
    }
}

void interpolateLine(const Curve& curve, std::size_t key, double t, std::span<float> out) {
    const std::span<const float> from = curve.keyValue(key);
    const std::span<const float> to = curve.keyValue(key + 1);
    if (curve.channel == Channel::Rotation) {
        store(glm::slerp(toRotation(from), toRotation(to), t), out);
        return;
    }
    for (std::size_t i = 0; i < curve.width; ++i) {
        out[i] = static_cast<float>(std::lerp(static_cast<double>(from[i]), static_cast<double>(to[i]), t));
    }
}

} // namespace

std::span<const float> Curve::keyValue(std::size_t key) const {
    const std::size_t tangent = interpolation == Interpolation::CubicSpline ? width : 0;
    return std::span(values).subspan(key * floatsPerKey() + tangent, width);
}

void evaluate(const Curve& curve, double time, std::span<float> out, Side side) {
    const auto next = side == Side::After ? std::upper_bound(curve.times.begin(), curve.times.end(), time)
                                          : std::lower_bound(curve.times.begin(), curve.times.end(), time);
    const std::size_t key = std::max<std::ptrdiff_t>(next - curve.times.begin() - 1, 0);
    const bool isBetweenKeys = next != curve.times.begin() && next != curve.times.end();
    if (!isBetweenKeys || curve.interpolation == Interpolation::Step) {
        std::ranges::copy(curve.keyValue(key), out.begin());
    } else {
        const double start = curve.times[key];
        const double t = (time - start) / (*next - start);
        if (curve.interpolation == Interpolation::CubicSpline) {
            interpolateSpline(curve, key, t, out);
        } else {
            interpolateLine(curve, key, t, out);
        }
    }
    if (curve.channel == Channel::Rotation) {
        store(toRotation(out), out);
    }
}

bool changes(const Curve& curve) {
    constexpr float noise = 1e-6F;
    for (std::size_t key = 1; key < curve.times.size(); ++key) {
        if (!std::ranges::equal(curve.keyValue(key), curve.keyValue(0),
                                [](float a, float b) { return std::abs(a - b) <= noise; })) {
            return true;
        }
    }
    return false;
}

} // namespace sinew::rig
