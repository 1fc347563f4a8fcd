#pragma once

#include <sinew/rig/posed_model.h>

namespace sinew::rig {

/// A pose as a clip's curves give it, for authoring. Playback has a layout of its own.
struct LocalPose {
    std::vector<Transform> joints;   ///< Each relative to its parent, in the model's units.
    std::vector<float> morphWeights; ///< Laid out as Model::restMorphWeights.
};

LocalPose restPose(const Model& model);

/// What a curve of that joint and channel would hold: a rotation is x, y, z, w.
std::vector<float> channelValue(const Model& model, const LocalPose& pose, std::uint32_t joint, Channel channel);
void setChannelValue(const Model& model, LocalPose& pose, std::uint32_t joint, Channel channel,
                     std::span<const float> value);

/// Not for morph weights.
void setChannelValue(Transform& local, Channel channel, std::span<const float> value);

/// From each joint's matrix in the world.
PosedModel poseModel(const Model& model, std::vector<Affine> world, std::vector<float> morphWeights);
/// `root` leads from the model's units to the world.
PosedModel poseModel(const Model& model, const LocalPose& pose, const Affine& root);

} // namespace sinew::rig
