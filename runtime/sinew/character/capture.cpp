#include <sinew/character/capture.h>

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

} // namespace sinew
