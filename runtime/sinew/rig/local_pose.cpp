#include <sinew/rig/local_pose.h>

#include <algorithm>

namespace sinew::rig {

LocalPose restPose(const Model& model) {
    LocalPose pose{std::vector<Transform>(model.skeleton.joints.size()), model.restMorphWeights};
    std::ranges::transform(model.skeleton.joints, pose.joints.begin(), &Joint::rest);
    return pose;
}

std::vector<float> channelValue(const Model& model, const LocalPose& pose, std::uint32_t joint, Channel channel) {
    const auto& [translation, rotation, scale] = pose.joints[joint];
    switch (channel) {
    case Channel::Translation:
        return {translation.x, translation.y, translation.z};
    case Channel::Rotation:
        return {rotation.x, rotation.y, rotation.z, rotation.w};
    case Channel::Scale:
        return {scale.x, scale.y, scale.z};
    case Channel::MorphWeights:
        break;
    }
    const MeshInstance* instance = model.instanceOn(joint);
    if (instance == nullptr) {
        return {};
    }
    const auto weights = std::span(pose.morphWeights).subspan(instance->firstMorph, model.morphCount(*instance));
    return {weights.begin(), weights.end()};
}

void setChannelValue(const Model& model, LocalPose& pose, std::uint32_t joint, Channel channel,
                     std::span<const float> value) {
    if (channel != Channel::MorphWeights) {
        setChannelValue(pose.joints[joint], channel, value);
    } else if (const MeshInstance* instance = model.instanceOn(joint)) {
        std::ranges::copy(value, pose.morphWeights.begin() + instance->firstMorph);
    }
}

void setChannelValue(Transform& local, Channel channel, std::span<const float> value) {
    if (channel == Channel::Rotation) {
        local.rotation = {value[3], value[0], value[1], value[2]};
    } else {
        (channel == Channel::Scale ? local.scale : local.translation) = {value[0], value[1], value[2]};
    }
}

PosedModel poseModel(const Model& model, const LocalPose& pose, const Affine& root) {
    return poseModel(model, model.skeleton.worldMatrices(pose.joints, root), pose.morphWeights);
}

PosedModel poseModel(const Model& model, std::vector<Affine> world, std::vector<float> morphWeights) {
    PosedModel posed{std::move(world), {}, std::move(morphWeights)};
    for (const Skin& skin : model.skins) {
        std::vector<Affine>& matrices = posed.skins.emplace_back();
        for (std::size_t index = 0; index < skin.joints.size(); ++index) {
            matrices.push_back(posed.joints[skin.joints[index]] * skin.inverseBinds[index]);
        }
    }
    return posed;
}

} // namespace sinew::rig
