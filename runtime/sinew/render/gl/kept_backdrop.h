#pragma once

#include <sinew/render/gl/studio.h>

namespace sinew::render::gl {

/// A backdrop without a shadow, drawn once and copied while the view stays. In software that is many times cheaper.
class KeptBackdrop {
public:
    /// Any vertex array must be bound. The framebuffer `target` stays bound.
    void draw(Programs& programs, const Studio& studio, unsigned target);

private:
    Texture color_;
    Framebuffer framebuffer_;
    std::optional<std::tuple<Camera, glm::ivec2, float, float, bool>> shown_;
};

} // namespace sinew::render::gl
