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
        point = isSkinned ? skinPoint(point, std::span(primitive.influences).subspan(vertex * count, count),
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
