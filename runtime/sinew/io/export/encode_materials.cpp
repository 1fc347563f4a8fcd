#include <sinew/io/export/encode_surfaces.h>

#include <sinew/io/png.h>
#include <sinew/rig/soundness.h>

#include <set>

namespace sinew::io {
namespace {

int wrapCode(rig::Wrap wrap) {
    constexpr std::array codes{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    return codes.at(static_cast<std::size_t>(wrap));
}

tinygltf::Value pairValue(glm::dvec2 pair) {
    return tinygltf::Value(tinygltf::Value::Array{tinygltf::Value(pair.x), tinygltf::Value(pair.y)});
}

/// The index of an equal item, which is added if there is none.
template <class Item>
int indexAmong(std::vector<Item>& items, const Item& item) {
    const auto index = std::ranges::find(items, item) - items.begin();
    if (index == std::ssize(items)) {
        items.push_back(item);
    }
    return static_cast<int>(index);
}

class MaterialEncoder {
public:
    MaterialEncoder(const std::map<std::int32_t, int>& images, GlbDraft& draft) : images_(images), draft_(draft) {}

    int encode(const rig::Material& source) {
        place_ = "material \"" + source.name + '"';
        tinygltf::Material material;
        tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
        const glm::vec4 color = glm::clamp(source.baseColor, 0.0F, 1.0F);
        material.name = source.name;
        pbr.baseColorFactor = {color.r, color.g, color.b, color.a};
        pbr.metallicFactor = std::clamp(source.metallic, 0.0F, 1.0F);
        pbr.roughnessFactor = std::clamp(source.roughness, 0.0F, 1.0F);
        encodeTexture(source.baseColorTexture, pbr.baseColorTexture);
        encodeTexture(source.metallicRoughnessTexture, pbr.metallicRoughnessTexture);
        encodeTexture(source.normalTexture, material.normalTexture);
        encodeTexture(source.occlusionTexture, material.occlusionTexture);
        encodeTexture(source.emissiveTexture, material.emissiveTexture);
        material.normalTexture.scale = source.normalScale;
        material.occlusionTexture.strength = std::clamp(source.occlusionStrength, 0.0F, 1.0F);
        material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}.at(static_cast<std::size_t>(source.alphaMode));
        material.alphaCutoff = source.alphaMode == rig::AlphaMode::Mask ? std::max(source.alphaCutoff, 0.0F) : 0.5;
        material.doubleSided = source.doubleSided;
        encodeEmission(glm::max(source.emissive, 0.0F), material);
        if (source.unlit) {
            extend(material.extensions, "KHR_materials_unlit", {});
        }
        std::vector<tinygltf::Material>& materials = draft_.document().materials;
        draft_.setExtras("materials", materials.size(), draft_.parseExtras(source.extras, place_));
        materials.push_back(std::move(material));
        return static_cast<int>(materials.size() - 1);
    }

private:
    void extend(tinygltf::ExtensionMap& extensions, const std::string& name, tinygltf::Value::Object content) {
        draft_.useExtension(name);
        extensions[name] = tinygltf::Value(std::move(content));
    }

    void encodeEmission(glm::dvec3 emissive, tinygltf::Material& material) {
        const double strength = std::max({emissive.r, emissive.g, emissive.b, 1.0});
        material.emissiveFactor = {emissive.r / strength, emissive.g / strength, emissive.b / strength};
        if (strength > 1.0) {
            extend(material.extensions, "KHR_materials_emissive_strength",
                   {{"emissiveStrength", tinygltf::Value(strength)}});
        }
    }

    tinygltf::Value::Object encodeUvTransform(const glm::mat3& matrix) {
        const glm::dvec2 u(matrix[0].x, matrix[0].y);
        const glm::dvec2 v(matrix[1].x, matrix[1].y);
        if (std::abs(glm::dot(u, v)) > 1e-3 * glm::length(u) * glm::length(v)) {
            draft_.warn(place_, "a texture's transform has a shear, which glTF cannot hold and which is dropped");
        }
        // Counter-clockwise in an image whose V axis points down.
        const double angle = u != glm::dvec2(0.0) ? std::atan2(-u.y, u.x) : std::atan2(v.x, v.y);
        const glm::dvec2 scale(glm::length(u), v.x * std::sin(angle) + v.y * std::cos(angle));
        return {{"offset", pairValue({matrix[2].x, matrix[2].y})},
                {"rotation", tinygltf::Value(angle)},
                {"scale", pairValue(scale)}};
    }

    template <class TextureInfo>
    void encodeTexture(const rig::Texture& source, TextureInfo& info) {
        if (source.image == rig::absent) {
            return;
        }
        tinygltf::Sampler sampler;
        sampler.magFilter = source.nearest ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        sampler.wrapS = wrapCode(source.wrapU);
        sampler.wrapT = wrapCode(source.wrapV);
        tinygltf::Texture texture;
        texture.sampler = indexAmong(draft_.document().samplers, sampler);
        texture.source = images_.at(source.image);
        info.index = indexAmong(draft_.document().textures, texture);
        info.texCoord = static_cast<int>(source.uvSet);
        if (source.uvTransform != glm::mat3(1.0F)) {
            extend(info.extensions, "KHR_texture_transform", encodeUvTransform(source.uvTransform));
        }
    }

    const std::map<std::int32_t, int>& images_;
    GlbDraft& draft_;
    std::string place_;
};

Result<void> encodeImage(const rig::Image& source, GlbDraft& draft) {
    return encodePng(source).map([&](const std::string& png) {
        tinygltf::Image& image = draft.document().images.emplace_back();
        image.name = source.name;
        image.mimeType = "image/png";
        image.bufferView = draft.addView(std::as_bytes(std::span(png)));
    });
}

} // namespace

Result<std::vector<int>> encodeMaterials(const rig::Model& model, std::span<const rig::Image> images,
                                         const Monitor& monitor, GlbDraft& draft) {
    std::set<std::int32_t> used;
    for (const rig::Mesh& mesh : model.meshes) {
        std::ranges::transform(mesh.primitives, std::inserter(used, used.end()), &rig::Primitive::material);
    }
    used.erase(rig::absent);
    std::map<std::int32_t, int> imageIndices;
    MaterialEncoder encoder(imageIndices, draft);
    std::vector<int> indices(model.materials.size(), rig::absent);
    for (const std::int32_t material : used) {
        for (const rig::Texture* texture : rig::texturesOf(model.materials[material])) {
            const auto count = static_cast<int>(imageIndices.size());
            if (texture->image == rig::absent || !imageIndices.try_emplace(texture->image, count).second) {
                continue;
            }
            const Result<void> encoded =
                monitor.report(count / static_cast<double>(images.size()), "Writing textures").and_then([&] {
                    return encodeImage(images[texture->image], draft);
                });
            if (!encoded) {
                return tl::unexpected(encoded.error());
            }
        }
        indices[material] = encoder.encode(model.materials[material]);
    }
    return indices;
}

} // namespace sinew::io
