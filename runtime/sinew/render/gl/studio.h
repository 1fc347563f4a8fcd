#pragma once

#include <sinew/render/gl/shadow_map.h>
#include <sinew/render/scene.h>

namespace sinew::render::gl {

/// The camera and lights of one picture.
struct Studio {
    const Scene& scene;
    glm::ivec2 size;
    glm::mat4 worldToClip;
    const ShadowMap& shadow;
    bool hasShadow = false;
    bool isDraft = false; ///< Meshes are lit at their vertices, where no map needs more.

    /// Sets what studio.glsl and the vertex shaders read.
    void apply(const Uniforms& uniforms) const;
    /// The background, ground, grid and ground shadow, over the whole viewport. Any vertex array must be bound.
    void drawBackdrop(Programs& programs) const;
};

} // namespace sinew::render::gl
