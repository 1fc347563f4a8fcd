#include <sinew/author/library/insert_joints.h>

#include <algorithm>

namespace sinew::author {

rig::Model withoutClips(const rig::Model& model) {
    return {model.skeleton,  model.meshes, model.skins, model.instances, model.restMorphWeights,
            model.materials, model.images, {},          model.extras};
}

void insertJoints(rig::Model& model, std::int32_t first, std::span<const rig::Joint> added) {
    const auto count = static_cast<int>(added.size());
    const auto shift = [&](auto& index) { index += static_cast<int>(index) >= first ? count : 0; };
    std::vector<rig::Joint>& joints = model.skeleton.joints;
    for (rig::Joint& other : joints) {
        shift(other.parent);
    }
    joints.insert(joints.begin() + first, added.begin(), added.end());
    for (rig::Skin& skin : model.skins) {
        std::ranges::for_each(skin.joints, shift);
    }
    for (rig::MeshInstance& instance : model.instances) {
        shift(instance.joint);
    }
    for (rig::Clip& clip : model.clips) {
        for (rig::Curve& curve : clip.curves) {
            shift(curve.joint);
        }
    }
}

} // namespace sinew::author
