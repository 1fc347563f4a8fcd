#pragma once

#include <sinew/render/camera.h>
#include <sinew/render/gl/basics.h>

namespace sinew::render::gl {

/// The multisampled layer that meshes and bones are drawn into. Only the rectangle around them is cleared and resolved:
/// in software, multisampling the whole viewport would cost more than all the rest.
class FigureLayer {
public:
    FigureLayer();

    /// Binds and clears the layer, with the depth test on. False if this OpenGL cannot make one so large.
    bool begin(glm::ivec2 size, const Camera& camera, const rig::Bounds& content);
    /// Blends it over the framebuffer `target`, which stays bound. Any vertex array must be bound.
    void composite(Programs& programs, unsigned target) const;

private:
    Texture color_;
    Texture depth_;
    Framebuffer framebuffer_;
    glm::ivec2 size_{0};
    int sampleCount_ = 1;
};

} // namespace sinew::render::gl
