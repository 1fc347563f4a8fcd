#include <sinew/motion/body.h>

#include <sinew/rig/local_pose.h>

#include <utility>

namespace sinew::motion {
namespace {

constexpr double adultLeg = 0.85;

std::uint32_t jointLabelled(const rig::Skeleton& skeleton, const std::string& label) {
    const std::vector<std::size_t> found = label.empty() ? std::vector<std::size_t>() : skeleton.findAll(label);
    return found.empty() ? none : static_cast<std::uint32_t>(found.front());
}

/// For a body with no named hips: the highest joint that any clip moves, with most joints below it.
std::uint32_t topMovingJoint(const rig::Model& model) {
    std::uint32_t best = 0;
    std::size_t most = 0;
    std::vector<bool> isSeen(model.skeleton.joints.size());
    for (const rig::Clip& clip : model.clips) {
        for (const rig::Curve& curve : clip.curves) {
            const std::size_t below = isSeen[curve.joint] ? 0 : model.skeleton.subtreeEnd(curve.joint) - curve.joint;
            isSeen[curve.joint] = true;
            best = below > most ? curve.joint : best;
            most = std::max(most, below);
        }
    }
    return best;
}

} // namespace

Body::Body(rig::ModelPtr withClips, const Affine& toModelSpace, const project::Body& names)
    : model(std::move(withClips)), root(toModelSpace) {
    const rig::Skeleton& skeleton = model->skeleton;
    if (skeleton.joints.empty()) {
        return;
    }
    const std::vector<Affine> rest = skeleton.worldMatrices(rig::restPose(*model).joints, root);
    const auto isBelow = [&](std::uint32_t joint, std::uint32_t top) {
        return top != none && joint > top && joint < skeleton.subtreeEnd(top);
    };
    hips = jointLabelled(skeleton, names.hips);
    hips = hips == none ? topMovingJoint(*model) : hips;
    chest = jointLabelled(skeleton, names.chest);
    chest = isBelow(chest, hips) ? chest : none;
    restHips = rest[hips].position();
    restTurn = decompose(rest[hips]).rotation;
    for (const std::size_t side : bothFeet) {
        const auto& [thigh, shin, foot, toes] = names.legs[side];
        Leg& leg = legs[side];
        leg = {jointLabelled(skeleton, thigh), jointLabelled(skeleton, shin), jointLabelled(skeleton, foot),
               jointLabelled(skeleton, toes)};
        if (!isBelow(leg.thigh, hips) || !isBelow(leg.shin, leg.thigh) || !isBelow(leg.foot, leg.shin)) {
            legs = {};
            return;
        }
        leg.toes = isBelow(leg.toes, leg.foot) ? leg.toes : leg.foot;
    }
    const auto apart = [&](std::uint32_t one, std::uint32_t other) {
        return rest[one].position() - rest[other].position();
    };
    const double length =
        glm::length(apart(legs[0].thigh, legs[0].shin)) + glm::length(apart(legs[0].shin, legs[0].foot));
    const glm::vec3 left = apart(legs[0].thigh, legs[1].thigh);
    if (!std::isnormal(length * glm::length(left))) {
        legs = {};
        return;
    }
    size = length / adultLeg;
    // A rest pose need not stand on the ground.
    toesHeight = std::clamp<double>(rest[legs[0].toes].position().y, 0.0, 0.12 * size);
    for (Leg& leg : legs) {
        leg.hinge = glm::conjugate(decompose(rest[leg.thigh]).rotation) * glm::normalize(left);
    }
}

Affine Body::jointAt(const rig::Clip& clip, std::int32_t joint, double time) const {
    if (joint == rig::absent) {
        return root;
    }
    Transform local = model->skeleton.joints[joint].rest;
    for (const rig::Curve& curve : clip.curves) {
        if (std::cmp_equal(curve.joint, joint) && curve.channel != rig::Channel::MorphWeights) {
            std::array<float, 4> value{};
            rig::evaluate(curve, time, std::span(value).first(curve.width));
            rig::setChannelValue(local, curve.channel, value);
        }
    }
    return jointAt(clip, model->skeleton.joints[joint].parent, time) * toAffine(local);
}

std::uint32_t Body::carrierOf(const rig::Clip& clip) const {
    std::uint32_t carrier = hips;
    for (auto joint = static_cast<std::int32_t>(hips); joint != rig::absent;
         joint = model->skeleton.joints[joint].parent) {
        for (const rig::Curve& curve : clip.curves) {
            carrier = std::cmp_equal(curve.joint, joint) && rig::changes(curve) ? curve.joint : carrier;
        }
    }
    return carrier;
}

double Body::facing(const Affine& left, const Affine& right) const {
    const glm::vec3 across = hasLegs() ? left.position() - right.position()
                                       : decompose(left).rotation * glm::conjugate(restTurn) * glm::vec3(1, 0, 0);
    return std::atan2(-across.z, across.x);
}

} // namespace sinew::motion
