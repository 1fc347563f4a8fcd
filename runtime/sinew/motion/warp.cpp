// Bends the clips' steps to the velocity that the body really has.

#include <sinew/motion/legs.h>

namespace sinew::motion {
namespace {

constexpr double warpHalflife = 0.08;

} // namespace

void Legs::readPaceFromFeet() {
    constexpr double settling = 0.25;
    const std::array<glm::dvec3, 2> toes{pose_.position(body_.legs[0].toes), pose_.position(body_.legs[1].toes)};
    const std::size_t lower = toes[0].y <= toes[1].y ? 0 : 1;
    const glm::dvec3 change = toes[lower] - state_.toes[lower];
    // One that is about to land is low too, but it is still falling, and a pace against the travel is no pace.
    if (state_.hasHistory != 0 && seconds_ > 0.0 && std::abs(change.y) < 0.15 * body_.size * seconds_ &&
        glm::dot(-flat(change), going_.velocity.value_or(Flat(0.0))) >= 0.0) {
        const bool isKnown = state_.clipVelocity != Flat(0.0);
        state_.clipVelocity = glm::mix(state_.clipVelocity, -flat(change) / seconds_,
                                       isKnown ? 1.0 - std::exp(-seconds_ / settling) : 1.0);
    }
    state_.toes = toes;
}

/// The spine takes it back, a share at each joint, so that the chest stays as it was.
void Legs::twistHips(double angle) const {
    const auto about = [](double radians) { return glm::angleAxis(static_cast<float>(radians), glm::vec3(0, 1, 0)); };
    const auto parentOf = [&](std::uint32_t joint) { return static_cast<std::uint32_t>(pose_.layout.parents[joint]); };
    const auto isSpine = [&](std::uint32_t joint) {
        return joint != none && !pose_.rig.isWithin(body_.legs[0].thigh, joint);
    };
    double count = 0.0;
    for (std::uint32_t joint = body_.chest; isSpine(joint); joint = parentOf(joint)) {
        ++count;
    }
    // All are about one axis, so each can be made in the pose as it was.
    for (std::uint32_t joint = body_.chest; isSpine(joint); joint = parentOf(joint)) {
        pose_.turn(joint, about(-angle / count));
    }
    pose_.turn(body_.hips, about(angle));
    pose_.composeBelow(body_.hips);
}

void Legs::warpStep(const Leg& leg, double share, Aim& aim) const {
    const auto& [stride, lift, pitch, slope] = locomotion_.warp.step;
    const glm::dvec3 hinge = pose_.rotation(leg.thigh) * leg.hinge;
    const glm::dvec3 forward = ik::unitOr(glm::cross(hinge, glm::dvec3(0, 1, 0)), {0, 0, 1});
    const glm::dvec3 up = glm::cross(forward, hinge);
    const glm::dvec3 hip = pose_.position(leg.thigh);
    const double ahead = glm::dot(aim.ankle - hip, forward);
    const double clearance = std::max(pose_.position(leg.toes).y - body_.toesHeight, 0.0);
    aim.ankle += share * (forward * ahead * (stride - 1.0) +
                          up * (clearance * (lift - 1.0) + ahead * stride * std::tan(slope * degree)));
    // A turn about the body's left takes a foot backward.
    const glm::dquat swing = glm::angleAxis(-share * pitch * degree, hinge);
    aim.ankle = hip + swing * (aim.ankle - hip);
    aim.turn = glm::angleAxis(-share * slope * degree, hinge) * swing;
}

void Legs::warp() {
    const project::Warp& warp = locomotion_.warp;
    if (!going_.clipVelocity) {
        readPaceFromFeet();
    }
    const Flat clip = going_.clipVelocity.value_or(state_.clipVelocity);
    const Flat real = going_.velocity.value_or(Flat(0.0));
    const double share =
        going_.velocity && !going_.letsGo ? ramp(0.05 * body_.size, 0.3 * body_.size, glm::length(clip)) : 0.0;
    const double steering = share * ramp(0.05 * body_.size, 0.3 * body_.size, glm::length(real));
    const double ratio =
        share > 0.0 ? std::clamp(glm::length(real) / glm::length(clip), warp.stride[0], warp.stride[1]) : 1.0;
    const double aside = wrapped(headingOf(real) - headingOf(clip));
    // Going backward, there is no side to turn to.
    const double twist = std::clamp(aside, -warp.orientation * degree, warp.orientation * degree) *
                         (1.0 - ramp(150.0 * degree, 175.0 * degree, std::abs(aside)));
    state_.stride.advance(std::lerp(1.0, ratio, share), warpHalflife, seconds_);
    state_.twist.advance(steering * twist, warpHalflife, seconds_);
    state_.stepping.advance(warp.step != project::StepWarp() ? steering : 0.0, warpHalflife, seconds_);

    constexpr double negligible = 1e-6;
    if (std::abs(state_.twist.value) > negligible) {
        twistHips(state_.twist.value);
    }
    const Flat way = toward(headingOf(clip) + state_.twist.value);
    for (const std::size_t foot : bothFeet) {
        const Leg& leg = body_.legs[foot];
        Aim& aim = aims_[foot];
        aim.ankle = pose_.position(leg.foot);
        aim.isMoved = std::abs(state_.stride.value - 1.0) + state_.stepping.value > negligible;
        aim.ankle += raised(way * glm::dot(flat(aim.ankle - glm::dvec3(pose_.position(body_.hips))), way) *
                            (state_.stride.value - 1.0));
        if (state_.stepping.value > negligible) {
            warpStep(leg, state_.stepping.value, aim);
        }
    }
}

} // namespace sinew::motion
