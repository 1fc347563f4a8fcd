// The half of a Crowd that uses OpenGL.

#include <sinew/gpu/crowd_data.h>

namespace sinew::gpu {

void Crowd::upload() {
    Data& own = *data_;
    own.retired.clear();
    own.buffers.resize(own.batches.size());
    for (std::size_t index = 0; index < own.batches.size(); ++index) {
        Data::Lot& lot = own.lots[index];
        Breed& breed = *lot.breed;
        if (!breed.pass) {
            breed.pass.emplace(breed.definition->data(), breed.palette, breed.tables);
        }
        const std::span parts = std::span(own.stagings).subspan(lot.firstChunk, lot.chunkCount);
        lot.hasPrograms =
            std::ranges::any_of(parts, [](const Staging& part) { return part.posedCount < part.tickets.size(); });
        BatchBuffers& buffers = own.buffers[index];
        if (lot.hasPrograms) {
            breed.pass->prepare(own.programs);
            breed.pass->upload(parts, buffers);
        } else {
            breed.pass->uploadPosed(parts, buffers);
        }
        if (lot.hasPrograms && !own.programs.error().empty()) {
            own.leaveToCpu(breed, "the graphics driver rejected a shader (" + own.programs.error() + ")");
            lot.hasPrograms = false;
        }
        own.batches[index].matrices = buffers.matrices.name();
        own.batches[index].morphWeights = buffers.morphWeights.name();
    }
}

void Crowd::pose() {
    Data& own = *data_;
    for (std::size_t index = 0; index < std::min(own.batches.size(), own.buffers.size()); ++index) {
        std::optional<PosePass>& pass = own.lots[index].breed->pass;
        if (pass && own.lots[index].hasPrograms) {
            pass->run(own.programs, own.buffers[index]);
        }
        if (pass && own.options.givesBounds && own.device.computes()) {
            pass->findBounds(own.programs, own.buffers[index]);
            own.batches[index].bounds = own.buffers[index].bounds.name();
        }
    }
}

BufferName Crowd::skin(std::size_t batch, std::size_t first, std::size_t count) {
    Data& own = *data_;
    if (batch >= own.batches.size() || own.batches[batch].matrices == 0 || !own.device.computes()) {
        return 0;
    }
    const Batch& from = own.batches[batch];
    const std::size_t bytes = count * from.verticesEach * sizeof(SkinnedVertex);
    if (first > from.characters.size() || count > from.characters.size() - first ||
        bytes > own.device.mostBufferBytes) {
        return 0;
    }
    Storage& vertices = own.vertices ? *own.vertices : own.vertices.emplace();
    vertices.reserve(bytes);
    std::vector<SkinPass>& passes = own.lots[batch].breed->primitives;
    const rig::Model& model = *from.definition->data().model;
    const std::size_t morphCount = model.restMorphWeights.size();
    std::size_t index = 0;
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            if (SkinPass::bytesFor(primitive) > own.device.mostBufferBytes) {
                return 0;
            }
            const Part& part = from.parts[index];
            const SkinPass& pass = index < passes.size() ? passes[index] : passes.emplace_back(primitive);
            pass.run(own.programs, {{from.matrices, first * from.matricesEach + part.firstMatrix, from.matricesEach},
                                    {from.morphWeights, first * morphCount + part.firstMorph, morphCount},
                                    {vertices.name(), part.firstVertex, from.verticesEach},
                                    count,
                                    part.isSkinned,
                                    part.usesDualQuaternions});
            ++index;
        }
    }
    return vertices.name();
}

} // namespace sinew::gpu
