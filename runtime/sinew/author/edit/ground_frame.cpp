#include <sinew/author/edit/ground_frame.h>

#include <sinew/author/edit/curve_tools.h>

#include <cmath>
#include <numbers>

namespace sinew::author {
namespace {

bool movesOverGround(const Motion& motion, std::int32_t joint, const EditRig& rig) {
    constexpr double metres = 1e-3;
    const rig::Curve* curve = motion.find({static_cast<std::uint32_t>(joint), rig::Channel::Translation});
    const glm::dmat3 toWorld(toMat4(rig.worldAt(motion, rig.model->skeleton.joints[joint].parent, 0.0)));
    for (std::size_t key = 1; curve != nullptr && key < curve->times.size(); ++key) {
        if (glm::length(onGround(toWorld * (asVector(curve->keyValue(key)) - asVector(curve->keyValue(0))))) > metres) {
            return true;
        }
    }
    return false;
}

} // namespace

std::int32_t bodyJoint(const Motion& motion, const EditRig& rig) {
    if (rig.hips != rig::absent) {
        return rig.hips;
    }
    for (const auto& [id, curve] : motion.curves) {
        const auto joint = static_cast<std::int32_t>(id.joint);
        if (id.channel == rig::Channel::Translation && joint > rig.root && !isConstant(*curve)) {
            return joint;
        }
    }
    return rig.root;
}

std::int32_t carrierJoint(const Motion& motion, const EditRig& rig) {
    std::int32_t carrier = rig::absent;
    for (std::int32_t joint = bodyJoint(motion, rig); joint != rig::absent;
         joint = rig.model->skeleton.joints[joint].parent) {
        carrier = movesOverGround(motion, joint, rig) ? joint : carrier;
    }
    return carrier;
}

glm::dquat yawBy(double radians) {
    return glm::angleAxis(radians, glm::dvec3(0.0, 1.0, 0.0));
}

double headingOf(const Affine& world, const Affine& rest, double near) {
    // The twist about the vertical, which unlike a forward axis still means something in a deep bow.
    const glm::dquat turn =
        glm::dquat(decompose(world).rotation) * glm::conjugate(glm::dquat(decompose(rest).rotation));
    return near + std::remainder(2.0 * std::atan2(turn.y, turn.w) - near, 2.0 * std::numbers::pi);
}

} // namespace sinew::author
