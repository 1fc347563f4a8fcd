#pragma once

#include <sinew/rig/posed_model.h>

namespace sinew::render {

struct Ray {
    glm::vec3 origin{0.0F};
    glm::vec3 direction{0.0F, 0.0F, -1.0F}; ///< Unit length.
};

/// A turntable camera with Y up. Pixels count from the top left corner of a viewport of the given size.
struct Camera {
    glm::vec3 target{0.0F, 0.9F, 0.0F};
    float distance = 4.5F;
    float heading = 30.0F;   ///< Degrees. At 0 it stands on +Z and sees a character's front; at 90, its left side.
    float elevation = 14.0F; ///< Degrees above the target, -90 to 90.
    /// Rays are parallel, and what is at the target's depth keeps its size. It also sees what is behind the eye.
    bool isOrthographic = false;

    bool operator==(const Camera&) const = default;

    /// Columns: right, up, and back from the target to the eye.
    glm::mat3 axes() const;
    glm::vec3 eye() const;
    /// The tangents of half the field of view, across and up. The shorter side's is the same in any viewport.
    static glm::vec2 halfView(glm::vec2 size);
    /// The clip planes enclose `content`, as far as it lies in front of the eye.
    glm::mat4 worldToClip(glm::vec2 size, const rig::Bounds& content) const;

    /// Nothing for a point that is not in front of the eye.
    std::optional<glm::vec2> toPixel(glm::vec3 point, glm::vec2 size) const;
    Ray rayThrough(glm::vec2 pixel, glm::vec2 size) const;
    /// The length that one pixel covers at the point.
    float pixelSizeAt(glm::vec3 point, glm::vec2 size) const;
    /// The unit vector from the point to the viewer.
    glm::vec3 toViewer(glm::vec3 point) const;

    /// Changes heading and elevation, in degrees.
    void orbit(glm::vec2 degrees);
    /// What is at the target's depth moves with the pointer.
    void pan(glm::vec2 pixels, glm::vec2 size);
    /// Positive steps move closer. The distance stays within sight of a subject of that size.
    void zoom(float steps, float subjectSize);
    /// Keeps its direction, and fills the viewport with the box but for a margin. An empty box changes nothing.
    void frame(const rig::Bounds& bounds, glm::vec2 size);
};

} // namespace sinew::render
