#include <sinew/gpu/palette.h>

namespace sinew::gpu {
namespace {

/// The vertex with its morph targets at their least and their most.
rig::Bounds reachOf(const rig::Primitive& primitive, std::size_t vertex) {
    rig::Bounds reach{primitive.positions[vertex], primitive.positions[vertex]};
    for (const rig::MorphTarget& target : primitive.targets) {
        const glm::vec3 offset = target.positions.empty() ? glm::vec3(0.0F) : target.positions[vertex];
        reach = {reach.min + glm::min(offset, 0.0F), reach.max + glm::max(offset, 0.0F)};
    }
    return reach;
}

} // namespace

Palette::Palette(const DefinitionData& definition, bool keepsJoints) {
    const rig::Model& model = *definition.model;
    const auto propsOver = [&](std::uint32_t joint) {
        std::uint32_t bits = 0;
        for (std::uint32_t prop = 0; prop < std::min<std::size_t>(definition.rig.props.size(), mostProps); ++prop) {
            bits |= definition.rig.isWithin(joint, definition.rig.props[prop].joint) ? 1U << prop : 0U;
        }
        return bits;
    };
    const auto next = [&] { return static_cast<std::uint32_t>(entries.size()); };
    for (std::int32_t index = 0; index < std::ssize(model.skins); ++index) {
        // A skin that the body shares with a prop stays.
        std::uint32_t props = ~0U;
        for (const rig::MeshInstance& instance : model.instances) {
            props &= instance.skin == index ? propsOver(instance.joint) : ~0U;
        }
        firstOfSkin.push_back(next());
        for (const rig::Skin& skin = model.skins[index]; const std::uint32_t& joint : skin.joints) {
            entries.push_back({joint, props, skin.inverseBinds[&joint - skin.joints.data()]});
        }
    }
    for (const rig::MeshInstance& instance : model.instances) {
        const bool isAllSkinned =
            std::ranges::all_of(model.meshes[instance.mesh].primitives,
                                [&](const rig::Primitive& primitive) { return isSkinned(instance, primitive); });
        ofRigidMesh.push_back(isAllSkinned ? none : next());
        if (!isAllSkinned) {
            entries.push_back({instance.joint, propsOver(instance.joint)});
        }
    }
    firstJoint = next();
    for (std::uint32_t joint = 0; joint < model.skeleton.joints.size() && keepsJoints; ++joint) {
        entries.push_back({joint});
    }
}

std::vector<Part> Palette::parts(const rig::Model& model) const {
    std::vector<Part> all;
    for (const rig::MeshInstance& instance : model.instances) {
        const std::vector<rig::Primitive>& primitives = model.meshes[instance.mesh].primitives;
        for (const rig::Primitive& primitive : primitives) {
            const bool hasSkin = isSkinned(instance, primitive);
            const bool hasMaterial = primitive.material != rig::absent;
            all.push_back(
                {.joint = {instance.joint},
                 .primitive = static_cast<std::uint32_t>(&primitive - primitives.data()),
                 .material = hasMaterial ? model.materials[primitive.material].name : std::string_view(),
                 .firstVertex = all.empty() ? 0 : all.back().firstVertex + all.back().vertexCount,
                 .vertexCount = primitive.positions.size(),
                 .indices = primitive.indices,
                 .uvs = primitive.uvs,
                 .firstMatrix = hasSkin ? firstOfSkin[instance.skin] : ofRigidMesh[&instance - model.instances.data()],
                 .firstMorph = instance.firstMorph,
                 .isSkinned = hasSkin,
                 .usesDualQuaternions = hasSkin && instance.usesDualQuaternions});
        }
    }
    return all;
}

std::vector<rig::Bounds> Palette::boxes(const rig::Model& model) const {
    std::vector<rig::Bounds> all(entries.size());
    std::vector<bool> bulges(entries.size());
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            const std::size_t count = isSkinned(instance, primitive) ? primitive.influencesPerVertex : 0;
            for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
                const rig::Bounds reach = reachOf(primitive, vertex);
                const auto include = [&](std::uint32_t entry) {
                    all[entry].include(reach.min);
                    all[entry].include(reach.max);
                    bulges[entry] = bulges[entry] || (count > 1 && instance.usesDualQuaternions);
                };
                if (count == 0) {
                    include(ofRigidMesh[&instance - model.instances.data()]);
                }
                for (std::size_t each = 0; each < count; ++each) {
                    if (const auto [joint, weight] = primitive.influences[vertex * count + each]; weight > 0.0F) {
                        include(firstOfSkin[instance.skin] + joint);
                    }
                }
            }
        }
    }
    for (std::size_t entry = 0; entry < all.size(); ++entry) {
        // Dual quaternions take a vertex along an arc, outside the places that its joints give it.
        if (const float margin = 0.5F * glm::distance(all[entry].min, all[entry].max); bulges[entry]) {
            all[entry] = {all[entry].min - margin, all[entry].max + margin};
        }
        if (model.instances.empty()) {
            all[entry].include(glm::vec3(0.0F));
        }
    }
    return all;
}

} // namespace sinew::gpu
