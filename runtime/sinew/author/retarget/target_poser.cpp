#include <sinew/author/retarget/target_poser.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

glm::vec3 betweenHipJoints(const Body& body, const BodyPose& pose) {
    const auto at = [&](int side) { return pose.positions[body.figure.joints[role::upperLeg(side)]]; };
    return (at(role::left) + at(role::right)) / 2.0F;
}

/// The part of a wrist's twist that would pinch the skin there. It is zero again at half a turn, where the twist
/// changes sign, so that the forearm never flips.
float excessTwist(float radians) {
    constexpr float harmless = glm::radians(40.0F);
    const float size = std::abs(radians);
    return std::copysign(std::max(0.0F, std::min(0.7F * (size - harmless), 2.0F * (glm::pi<float>() - size))), radians);
}

} // namespace

TargetPoser::TargetPoser(const Body& source, const Body& target)
    : source_(source), target_(target), ratio_(target.legLength / source.legLength), links_(linkBodies(source, target)),
      twistBones_{forearmTwistBones(target, role::left), forearmTwistBones(target, role::right)},
      pose_{std::vector(target.figure.world.size(), unturned),
            std::vector(target.figure.world.size(), glm::vec3(0.0F))} {}

const BodyPose& TargetPoser::pose(const BodyPose& source, float sourceGround) {
    copyTurns(source);
    for (const int side : role::sides) {
        shareWristTwist(side);
    }
    const Supports supports = supportsOf(source_, source);
    const glm::vec3 betweenHips = ratio_ * (betweenHipJoints(source_, source) - upward * sourceGround);
    placeJoints(betweenHips);
    levelFeet({ratio_ * (supports.foot(role::left).y - sourceGround),
               ratio_ * (supports.foot(role::right).y - sourceGround)});
    placeJoints(betweenHips);
    const float rise = riseToGround(supports, sourceGround);
    for (const Link& link : links_) {
        pose_.positions[link.joint].y += rise;
    }
    for (const int side : role::sides) {
        keepToesAboveGround(side);
    }
    return pose_;
}

void TargetPoser::copyTurns(const BodyPose& source) {
    const auto turnOf = [&](const Driver& driver) { return source.turns[driver.joint] * driver.correction; };
    for (const Link& link : links_) {
        glm::quat& turn = pose_.turns[link.joint];
        turn = link.driver.joint == rig::absent ? pose_.turns[link.anchor] : turnOf(link.driver);
        if (link.share > 0.0F) {
            turn = glm::slerp(turn, turnOf(link.second), link.share);
        }
    }
}

/// Many takes have all of the forearm's twist at the wrist, for twist bones to spread.
void TargetPoser::shareWristTwist(int side) {
    if (!target_.figure.has(role::hand(side))) {
        return;
    }
    const glm::vec3 axis = target_.frames[role::lowerArm(side)] * outward(side);
    glm::quat& forearm = pose_.turns[jointOf(role::lowerArm(side))];
    const float twist = twistAbout(glm::conjugate(forearm) * pose_.turns[jointOf(role::hand(side))], axis);
    const float excess = excessTwist(twist);
    forearm *= glm::angleAxis(excess, axis);
    const float rest = (twist - excess) * (1.0F - glm::smoothstep(0.75F, 1.0F, std::abs(twist) / glm::pi<float>()));
    for (const TwistBone& bone : twistBones_[side]) {
        pose_.turns[bone.joint] = forearm * glm::angleAxis(bone.share * rest, axis);
    }
}

void TargetPoser::placeJoints(glm::vec3 betweenHips) {
    const Figure& figure = target_.figure;
    const int hips = jointOf(role::hips);
    pose_.positions[hips] = betweenHips + pose_.turns[hips] * (figure.at(role::hips) - figure.between(role::upperLeg));
    for (const Link& link : std::span(links_).subspan(1)) {
        const glm::vec3 offset = figure.world[link.joint].position() - figure.world[link.anchor].position();
        pose_.positions[link.joint] = pose_.positions[link.anchor] + pose_.turns[link.anchor] * offset;
    }
}

/// Other proportions leave one of two planted feet in the air. Tilting the pelvis brings it down, and changes the
/// direction of no limb.
void TargetPoser::levelFeet(const std::array<float, 2>& clearances) {
    constexpr float mostTilt = glm::radians(10.0F);
    const Supports supports = supportsOf(target_, pose_);
    const float error = (clearances[0] - clearances[1]) - (supports.foot(0).y - supports.foot(1).y);
    const glm::vec3 width = pose_.positions[jointOf(role::upperLeg(0))] - pose_.positions[jointOf(role::upperLeg(1))];
    const glm::vec3 axis = glm::cross(width, upward);
    if (glm::length(axis) > 0.5F * glm::length(width)) {
        const float nearGround =
            1.0F - glm::smoothstep(0.02F, 0.3F, std::max(clearances[0], clearances[1]) / target_.legLength);
        const float isLevel = glm::smoothstep(0.5F, 0.8F, glm::length(axis) / glm::length(width));
        const float tilt = nearGround * isLevel * std::clamp(error / glm::length(axis), -mostTilt, mostTilt);
        glm::quat& hips = pose_.turns[jointOf(role::hips)];
        hips = glm::angleAxis(tilt, glm::normalize(axis)) * hips;
    }
}

/// The feet are as far above the ground as the source's, to scale. Once they have left it, as in a cartwheel, the same
/// goes for whichever part is lowest.
float TargetPoser::riseToGround(const Supports& source, float sourceGround) const {
    const Supports target = supportsOf(target_, pose_);
    const auto rise = [&](float sourceHeight, float targetHeight) {
        return ratio_ * std::max(0.0F, sourceHeight - sourceGround) - targetHeight;
    };
    const float aloft = glm::smoothstep(0.05F, 0.4F, (source.feet().y - sourceGround) / source_.legLength);
    return std::lerp(rise(source.feet().y, target.feet().y),
                     rise(std::min(source.feet().y, source.others), std::min(target.feet().y, target.others)), aloft);
}

/// Takes often have no motion for the toes, or shorter ones.
void TargetPoser::keepToesAboveGround(int side) {
    if (!target_.figure.has(role::toes(side))) {
        return;
    }
    const int toes = jointOf(role::toes(side));
    const glm::vec3 tip = pose_.turns[toes] * target_.soles[side].tip;
    const float lowest = -pose_.positions[toes].y;
    if (tip.y >= lowest) {
        return;
    }
    // Turning about the toes' own hinge, the tip's height is radius × sin(angle).
    const glm::vec3 hinge = pose_.turns[toes] * target_.frames[role::toes(side)] * -leftward;
    const glm::vec2 circle(glm::cross(hinge, tip).y, tip.y);
    const float wanted = std::asin(std::clamp(lowest / std::max(glm::length(circle), 1e-9F), -1.0F, 1.0F));
    const float bend = std::clamp(wanted - std::atan2(circle.y, circle.x), 0.0F, glm::radians(70.0F));
    pose_.turns[toes] = glm::angleAxis(bend, hinge) * pose_.turns[toes];
}

} // namespace sinew::author
