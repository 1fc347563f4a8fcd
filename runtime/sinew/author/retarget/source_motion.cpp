#include <sinew/author/retarget/source_motion.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>

namespace sinew::author {

Supports supportsOf(const Body& body, const BodyPose& pose) {
    const auto place = [&](int part, glm::vec3 offset) {
        const int joint = body.figure.joints[part];
        return pose.positions[joint] + pose.turns[joint] * offset;
    };
    Supports supports{.others = place(role::head, body.crown).y};
    for (const int side : role::sides) {
        supports.heels[side] = place(role::foot(side), body.soles[side].heel);
        supports.balls[side] = place(role::foot(side), body.soles[side].ball);
        for (const int part : {role::upperArm(side), role::hand(side), role::upperLeg(side), role::lowerLeg(side)}) {
            if (body.figure.has(part)) {
                supports.others = std::min(supports.others, pose.positions[body.figure.joints[part]].y);
            }
        }
    }
    return supports;
}

std::vector<bool> jointsInUse(const Body& body) {
    std::vector<bool> isUsed(body.model.skeleton.joints.size());
    for (int joint : body.figure.joints) {
        for (; joint != rig::absent && !isUsed[joint]; joint = body.model.skeleton.joints[joint].parent) {
            isUsed[joint] = true;
        }
    }
    return isUsed;
}

SourceSampler::SourceSampler(const Body& body, const rig::Clip& clip)
    : body_(body), clip_(clip), locals_(restLocals(body.model.skeleton)), world_(locals_.size()),
      pose_{std::vector(locals_.size(), unturned), std::vector(locals_.size(), glm::vec3(0.0F))} {
    const std::vector<bool> isUsed = jointsInUse(body);
    for (int joint = 0; joint < std::ssize(isUsed); ++joint) {
        if (isUsed[joint]) {
            joints_.push_back(joint);
            fromStanding_.push_back(glm::conjugate(orientationOf(body.figure.world[joint])));
        }
    }
}

const BodyPose& SourceSampler::sample(double time) {
    applyClip(clip_, time, locals_);
    for (std::size_t index = 0; index < joints_.size(); ++index) {
        const int joint = joints_[index];
        const int parent = body_.model.skeleton.joints[joint].parent;
        world_[joint] = (parent == rig::absent ? body_.root : world_[parent]) * toAffine(locals_[joint]);
        pose_.turns[joint] = orientationOf(world_[joint]) * fromStanding_[index];
        pose_.positions[joint] = world_[joint].position();
    }
    aimLimbs();
    return pose_;
}

/// A limb points at its next joint, even when bones in between bend or that joint slides.
void SourceSampler::aimLimbs() {
    const Figure& figure = body_.figure;
    const rig::Skeleton& skeleton = body_.model.skeleton;
    for (const int side : role::sides) {
        for (const int part :
             {role::upperArm(side), role::lowerArm(side), role::upperLeg(side), role::lowerLeg(side)}) {
            const int joint = figure.joints[part];
            const int next = figure.joints[part + 1];
            if (!isWithin(skeleton, next, joint)) {
                continue;
            }
            // Twist bones in an upper limb roll the hinge below them, so the last of them has the limb's true roll.
            const bool isUpper = part == role::upperArm(side) || part == role::upperLeg(side);
            const glm::quat turn = pose_.turns[isUpper ? skeleton.joints[next].parent : joint];
            const glm::vec3 direction = pose_.positions[next] - pose_.positions[joint];
            pose_.turns[joint] = swing(turn * (figure.at(part + 1) - figure.at(part)), direction) * turn;
        }
    }
}

} // namespace sinew::author
