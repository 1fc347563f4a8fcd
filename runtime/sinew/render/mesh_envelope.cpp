#include <sinew/render/mesh_envelope.h>

#include <sinew/render/box.h>

namespace sinew::render {

MeshEnvelope::MeshEnvelope(const rig::Model& model) {
    for (const rig::MeshInstance& instance : model.instances) {
        Boxes& boxes = instances_.emplace_back(Boxes{instance});
        boxes.skinned.resize(instance.skin == rig::absent ? 0 : model.skins[instance.skin].joints.size());
        boxes.morphs.assign(model.morphCount(instance), {glm::vec3(0.0F), glm::vec3(0.0F)});
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            boxes.include(primitive);
        }
    }
}

void MeshEnvelope::Boxes::include(const rig::Primitive& primitive) {
    const std::size_t count = skinned.empty() ? 0 : primitive.influencesPerVertex;
    for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
        if (count == 0) {
            rigid.include(primitive.positions[vertex]);
        }
        for (const rig::Influence& influence : std::span(primitive.influences).subspan(vertex * count, count)) {
            if (influence.weight != 0.0F) {
                skinned[influence.skinJoint].include(primitive.positions[vertex]);
            }
        }
    }
    for (std::size_t target = 0; target < primitive.targets.size(); ++target) {
        for (const glm::vec3& offset : primitive.targets[target].positions) {
            morphs[target].include(offset);
        }
    }
}

rig::Bounds MeshEnvelope::bounds(const rig::PosedModel& pose) const {
    rig::Bounds world;
    for (const Boxes& boxes : instances_) {
        rig::Bounds growth{glm::vec3(0.0F), glm::vec3(0.0F)};
        for (std::size_t target = 0; target < boxes.morphs.size(); ++target) {
            const float weight = pose.morphWeights[boxes.instance.firstMorph + target];
            const rig::Bounds& offsets = boxes.morphs[target];
            growth.min += glm::min(weight * offsets.min, weight * offsets.max);
            growth.max += glm::max(weight * offsets.min, weight * offsets.max);
        }
        // A skinned vertex is an average of its places under each of its joints, so it lies within their boxes' box.
        const auto include = [&](const rig::Bounds& box, const Affine& matrix) {
            if (box.isEmpty()) {
                return;
            }
            for (const glm::vec3& corner : cornersOf({box.min + growth.min, box.max + growth.max})) {
                world.include(transformPoint(matrix, corner));
            }
        };
        include(boxes.rigid, pose.joints[boxes.instance.joint]);
        for (std::size_t joint = 0; joint < boxes.skinned.size(); ++joint) {
            include(boxes.skinned[joint], pose.skins[boxes.instance.skin][joint]);
        }
    }
    return world;
}

} // namespace sinew::render
