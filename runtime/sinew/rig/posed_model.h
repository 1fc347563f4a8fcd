#pragma once

#include <sinew/rig/model.h>

#include <limits>

namespace sinew::rig {

/// One finished pose in world space, copied out of the runtime: all that drawing and measuring need.
struct PosedModel {
    std::vector<Affine> joints;
    std::vector<std::vector<Affine>> skins; ///< For each skin, a matrix a skin joint: from mesh space to the world.
    std::vector<float> morphWeights;        ///< Laid out as Model::restMorphWeights.
};

struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool isEmpty() const { return min.x > max.x; }
    void include(glm::vec3 point);
};

/// The primitive's vertices in world space, morphed and skinned on the CPU.
std::vector<glm::vec3> posedPositions(const PosedModel& pose, const MeshInstance& instance, const Primitive& primitive);

/// Exact, over every vertex. Empty for a model without meshes.
Bounds meshBounds(const Model& model, const PosedModel& pose);
Bounds jointBounds(const PosedModel& pose);

} // namespace sinew::rig
