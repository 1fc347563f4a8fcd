#include <sinew/render/camera.h>

#include <sinew/render/box.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::render {
namespace {

constexpr float shortSideDegrees = 30.0F;
constexpr float framedShare = 0.86F; ///< Of the viewport, that a framed box fills.
constexpr float zoomPerStep = 1.15F;
constexpr float closestZoom = 0.02F; ///< In sizes of the subject.
constexpr float farthestZoom = 200.0F;

} // namespace

glm::mat3 Camera::axes() const {
    return glm::mat3_cast(glm::quat(glm::radians(glm::vec3(-elevation, heading, 0.0F))));
}

glm::vec3 Camera::eye() const {
    return target + distance * axes()[2];
}

glm::vec2 Camera::halfView(glm::vec2 size) {
    size = glm::max(size, 1.0F);
    return std::tan(glm::radians(shortSideDegrees / 2)) * size / std::min(size.x, size.y);
}

glm::mat4 Camera::worldToClip(glm::vec2 size, const rig::Bounds& content) const {
    const float depth = content.isEmpty() ? distance : glm::dot(eye() - centerOf(content), axes()[2]);
    const float radius = 0.51F * diagonalOf(content) + 0.01F * distance;
    const glm::mat4 worldToEye = glm::translate(glm::mat4(glm::transpose(axes())), -eye());
    if (isOrthographic) {
        const glm::vec2 half = distance * halfView(size);
        return glm::ortho(-half.x, half.x, -half.y, half.y, depth - radius, depth + radius) * worldToEye;
    }
    const float nearest = std::max(depth - radius, 0.01F * std::min(distance, radius));
    const float farthest = std::max(depth + radius, 2 * nearest);
    const glm::vec2 half = nearest * halfView(size);
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearest, farthest) * worldToEye;
}

std::optional<glm::vec2> Camera::toPixel(glm::vec3 point, glm::vec2 size) const {
    const glm::vec3 seen = (point - eye()) * axes();
    const float depth = isOrthographic ? distance : -seen.z;
    if (depth < 1e-4F * distance) {
        return std::nullopt;
    }
    return 0.5F * size * (1.0F + glm::vec2(seen.x, -seen.y) / (depth * halfView(size)));
}

Ray Camera::rayThrough(glm::vec2 pixel, glm::vec2 size) const {
    const glm::vec2 slope = (2.0F * pixel / glm::max(size, 1.0F) - 1.0F) * halfView(size);
    if (isOrthographic) {
        return {target + distance * (axes() * glm::vec3(slope.x, -slope.y, 1.0F / closestZoom)), -axes()[2]};
    }
    return {eye(), glm::normalize(axes() * glm::vec3(slope.x, -slope.y, -1.0F))};
}

float Camera::pixelSizeAt(glm::vec3 point, glm::vec2 size) const {
    const float depth = isOrthographic ? distance : glm::dot(eye() - point, axes()[2]);
    return 2.0F * depth * halfView(size).y / std::max(size.y, 1.0F);
}

glm::vec3 Camera::toViewer(glm::vec3 point) const {
    return isOrthographic || point == eye() ? axes()[2] : glm::normalize(eye() - point);
}

void Camera::orbit(glm::vec2 degrees) {
    heading = std::remainder(heading + degrees.x, 360.0F);
    elevation = std::clamp(elevation + degrees.y, -90.0F, 90.0F);
}

void Camera::pan(glm::vec2 pixels, glm::vec2 size) {
    const glm::vec2 shift = 2.0F * distance * halfView(size) * pixels / glm::max(size, 1.0F);
    target += axes() * glm::vec3(-shift.x, shift.y, 0.0F);
}

void Camera::zoom(float steps, float subjectSize) {
    // A camera that is already out of range may stay there, rather than jump.
    distance = std::clamp(distance * std::pow(zoomPerStep, -steps), std::min(distance, closestZoom * subjectSize),
                          std::max(distance, farthestZoom * subjectSize));
}

void Camera::frame(const rig::Bounds& bounds, glm::vec2 size) {
    if (bounds.isEmpty()) {
        return;
    }
    target = centerOf(bounds);
    const glm::vec2 slopes = framedShare * halfView(size);
    float needed = 0.0F;
    for (const glm::vec3& corner : cornersOf(bounds)) {
        const glm::vec3 seen = (corner - target) * axes();
        const float nearer = isOrthographic ? 0.0F : seen.z;
        needed = std::max({needed, nearer + std::abs(seen.x) / slopes.x, nearer + std::abs(seen.y) / slopes.y});
    }
    if (needed > 0.0F) {
        distance = std::max(needed, diagonalOf(bounds));
    }
}

} // namespace sinew::render
