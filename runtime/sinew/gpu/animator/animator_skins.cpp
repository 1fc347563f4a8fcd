// An Animator's skins and meshes.

#include <sinew/gpu/animator/animator_data.h>

#include <numeric>

namespace sinew::gpu {
namespace {

/// Nothing if it is not valid. `jointCount` is its skin's.
std::optional<rig::Primitive> primitiveOf(const Mesh& mesh, std::size_t jointCount) {
    const std::size_t count = mesh.positions.size();
    const auto fits = [&](std::span<const glm::vec3> list) {
        return (list.empty() || list.size() == count) && areFinite(list);
    };
    if (count == 0 || (mesh.node == 0 && !mesh.skin) || !fits(mesh.positions) || !fits(mesh.normals) ||
        mesh.joints.size() != mesh.weights.size() || mesh.joints.size() % count != 0 ||
        mesh.joints.empty() == static_cast<bool>(mesh.skin) || !areFinite(mesh.weights) ||
        std::ranges::any_of(mesh.joints, [&](std::uint32_t joint) { return joint >= jointCount; })) {
        return std::nullopt;
    }
    rig::Primitive primitive{.positions = {mesh.positions.begin(), mesh.positions.end()},
                             .normals = {mesh.normals.begin(), mesh.normals.end()},
                             .influencesPerVertex = static_cast<std::uint32_t>(mesh.joints.size() / count)};
    for (std::size_t first = 0; first < mesh.joints.size(); first += primitive.influencesPerVertex) {
        const std::span own = mesh.weights.subspan(first, primitive.influencesPerVertex);
        const float sum = std::accumulate(own.begin(), own.end(), 0.0F);
        if (!std::isnormal(sum) || std::ranges::min(own) < 0.0F) {
            return std::nullopt;
        }
        for (std::size_t each = 0; each < own.size(); ++each) {
            primitive.influences.push_back({mesh.joints[first + each], own[each] / sum});
        }
        std::ranges::sort(std::span(primitive.influences).last(own.size()), std::greater(), &rig::Influence::weight);
    }
    for (const auto& [positions, normals] : mesh.targets) {
        if (!fits(positions) || !fits(normals)) {
            return std::nullopt;
        }
        primitive.targets.push_back({{positions.begin(), positions.end()}, {normals.begin(), normals.end()}});
    }
    return primitive;
}

} // namespace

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

void Animator::Data::dropFromSkins(const Place& place) {
    for (auto& [id, skin] : skins) {
        for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
            if (skin.joints[joint] == place.node.id) {
                skin.joints[joint] = 0;
                SkinRow& row = skinRows.edit(skin.first + joint);
                row = {worldOf(place) * row.inverseBind};
            }
        }
    }
    for (auto& [id, body] : bodies) {
        body.mesh.node = body.mesh.skin && body.mesh.node == place.node.id ? 0 : body.mesh.node;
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

Registered<MeshId> Animator::addMesh(const Mesh& mesh) {
    Data& own = *data_;
    const auto skin = own.skins.find(mesh.skin.value);
    if (mesh.skin && skin == own.skins.end()) {
        return {{}, Error::StaleId};
    }
    std::optional<rig::Primitive> primitive = primitiveOf(mesh, mesh.skin ? skin->second.joints.size() : 0);
    if (!primitive) {
        return {{}, Error::Invalid};
    }
    const MeshId id{++own.lastId};
    own.complete(own.bodies[id.value] = {{mesh.node, mesh.skin, mesh.usesDualQuaternions},
                                         std::move(*primitive),
                                         std::vector<float>(mesh.targets.size())});
    own.hasChanged = own.hasChanged || status(id) == Status::Ready;
    return {id};
}

void Animator::Data::complete(Body& body) const {
    const bool hasSkin = !body.mesh.skin || statusIn(skins, body.mesh.skin.value) == Status::Ready;
    if (body.status == Status::Waiting && hasSkin && (body.mesh.node == 0 || places.contains(body.mesh.node))) {
        body.status = Status::Ready;
    }
}

Error Animator::setMorphWeights(MeshId mesh, std::span<const float> weights) {
    const auto found = data_->bodies.find(mesh.value);
    if (found == data_->bodies.end()) {
        return Error::StaleId;
    }
    std::vector<float>& own = found->second.morphWeights;
    if (weights.size() != own.size() || !areFinite(weights)) {
        return Error::Invalid;
    }
    data_->hasChanged = data_->hasChanged || !std::ranges::equal(weights, own);
    std::ranges::copy(weights, own.begin());
    return Error::None;
}

Error Animator::remove(MeshId mesh) {
    return data_->bodies.erase(mesh.value) > 0 ? Error::None : Error::StaleId;
}

void Animator::Data::deformMeshes() {
    for (auto& [id, body] : bodies) {
        const Place* place = find(body.mesh.node);
        if (body.status != Status::Ready || (!body.mesh.skin && place == nullptr)) {
            continue;
        }
        Body::Buffers& buffers =
            body.buffers ? *body.buffers : body.buffers.emplace(Body::Buffers{SkinPass(body.primitive)});
        buffers.weights.assign(body.morphWeights);
        buffers.vertices.reserve(body.primitive.positions.size() * sizeof(SkinnedVertex));
        const SkinPass::Run matrices = body.mesh.skin
                                           ? SkinPass::Run{skinMatrices.name(), skins[body.mesh.skin.value].first}
                                           : SkinPass::Run{worlds.name(), place->slot};
        buffers.pass.run(programs, {matrices,
                                    {buffers.weights.name()},
                                    {buffers.vertices.name()},
                                    1,
                                    static_cast<bool>(body.mesh.skin),
                                    body.mesh.usesDualQuaternions});
    }
}

Status Animator::status(SkinId skin) const {
    return statusIn(data_->skins, skin.value);
}

Status Animator::status(MeshId mesh) const {
    return statusIn(data_->bodies, mesh.value);
}

std::optional<std::uint32_t> Animator::firstMatrixOf(SkinId skin) const {
    const auto found = data_->skins.find(skin.value);
    return found == data_->skins.end() ? std::nullopt : std::optional(found->second.first);
}

BufferName Animator::vertices(MeshId mesh) const {
    const auto found = data_->bodies.find(mesh.value);
    if (found == data_->bodies.end() || !data_->device.computes()) {
        return 0;
    }
    const std::optional<Data::Body::Buffers>& buffers = found->second.buffers;
    return buffers ? buffers->vertices.name() : 0;
}

} // namespace sinew::gpu
