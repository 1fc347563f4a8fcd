// An Animator's meshes: their morph weights, vertices and bounds.

#include <sinew/gpu/animator/animator_data.h>

#include <numeric>

namespace sinew::gpu {
namespace {

const ProgramRecipe vertexBoundsRecipe{{"vertex_bounds.comp"}};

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
    const Mesh settings{.node = mesh.node,
                        .skin = mesh.skin,
                        .usesDualQuaternions = mesh.usesDualQuaternions,
                        .givesBounds = mesh.givesBounds};
    const std::vector<float> noWeights(mesh.targets.size());
    own.complete(own.bodies[id.value] = {settings, std::move(*primitive), noWeights, noWeights});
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
    Data::Body& body = found->second;
    if (weights.size() != body.morphWeights.size() || !areFinite(weights)) {
        return Error::Invalid;
    }
    if (data_->boundMorphs(body.mesh.node) > 0) {
        return Error::OwnedByGpu;
    }
    data_->hasChanged = data_->hasChanged || !std::ranges::equal(weights, body.morphWeights);
    std::ranges::copy(weights, body.morphWeights.begin());
    std::ranges::copy(body.morphWeights, body.shownWeights.begin());
    return Error::None;
}

std::span<const float> Animator::morphWeights(MeshId mesh) const {
    const auto found = data_->bodies.find(mesh.value);
    return found == data_->bodies.end() ? std::span<const float>() : found->second.shownWeights;
}

std::size_t Animator::Data::boundMorphs(NodeId node) const {
    std::size_t count = 0;
    if (const Place* place = find(node)) {
        for (const Binding& binding : place->bindings) {
            count = std::max<std::size_t>(count, binding.isOfMorphs() ? binding.curve->keys.width : 0);
        }
    }
    return count;
}

/// On the CPU, whose clocks are the GPU's to the bit: they are few, and a game that skins for itself needs them there.
void Animator::Data::blendMorphs() {
    auto& [value, totals] = morphScratch;
    for (auto& [id, body] : bodies) {
        if (boundMorphs(body.mesh.node) == 0) {
            continue;
        }
        std::vector<float>& sums = body.shownWeights;
        std::ranges::fill(sums, 0.0F);
        totals.assign(sums.size(), 0.0F);
        for (const Binding& binding : find(body.mesh.node)->bindings) {
            if (binding.isOfMorphs()) {
                value.resize(binding.curve->keys.width);
                rig::evaluate(binding.curve->keys, binding.clip->shownTime, value);
                for (std::size_t target = 0; target < std::min(value.size(), sums.size()); ++target) {
                    sums[target] += binding.clip->shownWeight * value[target];
                    totals[target] += binding.clip->shownWeight;
                }
            }
        }
        for (std::size_t target = 0; target < sums.size(); ++target) {
            sums[target] = totals[target] < 1.0F ? sums[target] + (1.0F - totals[target]) * body.morphWeights[target]
                                                 : sums[target] / totals[target];
        }
    }
}

void Animator::Data::freezeFreeMorphs() {
    for (auto& [id, body] : bodies) {
        for (std::size_t target = boundMorphs(body.mesh.node); target < body.morphWeights.size(); ++target) {
            body.morphWeights[target] = body.shownWeights[target];
        }
    }
}

void Animator::Data::dropFromMeshes(NodeId node) {
    for (auto& [id, body] : bodies) {
        if (body.mesh.node == node) {
            body.mesh.node = 0;
            body.status = body.mesh.skin ? body.status : Status::Failed;
        }
    }
    freezeFreeMorphs();
}

Error Animator::remove(MeshId mesh) {
    return data_->bodies.erase(mesh.value) > 0 ? Error::None : Error::StaleId;
}

void Animator::Data::deformMeshes() {
    for (auto& [id, body] : bodies) {
        if (body.status != Status::Ready) {
            continue;
        }
        Body::Buffers& buffers =
            body.buffers ? *body.buffers : body.buffers.emplace(Body::Buffers{SkinPass(body.primitive)});
        buffers.weights.assign(body.shownWeights);
        buffers.vertices.reserve(body.primitive.positions.size() * sizeof(SkinnedVertex));
        const SkinPass::Run matrices = body.mesh.skin
                                           ? SkinPass::Run{skinMatrices.name(), skins[body.mesh.skin.value].first}
                                           : SkinPass::Run{worlds.name(), places[body.mesh.node].slot};
        buffers.pass.run(programs, {matrices,
                                    {buffers.weights.name()},
                                    {buffers.vertices.name()},
                                    1,
                                    static_cast<bool>(body.mesh.skin),
                                    body.mesh.usesDualQuaternions});
        if (body.mesh.givesBounds) {
            buffers.bounds.reserve(sizeof(Box));
            programs.use(vertexBoundsRecipe).set("vertexCount", static_cast<int>(body.primitive.positions.size()));
            dispatch({buffers.vertices.name(), buffers.bounds.name()}, 1);
        }
    }
}

Status Animator::status(MeshId mesh) const {
    return statusIn(data_->bodies, mesh.value);
}

BufferName Animator::vertices(MeshId mesh) const {
    const auto found = data_->bodies.find(mesh.value);
    if (found == data_->bodies.end() || !data_->device.computes()) {
        return 0;
    }
    const std::optional<Data::Body::Buffers>& buffers = found->second.buffers;
    return buffers ? buffers->vertices.name() : 0;
}

BufferName Animator::bounds(MeshId mesh) const {
    if (vertices(mesh) == 0) {
        return 0;
    }
    const Data::Body& body = data_->bodies.find(mesh.value)->second;
    return body.buffers && body.mesh.givesBounds ? body.buffers->bounds.name() : 0;
}

} // namespace sinew::gpu
