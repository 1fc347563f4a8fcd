// An Animator's skins.

#include <sinew/gpu/animator/animator_data.h>

namespace sinew::gpu {

Registered<SkinId> Animator::addSkin(std::span<const NodeId> joints, std::span<const Affine> inverseBinds) {
    if (joints.empty() || joints.size() != inverseBinds.size() || !areFinite(inverseBinds) ||
        std::ranges::count(joints, 0U) > 0) {
        return {{}, Error::Invalid};
    }
    Data& own = *data_;
    const SkinId id{++own.lastId};
    Data::Skin& skin = own.skins[id.value] = {{joints.begin(), joints.end()}, own.skinRanges.take(joints.size())};
    std::ranges::transform(inverseBinds, own.skinRows.edit(skin.first, joints.size()).begin(),
                           [](const Affine& matrix) { return SkinRow{matrix}; });
    own.complete(skin);
    return {id};
}

void Animator::Data::complete(Skin& skin) {
    if (skin.status == Status::Waiting &&
        std::ranges::all_of(skin.joints, [&](NodeId node) { return node == 0 || places.contains(node); })) {
        for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
            skinRows.edit(skin.first + joint).node = skin.joints[joint] == 0 ? noSlot : find(skin.joints[joint])->slot;
        }
        skin.status = Status::Ready;
        hasChanged = true;
    }
}

void Animator::Data::dropFromSkins(NodeId node, const Affine& world) {
    for (auto& [id, skin] : skins) {
        for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
            if (skin.joints[joint] == node) {
                skin.joints[joint] = 0;
                SkinRow& row = skinRows.edit(skin.first + joint);
                row = {world * row.inverseBind};
            }
        }
    }
}

Error Animator::remove(SkinId skin) {
    Data& own = *data_;
    const auto found = own.skins.extract(skin.value);
    if (!found) {
        return Error::StaleId;
    }
    std::ranges::fill(own.skinRows.edit(found.mapped().first, found.mapped().joints.size()), SkinRow());
    own.skinRanges.release(found.mapped().first, found.mapped().joints.size());
    for (auto& [id, body] : own.bodies) {
        body.status = body.mesh.skin == skin ? Status::Failed : body.status;
    }
    return Error::None;
}

Status Animator::status(SkinId skin) const {
    return statusIn(data_->skins, skin.value);
}

std::optional<std::uint32_t> Animator::firstMatrixOf(SkinId skin) const {
    const auto found = data_->skins.find(skin.value);
    return found == data_->skins.end() ? std::nullopt : std::optional(found->second.first);
}

} // namespace sinew::gpu
