#include <editor/transport/crowd_picking.h>

#include <editor/transport/stage_rigging.h>
#include <sinew/character/definition_data.h>
#include <sinew/render/box.h>
#include <sinew/render/mesh_envelope.h>
#include <sinew/render/stick_figure.h>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace sinew::editor {
namespace {

constexpr float missed = std::numeric_limits<float>::infinity();

/// As seen along the ray, which is then a point.
glm::vec3 across(const render::Ray& ray, glm::vec3 offset) {
    return offset - glm::dot(offset, ray.direction) * ray.direction;
}

/// With the next: how far along the ray.
float hitOfSticks(const rig::PosedModel& pose, std::span<const render::Stick> sticks, const render::Ray& ray,
                  float thickness) {
    for (const auto& [from, to] : sticks) {
        const glm::vec3 head = pose.joints[from].position() - ray.origin;
        const glm::vec3 tail = pose.joints[to].position() - ray.origin;
        const glm::vec3 along = across(ray, tail - head);
        const glm::vec3 nearest = glm::mix(
            head, tail,
            std::clamp(-glm::dot(across(ray, head), along) / std::max(glm::dot(along, along), 1e-20F), 0.0F, 1.0F));
        if (glm::length(across(ray, nearest)) < thickness && glm::dot(nearest, ray.direction) > 0.0F) {
            return glm::dot(nearest, ray.direction);
        }
    }
    return missed;
}

float hitOfMeshes(const rig::Model& model, const rig::PosedModel& pose, const render::Ray& ray) {
    float nearest = missed;
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            const std::vector<glm::vec3> points = rig::posedPositions(pose, instance, primitive);
            for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
                const auto corner = [&](std::size_t index) { return points[primitive.indices[first + index]]; };
                glm::vec2 place;
                if (float distance = 0.0F; glm::intersectRayTriangle(ray.origin, ray.direction, corner(0), corner(1),
                                                                     corner(2), place, distance) &&
                                           distance > 0.0F) {
                    nearest = std::min(nearest, distance);
                }
            }
        }
    }
    return nearest;
}

} // namespace

Character* pickFromCrowd(std::span<Character> others, const Character& own, const render::Ray& ray, float size) {
    const rig::Model& model = *own.definition()->data().model;
    const std::vector<render::Stick> sticks = render::stickFigureOf(model);
    const render::MeshEnvelope envelope(model);
    std::vector<std::pair<float, Character*>> near{{0.0F, nullptr}};
    for (Character& character : others) {
        if (const glm::vec3 offset = glm::vec3(character.placement().position) - ray.origin;
            glm::length(across(ray, offset)) < 4.0F * size) {
            near.emplace_back(glm::dot(offset, ray.direction), &character);
        }
    }
    std::ranges::sort(near);
    std::pair<float, Character*> byMesh(missed, nullptr);
    std::pair<float, Character*> byStick(missed, nullptr);
    // Skinning on the CPU is slow, and those further back are drawn as sticks.
    int meshesLeft = 24;
    for (const auto& [depth, character] : near) {
        if (character != nullptr) {
            character->updatePose();
        }
        const rig::PosedModel pose = riggedPose(character != nullptr ? *character : own).pose;
        const rig::Bounds box = envelope.bounds(pose);
        if (!box.isEmpty() && depth < byMesh.first + size &&
            glm::length(across(ray, render::centerOf(box) - ray.origin)) < 0.5F * render::diagonalOf(box) &&
            meshesLeft-- > 0) {
            byMesh = std::min(byMesh, {hitOfMeshes(model, pose, ray), character});
        }
        byStick = std::min(byStick, {hitOfSticks(pose, sticks, ray, 0.07F * size), character});
    }
    const auto [distance, found] = byMesh.first < missed ? byMesh : byStick;
    return distance < missed ? found : nullptr;
}

} // namespace sinew::editor
