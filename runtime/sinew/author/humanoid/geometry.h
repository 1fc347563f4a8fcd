#pragma once

#include <sinew/transform.h>

namespace sinew::author {

constexpr glm::vec3 leftward(1.0F, 0.0F, 0.0F);
constexpr glm::vec3 upward(0.0F, 1.0F, 0.0F);
constexpr glm::vec3 forward(0.0F, 0.0F, 1.0F);
constexpr glm::quat unturned(1.0F, 0.0F, 0.0F, 0.0F);

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback);
/// The part of the vector that is at right angles to a unit axis.
glm::vec3 across(glm::vec3 vector, glm::vec3 axis);
float degreesApart(glm::vec3 a, glm::vec3 b);
/// The coordinate axis, of either sign, that is nearest in direction.
glm::vec3 nearestAxis(glm::vec3 vector);

/// The shortest turn from one direction to another; none if either has no length.
glm::quat swing(glm::vec3 from, glm::vec3 to);
/// How far a rotation turns about a unit axis, from -π to π.
float twistAbout(glm::quat rotation, glm::vec3 axis);
/// `frame`, rolled about a unit axis so that `from` points as nearly as it can along `to`, or `share` of that way.
glm::quat rolled(glm::quat frame, glm::vec3 axis, glm::vec3 from, glm::vec3 to, float share = 1.0F);

/// A mirroring matrix counts as its negative, which turns what is below it in the same way.
glm::quat orientationOf(const Affine& matrix);

} // namespace sinew::author
