#pragma once

#include <sinew/render/gl/basics.h>
#include <sinew/rig/posed_model.h>

#include <functional>

namespace sinew::render::gl {

/// The unit vector towards the key light.
glm::vec3 keyDirection();

/// The key light's shadow: a depth map fitted to the pose, and from it a softened shadow on the ground.
class ShadowMap {
public:
    /// The texture units that it takes, above those of a material.
    static constexpr int depthUnit = 5;
    static constexpr int groundUnit = 6;

    ShadowMap();

    /// `drawCasters` is given the light's world-to-clip matrix. It leaves another framebuffer bound.
    void update(Programs& programs, const rig::Bounds& casters, float groundHeight,
                const std::function<void(const glm::mat4&)>& drawCasters);
    void bind() const;
    /// To texture coordinates and depth, each 0 to 1.
    const glm::mat4& worldToShadow() const { return worldToShadow_; }
    /// In world units.
    float texelSize() const { return texelSize_; }

private:
    void softenOnGround(Programs& programs, float groundHeight) const;

    Texture depth_;
    Texture ground_;
    Framebuffer depthTarget_;
    Framebuffer groundTarget_;
    Sampler comparing_;
    Sampler nearest_;
    Sampler smooth_;
    VertexArray noVertices_;
    glm::mat4 worldToShadow_{1.0F};
    float texelSize_ = 0.0F;
};

} // namespace sinew::render::gl
