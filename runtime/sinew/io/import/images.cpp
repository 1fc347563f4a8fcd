#include <sinew/io/import/images.h>

#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <stb_image.h>

#include <utility>

namespace sinew::io {

rig::Image decodeImage(std::string_view bytes) {
    if (const std::string_view standIn = describeStandIn(bytes); !standIn.empty()) {
        refuse("the image {}", standIn);
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        refuse("the image is damaged, or in a format that Sinew does not read. Save it as PNG or JPEG");
    }
    if (std::cmp_greater(std::max(width, height), limits::imageSide)) {
        refuse("the image is {}x{}, and the limit is {} a side. Scale it down", width, height, limits::imageSide);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, STBI_rgb_alpha), stbi_image_free);
    if (!pixels || width <= 0 || height <= 0) {
        refuse("the image is damaged or cut off. Copy or save it again");
    }
    rig::Image image{{}, static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), {}};
    image.rgba.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
    return image;
}

rig::Image ImageCache::loadFile(std::initializer_list<std::string> spellings) {
    const std::string& reference = *spellings.begin();
    if (isNetworkAddress(reference)) {
        refuse(
            "the image is at a network address, which Sinew never opens. Save it beside the model and refer to that");
    }
    std::optional<std::filesystem::path> file;
    for (const std::string& spelling : spellings) {
        file = file ? file : file_.companions.findTexture(spelling);
    }
    if (!file) {
        target_.missingTextures.push_back(asUtf8(reference));
        refuse("the image file is missing. Put it beside the model, or show where it is with File > Locate Textures "
               "(\"textureFolders\" in the project)");
    }
    const Result<std::string> bytes = readFile(*file);
    if (!bytes) {
        refuse("the image {}", bytes.error().message);
    }
    return decodeImage(*bytes);
}

std::int32_t ImageCache::indexOfFile(std::initializer_list<std::string> spellings) {
    return indexOf(*spellings.begin(), *spellings.begin(), [&] { return loadFile(spellings); });
}

std::int32_t ImageCache::indexOf(const std::string& key, const std::string& name,
                                 const std::function<rig::Image()>& load) {
    const auto [entry, isNew] = indices_.emplace(key, rig::absent);
    if (isNew) {
        file_.progress.report(0.7, "Reading textures");
        try {
            target_.model.images.emplace_back(load()).name = name;
            entry->second = static_cast<std::int32_t>(target_.model.images.size() - 1);
        } catch (const Refusal& refusal) {
            addWarning(target_.warnings, "texture \"" + name + "\"",
                       std::string(refusal.what()) + ". Until then its material is plain");
        }
    }
    return entry->second;
}

} // namespace sinew::io
