#include <tests/support/reference_pose.h>

#include <algorithm>

namespace sinew::test {
namespace {

glm::quat exactSlerp(glm::quat from, glm::quat to, float t) {
    return glm::quat(glm::normalize(glm::slerp(glm::dquat(from), glm::dquat(to), static_cast<double>(t))));
}

/// Calls `onJoint(index, weight)` for each joint, and `onMorph(index, weight)` for each morph weight.
void forEachWeighted(const rig::Model& model, float weight, const std::vector<float>& jointWeights, auto onJoint,
                     auto onMorph) {
    const auto weightOf = [&](std::size_t joint) {
        return jointWeights.empty() ? weight : weight * jointWeights[joint];
    };
    for (std::size_t joint = 0; joint < model.skeleton.joints.size(); ++joint) {
        onJoint(joint, weightOf(joint));
    }
    for (const rig::MeshInstance& instance : model.instances) {
        for (std::size_t target = 0; target < model.morphCount(instance); ++target) {
            onMorph(instance.firstMorph + target, weightOf(instance.joint));
        }
    }
}

} // namespace

ReferencePose restPose(const rig::Model& model) {
    ReferencePose pose{{}, model.restMorphWeights};
    for (const rig::Joint& joint : model.skeleton.joints) {
        pose.locals.push_back(joint.rest);
    }
    return pose;
}

ReferencePose samplePose(const rig::Model& model, std::size_t clip, double time) {
    ReferencePose pose = restPose(model);
    // Key times are floats: a time that rounds to a key's is that key's.
    const float clamped = static_cast<float>(std::clamp(time, 0.0, model.clips[clip].duration));
    for (const rig::Curve& curve : model.clips[clip].curves) {
        std::vector<float> value(curve.width);
        rig::evaluate(curve, clamped, value);
        Transform& local = pose.locals[curve.joint];
        switch (curve.channel) {
        case rig::Channel::Translation:
            local.translation = {value[0], value[1], value[2]};
            break;
        case rig::Channel::Rotation:
            local.rotation = glm::quat(value[3], value[0], value[1], value[2]);
            break;
        case rig::Channel::Scale:
            local.scale = {value[0], value[1], value[2]};
            break;
        case rig::Channel::MorphWeights:
            std::ranges::copy(value, pose.morphWeights.begin() + model.instanceOn(curve.joint)->firstMorph);
            break;
        }
    }
    return pose;
}

ReferencePose blendPoses(const rig::Model& model, const ReferencePose& from, const ReferencePose& to, float weight,
                         const std::vector<float>& jointWeights) {
    ReferencePose result = from;
    const auto onJoint = [&](std::size_t joint, float t) {
        Transform& local = result.locals[joint];
        local.translation = glm::mix(local.translation, to.locals[joint].translation, t);
        local.rotation = exactSlerp(local.rotation, to.locals[joint].rotation, t);
        local.scale = glm::mix(local.scale, to.locals[joint].scale, t);
    };
    const auto onMorph = [&](std::size_t morph, float t) {
        result.morphWeights[morph] = glm::mix(from.morphWeights[morph], to.morphWeights[morph], t);
    };
    forEachWeighted(model, weight, jointWeights, onJoint, onMorph);
    return result;
}

ReferencePose addPose(const rig::Model& model, const ReferencePose& base, const ReferencePose& pose,
                      const ReferencePose& reference, float weight, const std::vector<float>& jointWeights) {
    ReferencePose result = base;
    const auto onJoint = [&](std::size_t joint, float t) {
        Transform& local = result.locals[joint];
        const Transform& added = pose.locals[joint];
        const Transform& zero = reference.locals[joint];
        local.translation += t * (added.translation - zero.translation);
        local.rotation *= exactSlerp(Transform().rotation, glm::conjugate(zero.rotation) * added.rotation, t);
        local.scale += t * (added.scale - zero.scale);
    };
    const auto onMorph = [&](std::size_t morph, float t) {
        result.morphWeights[morph] += t * (pose.morphWeights[morph] - reference.morphWeights[morph]);
    };
    forEachWeighted(model, weight, jointWeights, onJoint, onMorph);
    return result;
}

rig::PosedModel toWorld(const rig::Model& model, const ReferencePose& pose, const Affine& root) {
    rig::PosedModel posed{{}, {}, pose.morphWeights};
    for (std::size_t joint = 0; joint < pose.locals.size(); ++joint) {
        const std::int32_t parent = model.skeleton.joints[joint].parent;
        const auto& [move, turn, scale] = pose.locals[joint];
        Affine local = toAffine(pose.locals[joint]);
        if (model.skeleton.joints[joint].ignoresParentScale && parent != rig::absent) {
            local = toAffine(Transform{.translation = move, .scale = 1.0F / pose.locals[parent].scale}) *
                    toAffine(Transform{.rotation = turn, .scale = scale});
        }
        posed.joints.push_back((parent == rig::absent ? root : posed.joints[parent]) * local);
    }
    for (const rig::Skin& skin : model.skins) {
        std::vector<Affine>& matrices = posed.skins.emplace_back();
        for (std::size_t entry = 0; entry < skin.joints.size(); ++entry) {
            matrices.push_back(posed.joints[skin.joints[entry]] * skin.inverseBinds[entry]);
        }
    }
    return posed;
}

} // namespace sinew::test
