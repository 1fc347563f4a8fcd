#include <sinew/io/export/conform.h>

#include <sinew/rig/soundness.h>

#include <map>
#include <tuple>
#include <utility>

namespace sinew::io {
namespace {

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    return std::isnormal(glm::dot(vector, vector)) ? glm::normalize(vector) : fallback;
}

void conformDirections(rig::Primitive& primitive) {
    for (glm::vec3& normal : primitive.normals) {
        normal = unitOr(normal, {0.0F, 1.0F, 0.0F});
    }
    if (primitive.normals.empty()) {
        primitive.tangents.clear();
    }
    for (std::size_t vertex = 0; vertex < primitive.tangents.size(); ++vertex) {
        const glm::vec3 across = unitOr(glm::cross(primitive.normals[vertex], {0.0F, 1.0F, 0.0F}), {1.0F, 0.0F, 0.0F});
        glm::vec4& tangent = primitive.tangents[vertex];
        tangent = {unitOr(tangent, across), tangent.w < 0.0F ? -1.0F : 1.0F};
    }
}

void conformUvs(rig::Primitive& primitive, const rig::Material& material) {
    for (const rig::Texture* texture : rig::texturesOf(material)) {
        if (texture->image != rig::absent) {
            (texture->uvSet == 0 ? primitive.uvs : primitive.secondUvs)
                .resize(primitive.positions.size(), {0.0F, 0.0F});
        }
    }
    if (!primitive.secondUvs.empty()) {
        primitive.uvs.resize(primitive.positions.size(), {0.0F, 0.0F});
    }
}

/// All get the same lists, since three.js takes a missing one for a copy of the mesh's own.
void conformTargets(rig::Primitive& primitive, std::size_t count) {
    primitive.targets.resize(count);
    const bool hasNormals =
        std::ranges::any_of(primitive.targets, [](const auto& each) { return !each.normals.empty(); });
    for (rig::MorphTarget& target : primitive.targets) {
        target.positions.resize(primitive.positions.size(), glm::vec3(0.0F));
        target.normals.resize(hasNormals ? primitive.normals.size() : 0, glm::vec3(0.0F));
    }
}

/// Each joint comes once, heaviest first, and the weights add up to 1.
void conformInfluences(std::span<rig::Influence> influences) {
    double sum = 0.0;
    for (rig::Influence& influence : influences) {
        const float weight = std::max(std::exchange(influence.weight, 0.0F), 0.0F);
        std::ranges::find(influences, influence.skinJoint, &rig::Influence::skinJoint)->weight += weight;
        sum += weight;
    }
    if (sum == 0.0) {
        sum = influences.front().weight = 1.0F;
    }
    std::ranges::sort(influences, std::greater(), &rig::Influence::weight);
    for (rig::Influence& influence : influences) {
        influence.weight = static_cast<float>(influence.weight / sum);
        influence.skinJoint = influence.weight > 0.0F ? influence.skinJoint : 0;
    }
}

bool hasWeights(const rig::Primitive& primitive) {
    return primitive.influencesPerVertex > 0;
}

/// A part without weights follows the mesh's own joint, which has to join the skin for that.
void bindRigidParts(rig::Mesh& mesh, rig::Skin& skin, std::uint32_t joint) {
    const rig::Influence whole{static_cast<std::uint32_t>(skin.joints.size()), 1.0F};
    skin.joints.push_back(joint);
    skin.inverseBinds.emplace_back();
    for (rig::Primitive& primitive : mesh.primitives) {
        if (!hasWeights(primitive)) {
            primitive.influencesPerVertex = 1;
            primitive.influences.assign(primitive.positions.size(), whole);
        }
    }
}

void conformPrimitive(rig::Primitive& primitive, const rig::Mesh& mesh, const rig::Model& model, bool isSkinned) {
    conformDirections(primitive);
    conformUvs(primitive, primitive.material == rig::absent ? rig::Material() : model.materials[primitive.material]);
    conformTargets(primitive, mesh.targetNames.size());
    for (glm::vec4& color : primitive.colors) {
        color = glm::clamp(color, 0.0F, 1.0F);
    }
    if (!isSkinned) {
        primitive.influencesPerVertex = 0;
        primitive.influences.clear();
    }
    for (std::size_t first = 0; first < primitive.influences.size(); first += primitive.influencesPerVertex) {
        conformInfluences(std::span(primitive.influences).subspan(first, primitive.influencesPerVertex));
    }
}

} // namespace

void conformMeshes(rig::Model& model, Diagnostics& warnings) {
    for (rig::Mesh& mesh : model.meshes) {
        std::erase_if(mesh.primitives, [](const rig::Primitive& primitive) { return primitive.indices.empty(); });
    }
    std::vector<rig::Mesh> shown;
    std::vector<rig::MeshInstance> instances;
    // By the mesh, whether it is skinned, and the joint that its rigid parts are bound to.
    std::map<std::tuple<std::uint32_t, bool, std::int64_t>, std::uint32_t> variants;
    for (rig::MeshInstance instance : model.instances) {
        const rig::Mesh& source = model.meshes[instance.mesh];
        if (source.primitives.empty()) {
            addWarning(warnings, "mesh \"" + source.name + '"', "it has no triangles, and is left out");
            continue;
        }
        instance.skin = std::ranges::any_of(source.primitives, hasWeights) ? instance.skin : rig::absent;
        const bool isSkinned = instance.skin != rig::absent;
        const bool isMixed = isSkinned && !std::ranges::all_of(source.primitives, hasWeights);
        const auto [variant, isNew] = variants.try_emplace(
            {instance.mesh, isSkinned, isMixed ? std::int64_t{instance.joint} : rig::absent}, shown.size());
        if (isNew) {
            rig::Mesh& mesh = shown.emplace_back(source);
            if (isMixed) {
                bindRigidParts(mesh, model.skins[instance.skin], instance.joint);
            }
            for (rig::Primitive& primitive : mesh.primitives) {
                conformPrimitive(primitive, mesh, model, isSkinned);
            }
        }
        instance.mesh = variant->second;
        instances.push_back(instance);
    }
    model.meshes = std::move(shown);
    model.instances = std::move(instances);
}

} // namespace sinew::io
