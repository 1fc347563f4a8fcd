#include <sinew/render/highlights.h>

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace sinew::render {
namespace {

constexpr glm::vec3 plainBoneColor(0.80F, 0.84F, 0.92F);
constexpr glm::vec3 selectedBoneColor(0.1F, 0.5F, 1.4F);          ///< Blue, which no layer's colour is.
constexpr glm::vec4 overlayDimming(0.045F, 0.045F, 0.05F, 0.78F); ///< Pale bones would be lost on a pale skin.
constexpr float skinTintStrength = 0.8F;                          ///< Below 1, so that the texture still reads.

} // namespace

Highlights::Highlights(const Scene& scene) {
    const std::vector<rig::Joint>& joints = scene.model->skeleton.joints;
    const bool showsAll = scene.showsSkeleton || scene.isXRay || scene.model->instances.empty();
    const bool hasOverlay =
        scene.showsSkeleton && !scene.isXRay && !scene.isWireframe && std::ranges::any_of(joints, &rig::Joint::isBone);
    const glm::vec4 undercoat = hasOverlay ? overlayDimming : glm::vec4(0.0F);
    for (std::int32_t joint = 0; joint < std::ssize(joints); ++joint) {
        const glm::vec4 tint = joint < std::ssize(scene.tints) ? scene.tints[joint] : glm::vec4(0.0F);
        const glm::vec3 tintColor = glm::convertSRGBToLinear(glm::vec3(tint));
        const float weight = std::clamp(tint.a, 0.0F, 1.0F);
        const bool isSelected = std::ranges::count(scene.selectedJoints, joint) > 0;
        const bool isHovered = joint == scene.hoveredJoint;

        glm::vec3 color = isSelected ? selectedBoneColor : glm::mix(plainBoneColor, tintColor, weight);
        if (isSelected && joint != scene.selectedJoints.back()) {
            color *= 0.45F;
        }
        if (isHovered) {
            color = 1.25F * glm::mix(color, glm::vec3(1.0F, 0.8F, 0.25F), isSelected ? 0.15F : 1.0F);
        }
        bones.emplace_back(color, showsAll || isSelected || isHovered || weight > 0.0F ? 1.0F : 0.0F);

        // A selected node that has no bone to show it colours its own mesh.
        const bool marksMesh = isSelected && !joints[joint].isBone && weight == 0.0F;
        const glm::vec4 coat = marksMesh ? 0.4F * glm::vec4(selectedBoneColor, 1.0F)
                                         : skinTintStrength * weight * glm::vec4(tintColor, 1.0F);
        skin.push_back(coat + (1.0F - coat.a) * undercoat);
    }
}

bool Highlights::showsBones() const {
    return std::ranges::any_of(bones, [](glm::vec4 color) { return color.a > 0.0F; });
}

} // namespace sinew::render
