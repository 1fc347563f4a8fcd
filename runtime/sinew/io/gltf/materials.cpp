#include <sinew/io/gltf/document.h>
#include <sinew/io/gltf/parts.h>
#include <sinew/io/gltf/values.h>
#include <sinew/io/import/images.h>
#include <sinew/io/import/text.h>

namespace sinew::io::gltf {
namespace {

rig::Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        return rig::Wrap::Clamp;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? rig::Wrap::Mirror : rig::Wrap::Repeat;
}

glm::mat3 uvTransformOf(const tinygltf::Value& transform) {
    const glm::vec2 offset = floatsOr(numbersIn(member(transform, "offset")), glm::vec2(0.0F), "offset");
    const glm::vec2 scale = floatsOr(numbersIn(member(transform, "scale")), glm::vec2(1.0F), "scale");
    const auto angle = static_cast<float>(numberOr(member(transform, "rotation"), 0.0));
    // Counter-clockwise in an image whose V axis points down.
    return {scale.x * glm::vec3(std::cos(angle), -std::sin(angle), 0.0F),
            scale.y * glm::vec3(std::sin(angle), std::cos(angle), 0.0F), glm::vec3(offset, 1.0F)};
}

std::string copyOf(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

class MaterialReader {
public:
    MaterialReader(const tinygltf::Model& document, ImageCache& images, Diagnostics& warnings)
        : document_(document), warnings_(warnings), images_(images) {}

    rig::Material read(const tinygltf::Material& source) {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        const tinygltf::Value& strength = extension(source.extensions, "KHR_materials_emissive_strength");
        place_ = "material \"" + source.name + "\"";
        rig::Material material;
        material.name = source.name;
        material.extras = source.extras_json_string;
        material.baseColor = floatsOr(pbr.baseColorFactor, glm::vec4(1.0F), "baseColorFactor");
        material.metallic = static_cast<float>(pbr.metallicFactor);
        material.roughness = static_cast<float>(pbr.roughnessFactor);
        material.emissive = floatsOr(source.emissiveFactor, glm::vec3(0.0F), "emissiveFactor") *
                            static_cast<float>(numberOr(member(strength, "emissiveStrength"), 1.0));
        material.baseColorTexture = readTexture(pbr.baseColorTexture);
        material.metallicRoughnessTexture = readTexture(pbr.metallicRoughnessTexture);
        material.normalTexture = readTexture(source.normalTexture);
        material.occlusionTexture = readTexture(source.occlusionTexture);
        material.emissiveTexture = readTexture(source.emissiveTexture);
        material.normalScale = static_cast<float>(source.normalTexture.scale);
        material.occlusionStrength = static_cast<float>(source.occlusionTexture.strength);
        material.alphaMode = source.alphaMode == "MASK"    ? rig::AlphaMode::Mask
                             : source.alphaMode == "BLEND" ? rig::AlphaMode::Blend
                                                           : rig::AlphaMode::Opaque;
        material.alphaCutoff = static_cast<float>(source.alphaCutoff);
        material.doubleSided = source.doubleSided;
        material.unlit = source.extensions.contains("KHR_materials_unlit");
        // These factors are meant to be masked by their images: alone they give a glowing or all-metal surface.
        if (source.emissiveTexture.index >= 0 && material.emissiveTexture.image == rig::absent) {
            material.emissive = glm::vec3(0.0F);
        }
        if (pbr.metallicRoughnessTexture.index >= 0 && material.metallicRoughnessTexture.image == rig::absent) {
            material.metallic = 0.0F;
        }
        const tinygltf::Value& glossy = extension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
        if (source.extensions.contains("KHR_materials_pbrSpecularGlossiness")) {
            convertSpecularGlossiness(glossy, material);
        }
        return material;
    }

private:
    /// A strong specular colour over a dark diffuse one is taken as metal.
    void convertSpecularGlossiness(const tinygltf::Value& source, rig::Material& material) {
        const glm::vec4 diffuse =
            floatsOr(numbersIn(member(source, "diffuseFactor")), glm::vec4(1.0F), "diffuseFactor");
        const glm::vec3 specular =
            floatsOr(numbersIn(member(source, "specularFactor")), glm::vec3(1.0F), "specularFactor");
        const auto glossiness = static_cast<float>(numberOr(member(source, "glossinessFactor"), 1.0));
        // These two factors are meant to be masked by that image.
        const bool isMasked = member(source, "specularGlossinessTexture").IsObject();
        const auto brightest = [](glm::vec3 color) {
            return std::clamp(std::max({color.r, color.g, color.b}), 0.0F, 1.0F);
        };
        material.metallic = isMasked || brightest(specular) < 0.2F ? 0.0F : 1.0F - brightest(diffuse);
        material.roughness = 1.0F - glossiness * (isMasked ? 0.5F : 1.0F);
        material.baseColor = {glm::mix(glm::vec3(diffuse), specular, material.metallic), diffuse.a};
        material.metallicRoughnessTexture = {};
        const tinygltf::Value& texture = member(source, "diffuseTexture");
        const int index = integerOr(member(texture, "index"), -1);
        material.baseColorTexture = index < 0
                                        ? rig::Texture()
                                        : readTexture(index, integerOr(member(texture, "texCoord"), 0),
                                                      member(member(texture, "extensions"), "KHR_texture_transform"));
        addWarning(
            warnings_, "KHR_materials_pbrSpecularGlossiness",
            "such materials keep their colours, but their shine is approximate. Export them as metallic-roughness");
    }

    template <class TextureInfo>
    rig::Texture readTexture(const TextureInfo& info) {
        return info.index < 0
                   ? rig::Texture()
                   : readTexture(info.index, info.texCoord, extension(info.extensions, "KHR_texture_transform"));
    }

    rig::Texture readTexture(int index, int texCoord, const tinygltf::Value& transform) {
        const int uvSet = integerOr(member(transform, "texCoord"), texCoord);
        const int image = index < std::ssize(document_.textures) ? document_.textures[index].source : -1;
        if (image < 0 || image >= std::ssize(document_.images)) {
            addWarning(warnings_, place_, "a texture has no PNG or JPEG image, and is left out. Export it with one");
            return {};
        }
        if (uvSet < 0 || uvSet > 1) {
            addWarning(warnings_, place_,
                       fmt::format("a texture uses UV set {}, and is left out. Move it to set 0 or 1", uvSet));
            return {};
        }
        rig::Texture texture{imageIndex(image), static_cast<std::uint32_t>(uvSet), uvTransformOf(transform)};
        if (const int sampler = document_.textures[index].sampler;
            sampler >= 0 && sampler < std::ssize(document_.samplers)) {
            texture.wrapU = wrapOf(document_.samplers[sampler].wrapS);
            texture.wrapV = wrapOf(document_.samplers[sampler].wrapT);
            texture.nearest = document_.samplers[sampler].magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
        }
        return texture;
    }

    std::int32_t imageIndex(int index) {
        const tinygltf::Image& image = document_.images[index];
        const std::string number = "#" + std::to_string(index);
        if (image.uri.empty() || image.uri.starts_with("data:")) {
            return images_.indexOf(number, image.name.empty() ? number : image.name, [&] {
                return image.uri.empty() ? copyOf(viewBytes(document_, image.bufferView))
                                         : copyOf(decodeDataUri(image.uri));
            });
        }
        // Not every exporter escapes the name.
        return images_.indexOfFile({percentDecoded(image.uri), image.uri});
    }

    const tinygltf::Model& document_;
    Diagnostics& warnings_;
    ImageCache& images_;
    std::string place_;
};

} // namespace

void readMaterials(const tinygltf::Model& document, const SourceFile& file, ImportedModel& draft) {
    ImageCache::readMaterials(file, draft, [&](ImageCache& images) {
        MaterialReader reader(document, images, draft.warnings);
        std::vector<rig::Material> materials(document.materials.size());
        std::ranges::transform(document.materials, materials.begin(),
                               [&](const tinygltf::Material& source) { return reader.read(source); });
        return materials;
    });
}

} // namespace sinew::io::gltf
