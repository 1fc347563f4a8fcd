#include <sinew/author/retarget/target_poser.h>

#include <sinew/author/humanoid/geometry.h>
#include <sinew/author/retarget/footholds.h>
#include <sinew/author/retarget/grounding.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

glm::vec3 betweenHipJoints(const Body& body, const BodyPose& pose) {
    const auto at = [&](int side) { return pose.positions[body.figure.joints[role::upperLeg(side)]]; };
    return (at(role::left) + at(role::right)) / 2.0F;
}

/// A share of what a twist has beyond a harmless angle. It is zero again at half a turn, where the twist changes sign,
/// so that the bone that takes it never flips.
float excessTwist(float radians, float harmlessDegrees, float share) {
    const float size = std::abs(radians);
    const float excess = std::min(share * (size - glm::radians(harmlessDegrees)), 1.5F * (glm::pi<float>() - size));
    return std::copysign(std::max(0.0F, excess), radians);
}

} // namespace

TargetPoser::TargetPoser(const Body& source, const Body& target)
    : source_(source), target_(target), ratio_(target.legLength / source.legLength), links_(linkBodies(source, target)),
      twistBones_{forearmTwistBones(target, role::left), forearmTwistBones(target, role::right)}, pose_(target) {}

const BodyPose& TargetPoser::pose(const BodyPose& source, float sourceGround, const Nudge& nudge) {
    copyTurns(source);
    for (const int side : role::sides) {
        alignHinge(role::upperArm(side), outward(side), forward);
        alignHinge(role::upperLeg(side), -upward, -forward);
        shareWristTwist(side);
    }
    const auto toScale = [&](float height) { return ratio_ * std::max(0.0F, height - sourceGround); };
    const Supports supports = supportsOf(source_, source);
    wanted_ = {{toScale(supports.soles[0]), toScale(supports.soles[1])}, toScale(supports.others)};
    const glm::vec3 betweenHips = ratio_ * (betweenHipJoints(source_, source) - upward * sourceGround);
    fitFeet();
    placeJoints(betweenHips);
    for (const int side : role::sides) {
        swingLeg(target_, pose_, side, nudge.feet[side]);
    }
    placeJoints(betweenHips);
    levelPelvis(target_, pose_, wanted_.soles);
    placeJoints(betweenHips);
    settleOnGround();
    for (const int side : role::sides) {
        bendWrist(target_, pose_, side);
    }
    placeJoints(betweenHipJoints(target_, pose_) + upward * nudge.lift);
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

/// Some takes leave an upper limb unrolled and bend the joint below it sideways, for twist bones to hide. Rolling the
/// limb makes it a hinge again, and moves no joint.
void TargetPoser::alignHinge(int upper, glm::vec3 ideal, glm::vec3 idealBend) {
    glm::quat& turn = pose_.turns[jointOf(upper)];
    const glm::quat lowerTurn = pose_.turns[jointOf(upper + 1)];
    const glm::quat frame = turn * target_.frames[upper];
    const glm::vec3 lower = glm::conjugate(frame) * lowerTurn * target_.frames[upper + 1] * ideal;
    const float aside = std::atan2(glm::dot(glm::cross(idealBend, lower), ideal), glm::dot(idealBend, lower));
    const float roll = excessTwist(aside, 12.0F, 1.0F) * glm::smoothstep(15.0F, 50.0F, degreesApart(ideal, lower));
    turn = glm::angleAxis(roll, frame * ideal) * turn;
}

/// Many takes have all of the forearm's twist at the wrist, for twist bones to spread.
void TargetPoser::shareWristTwist(int side) {
    if (!target_.figure.has(role::hand(side))) {
        return;
    }
    const glm::vec3 axis = target_.frames[role::lowerArm(side)] * outward(side);
    glm::quat& forearm = pose_.turns[jointOf(role::lowerArm(side))];
    const float twist = twistAbout(glm::conjugate(forearm) * pose_.turns[jointOf(role::hand(side))], axis);
    const float excess = excessTwist(twist, 40.0F, 0.7F);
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

/// Tipped as far as the source's, a long foot on a short leg would vault the body at each step, and dig in where the
/// source's swings free. So it tips less, unless it is high in the air or the body is not upright.
void TargetPoser::fitFeet() {
    const glm::vec3 trunk = pose_.turns[jointOf(role::hips)] * target_.frames[role::hips] * upward;
    for (const int side : role::sides) {
        const float fitting = ratio_ * source_.soles[side].length;
        const float length = target_.soles[side].length;
        const float nearGround = 1.0F - glm::smoothstep(0.1F, 0.6F, wanted_.soles[side] / target_.legLength);
        if (length > fitting) {
            flattenFoot(target_, pose_, side,
                        (1.0F - fitting / length) * nearGround * glm::smoothstep(0.0F, 0.6F, trunk.y));
        }
    }
}

/// The feet end up as far above the ground as the source's, to scale. Once they have left it, as in a cartwheel, the
/// same goes for whichever part is lowest.
void TargetPoser::settleOnGround() {
    const Supports now = supportsOf(target_, pose_);
    const float aloft = glm::smoothstep(0.05F, 0.4F, wanted_.feet() / target_.legLength);
    raise(std::lerp(wanted_.feet() - now.feet(),
                    std::min(wanted_.feet(), wanted_.others) - std::min(now.feet(), now.others), aloft));
    for (const int side : role::sides) {
        bendToes(target_, pose_, side);
        const PosedFoot foot(target_, pose_, side);
        raise(-std::min({0.0F, foot.lowest(target_.soles[side].bearing), foot.lowest(target_.soles[side].tips)}));
    }
}

void TargetPoser::raise(float height) {
    for (const Link& link : links_) {
        pose_.positions[link.joint].y += height;
    }
}

} // namespace sinew::author
