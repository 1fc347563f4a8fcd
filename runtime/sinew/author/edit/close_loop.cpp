#include <sinew/author/edit/tools.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/author/edit/ground_frame.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

using Numbers = std::vector<double>;

/// What a loop keeps of the difference between its ends, in the space of the joint's parent.
struct Stride {
    glm::dvec3 move{0.0};
    glm::dquat turn{1.0, 0.0, 0.0, 0.0};
};

Stride strideOf(const Motion& motion, std::int32_t carrier, const EditRig& rig) {
    // Less than these is drift.
    constexpr double leastMetres = 0.1;
    const double leastTurn = glm::radians(25.0);
    const Affine first = rig.worldAt(motion, carrier, 0.0);
    const Affine last = rig.worldAt(motion, carrier, motion.duration);
    const glm::dmat3 parent(toMat4(rig.worldAt(motion, rig.model->skeleton.joints[carrier].parent, 0.0)));
    Stride stride;
    if (glm::determinant(parent) == 0.0) {
        return stride;
    }
    if (const glm::dvec3 move = onGround(last.position() - first.position()); glm::length(move) > leastMetres) {
        stride.move = glm::inverse(parent) * move;
    }
    if (const double turn = headingOf(last, first); std::abs(turn) > leastTurn) {
        const glm::dvec3 up = glm::normalize(glm::inverse(parent) * glm::dvec3(0.0, 1.0, 0.0));
        stride.turn = glm::angleAxis(glm::determinant(parent) < 0.0 ? -turn : turn, up);
    }
    return stride;
}

/// `to` less `from`. Of rotations: the turn between them in the parent's space, as a vector.
Numbers difference(rig::Channel channel, const std::vector<float>& from, const std::vector<float>& to) {
    if (channel == rig::Channel::Rotation) {
        const glm::dvec3 turn = toRotationVector(asRotation(to) * glm::conjugate(asRotation(from)));
        return {turn.x, turn.y, turn.z};
    }
    Numbers result(from.size());
    std::ranges::transform(to, from, result.begin(), std::minus<double>());
    return result;
}

Numbers turnedBy(rig::Channel channel, const glm::dquat& turn, const Numbers& numbers) {
    if (channel != rig::Channel::Rotation && channel != rig::Channel::Translation) {
        return numbers;
    }
    const glm::dvec3 turned = turn * glm::dvec3(numbers[0], numbers[1], numbers[2]);
    return {turned.x, turned.y, turned.z};
}

/// Each end goes half the way to the other, in value and in speed, and a cubic lets go of that over `blend` seconds.
rig::Curve closedCurve(const rig::Curve& curve, const Motion& motion, double blend, const Stride& stride) {
    const rig::Channel channel = curve.channel;
    const double end = motion.duration;
    const double step = std::min(1.0 / motion.fps, blend);
    std::vector<float> last = valueOf(curve, end);
    const Numbers arriving =
        turnedBy(channel, glm::conjugate(stride.turn), difference(channel, valueOf(curve, end - step), last));
    const Numbers leaving = difference(channel, valueOf(curve, 0.0), valueOf(curve, step));
    if (channel == rig::Channel::Rotation) {
        last = asFloats(glm::conjugate(stride.turn) * asRotation(last));
    } else if (channel == rig::Channel::Translation) {
        last = asFloats(asVector(last) - stride.move);
    }
    const Numbers gap = difference(channel, last, valueOf(curve, 0.0));

    std::vector<float> times = shapeTimes(curve);
    std::ranges::copy(motion.frameTimes(0.0, blend), std::back_inserter(times));
    std::ranges::copy(motion.frameTimes(end - blend, end), std::back_inserter(times));
    rig::Curve closed = emptyLike(curve);
    appendSamples(closed, std::move(times), [&](double time, rig::Side side) {
        const bool isAtEnd = time > end / 2.0;
        const double t = std::clamp((isAtEnd ? end - time : time) / blend, 0.0, 1.0);
        Numbers shift(gap.size());
        for (std::size_t i = 0; i < gap.size(); ++i) {
            const double kink = (leaving[i] - arriving[i]) / step;
            shift[i] = (isAtEnd ? 0.5 : -0.5) * gap[i] * (1.0 - t * t * (3.0 - 2.0 * t)) -
                       0.5 * kink * blend * t * (1.0 - t) * (1.0 - t);
        }
        shift = isAtEnd ? turnedBy(channel, stride.turn, shift) : shift;
        std::vector<float> value = valueOf(curve, time, side);
        if (channel == rig::Channel::Rotation) {
            return asFloats(fromRotationVector({shift[0], shift[1], shift[2]}) * asRotation(value));
        }
        std::ranges::transform(value, shift, value.begin(),
                               [](float a, double b) { return static_cast<float>(a + b); });
        return value;
    });
    return closed;
}

} // namespace

Result<Motion> applyTool(const Motion& motion, const project::CloseLoop& loop, const EditRig& rig) {
    if (motion.duration * motion.fps < 2.0) {
        return failure("", "a loop needs at least three frames");
    }
    const double blend =
        std::min(std::max(std::round(loop.blend * motion.fps), 1.0) / motion.fps, motion.duration / 2.0);
    const std::int32_t carrier = carrierJoint(motion, rig);
    const Stride stride = carrier == rig::absent ? Stride() : strideOf(motion, carrier, rig);
    Motion result = motion;
    result.isLoop = true;
    for (const auto& [id, curve] : motion.curves) {
        if (curve->interpolation != rig::Interpolation::Step && !isConstant(*curve)) {
            result.put(
                closedCurve(*curve, motion, blend, static_cast<std::int32_t>(id.joint) == carrier ? stride : Stride()));
        }
    }
    return result;
}

} // namespace sinew::author
