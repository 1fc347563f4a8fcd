#include <sinew/character/capture.h>

#include <algorithm>

namespace sinew {

rig::PosedModel capturePose(const Definition& definition, const PoseView& pose, const Affine& modelToWorld) {
    const auto moveToWorld = [&](std::vector<Affine>& matrices) {
        for (Affine& matrix : matrices) {
            matrix = modelToWorld * matrix;
        }
    };
    rig::PosedModel posed;
    posed.joints.assign(pose.models().begin(), pose.models().end());
    moveToWorld(posed.joints);
    for (SkinHandle skin{0}; skin.index < definition.skinCount(); ++skin.index) {
        std::vector<Affine>& matrices = posed.skins.emplace_back(definition.skinSize(skin));
        pose.skinMatrices(skin, matrices);
        moveToWorld(matrices);
    }
    for (MorphHandle morph{0}; morph.index < definition.morphCount(); ++morph.index) {
        posed.morphWeights.push_back(pose.morphWeight(morph));
    }
    return posed;
}

void hideJoints(const rig::Model& model, const std::function<bool(JointHandle)>& isVisible, rig::PosedModel& pose) {
    const auto pointAt = [](glm::vec3 place) {
        return toAffine(Transform{.translation = place, .scale = glm::vec3(0.0F)});
    };
    for (const rig::MeshInstance& instance : model.instances) {
        if (isVisible({instance.joint})) {
            continue;
        }
        pose.joints[instance.joint] = pointAt(pose.joints[instance.joint].position());
        // A skin that the body shares stays.
        const auto sharesSkin = [&](const rig::MeshInstance& other) {
            return other.skin == instance.skin && isVisible({other.joint});
        };
        if (instance.skin != rig::absent && std::ranges::none_of(model.instances, sharesSkin)) {
            std::ranges::fill(pose.skins[instance.skin], pose.joints[instance.joint]);
        }
    }
}

} // namespace sinew
