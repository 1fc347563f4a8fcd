#pragma once

#include <editor/viewport/overlay_mesh.h>
#include <editor/viewport/view_options.h>
#include <sinew/render/camera.h>

namespace sinew::editor {

/// What a gesture is held to, and so also one part of a gizmo.
struct Constraint {
    int axis = -1;        ///< -1 for none: the view's plane, or all axes for a scale.
    bool isPlane = false; ///< The two other axes.

    friend bool operator==(const Constraint&, const Constraint&) = default;
};

/// Where a gizmo is, and how it is seen. Pixels are logical.
struct GizmoPlace {
    render::Camera camera;
    glm::vec2 size{1.0F};
    glm::vec3 pivot{0.0F};
    glm::mat3 axes{1.0F}; ///< Unit columns, in the world.

    /// The middle of the viewport for a point behind the eye.
    glm::vec2 toPixel(glm::vec3 point) const { return camera.toPixel(point, size).value_or(0.5F * size); }
    float pixelSize() const { return camera.pixelSizeAt(pivot, size); }
};

/// The handles of one tool as they lie on the screen, at the same size at any zoom.
class Gizmo {
public:
    static constexpr float radius = 62.0F; ///< In pixels.

    struct Handle {
        enum class Look { Line, Arrow, Knob, Patch };

        Constraint constraint;
        Look look = Look::Line;
        std::vector<glm::vec2> points;
    };

    /// It has no handles if its place is behind the eye.
    Gizmo(ViewOptions::Tool tool, const GizmoPlace& place);

    static QColor colorOf(int axis);
    const std::vector<Handle>& handles() const { return handles_; }
    std::optional<Constraint> handleAt(glm::vec2 pixel) const;
    void draw(OverlayMesh& mesh, std::optional<Constraint> lit) const;

private:
    void addCircle(float pixels);
    void addRings(const GizmoPlace& place);
    void addArms(const GizmoPlace& place, Handle::Look look);

    glm::vec2 centre_{0.0F};
    bool hasCentreHandle_ = false;
    std::vector<Handle> handles_;
};

} // namespace sinew::editor
