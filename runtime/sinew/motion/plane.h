#pragma once

#include <sinew/layers/fade.h>
#include <sinew/pose/root_path.h>

#include <algorithm>
#include <cmath>
#include <numbers>

/// Locomotion works over the ground, in metres, seconds and radians. A heading of 0 is +Z, and grows toward +X.
namespace sinew::motion {

using pose::GroundMove;
using Flat = glm::dvec2; ///< X and Z.

constexpr std::uint32_t none = 0xFFFFFFFF;
constexpr double degree = std::numbers::pi / 180.0;

inline Flat flat(glm::dvec3 point) {
    return {point.x, point.z};
}
inline Flat flat(const GroundMove& move) {
    return {move.x, move.z};
}
inline glm::dvec3 raised(Flat point, double height = 0.0) {
    return {point.x, height, point.y};
}
inline double headingOf(Flat vector) {
    return std::atan2(vector.x, vector.y);
}
inline Flat toward(double heading) {
    return {std::sin(heading), std::cos(heading)};
}
inline Flat turned(Flat vector, double angle) {
    return flat(GroundMove{.turn = angle}.then({vector.x, vector.y}));
}
/// The shorter way round.
inline double wrapped(double angle) {
    return std::remainder(angle, 2.0 * std::numbers::pi);
}
inline Flat limited(Flat vector, double most) {
    const double length = glm::length(vector);
    return length > most ? vector * (most / length) : vector;
}
/// 0 at `from`, 1 at `to`, and level at both.
inline double ramp(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

/// From the space of one who stands at `place`.
inline glm::dvec3 outOf(const GroundMove& place, glm::dvec3 point) {
    return raised(flat(place.then({point.x, point.z})), point.y);
}
inline glm::dvec3 into(const GroundMove& place, glm::dvec3 point) {
    return raised(flat(place.to({point.x, point.z})), point.y);
}

/// A critically damped spring.
template <class Value>
struct Spring {
    Value value{0.0};
    Value rate{0.0}; ///< Per second.

    /// Returns the integral of its value over those seconds.
    Value advance(Value goal, double halflife, double seconds) {
        const double damping = layers::dampingOf(halflife);
        const double decay = std::exp(-damping * seconds);
        const Value gap = value - goal;
        const Value pull = rate + gap * damping;
        value = goal + decay * (gap + pull * seconds);
        rate = decay * (rate - pull * damping * seconds);
        return goal * seconds + ((gap + pull / damping) * (1.0 - decay) - pull * seconds * decay) / damping;
    }
};

} // namespace sinew::motion
