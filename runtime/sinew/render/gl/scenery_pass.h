#pragma once

#include <sinew/render/gl/studio.h>

namespace sinew::render::gl {

/// In the world. Empty without scenery.
rig::Bounds sceneryBounds(const Scene& scene);

/// Draws a scene's Scenery, which is small enough to upload for each picture.
class SceneryPass {
public:
    SceneryPass();

    /// The depth test must be on.
    void draw(Programs& programs, const Studio& studio) const;
    /// After all else.
    void drawSigns(Programs& programs, const Studio& studio) const;

private:
    void drawCorners(Programs& programs, const Studio& studio, std::span<const Scenery::Corner> corners,
                     bool areLit) const;

    VertexArray array_;
    Buffer corners_;
};

} // namespace sinew::render::gl
