#include <editor/viewport/gizmo.h>

#include <glm/gtc/constants.hpp>

namespace sinew::editor {
namespace {

// In pixels.
constexpr float handleReach = 7.0F;
constexpr float centreHandleRadius = 9.0F;
constexpr int ringSteps = 64;

float distanceToPath(glm::vec2 point, const std::vector<glm::vec2>& path) {
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 1; index < path.size(); ++index) {
        const glm::vec2 span = path[index] - path[index - 1];
        const float along = glm::dot(point - path[index - 1], span) / std::max(glm::dot(span, span), 1e-6F);
        least = std::min(least, glm::distance(point, path[index - 1] + std::clamp(along, 0.0F, 1.0F) * span));
    }
    return least;
}

void drawHandle(OverlayMesh& mesh, const Gizmo::Handle& handle, float width, QColor color) {
    using Look = Gizmo::Handle::Look;
    const std::vector<glm::vec2>& points = handle.points;
    for (std::size_t index = 1; index < points.size(); ++index) {
        mesh.addLine(points[index - 1], points[index], handle.look == Look::Patch ? width - 1.0F : width, color);
    }
    const glm::vec2 end = points.back();
    const glm::vec2 along = glm::normalize(end - points[points.size() - 2]);
    const glm::vec2 across(-along.y, along.x);
    const float half = 3.0F + 0.6F * width;
    if (handle.look == Look::Arrow) {
        const glm::vec2 base = end - (7.0F + 0.4F * width) * along;
        mesh.addShape(
            std::array{end + (half + width) * along, base + 1.2F * half * across, base - 1.2F * half * across}, color);
    } else if (handle.look == Look::Knob) {
        mesh.addShape(std::array{end + half * (along + across), end + half * (along - across),
                                 end - half * (along + across), end - half * (along - across)},
                      color);
    } else if (handle.look == Look::Patch) {
        color.setAlphaF(0.4F * color.alphaF());
        mesh.addShape(std::span(points).first(4), color);
    }
}

} // namespace

Gizmo::Gizmo(ViewOptions::Tool tool, const GizmoPlace& place)
    : centre_(place.toPixel(place.pivot)), hasCentreHandle_(tool == ViewOptions::Move) {
    if (tool == ViewOptions::Select || !place.camera.toPixel(place.pivot, place.size)) {
        return;
    }
    addCircle(hasCentreHandle_ ? centreHandleRadius : 1.22F * radius);
    if (tool == ViewOptions::Rotate) {
        addRings(place);
    } else {
        addArms(place, tool == ViewOptions::Move ? Handle::Look::Arrow : Handle::Look::Knob);
    }
}

QColor Gizmo::colorOf(int axis) {
    constexpr std::array colors{QColor(0xE8, 0xE9, 0xEB), QColor(0xFF, 0x4D, 0x62), QColor(0x8B, 0xDC, 0x30),
                                QColor(0x3D, 0x9B, 0xFF)};
    return colors.at(axis + 1);
}

void Gizmo::addCircle(float pixels) {
    Handle& circle = handles_.emplace_back();
    for (int step = 0; step <= ringSteps; ++step) {
        const float angle = glm::two_pi<float>() * static_cast<float>(step) / ringSteps;
        circle.points.push_back(centre_ + pixels * glm::vec2(std::cos(angle), std::sin(angle)));
    }
}

/// Only the half of a ring that is towards the viewer, unless it is seen from its face.
void Gizmo::addRings(const GizmoPlace& place) {
    const glm::vec3 toViewer = place.camera.toViewer(place.pivot);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 normal = place.axes[axis];
        const bool isFaceOn = std::abs(glm::dot(normal, toViewer)) > 0.93F;
        const glm::vec3 side = glm::normalize(glm::cross(isFaceOn ? place.camera.axes()[1] : toViewer, normal));
        const glm::vec3 front = glm::cross(normal, side);
        Handle& ring = handles_.emplace_back(Handle{{axis}});
        for (int step = 0; step <= (isFaceOn ? ringSteps : ringSteps / 2); ++step) {
            const float angle = glm::two_pi<float>() * static_cast<float>(step) / ringSteps;
            const glm::vec3 arm = std::cos(angle) * side + std::sin(angle) * front;
            ring.points.push_back(place.toPixel(place.pivot + radius * place.pixelSize() * arm));
        }
    }
}

/// Arms that point at the viewer, and patches that are seen edge on, are left out: they could not be dragged.
void Gizmo::addArms(const GizmoPlace& place, Handle::Look look) {
    const auto at = [&](glm::vec3 offset) { return place.toPixel(place.pivot + radius * place.pixelSize() * offset); };
    const glm::vec3 toViewer = place.camera.toViewer(place.pivot);
    for (int axis = 0; axis < 3; ++axis) {
        const float facing = std::abs(glm::dot(place.axes[axis], toViewer));
        const glm::vec3 u = place.axes[(axis + 1) % 3];
        const glm::vec3 v = place.axes[(axis + 2) % 3];
        if (facing > 0.3F) {
            const glm::vec3 corner = 0.4F * (u + v);
            handles_.push_back(
                {{axis, true},
                 Handle::Look::Patch,
                 {at(corner), at(corner + 0.2F * u), at(corner + 0.2F * (u + v)), at(corner + 0.2F * v), at(corner)}});
        }
        if (facing < 0.97F) {
            handles_.push_back({{axis}, look, {at(0.22F * place.axes[axis]), at(place.axes[axis])}});
        }
    }
}

std::optional<Constraint> Gizmo::handleAt(glm::vec2 pixel) const {
    if (hasCentreHandle_ && !handles_.empty() && glm::distance(pixel, centre_) <= centreHandleRadius + 2.0F) {
        return Constraint();
    }
    std::optional<Constraint> nearest;
    float least = handleReach;
    for (const Handle& handle : handles_) {
        float away = distanceToPath(pixel, handle.points);
        if (handle.look == Handle::Look::Arrow || handle.look == Handle::Look::Knob) {
            away = std::min(away, glm::distance(pixel, handle.points.back()) - 4.0F);
        }
        if (away <= least) {
            least = away;
            nearest = handle.constraint;
        }
    }
    return nearest;
}

void Gizmo::draw(OverlayMesh& mesh, std::optional<Constraint> lit) const {
    const auto widthOf = [&](const Handle& handle) {
        return (handle.constraint.axis < 0 ? 1.4F : 2.4F) + (handle.constraint == lit ? 1.6F : 0.0F);
    };
    // A dark edge sets the handles off from a pale skin.
    for (const Handle& handle : handles_) {
        drawHandle(mesh, handle, widthOf(handle) + 2.0F, QColor(0, 0, 0, 90));
    }
    for (const Handle& handle : handles_) {
        const QColor color = colorOf(handle.constraint.axis);
        drawHandle(mesh, handle, widthOf(handle), handle.constraint == lit ? color.lighter(135) : color);
    }
}

} // namespace sinew::editor
