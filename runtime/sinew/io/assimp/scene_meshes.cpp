#include <sinew/io/assimp/conversions.h>
#include <sinew/io/assimp/scene.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/weld.h>

#include <assimp/scene.h>

#include <algorithm>

namespace sinew::io::assimp {
namespace {

/// Empty for a list that the mesh does not have.
template <class Item>
auto convertList(const Item* items, std::size_t count, auto convert) {
    std::vector<decltype(convert(*items))> converted(items == nullptr ? 0 : count);
    std::transform(items, items + converted.size(), converted.begin(), convert);
    return converted;
}

std::vector<glm::vec3> vectorsOf(const aiVector3D* vectors, std::size_t count) {
    return convertList(vectors, count, [](const aiVector3D& vector) { return toGlm(vector); });
}

std::vector<glm::vec2> uvsOf(const aiMesh& mesh, std::size_t set) {
    return convertList(mesh.mTextureCoords[set], mesh.mNumVertices,
                       [](const aiVector3D& uv) { return glm::vec2(uv.x, 1.0F - uv.y); });
}

/// Empty where nothing changes, as for most parts of a body under a facial shape.
std::vector<glm::vec3> differences(std::vector<glm::vec3> shape, const std::vector<glm::vec3>& base, bool isRelative) {
    if (shape.size() != base.size() || shape == base) {
        return {};
    }
    for (std::size_t vertex = 0; vertex < shape.size() && !isRelative; ++vertex) {
        shape[vertex] -= base[vertex];
    }
    return shape;
}

void readMorphTargets(const aiMesh& source, rig::Primitive& primitive, rig::Mesh& mesh, std::vector<float>& weights) {
    const bool isRelative = static_cast<int>(source.mMethod) == aiMorphingMethod_MORPH_RELATIVE;
    for (const aiAnimMesh* shape : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
        const std::size_t index = std::ranges::find(mesh.targetNames, shape->mName.C_Str()) - mesh.targetNames.begin();
        if (index == mesh.targetNames.size()) {
            mesh.targetNames.emplace_back(shape->mName.C_Str());
            weights.push_back(shape->mWeight);
        }
        primitive.targets.resize(mesh.targetNames.size());
        primitive.targets[index] = {
            differences(vectorsOf(shape->mVertices, shape->mNumVertices), primitive.positions, isRelative),
            differences(vectorsOf(shape->mNormals, shape->mNumVertices), primitive.normals, isRelative)};
    }
}

std::uint32_t skinJointFor(rig::Skin& skin, std::uint32_t joint, const Affine& inverseBind) {
    std::uint32_t index = 0;
    while (index < skin.joints.size() &&
           (skin.joints[index] != joint || skin.inverseBinds[index].rows != inverseBind.rows)) {
        ++index;
    }
    if (index == skin.joints.size()) {
        skin.joints.push_back(joint);
        skin.inverseBinds.push_back(inverseBind);
    }
    return index;
}

using VertexInfluences = std::vector<std::vector<rig::Influence>>;

VertexInfluences readBones(const aiMesh& source, const Scene::JointFinder& findJoint, rig::Skin& skin,
                           Diagnostics& warnings) {
    VertexInfluences vertices(source.mNumVertices);
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const std::int32_t joint = findJoint(bone->mName.C_Str());
        if (joint == rig::absent) {
            addWarning(warnings, "mesh \"" + skin.name + "\"",
                       fmt::format("it is weighted to \"{}\", which is not in the file. Export it with its skeleton",
                                   bone->mName.C_Str()));
            continue;
        }
        const std::uint32_t skinJoint = skinJointFor(skin, joint, toAffine(toGlm(bone->mOffsetMatrix)));
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mWeight > 0.0F) {
                itemAt(vertices, weight.mVertexId, "vertex").push_back({skinJoint, weight.mWeight});
            }
        }
    }
    return vertices;
}

/// A vertex that no bone moves stays with the mesh's own joint.
void setInfluences(VertexInfluences vertices, std::uint32_t meshJoint, rig::Skin& skin, rig::Primitive& primitive) {
    for (const std::vector<rig::Influence>& influences : vertices) {
        primitive.influencesPerVertex = std::max<std::uint32_t>(primitive.influencesPerVertex, influences.size());
    }
    for (std::vector<rig::Influence>& influences : vertices) {
        if (influences.empty() && primitive.influencesPerVertex > 0) {
            influences.push_back({skinJointFor(skin, meshJoint, Affine()), 1.0F});
        }
        influences.resize(primitive.influencesPerVertex);
        primitive.influences.insert(primitive.influences.end(), influences.begin(), influences.end());
    }
}

rig::Primitive readSurface(const aiMesh& source, const std::string& name, Diagnostics& warnings) {
    rig::Primitive primitive;
    primitive.positions = vectorsOf(source.mVertices, source.mNumVertices);
    primitive.normals = vectorsOf(source.mNormals, source.mNumVertices);
    primitive.uvs = uvsOf(source, 0);
    primitive.secondUvs = uvsOf(source, 1);
    primitive.colors = convertList(source.mColors[0], source.mNumVertices, [](const aiColor4D& color) {
        return glm::vec4(color.r, color.g, color.b, color.a);
    });
    primitive.material = static_cast<std::int32_t>(source.mMaterialIndex);
    bool hasLines = false;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        hasLines = hasLines || face.mNumIndices != 3;
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices == 3 ? 3 : 0)) {
            itemAt(primitive.positions, index, "vertex");
            primitive.indices.push_back(index);
        }
    }
    if (hasLines) {
        addWarning(warnings, "mesh \"" + name + "\"", "its points and lines are not drawn. Only triangles are");
    }
    return primitive;
}

} // namespace

void Scene::readMesh(const aiNode& node, std::uint32_t joint, const JointFinder& findJoint,
                     ImportedModel& draft) const {
    if (node.mNumMeshes == 0) {
        return;
    }
    rig::Model& model = draft.model;
    rig::Mesh mesh{model.skeleton.joints[joint].name};
    rig::Skin skin{mesh.name};
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& source = *scene_->mMeshes[index];
        rig::Primitive primitive = readSurface(source, mesh.name, draft.warnings);
        setInfluences(readBones(source, findJoint, skin, draft.warnings), joint, skin, primitive);
        readMorphTargets(source, primitive, mesh, model.restMorphWeights);
        weldVertices(primitive);
        mesh.primitives.push_back(std::move(primitive));
    }
    rig::MeshInstance& instance = model.instances.emplace_back();
    instance.joint = joint;
    instance.mesh = static_cast<std::uint32_t>(model.meshes.size());
    model.meshes.push_back(std::move(mesh));
    if (!skin.joints.empty()) {
        instance.skin = static_cast<std::int32_t>(model.skins.size());
        model.skins.push_back(std::move(skin));
    }
}

} // namespace sinew::io::assimp
