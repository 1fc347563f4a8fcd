#include <sinew/io/import/finish.h>
#include <sinew/io/import/refusal.h>
#include <sinew/rig/soundness.h>

namespace sinew::io {
namespace {

void checkVertexLists(const rig::Primitive& primitive, const rig::Mesh& mesh) {
    const std::size_t count = primitive.positions.size();
    const auto fits = [&](const auto& list) { return list.empty() || list.size() == count; };
    bool isEven = fits(primitive.normals) && fits(primitive.tangents) && fits(primitive.uvs) &&
                  fits(primitive.secondUvs) && fits(primitive.colors) &&
                  primitive.influences.size() == count * primitive.influencesPerVertex;
    bool isSound = rig::allFinite<glm::vec3>(primitive.positions);
    for (const rig::MorphTarget& target : primitive.targets) {
        isEven = isEven && fits(target.positions) && fits(target.normals);
        isSound = isSound && rig::allFinite<glm::vec3>(target.positions);
    }
    if (!isEven) {
        refuseDamaged("the vertex lists of mesh \"{}\" differ in length", mesh.name);
    }
    if (!isSound) {
        refuseDamaged("mesh \"{}\" has a position that is not finite", mesh.name);
    }
    if (std::ranges::any_of(primitive.indices, [&](std::uint32_t index) { return index >= count; })) {
        refuseDamaged("a triangle of mesh \"{}\" uses a vertex beyond the {} that it has", mesh.name, count);
    }
}

/// Exporters write such values for degenerate faces, where they do not show.
template <class Vector>
void zeroWhatIsNotFinite(std::vector<Vector>& list) {
    std::ranges::replace_if(list, [](const Vector& item) { return !rig::isFinite(item); }, Vector(0.0F));
}

bool hasDirection(glm::vec3 vector) {
    return std::isnormal(glm::dot(vector, vector));
}

/// Gives every normal unit length. One without a direction takes that of a face at its vertex.
void finishNormals(rig::Primitive& primitive) {
    if (!std::ranges::all_of(primitive.normals, hasDirection)) {
        for (std::size_t corner = 0; corner < primitive.indices.size(); ++corner) {
            const std::uint32_t* face = &primitive.indices[corner - corner % 3];
            const std::vector<glm::vec3>& points = primitive.positions;
            if (glm::vec3& normal = primitive.normals[primitive.indices[corner]]; !hasDirection(normal)) {
                normal = glm::cross(points[face[1]] - points[face[0]], points[face[2]] - points[face[0]]);
            }
        }
    }
    for (glm::vec3& normal : primitive.normals) {
        normal = hasDirection(normal) ? glm::normalize(normal) : glm::vec3(0.0F, 1.0F, 0.0F);
    }
}

/// Returns how many have any weight. A vertex without weight follows its first joint.
std::size_t normaliseInfluences(std::span<rig::Influence> influences) {
    const std::uint32_t firstJoint = influences.front().skinJoint;
    double sum = 0.0;
    for (rig::Influence& influence : influences) {
        influence = std::isnormal(influence.weight) && influence.weight > 0.0F ? influence : rig::Influence();
        sum += influence.weight;
    }
    if (sum == 0.0) {
        influences.front() = {firstJoint, 1.0F};
        return 1;
    }
    std::ranges::sort(influences, [](rig::Influence a, rig::Influence b) {
        return a.weight != b.weight ? a.weight > b.weight : a.skinJoint < b.skinJoint;
    });
    for (rig::Influence& influence : influences) {
        influence.weight = static_cast<float>(influence.weight / sum);
    }
    return std::ranges::count_if(influences, [](rig::Influence influence) { return influence.weight > 0.0F; });
}

void finishInfluences(rig::Primitive& primitive) {
    const std::size_t stride = primitive.influencesPerVertex;
    const std::span all(primitive.influences);
    std::size_t widest = 0;
    for (std::size_t first = 0; first < all.size(); first += stride) {
        widest = std::max(widest, normaliseInfluences(all.subspan(first, stride)));
    }
    std::vector<rig::Influence> packed;
    packed.reserve(primitive.positions.size() * widest);
    for (std::size_t first = 0; first < all.size(); first += stride) {
        packed.insert(packed.end(), &all[first], &all[first] + widest);
    }
    primitive.influences = std::move(packed);
    primitive.influencesPerVertex = static_cast<std::uint32_t>(widest);
}

void finishPrimitive(rig::Primitive& primitive, const rig::Mesh& mesh) {
    primitive.indices.resize(primitive.indices.size() / 3 * 3);
    if (!primitive.targets.empty()) {
        primitive.targets.resize(mesh.targetNames.size());
    }
    checkVertexLists(primitive, mesh);
    finishNormals(primitive);
    finishInfluences(primitive);
    zeroWhatIsNotFinite(primitive.tangents);
    zeroWhatIsNotFinite(primitive.uvs);
    zeroWhatIsNotFinite(primitive.secondUvs);
    zeroWhatIsNotFinite(primitive.colors);
    for (rig::MorphTarget& target : primitive.targets) {
        zeroWhatIsNotFinite(target.normals);
    }
}

void finishSkin(const rig::Skin& skin, rig::Skeleton& skeleton) {
    if (skin.inverseBinds.size() != skin.joints.size() || !rig::allFinite<Affine>(skin.inverseBinds)) {
        refuseDamaged("skin \"{}\" lacks a finite inverse bind matrix for one of its joints", skin.name);
    }
    for (const std::uint32_t joint : skin.joints) {
        skeleton.joints[joint].isBone = true;
    }
}

void checkSkinFits(const rig::Mesh& mesh, const rig::Skin& skin) {
    for (const rig::Primitive& primitive : mesh.primitives) {
        for (const rig::Influence& influence : primitive.influences) {
            if (influence.skinJoint >= skin.joints.size()) {
                refuseDamaged("mesh \"{}\" is weighted to joint {}, but its skin has {} joints", mesh.name,
                              influence.skinJoint, skin.joints.size());
            }
        }
    }
}

void finishInstances(rig::Model& model) {
    std::uint32_t morphCount = 0;
    for (rig::MeshInstance& instance : model.instances) {
        const rig::Mesh& mesh = itemAt(model.meshes, instance.mesh, "mesh");
        if (instance.skin != rig::absent) {
            checkSkinFits(mesh, itemAt(model.skins, instance.skin, "skin"));
        }
        instance.firstMorph = morphCount;
        morphCount += static_cast<std::uint32_t>(mesh.targetNames.size());
    }
    model.restMorphWeights.resize(morphCount);
    if (!rig::allFinite<float>(model.restMorphWeights)) {
        refuseDamaged("a morph weight is not finite");
    }
}

} // namespace

void finishMeshes(rig::Model& model) {
    for (rig::Mesh& mesh : model.meshes) {
        for (rig::Primitive& primitive : mesh.primitives) {
            finishPrimitive(primitive, mesh);
            if (primitive.material != rig::absent) {
                itemAt(model.materials, primitive.material, "material");
            }
        }
        std::erase_if(mesh.primitives, [](const rig::Primitive& primitive) { return primitive.indices.empty(); });
    }
    for (const rig::Skin& skin : model.skins) {
        finishSkin(skin, model.skeleton);
    }
    finishInstances(model);
}

} // namespace sinew::io
