#pragma once

#include <sinew/transform.h>

#include <algorithm>
#include <cmath>

namespace sinew::ik {

constexpr glm::quat noTurn{1.0F, 0.0F, 0.0F, 0.0F};

inline glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    const float square = glm::dot(vector, vector);
    return std::isnormal(square) ? vector / std::sqrt(square) : fallback;
}

/// The part of `vector` that is square to the unit `axis`.
inline glm::vec3 across(glm::vec3 vector, glm::vec3 axis) {
    return vector - axis * glm::dot(vector, axis);
}

inline glm::vec3 anySquareTo(glm::vec3 axis) {
    return glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0)));
}

/// The shortest turn between unit vectors, not of unit length. Between opposite ones it is about `axis`, which is
/// square to them.
inline glm::quat unscaledArc(glm::vec3 from, glm::vec3 to, glm::vec3 axis) {
    // By the sum and not by 1 + cos, which loses its digits near half a turn.
    const glm::vec3 sum = from + to;
    const float square = glm::dot(sum, sum);
    return square < 1e-11F ? glm::quat(0.0F, axis) : glm::quat(0.5F * square, glm::cross(from, sum));
}

inline glm::quat arc(glm::vec3 from, glm::vec3 to) {
    return glm::normalize(unscaledArc(from, to, anySquareTo(from)));
}

/// Radians, and exact for small ones too.
inline float angleBetween(glm::vec3 a, glm::vec3 b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

inline float angleOf(glm::quat turn) {
    return 2.0F * std::atan2(glm::length(glm::vec3(turn.x, turn.y, turn.z)), std::abs(turn.w));
}

/// `vector` is along the axis, and as long as the angle in radians.
inline glm::quat turnBy(glm::vec3 vector) {
    return glm::angleAxis(glm::length(vector), unitOr(vector, {1, 0, 0}));
}

/// The shorter way round.
inline glm::quat partOf(glm::quat turn, float share) {
    const glm::vec3 axis = unitOr(glm::vec3(turn.x, turn.y, turn.z), {1, 0, 0}) * (turn.w < 0.0F ? -1.0F : 1.0F);
    return share >= 1.0F ? turn : glm::angleAxis(share * angleOf(turn), axis);
}

} // namespace sinew::ik
