#include <sinew/render/stick_figure.h>

#include <sinew/render/box.h>

#include <glm/gtc/color_space.hpp>

namespace sinew::render {
namespace {

/// For each joint, whether it or one below it moves a mesh. Many files keep their IK targets as plain bones.
std::vector<bool> findCarriers(const rig::Model& model) {
    std::vector<bool> carries(model.skeleton.joints.size(), model.instances.empty());
    for (const rig::MeshInstance& instance : model.instances) {
        carries[instance.joint] = true;
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            for (const auto& [joint, weight] : primitive.influences) {
                if (weight > 0.0F && instance.skin != rig::absent) {
                    carries[model.skins[instance.skin].joints[joint]] = true;
                }
            }
        }
    }
    for (std::size_t joint = carries.size(); joint-- > 0;) {
        if (const std::int32_t parent = model.skeleton.joints[joint].parent; carries[joint] && parent != rig::absent) {
            carries[parent] = true;
        }
    }
    return carries;
}

glm::vec3 colorAt(const rig::Model& model, const rig::Primitive& primitive, std::uint32_t vertex) {
    static const rig::Material plain;
    const rig::Material& material = primitive.material == rig::absent ? plain : model.materials[primitive.material];
    const glm::vec3 color =
        material.baseColor * (primitive.colors.empty() ? glm::vec4(1.0F) : primitive.colors[vertex]);
    const rig::Texture& texture = material.baseColorTexture;
    const std::vector<glm::vec2>& uvs = texture.uvSet == 0 ? primitive.uvs : primitive.secondUvs;
    if (texture.image == rig::absent || uvs.empty() || model.images[texture.image].rgba.empty()) {
        return color;
    }
    const rig::Image& image = model.images[texture.image];
    const glm::vec2 uv = glm::fract(glm::vec2(texture.uvTransform * glm::vec3(uvs[vertex], 1.0F)));
    const glm::uvec2 size(image.width, image.height);
    const glm::uvec2 pixel =
        std::isfinite(uv.x + uv.y) ? glm::min(glm::uvec2(uv * glm::vec2(size)), size - 1U) : glm::uvec2(0);
    const std::uint8_t* rgba = &image.rgba[4 * (std::size_t{pixel.y} * size.x + pixel.x)];
    return color * glm::convertSRGBToLinear(glm::vec3(rgba[0], rgba[1], rgba[2]) / 255.0F);
}

} // namespace

glm::vec3 averageColorOf(const rig::Model& model) {
    glm::dvec4 sum(0.0);
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            for (std::size_t first = 0; first + 2 < primitive.indices.size(); first += 3) {
                const auto corner = [&](std::size_t index) {
                    return primitive.positions[primitive.indices[first + index]];
                };
                const float area = glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
                sum += area * glm::vec4(colorAt(model, primitive, primitive.indices[first]), 1.0F);
            }
        }
    }
    return std::isnormal(sum.w) ? glm::vec3(sum / sum.w) : glm::vec3(0.55F, 0.58F, 0.64F);
}

std::vector<Stick> stickFigureOf(const rig::Model& model) {
    const std::vector<rig::Joint>& joints = model.skeleton.joints;
    const bool hasBones = std::ranges::any_of(joints, &rig::Joint::isBone);
    const std::vector<bool> carries = findCarriers(model);
    const auto counts = [&](std::int32_t joint) {
        return joint != rig::absent && (joints[joint].isBone || !hasBones) && !joints[joint].isControl &&
               carries[joint];
    };
    std::vector<Affine> rest;
    rig::Bounds bounds;
    for (const rig::Joint& joint : joints) {
        rest.push_back(joint.parent == rig::absent ? toAffine(joint.rest) : rest[joint.parent] * toAffine(joint.rest));
        bounds.include(rest.back().position());
    }
    constexpr float leastShare = 0.07F;
    std::vector<float> reaches(joints.size()); // Of each joint, along its longest chain.
    std::vector<Stick> sticks;
    for (auto joint = static_cast<std::int32_t>(joints.size()); joint-- > 0;) {
        const std::int32_t parent = joints[joint].parent;
        if (!counts(joint) || !counts(parent)) {
            continue;
        }
        bool isOnlyChild = true;
        for (std::size_t other = parent + 1; other < model.skeleton.subtreeEnd(parent);
             other = model.skeleton.subtreeEnd(other)) {
            isOnlyChild = isOnlyChild && (std::cmp_equal(other, joint) || !counts(static_cast<std::int32_t>(other)));
        }
        const float reach = reaches[joint] + glm::distance(rest[joint].position(), rest[parent].position());
        reaches[parent] = std::max(reaches[parent], reach);
        const bool isFromGround = !counts(joints[parent].parent) &&
                                  glm::length(rest[parent].position()) < 0.01F * diagonalOf(bounds) && isOnlyChild &&
                                  reaches[joint] > 0.0F;
        // A short bone counts where it ends a chain with no others beside it, as the head and the toes do.
        const float length = reach - reaches[joint];
        if (!isFromGround && (reach > leastShare * diagonalOf(bounds) ||
                              (isOnlyChild && length > 0.4F * leastShare * diagonalOf(bounds)))) {
            sticks.push_back({static_cast<std::uint32_t>(parent), static_cast<std::uint32_t>(joint)});
        }
    }
    return sticks;
}

} // namespace sinew::render
