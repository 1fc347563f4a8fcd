#include <sinew/author/edit/euler.h>

#include <cmath>

namespace sinew::author {
namespace {

glm::dvec3 unwrapped(glm::dvec3 degrees, glm::dvec3 near) {
    return degrees + 360.0 * glm::round((near - degrees) / 360.0);
}

} // namespace

glm::dquat fromEuler(glm::dvec3 degrees) {
    return {glm::radians(degrees)};
}

glm::dvec3 toEuler(glm::dquat rotation, glm::dvec3 near) {
    // Nearer to the pole than this, a float's rounding decides how X and Z share their one turn.
    constexpr double locked = 1e-5;
    const glm::dmat3 m = glm::mat3_cast(glm::normalize(rotation));
    const double level = std::hypot(m[0][0], m[0][1]);
    const double y = std::atan2(-m[0][2], level);
    const double z = level < locked ? glm::radians(near.z) : std::atan2(m[0][1], m[0][0]);
    const double sine = std::sin(z);
    const double cosine = std::cos(z);
    const double x = std::atan2(sine * m[2][0] - cosine * m[2][1], cosine * m[1][1] - sine * m[1][0]);
    const glm::dvec3 degrees = glm::degrees(glm::dvec3(x, y, z));
    const glm::dvec3 direct = unwrapped(degrees, near);
    const glm::dvec3 flipped = unwrapped({degrees.x + 180.0, 180.0 - degrees.y, degrees.z + 180.0}, near);
    return glm::distance(direct, near) <= glm::distance(flipped, near) ? direct : flipped;
}

glm::dvec3 toRotationVector(glm::dquat rotation) {
    const glm::dvec3 axis = glm::dvec3(rotation.x, rotation.y, rotation.z) * (rotation.w < 0.0 ? -1.0 : 1.0);
    const double sine = glm::length(axis);
    return sine == 0.0 ? axis : axis * (2.0 * std::atan2(sine, std::abs(rotation.w)) / sine);
}

glm::dquat fromRotationVector(glm::dvec3 vector) {
    const double angle = glm::length(vector);
    return angle == 0.0 ? glm::dquat(1.0, 0.0, 0.0, 0.0) : glm::angleAxis(angle, vector / angle);
}

} // namespace sinew::author
