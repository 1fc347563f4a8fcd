#pragma once

#include <sinew/render/gl/material_textures.h>
#include <sinew/render/gl/posed_meshes.h>
#include <sinew/render/gl/studio.h>

#include <functional>

namespace sinew::render::gl {

/// Draws posed meshes with their materials, into the bound framebuffer with the depth test on.
class MeshPass {
public:
    /// Both must outlive this.
    MeshPass(const rig::Model& model, const PosedMeshes& meshes);

    void drawDepth(Programs& programs, const glm::mat4& worldToClip);
    /// Opaque surfaces first, then translucent ones from back to front.
    void draw(Programs& programs, const Studio& studio);
    /// Only the nearest surface, see-through, in an sRGB colour with an opacity. The depth must be clear.
    void drawGhost(Programs& programs, const Studio& studio, glm::vec4 color);
    /// In place of `draw`, for a scene that asks for wireframe, X-ray or both.
    void drawStripped(Programs& programs, const Studio& studio);
    /// Draws a part as opaque, with the program of another vertex shader. `draw` sets what that reads, and draws.
    void drawWith(Programs& programs, const Studio& studio, const PosedMeshes::Part& part, const ProgramRecipe& recipe,
                  unsigned features, const std::function<void(const Uniforms&)>& draw);

private:
    void drawPlain(Programs& programs, const Studio& studio, glm::vec4 color, float outline);
    const rig::Material& materialOf(const PosedMeshes::Part& part) const;
    unsigned featuresOf(const PosedMeshes::Part& part) const;
    void setMaterial(const Uniforms& uniforms, const rig::Material& material, unsigned features);
    void drawLit(Programs& programs, const Studio& studio, const PosedMeshes::Part& part, unsigned features);

    const rig::Model& model_;
    const PosedMeshes& meshes_;
    MaterialTextures textures_;
};

} // namespace sinew::render::gl
