#pragma once

#include <sinew/rig/posed_model.h>

/// The plain scalar reference that the kernels are checked against: one joint at a time, straight from the source
/// curves, with exact slerp.
namespace sinew::test {

struct ReferencePose {
    std::vector<Transform> locals;
    std::vector<float> morphWeights;
};

ReferencePose restPose(const rig::Model& model);
ReferencePose samplePose(const rig::Model& model, std::size_t clip, double time);

/// `jointWeights` scales `weight` for each joint, and for the morph weights of the mesh on it; empty means all 1.
ReferencePose blendPoses(const rig::Model& model, const ReferencePose& from, const ReferencePose& to, float weight,
                         const std::vector<float>& jointWeights = {});
/// Adds the difference between `pose` and `reference` to `base`.
ReferencePose addPose(const rig::Model& model, const ReferencePose& base, const ReferencePose& pose,
                      const ReferencePose& reference, float weight, const std::vector<float>& jointWeights = {});

rig::PosedModel toWorld(const rig::Model& model, const ReferencePose& pose, const Affine& root = {});

} // namespace sinew::test
