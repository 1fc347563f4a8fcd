#include <sinew/render/gl/extras_pass.h>

#include <sinew/gpu/palette.h>
#include <sinew/gpu/skin_pass.h>
#include <sinew/render/stick_figure.h>

#include <epoxy/gl.h>
#include <glm/gtc/color_space.hpp>

namespace sinew::render::gl {
namespace {

const ProgramRecipe crowdRecipe{{"crowd.vert", "skinning.glsl", "mesh.frag", "studio.glsl"}};
const ProgramRecipe sticksRecipe{{"sticks.vert", "scenery.frag"}};

enum Unit : std::uint8_t { Members = ShadowMap::groundUnit + 1, Matrices, Weights, Influences, Offsets, Ends };

void viewBuffer(Unit unit, const Texture& texture, GLenum format, gpu::BufferName buffer) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture.name());
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
}

} // namespace

ExtrasPass::ExtrasPass(const rig::Model& model, const PosedMeshes& meshes, MeshPass& materials)
    : model_(model), meshes_(meshes), materials_(materials),
      stickColor_(glm::convertLinearToSRGB(averageColorOf(model)), 1.0F) {
    const std::vector<Stick> sticks = stickFigureOf(model);
    ends_.upload(GL_R32UI, std::as_bytes(std::span(sticks)));
    endCount_ = 2 * static_cast<int>(sticks.size());
}

void ExtrasPass::draw(Programs& programs, const Studio& studio, const Extras& extras) {
    for (const Extras::Group& group : extras.groups) {
        viewBuffer(Matrices, matrices_, GL_RGBA32F, group.batch->matrices);
        viewBuffer(Weights, weights_, GL_R32F, group.batch->morphWeights);
        if (!group.meshed.empty()) {
            drawMeshes(programs, studio, group);
        }
        if (!group.sticks.empty()) {
            drawSticks(programs, studio, group);
        }
    }
}

void ExtrasPass::useMembers(const Uniforms& uniforms, const gpu::Batch& batch) const {
    members_.bind(Members);
    uniforms.set("members", Members);
    uniforms.set("matrices", Matrices);
    uniforms.set("matricesEach", static_cast<int>(batch.matricesEach));
}

void ExtrasPass::drawMeshes(Programs& programs, const Studio& studio, const Extras::Group& group) {
    const gpu::Batch& batch = *group.batch;
    glActiveTexture(GL_TEXTURE0 + Members);
    members_.upload(GL_R32UI, std::as_bytes(std::span(group.meshed)));
    for (const PosedMeshes::Part& part : meshes_.parts()) {
        const rig::MeshInstance& instance = *part.instance;
        const rig::Primitive& primitive = *part.primitive;
        const bool isSkinned = gpu::isSkinned(instance, primitive);
        const unsigned features = isSkinned && instance.usesDualQuaternions ? gpu::dualQuaternionFeature : 0;
        materials_.drawWith(programs, studio, part, crowdRecipe, features, [&](const Uniforms& uniforms) {
            useMembers(uniforms, batch);
            part.source->influences.bind(Influences);
            part.source->offsets.bind(Offsets);
            uniforms.set("weights", Weights);
            uniforms.set("influences", Influences);
            uniforms.set("offsets", Offsets);
            uniforms.set("firstMatrix",
                         static_cast<int>(isSkinned ? batch.firstOfSkin[instance.skin]
                                                    : batch.ofRigidMesh[&instance - model_.instances.data()]));
            uniforms.set("weightsEach", static_cast<int>(model_.restMorphWeights.size()));
            uniforms.set("firstWeight", static_cast<int>(instance.firstMorph));
            uniforms.set("influenceCount", isSkinned ? static_cast<int>(primitive.influencesPerVertex) : 0);
            uniforms.set("targetCount", static_cast<int>(primitive.targets.size()));
            uniforms.set("vertexCount", static_cast<int>(primitive.positions.size()));
            glBindVertexArray(part.source->array.name());
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(primitive.indices.size()), GL_UNSIGNED_INT,
                                    nullptr, static_cast<GLsizei>(group.meshed.size()));
        });
    }
}

void ExtrasPass::drawSticks(Programs& programs, const Studio& studio, const Extras::Group& group) {
    glActiveTexture(GL_TEXTURE0 + Members);
    members_.upload(GL_R32UI, std::as_bytes(std::span(group.sticks)));
    const Uniforms uniforms = programs.use(sticksRecipe);
    useMembers(uniforms, *group.batch);
    ends_.bind(Ends);
    uniforms.set("ends", Ends);
    uniforms.set("firstMatrix", static_cast<int>(group.batch->firstJoint));
    uniforms.set("worldToClip", studio.worldToClip);
    uniforms.set("tint", stickColor_);
    glBindVertexArray(noVertices_.name());
    glDrawArraysInstanced(GL_LINES, 0, endCount_, static_cast<GLsizei>(group.sticks.size()));
}

} // namespace sinew::render::gl
