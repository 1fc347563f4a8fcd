#include <sinew/io/blend/looks.h>

#include <sinew/io/import/images.h>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

namespace sinew::io::blend {
namespace {

class MaterialReader {
public:
    MaterialReader(const Answer& scene, const Parts& parts, ImageCache& cache)
        : images_(scene.header.at("images")), parts_(parts), cache_(cache) {}

    rig::Material read(const nlohmann::json& json) {
        rig::Material material{.name = json.at("name"),
                               .baseColor = glm::make_vec4(json.at("baseColor").get<std::array<float, 4>>().data()),
                               .metallic = json.at("metallic"),
                               .roughness = json.at("roughness"),
                               .emissive = glm::make_vec3(json.value("emissive", std::array<float, 3>{}).data()),
                               .baseColorTexture = texture(json, "baseColorTexture"),
                               .metallicRoughnessTexture = texture(json, "roughnessTexture"),
                               .normalTexture = texture(json, "normalTexture"),
                               // Until packRoughness has used it.
                               .occlusionTexture = texture(json, "metallicTexture"),
                               .emissiveTexture = texture(json, "emissiveTexture"),
                               .normalScale = json.value("normalScale", 1.0F),
                               .doubleSided = json.at("doubleSided"),
                               .unlit = json.value("unlit", false)};
        if (json.contains("alphaCutoff")) {
            const float cutoff = json.at("alphaCutoff");
            material.alphaMode = cutoff < 0.0F ? rig::AlphaMode::Blend : rig::AlphaMode::Mask;
            material.alphaCutoff = std::max(cutoff, 0.0F);
        }
        if (json.contains("emissiveTexture") && material.emissiveTexture.image == rig::absent) {
            material.emissive = glm::vec3(0.0F);
        }
        return material;
    }

private:
    std::int32_t imageOf(const nlohmann::json& image) {
        if (image.contains("file")) {
            return cache_.indexOfFile({image.at("file").get<std::string>()});
        }
        const Answer& part = partNamed(parts_, image.at("part"));
        return cache_.indexOf(image.at("part"), image.at("name"),
                              [&] { return std::string(part.bytes(part.header.at("bytes"))); });
    }

    rig::Texture texture(const nlohmann::json& material, const char* name) {
        if (!material.contains(name)) {
            return {};
        }
        const nlohmann::json& json = material.at(name);
        const auto columns = json.at("transform").get<std::array<float, 6>>();
        const auto wrap = static_cast<rig::Wrap>(std::clamp(json.at("wrap").get<int>(), 0, 2));
        return {imageOf(images_.at(json.at("image").get<std::size_t>())),
                json.at("uvSet"),
                {columns[0], columns[1], 0.0F, columns[2], columns[3], 0.0F, columns[4], columns[5], 1.0F},
                wrap,
                wrap,
                json.at("nearest")};
    }

    const nlohmann::json& images_;
    const Parts& parts_;
    ImageCache& cache_;
};

/// Blender takes roughness and metalness from any channel of any image, and we from green and blue of one.
void packRoughness(const nlohmann::json& json, rig::Material& material, std::vector<rig::Image>& images) {
    const std::array sources{material.metallicRoughnessTexture, std::exchange(material.occlusionTexture, {})};
    const auto channelOf = [&](const char* name) { return json.contains(name) ? json[name].value("channel", 0U) : 0U; };
    const std::array channels{channelOf("roughnessTexture") % 4, channelOf("metallicTexture") % 4};
    if (sources[1].image == rig::absent && json.contains("metallicTexture")) {
        material.metallic = 0.0F;
    }
    if (sources[0].image == sources[1].image && (sources[0].image == rig::absent || channels == std::array{1U, 2U})) {
        return;
    }
    rig::Texture& texture = material.metallicRoughnessTexture = sources[sources[0].image == rig::absent ? 1 : 0];
    rig::Image packed{material.name + " roughness", images[texture.image].width, images[texture.image].height, {}};
    packed.rgba.assign(images[texture.image].rgba.size(), 255);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        for (std::size_t pixel = 0; sources[index].image != rig::absent && pixel < packed.rgba.size() / 4; ++pixel) {
            const rig::Image& from = images[sources[index].image];
            const std::size_t row = pixel / packed.width * from.height / packed.height;
            const std::size_t column = pixel % packed.width * from.width / packed.width;
            packed.rgba[pixel * 4 + 1 + index] = from.rgba[(row * from.width + column) * 4 + channels[index]];
        }
    }
    texture.image = static_cast<std::int32_t>(images.size());
    images.push_back(std::move(packed));
}

} // namespace

ImportedModel Looks::read(const Answer& scene, const Parts& parts, const std::filesystem::path& file,
                          const ImportOptions& options) {
    const nlohmann::json& materials = scene.header.at("materials");
    Companions companions(file, options.textureFolders);
    std::string key = materials.dump() + scene.header.at("images").dump();
    for (const nlohmann::json& image : scene.header.at("images")) {
        if (const auto found = image.contains("file") ? companions.findTexture(image.at("file")) : std::nullopt) {
            std::error_code error;
            key += fmt::format("{} {} {};", found->string(), std::filesystem::file_size(*found, error),
                               std::filesystem::last_write_time(*found, error).time_since_epoch().count());
        }
    }
    if (key != key_) {
        ImportedModel fresh;
        Progress progress(options);
        progress.report(0.9, "Reading textures");
        ImageCache::readMaterials({file, {}, companions, progress}, fresh, [&](ImageCache& cache) {
            MaterialReader reader(scene, parts, cache);
            std::vector<rig::Material> read;
            for (const nlohmann::json& material : materials) {
                read.push_back(reader.read(material));
            }
            return read;
        });
        for (std::size_t index = 0; index < fresh.model.materials.size(); ++index) {
            packRoughness(materials.at(index), fresh.model.materials[index], fresh.model.images);
        }
        kept_ = std::move(fresh);
        key_ = std::move(key);
    }
    kept_.files = companions.files();
    return kept_;
}

} // namespace sinew::io::blend
