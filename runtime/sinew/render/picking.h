#pragma once

#include <sinew/render/bone_layout.h>
#include <sinew/render/scene.h>

namespace sinew::render {

/// Finds the joint under the pointer in one pose. The meshes are posed on first need, and kept for later questions.
class Picker {
public:
    Picker(rig::ModelPtr model, std::shared_ptr<const rig::PosedModel> pose);

    /// The nearest bone on screen if bones are shown and one is close; else the joint that weighs most on the mesh
    /// there; else absent. `pixel` and `size` are in logical pixels.
    std::int32_t pick(const Camera& camera, glm::vec2 pixel, glm::vec2 size, bool showsSkeleton);

private:
    struct PosedPrimitive {
        const rig::MeshInstance* instance = nullptr;
        const rig::Primitive* primitive = nullptr;
        std::vector<glm::vec3> positions;
    };

    std::int32_t nearestBone(const Camera& camera, glm::vec2 pixel, glm::vec2 size) const;
    std::int32_t jointOfSurface(const Ray& ray);
    std::int32_t heaviestJoint(const PosedPrimitive& part, std::size_t firstIndex, glm::vec3 cornerWeights) const;

    rig::ModelPtr model_;
    std::shared_ptr<const rig::PosedModel> pose_;
    std::vector<BoneSegment> segments_;
    std::vector<PosedPrimitive> parts_;
};

} // namespace sinew::render
