#include <sinew/pose.h>

#include <sinew/character/definition_data.h>
#include <sinew/pose/kernels.h>

namespace sinew {

Transform PoseView::local(JointHandle joint) const {
    const bool exists = joint.index < models().size();
    return exists ? pose::readSlot(static_cast<const pose::JointGroup*>(locals_), joint.index) : Transform();
}

Affine PoseView::model(JointHandle joint) const {
    return joint.index < models().size() ? models_[joint.index] : Affine();
}

std::span<const Affine> PoseView::models() const {
    return {models_, definition_->model->skeleton.joints.size()};
}

float PoseView::morphWeight(MorphHandle morph) const {
    const pose::Layout& layout = definition_->clips->layout();
    const bool exists = morph.index < layout.morphs.size();
    return exists ? layout.morphWeight(static_cast<const pose::JointGroup*>(locals_), morph.index) : 0.0F;
}

std::size_t PoseView::skinMatrices(SkinHandle skin, std::span<Affine> out) const {
    const std::vector<rig::Skin>& skins = definition_->model->skins;
    if (skin.index >= skins.size()) {
        return 0;
    }
    const std::size_t count = std::min(out.size(), skins[skin.index].joints.size());
    pose::buildSkinMatrices(skins[skin.index], models_, count, out.data());
    return count;
}

} // namespace sinew
