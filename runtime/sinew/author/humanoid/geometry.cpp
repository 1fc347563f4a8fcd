#include <sinew/author/humanoid/geometry.h>

#include <glm/matrix.hpp>

#include <cmath>

namespace sinew::author {

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return length > 1e-12F && std::isfinite(length) ? vector / length : fallback;
}

glm::vec3 across(glm::vec3 vector, glm::vec3 axis) {
    return vector - axis * glm::dot(vector, axis);
}

float degreesApart(glm::vec3 a, glm::vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

glm::vec3 nearestAxis(glm::vec3 vector) {
    const glm::vec3 size = glm::abs(vector);
    const int longer = size.x > size.z ? 0 : 2;
    const int longest = size[longer] > size.y ? longer : 1;
    glm::vec3 axis(0.0F);
    axis[longest] = vector[longest] < 0.0F ? -1.0F : 1.0F;
    return axis;
}

glm::quat swing(glm::vec3 from, glm::vec3 to) {
    from = unitOr(from, unitOr(to, upward));
    return {from, unitOr(to, from)};
}

float twistAbout(glm::quat rotation, glm::vec3 axis) {
    const float sign = rotation.w < 0.0F ? -1.0F : 1.0F;
    return 2.0F * std::atan2(sign * glm::dot(glm::vec3(rotation.x, rotation.y, rotation.z), axis), sign * rotation.w);
}

glm::quat rolled(glm::quat frame, glm::vec3 axis, glm::vec3 from, glm::vec3 to, float share) {
    const float angle = std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(across(from, axis), to));
    return glm::angleAxis(share * angle, axis) * frame;
}

glm::quat orientationOf(const Affine& matrix) {
    glm::mat3 basis(toMat4(matrix));
    basis = {unitOr(basis[0], leftward), unitOr(basis[1], upward), unitOr(basis[2], forward)};
    return glm::normalize(glm::quat_cast(glm::determinant(basis) < 0.0F ? -basis : basis));
}

} // namespace sinew::author
