// An Animator's nodes, and who owns them.

#include <sinew/gpu/animator/animator_data.h>

#include <glm/matrix.hpp>

namespace sinew::gpu {
namespace {

bool isUsable(const Transform& local) {
    return areFinite(std::span(&local, 1)) && std::isnormal(glm::length(local.rotation));
}

} // namespace

const Animator::Data::Place* Animator::Data::find(NodeId node) const {
    const auto found = places.find(node);
    return found == places.end() ? nullptr : &found->second;
}

/// It blends as animator.comp does.
Transform Animator::Data::localOf(const Place& place) const {
    if (place.shown || place.bindings.empty()) {
        return place.shown.value_or(place.node.local);
    }
    const NodeRow& row = nodes[place.slot];
    const std::array own{row.translation, row.rotation, row.scale};
    std::array<glm::vec4, 3> sums{};
    std::array<float, 3> totals{};
    const auto add = [&](std::size_t channel, glm::vec4 value, float weight) {
        sums[channel] += value * (channel == 1 && glm::dot(value, sums[channel]) < 0.0F ? -weight : weight);
        totals[channel] += weight;
    };
    for (const Binding& binding : place.bindings) {
        if (const rig::Curve& curve = binding.curve->keys; !binding.isOfMorphs()) {
            glm::vec4 value(0.0F);
            rig::evaluate(curve, binding.clip->shownTime, {&value.x, curve.width});
            add(static_cast<std::size_t>(curve.channel), value, binding.clip->shownWeight);
        }
    }
    for (std::size_t channel = 0; channel < own.size(); ++channel) {
        add(channel, own[channel], std::max(1.0F - totals[channel], 0.0F));
    }
    const glm::vec4 turn = glm::normalize(sums[1]);
    return {sums[0] / totals[0], {turn.w, turn.x, turn.y, turn.z}, sums[2] / totals[2]};
}

Affine Animator::Data::worldOf(const Place& place) const {
    Affine world = toAffine(localOf(place));
    for (const Place* above = parentOf(place); above != nullptr; above = parentOf(*above)) {
        world = toAffine(localOf(*above)) * world;
    }
    return world;
}

Affine Animator::Data::lastWorldOf(const Place& place) const {
    const Place* top = &place;
    while (parentOf(*top) != nullptr) {
        top = parentOf(*top);
    }
    const auto removed = removedWorlds.find(top->node.parent);
    return removed == removedWorlds.end() ? worldOf(place) : removed->second * worldOf(place);
}

void Animator::Data::write(Place& place, const Transform& local) {
    const glm::quat turn = glm::normalize(local.rotation);
    place.node.local = {local.translation, turn, local.scale};
    const std::array values{glm::vec4(local.translation, 0.0F), glm::vec4(turn.x, turn.y, turn.z, turn.w),
                            glm::vec4(local.scale, 0.0F)};
    NodeRow& row = nodes.edit(place.slot);
    hasChanged = hasChanged || values != std::array{row.translation, row.rotation, row.scale};
    row.translation = values[0];
    row.rotation = values[1];
    row.scale = values[2];
}

Error Animator::setNode(const Node& node) {
    Data& own = *data_;
    NodeId above = node.parent;
    while (above != node.id && own.find(above) != nullptr) {
        above = own.find(above)->node.parent;
    }
    if (node.id == 0 || above == node.id || !isUsable(node.local)) {
        return Error::Invalid;
    }
    if (!node.isAnimatable && boundClips(node.id) > 0) {
        return Error::OwnedByGpu;
    }
    const auto [found, isNew] = own.places.try_emplace(node.id);
    Data::Place& place = found->second;
    place.slot = isNew ? own.slots.take(1) : place.slot;
    own.needsLinking = own.needsLinking || isNew || place.node.parent != node.parent;
    place.node = {node.id, node.parent, place.node.local, node.isAnimatable};
    if (place.bindings.empty()) {
        own.write(place, node.local);
    }
    return Error::None;
}

Error Animator::removeNode(NodeId node) {
    Data& own = *data_;
    const Data::Place* place = own.find(node);
    if (place == nullptr) {
        return Error::StaleId;
    }
    own.dropFromSkins(node, own.removedWorlds[node] = own.lastWorldOf(*place));
    own.dropFromClips(node);
    own.slots.release(place->slot, 1);
    own.places.erase(node);
    own.dropFromMeshes(node);
    own.needsLinking = true;
    return Error::None;
}

Error Animator::setLocal(NodeId node, const Transform& local) {
    const auto found = data_->places.find(node);
    if (found == data_->places.end()) {
        return Error::StaleId;
    }
    if (!found->second.bindings.empty() || !isUsable(local)) {
        return found->second.bindings.empty() ? Error::Invalid : Error::OwnedByGpu;
    }
    data_->write(found->second, local);
    return Error::None;
}

Error Animator::setWorld(NodeId node, const Affine& world) {
    const Data::Place* place = data_->find(node);
    if (place == nullptr || worldOwner(node) == Owner::Gpu) {
        return place == nullptr ? Error::StaleId : Error::OwnedByGpu;
    }
    const Data::Place* parent = data_->parentOf(*place);
    const Affine local = parent != nullptr ? toAffine(glm::inverse(toMat4(data_->worldOf(*parent)))) * world : world;
    return areFinite(std::span(&local, 1)) ? setLocal(node, decompose(local)) : Error::Invalid;
}

std::optional<Transform> Animator::local(NodeId node) const {
    const Data::Place* place = data_->find(node);
    return place != nullptr ? std::optional(data_->localOf(*place)) : std::nullopt;
}

std::optional<Affine> Animator::world(NodeId node) const {
    const Data::Place* place = data_->find(node);
    return place != nullptr ? std::optional(data_->worldOf(*place)) : std::nullopt;
}

Owner Animator::localOwner(NodeId node) const {
    return boundClips(node) > 0 ? Owner::Gpu : Owner::Cpu;
}

Owner Animator::worldOwner(NodeId node) const {
    const Data::Place* place = data_->find(node);
    while (place != nullptr && place->bindings.empty()) {
        place = data_->parentOf(*place);
    }
    return place != nullptr ? Owner::Gpu : Owner::Cpu;
}

std::size_t Animator::boundClips(NodeId node) const {
    std::size_t count = 0;
    if (const Data::Place* place = data_->find(node)) {
        const Data::Clip* last = nullptr;
        for (const Data::Binding& binding : place->bindings) {
            count += std::exchange(last, binding.clip) != binding.clip ? 1 : 0;
        }
    }
    return count;
}

std::optional<std::uint32_t> Animator::slotOf(NodeId node) const {
    const Data::Place* place = data_->find(node);
    return place != nullptr ? std::optional(place->slot) : std::nullopt;
}

} // namespace sinew::gpu
