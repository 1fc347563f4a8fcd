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

private:
    VertexArray array_;
    Buffer corners_;
};

} // namespace sinew::render::gl
