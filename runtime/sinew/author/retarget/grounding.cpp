#include <sinew/author/retarget/grounding.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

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

void flattenFoot(const Body& body, BodyPose& pose, int side, float share) {
    for (const int part : {role::foot(side), role::toes(side)}) {
        if (body.figure.has(part)) {
            glm::quat& turn = pose.turns[body.figure.joints[part]];
            const glm::vec3 up = turn * body.frames[part] * upward;
            const float tilt = degreesApart(up, upward);
            // A foot that has turned over, as in kneeling or lying, is not being walked on.
            const float degrees = share * tilt * (1.0F - glm::smoothstep(80.0F, 150.0F, tilt));
            turn = glm::angleAxis(glm::radians(degrees), unitOr(glm::cross(up, upward), leftward)) * turn;
        }
    }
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

void bendWrist(const Body& body, BodyPose& pose, int side) {
    const int hand = body.figure.joints[role::hand(side)];
    if (hand == rig::absent) {
        return;
    }
    const glm::vec3 fingers = pose.turns[hand] * body.fingertips[side];
    // Fingers that point straight down give way towards the back of the hand.
    const glm::vec3 back = pose.turns[hand] * body.frames[role::hand(side)] * upward;
    const glm::vec3 axis = unitOr(glm::cross(unitOr(fingers, {}) + 0.5F * back, upward), leftward);
    const float most = std::max(0.0F, std::atan2(-fingers.y, glm::dot(fingers, glm::cross(upward, axis))));
    glm::quat bend = unturned;
    applyLeastShare([&](float share) {
        bend = glm::angleAxis(share * std::min(most, glm::half_pi<float>()), axis);
        return (pose.positions[hand] + bend * fingers).y >= 0.15F * glm::length(fingers);
    });
    for (int part = role::hand(side); part < role::upperLeg(side); ++part) {
        if (const int joint = body.figure.joints[part]; joint != rig::absent) {
            pose.turns[joint] = bend * pose.turns[joint];
        }
    }
}

void levelPelvis(const Body& body, BodyPose& pose, const std::array<float, 2>& clearances) {
    constexpr float mostTilt = glm::radians(6.0F);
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
    hips = glm::angleAxis(nearGround * upright * mostTilt * std::tanh(error / lever / mostTilt), axis / lever) * hips;
}

} // namespace sinew::author
