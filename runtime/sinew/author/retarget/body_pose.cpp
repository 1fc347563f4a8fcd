#include <sinew/author/retarget/body_pose.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <limits>

namespace sinew::author {

BodyPose::BodyPose(const Body& body)
    : turns(body.figure.world.size(), unturned), positions(body.figure.world.size(), glm::vec3(0.0F)) {}

Supports supportsOf(const Body& body, const BodyPose& pose) {
    const int head = body.figure.joints[role::head];
    const glm::vec3 headRadius = pose.turns[head] * body.crown / 2.0F;
    Supports supports{.others = pose.positions[head].y + headRadius.y - glm::length(headRadius)};
    for (const int side : role::sides) {
        supports.soles[side] = PosedFoot(body, pose, side).lowest(body.soles[side].bearing);
        if (const int hand = body.figure.joints[role::hand(side)]; hand != rig::absent) {
            const glm::vec3 fingertip = pose.positions[hand] + pose.turns[hand] * body.fingertips[side];
            supports.others = std::min(supports.others, fingertip.y);
        }
        for (const int part : {role::upperArm(side), role::hand(side), role::upperLeg(side), role::lowerLeg(side)}) {
            if (body.figure.has(part)) {
                supports.others = std::min(supports.others, pose.positions[body.figure.joints[part]].y);
            }
        }
    }
    return supports;
}

PosedFoot::PosedFoot(const Body& body, const BodyPose& pose, int side) {
    for (int bone = 0; bone < std::ssize(matrices_); ++bone) {
        const int part = role::lowerLeg(side) + bone;
        if (const int joint = body.figure.joints[part]; joint != rig::absent) {
            const glm::quat turn = pose.turns[joint];
            matrices_[bone] = toAffine(Transform{pose.positions[joint] - turn * body.figure.at(part), turn});
        }
    }
}

glm::vec3 PosedFoot::place(const SolePoint& point) const {
    return (1.0F - point.foot - point.toes) * transformPoint(matrices_[0], point.position) +
           point.foot * transformPoint(matrices_[1], point.position) +
           point.toes * transformPoint(matrices_[2], point.position);
}

float PosedFoot::lowest(std::span<const SolePoint> points) const {
    float height = std::numeric_limits<float>::max();
    for (const SolePoint& point : points) {
        const glm::vec4 row = (1.0F - point.foot - point.toes) * matrices_[0].rows[1] +
                              point.foot * matrices_[1].rows[1] + point.toes * matrices_[2].rows[1];
        height = std::min(height, glm::dot(row, glm::vec4(point.position, 1.0F)));
    }
    return height;
}

} // namespace sinew::author
