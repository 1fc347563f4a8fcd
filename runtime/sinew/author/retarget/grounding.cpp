#include <sinew/author/retarget/grounding.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

/// The rotation that levels a frame whose up is `up`, cut down to `mostDegrees`. It fades out as the frame turns over.
glm::quat towardsLevel(glm::vec3 up, float mostDegrees) {
    const float tilt = degreesApart(up, upward);
    const float degrees = std::min(tilt, mostDegrees) * (1.0F - glm::smoothstep(110.0F, 150.0F, tilt));
    return glm::angleAxis(glm::radians(degrees), unitOr(glm::cross(up, upward), leftward));
}

/// Calls `tryShare` with shares of a correction, and last with the least for which it answers true, or with 1.
template <class Try>
void applyLeastShare(const Try& tryShare) {
    constexpr int halvings = 9;
    if (tryShare(0.0F) || !tryShare(1.0F)) {
        return;
    }
    float tooLittle = 0.0F;
    float enough = 1.0F;
    for (int halving = 0; halving < halvings; ++halving) {
        const float share = (tooLittle + enough) / 2.0F;
        (tryShare(share) ? enough : tooLittle) = share;
    }
    tryShare(enough);
}

} // namespace

void liftFootClear(const Body& body, BodyPose& pose, int side, float clearance) {
    const int foot = body.figure.joints[role::foot(side)];
    const int toes = body.figure.joints[role::toes(side)];
    const glm::quat footTurn = pose.turns[foot];
    const glm::quat toesTurn = toes == rig::absent ? unturned : pose.turns[toes];
    const glm::quat whole = towardsLevel(footTurn * body.frames[role::foot(side)] * upward, 60.0F);
    applyLeastShare([&](float share) {
        const glm::quat tip = glm::slerp(unturned, whole, share);
        pose.turns[foot] = tip * footTurn;
        if (toes != rig::absent) {
            const glm::vec3 offset = body.figure.at(role::toes(side)) - body.figure.at(role::foot(side));
            pose.turns[toes] = tip * toesTurn;
            pose.positions[toes] = pose.positions[foot] + pose.turns[foot] * offset;
        }
        return PosedFoot(body, pose, side).lowest(body.soles[side].bearing) >= clearance;
    });
}

void bendToes(const Body& body, BodyPose& pose, int side) {
    if (body.soles[side].tips.empty()) {
        return;
    }
    glm::quat& turn = pose.turns[body.figure.joints[role::toes(side)]];
    const glm::quat unbent = turn;
    const glm::quat frame = unbent * body.frames[role::toes(side)];
    const float droop = std::atan2(-(frame * forward).y, (frame * upward).y);
    const float most = std::clamp(droop, 0.0F, glm::radians(65.0F));
    applyLeastShare([&](float share) {
        turn = glm::angleAxis(-share * most, frame * leftward) * unbent;
        return PosedFoot(body, pose, side).lowest(body.soles[side].tips) >= 0.0F;
    });
}

void levelPelvis(const Body& body, BodyPose& pose, const std::array<float, 2>& clearances) {
    constexpr float mostTilt = glm::radians(8.0F);
    const auto hipJoint = [&](int side) { return pose.positions[body.figure.joints[role::upperLeg(side)]]; };
    const glm::vec3 width = hipJoint(role::left) - hipJoint(role::right);
    const glm::vec3 axis = glm::cross(width, upward);
    const float lever = glm::length(axis);
    if (!(lever > 0.0F)) {
        return;
    }
    const Supports supports = supportsOf(body, pose);
    const float error = (clearances[0] - clearances[1]) - (supports.soles[0] - supports.soles[1]);
    const float nearGround = 1.0F - glm::smoothstep(0.02F, 0.3F, std::ranges::max(clearances) / body.legLength);
    const float upright = glm::smoothstep(0.5F, 0.8F, lever / glm::length(width));
    glm::quat& hips = pose.turns[body.figure.joints[role::hips]];
    hips = glm::angleAxis(nearGround * upright * std::clamp(error / lever, -mostTilt, mostTilt), axis / lever) * hips;
}

} // namespace sinew::author
