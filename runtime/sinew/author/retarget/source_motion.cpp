#include <sinew/author/retarget/source_motion.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>

namespace sinew::author {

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
    : body_(body), clip_(clip), locals_(restLocals(body.model.skeleton)), world_(locals_.size()), pose_(body) {
    const std::vector<bool> isUsed = jointsInUse(body);
    for (int joint = 0; joint < std::ssize(isUsed); ++joint) {
        if (isUsed[joint]) {
            joints_.push_back(joint);
            fromStanding_.push_back(glm::conjugate(orientationOf(body.figure.world[joint])));
        }
    }
}

void SourceSampler::correctFeet(const std::array<glm::quat, 2>& corrections) {
    for (const int side : role::sides) {
        for (const int part : {role::foot(side), role::toes(side)}) {
            if (const auto found = std::ranges::find(joints_, body_.figure.joints[part]); found != joints_.end()) {
                fromStanding_[found - joints_.begin()] *= corrections[side];
            }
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
