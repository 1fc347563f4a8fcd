#pragma once

#include <sinew/io/import_model.h>

#include <functional>
#include <map>

namespace sinew::io {

/// Decodes PNG, JPEG, TGA, BMP, GIF or PSD bytes, or refuses them.
rig::Image decodeImage(std::string_view bytes);

/// Decodes the image file that a model refers to, or refuses it.
rig::Image loadImageFile(const std::filesystem::path& model, const std::string& reference);

/// Adds each image to a model once. One that is refused becomes a warning.
class ImageCache {
public:
    explicit ImageCache(ImportedModel& target) : target_(target) {}

    /// The image's index in the model, or `absent`. `key` tells images apart, and `name` is for people.
    std::int32_t indexOf(const std::string& key, const std::string& name, const std::function<rig::Image()>& load);

private:
    ImportedModel& target_;
    std::map<std::string, std::int32_t> indices_;
};

} // namespace sinew::io
