#pragma once

#include <sinew/rig/posed_model.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sinew::render {

/// A box must not be empty for its centre and corners to mean anything.
inline glm::vec3 centerOf(const rig::Bounds& box) {
    return 0.5F * (box.min + box.max);
}

inline std::array<glm::vec3, 8> cornersOf(const rig::Bounds& box) {
    std::array<glm::vec3, 8> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = glm::mix(box.min, box.max, glm::bvec3(i & 1U, i & 2U, i & 4U));
    }
    return corners;
}

inline float diagonalOf(const rig::Bounds& box) {
    return box.isEmpty() ? 0.0F : glm::distance(box.min, box.max);
}

inline rig::Bounds unite(const rig::Bounds& a, const rig::Bounds& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

} // namespace sinew::render
