#pragma once

#include <sinew/render/gl/mesh_pass.h>

namespace sinew::render::gl {

/// Draws a scene's extras, instanced, into the bound framebuffer with the depth test on.
class ExtrasPass {
public:
    /// All three must outlive this.
    ExtrasPass(const rig::Model& model, const PosedMeshes& meshes, MeshPass& materials);

    void draw(Programs& programs, const Studio& studio, const Extras& extras);

private:
    void drawMeshes(Programs& programs, const Studio& studio, const Extras::Group& group);
    void drawSticks(Programs& programs, const Studio& studio, const Extras::Group& group);
    void useMembers(const Uniforms& uniforms, const gpu::Batch& batch) const;

    const rig::Model& model_;
    const PosedMeshes& meshes_;
    MeshPass& materials_;
    glm::vec4 stickColor_;
    BufferTexture members_;
    BufferTexture ends_;
    int endCount_ = 0;
    Texture matrices_;
    Texture weights_;
    VertexArray noVertices_;
};

} // namespace sinew::render::gl
