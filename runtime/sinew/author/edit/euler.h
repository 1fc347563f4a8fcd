#pragma once

#include <glm/gtc/quaternion.hpp>

#include <span>
#include <vector>

namespace sinew::author {

/// Degrees about the parent's X, then Y, then Z, as Blender's "XYZ Euler".
glm::dquat fromEuler(glm::dvec3 degrees);
/// Of all the angles that give the rotation, those nearest to `near`.
glm::dvec3 toEuler(glm::dquat rotation, glm::dvec3 near = {});

/// The axis, as long as the angle in radians, by the shorter way.
glm::dvec3 toRotationVector(glm::dquat rotation);
glm::dquat fromRotationVector(glm::dvec3 vector);

// Between a curve's floats and glm. A rotation is x, y, z, w.

inline glm::dvec3 asVector(std::span<const float> value) {
    return {value[0], value[1], value[2]};
}
inline glm::dquat asRotation(std::span<const float> value) {
    return {value[3], value[0], value[1], value[2]};
}
inline std::vector<float> asFloats(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}
inline std::vector<float> asFloats(glm::dvec3 vector) {
    return asFloats(glm::vec3(vector));
}
inline std::vector<float> asFloats(glm::dquat rotation) {
    const glm::quat single(rotation);
    return {single.x, single.y, single.z, single.w};
}

} // namespace sinew::author
