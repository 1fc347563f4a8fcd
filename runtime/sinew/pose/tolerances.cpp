#include <sinew/pose/tolerances.h>

#include <sinew/rig/posed_model.h>

#include <glm/trigonometric.hpp>

namespace sinew::pose {
namespace {

float longestMorph(const rig::Primitive& primitive) {
    float square = 0.0F;
    for (const rig::MorphTarget& target : primitive.targets) {
        for (const glm::vec3& offset : target.positions) {
            square = std::max(square, glm::dot(offset, offset));
        }
    }
    return std::sqrt(square);
}

void measureSkin(const rig::Model& model, Tolerances& result) {
    const std::vector<Affine> rest = model.skeleton.restMatrices();
    result.radii.assign(rest.size(), 0.0F);
    rig::Bounds bounds;
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            const std::size_t count = instance.skin == rig::absent ? 0 : primitive.influencesPerVertex;
            const float morph = longestMorph(primitive);
            const auto include = [&](std::uint32_t joint, const Affine& into, glm::vec3 vertex, bool isMain) {
                const glm::vec3 point = transformPoint(into, vertex);
                const float morphed = morph > 0.0F ? morph * glm::length(glm::vec3(into.rows[0])) : 0.0F;
                result.radii[joint] = std::max(result.radii[joint], glm::length(point) + morphed);
                if (isMain) {
                    bounds.include(transformPoint(rest[joint], point));
                }
            };
            for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
                if (count == 0) {
                    include(instance.joint, {}, primitive.positions[vertex], true);
                }
                for (std::size_t each = 0; each < count; ++each) {
                    const rig::Skin& skin = model.skins[instance.skin];
                    if (const auto [entry, weight] = primitive.influences[vertex * count + each]; weight > 0.0F) {
                        include(skin.joints[entry], skin.inverseBinds[entry], primitive.positions[vertex], each == 0);
                    }
                }
            }
        }
    }
    bounds = bounds.isEmpty() ? rig::jointBounds({.joints = rest}) : bounds;
    const glm::vec3 sides = bounds.isEmpty() ? glm::vec3(0.0F) : bounds.max - bounds.min;
    result.extent = std::max({sides.x, sides.y, sides.z});
}

} // namespace

Tolerances tolerancesFor(const rig::Model& model, const project::Project& project, const Tolerances* known) {
    Tolerances result = known != nullptr ? *known : Tolerances();
    if (known == nullptr) {
        measureSkin(model, result);
    }
    result.metresPerUnit = static_cast<float>(project.space.scale);
    const double extent = result.extent > 0.0F ? result.extent * project.space.scale : 1.0;
    const auto over = [](PoseError usual, const project::Compression& own) {
        return PoseError{own.error ? static_cast<float>(*own.error) : usual.metres,
                         own.angle ? static_cast<float>(glm::radians(*own.angle)) : usual.radians};
    };
    const PoseError usual =
        over({static_cast<float>(std::min(1e-4, 1e-4 * extent)), glm::radians(0.05F)}, project.playback.compression);
    result.clips.assign(model.clips.size(), usual);
    for (const auto& [name, compression] : project.playback.clipCompression) {
        // Assembling the model reports an entry that has no clip.
        if (const std::optional<std::size_t> clip = model.findClip(name)) {
            result.clips[*clip] = over(usual, compression);
        }
    }
    return result;
}

} // namespace sinew::pose
