#include <sinew/rig/posed_model.h>

#include <glm/common.hpp>

namespace sinew::rig {
namespace {

glm::vec3 skinPoint(glm::vec3 point, std::span<const Influence> influences, std::span<const Affine> matrices) {
    glm::vec3 skinned(0.0F);
    for (const Influence& influence : influences) {
        skinned += influence.weight * transformPoint(matrices[influence.skinJoint], point);
    }
    return skinned;
}

/// The rotation of a matrix, and the sign of its volume: 0 if it is flattened. A mirror is turned inside out first.
std::pair<glm::quat, float> turnOf(const Affine& matrix) {
    const glm::mat3 axes = glm::transpose(glm::mat3(matrix.rows[0], matrix.rows[1], matrix.rows[2]));
    const glm::mat3 unit(glm::normalize(axes[0]), glm::normalize(axes[1]), glm::normalize(axes[2]));
    const float volume = glm::determinant(unit);
    const float side = std::abs(volume) > 0.01F ? glm::sign(volume) : 0.0F;
    return {glm::normalize(glm::quat_cast(unit * side)), side};
}

/// The dual quaternions are taken about the vertex itself, each from where its joint puts that. With no scale this is
/// the usual blend, and any scale is already in those places. It is the same as `dualSkin` in skinning.glsl.
glm::vec3 skinPointDually(glm::vec3 point, std::span<const Influence> influences, std::span<const Affine> matrices) {
    const glm::vec3 linear = skinPoint(point, influences, matrices);
    const auto [firstTurn, firstSide] = turnOf(matrices[influences.front().skinJoint]);
    glm::quat real(0.0F, 0.0F, 0.0F, 0.0F);
    glm::quat dual = real;
    for (const auto& [joint, weight] : influences) {
        const auto [turn, side] = turnOf(matrices[joint]);
        if (weight <= 0.0F) {
            continue;
        }
        // No turn leads from a joint to its mirror image, or to one that is flat.
        if (side * firstSide <= 0.0F) {
            return linear;
        }
        const glm::quat share = turn * (glm::dot(turn, firstTurn) < 0.0F ? -weight : weight);
        real += share;
        dual += glm::quat(0.0F, transformPoint(matrices[joint], point) - linear) * share;
    }
    const glm::quat shift = dual * glm::conjugate(real) / glm::dot(real, real);
    return linear + glm::vec3(shift.x, shift.y, shift.z);
}

} // namespace

void Bounds::include(glm::vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
}

std::vector<glm::vec3> posedPositions(const PosedModel& pose, const MeshInstance& instance,
                                      const Primitive& primitive) {
    std::vector<glm::vec3> positions = primitive.positions;
    for (std::size_t target = 0; target < primitive.targets.size(); ++target) {
        const float weight = pose.morphWeights[instance.firstMorph + target];
        const std::vector<glm::vec3>& offsets = primitive.targets[target].positions;
        for (std::size_t vertex = 0; vertex < offsets.size() && weight != 0.0F; ++vertex) {
            positions[vertex] += weight * offsets[vertex];
        }
    }
    const std::size_t count = primitive.influencesPerVertex;
    const bool isSkinned = instance.skin != absent && count > 0;
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        glm::vec3& point = positions[vertex];
        point = isSkinned ? (instance.usesDualQuaternions ? skinPointDually : skinPoint)(
                                point, std::span(primitive.influences).subspan(vertex * count, count),
                                pose.skins[instance.skin])
                          : transformPoint(pose.joints[instance.joint], point);
    }
    return positions;
}

Bounds meshBounds(const Model& model, const PosedModel& pose) {
    Bounds bounds;
    for (const MeshInstance& instance : model.instances) {
        for (const Primitive& primitive : model.meshes[instance.mesh].primitives) {
            for (const glm::vec3& point : posedPositions(pose, instance, primitive)) {
                bounds.include(point);
            }
        }
    }
    return bounds;
}

Bounds jointBounds(const PosedModel& pose) {
    Bounds bounds;
    for (const Affine& joint : pose.joints) {
        bounds.include(joint.position());
    }
    return bounds;
}

} // namespace sinew::rig
