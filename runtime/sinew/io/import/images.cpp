#include <sinew/io/import/images.h>

#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/import/image_headers.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>
#include <sinew/io/texture_warnings.h>

#include <stb_image.h>

#include <utility>

namespace sinew::io {

namespace {

rig::Image decodeImage(const std::string& name, std::string_view bytes) {
    if (const std::string_view standIn = describeStandIn(bytes); !standIn.empty()) {
        refuse("the image {}", standIn);
    }
    if (sizeOfImage(bytes).x == 0) {
        refuse("the image is damaged, or in a format that Sinew does not read. Save it as PNG or JPEG");
    }
    checkImageSide(name, sizeOfImage(bytes));
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, STBI_rgb_alpha), stbi_image_free);
    if (!pixels || width <= 0 || height <= 0) {
        refuse("the image is damaged or cut off. Copy or save it again");
    }
    rig::Image image{name, static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), {}};
    image.rgba.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
    return image;
}

} // namespace

void ImageCache::readMaterials(const SourceFile& file, ImportedModel& target,
                               const std::function<std::vector<rig::Material>(ImageCache&)>& read) {
    ImageCache images(file, target);
    read(images);
    images.isMeasuring_ = false;
    images.indices_.clear();
    target.missingTextures.clear();
    target.model.materials = read(images);
}

std::string ImageCache::loadFile(std::initializer_list<std::string> spellings) {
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
        refuse("{}. Put it beside the model, or show where it is with File > Locate Textures "
               "(\"textureFolders\" in the project)",
               missingTextureCause);
    }
    Result<std::string> bytes = readFile(*file, isMeasuring_ ? imageHeaderBytes : SIZE_MAX);
    if (!bytes) {
        refuse("the image {}", bytes.error().message);
    }
    return std::move(*bytes);
}

std::int32_t ImageCache::indexOfFile(std::initializer_list<std::string> spellings) {
    return indexOf(*spellings.begin(), *spellings.begin(), [&] { return loadFile(spellings); });
}

void ImageCache::measure(const std::string& name, const std::function<std::string()>& bytes) {
    glm::u64vec2 size(0);
    try {
        size = sizeOfImage(bytes());
    } catch (const Refusal&) {
        return; // Decoding warns of it.
    }
    checkImageSide(name, size);
    decodedBytes_ += static_cast<double>(4 * size.x * size.y);
    if (decodedBytes_ > static_cast<double>(limits::imageBytes)) {
        refuse("its images need more than the limit of {} MiB. Scale them down", limits::imageBytes >> 20U);
    }
}

std::int32_t ImageCache::decode(const std::string& name, const std::function<std::string()>& bytes) {
    file_.progress.report(0.5, "Reading textures");
    try {
        target_.model.images.push_back(decodeImage(name, bytes()));
        return static_cast<std::int32_t>(target_.model.images.size() - 1);
    } catch (const Refusal& refusal) {
        addWarning(target_.warnings, std::string(texturePlace) + '"' + name + '"',
                   std::string(refusal.what()) + ". Until then its material is plain");
        return rig::absent;
    }
}

std::int32_t ImageCache::indexOf(const std::string& key, const std::string& name,
                                 const std::function<std::string()>& bytes) {
    const auto [entry, isNew] = indices_.emplace(key, rig::absent);
    if (isNew && isMeasuring_) {
        measure(name, bytes);
    } else if (isNew) {
        entry->second = decode(name, bytes);
    }
    return entry->second;
}

} // namespace sinew::io
