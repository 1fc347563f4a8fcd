#include <sinew/io/assimp/scene.h>
#include <sinew/io/import/images.h>
#include <sinew/io/import/refusal.h>

#include <assimp/scene.h>

namespace sinew::io::assimp {
namespace {

rig::Wrap wrapFor(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Wrap) {
        return rig::Wrap::Repeat;
    }
    return mode == aiTextureMapMode_Mirror ? rig::Wrap::Mirror : rig::Wrap::Clamp;
}

/// The file's transform is for a V axis that points up, and ours points down.
glm::mat3 uvTransformFor(const aiUVTransform& transform) {
    const float cosine = std::cos(transform.mRotation);
    const float sine = std::sin(transform.mRotation);
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return flip *
           glm::mat3(transform.mScaling.x * glm::vec3(cosine, sine, 0),
                     transform.mScaling.y * glm::vec3(-sine, cosine, 0),
                     glm::vec3(transform.mTranslation.x, transform.mTranslation.y, 1)) *
           flip;
}

class SurfaceReader {
public:
    SurfaceReader(const aiScene& scene, ImageCache& images) : scene_(scene), images_(images) {}

    rig::Material read(const aiMaterial& source) {
        rig::Material material;
        aiString name;
        source.Get(AI_MATKEY_NAME, name);
        material.name = name.C_Str();
        // These formats have no rule for culling, and the programs that write them show both sides.
        material.doubleSided = true;
        material.baseColorTexture = readTexture(source, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
        material.normalTexture = readTexture(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
        material.emissiveTexture = readTexture(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        readColors(source, material);
        return material;
    }

private:
    /// A texture takes the place of its colour, which is then often left black.
    static void readColors(const aiMaterial& source, rig::Material& material) {
        aiColor3D color;
        if (material.baseColorTexture.image != rig::absent) {
            material.baseColor = glm::vec4(1.0F);
        } else if (source.GetTextureCount(aiTextureType_DIFFUSE) == 0 &&
                   source.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS) {
            material.baseColor = {color.r, color.g, color.b, 1.0F};
        }
        if (material.emissiveTexture.image != rig::absent) {
            material.emissive = glm::vec3(1.0F);
        } else if (source.GetTextureCount(aiTextureType_EMISSIVE) == 0 &&
                   source.Get(AI_MATKEY_COLOR_EMISSIVE, color) == AI_SUCCESS) {
            material.emissive = {color.r, color.g, color.b};
        }
        // Exporters disagree on which end is opaque, so a surface that would vanish is taken as opaque.
        if (float opacity = 1.0F;
            source.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && opacity > 0.01F && opacity < 0.99F) {
            material.baseColor.a = opacity;
            material.alphaMode = rig::AlphaMode::Blend;
        } else if (source.GetTextureCount(aiTextureType_OPACITY) > 0) {
            material.alphaMode = rig::AlphaMode::Mask;
        }
    }

    rig::Texture readTexture(const aiMaterial& source, std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            aiString path;
            unsigned uvSet = 0;
            std::array<aiTextureMapMode, 3> wraps{};
            if (source.GetTexture(type, 0, &path, nullptr, &uvSet, nullptr, nullptr, wraps.data()) == AI_SUCCESS &&
                path.length > 0) {
                aiUVTransform transform;
                source.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
                return {imageIndex(path.C_Str()), uvSet == 1 ? 1U : 0U, uvTransformFor(transform), wrapFor(wraps[0]),
                        wrapFor(wraps[1])};
            }
        }
        return {};
    }

    std::int32_t imageIndex(const std::string& path) {
        const aiTexture* embedded = scene_.GetEmbeddedTexture(path.c_str());
        // Without a height, the width counts the bytes of an image file.
        if (embedded == nullptr || embedded->mHeight != 0 || embedded->pcData == nullptr) {
            return images_.indexOfFile({path});
        }
        return images_.indexOf(
            path, path, [&] { return std::string(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth); });
    }

    const aiScene& scene_;
    ImageCache& images_;
};

} // namespace

void Scene::readMaterials(ImportedModel& draft) const {
    const std::span sources(scene_->mMaterials, scene_->mNumMaterials);
    std::vector<const aiMaterial*> used;
    std::map<std::int32_t, std::int32_t> newIndices;
    for (rig::Mesh& mesh : draft.model.meshes) {
        for (rig::Primitive& primitive : mesh.primitives) {
            const auto [entry, isNew] = newIndices.emplace(primitive.material, std::ssize(newIndices));
            if (isNew) {
                used.push_back(itemAt(sources, primitive.material, "material"));
            }
            primitive.material = entry->second;
        }
    }
    ImageCache::readMaterials(file_, draft, [&](ImageCache& images) {
        SurfaceReader reader(*scene_, images);
        std::vector<rig::Material> materials(used.size());
        std::ranges::transform(used, materials.begin(), [&](const aiMaterial* source) { return reader.read(*source); });
        return materials;
    });
}

} // namespace sinew::io::assimp
