#pragma once

#include <sinew/io/import/source_file.h>

#include <functional>
#include <map>

namespace sinew::io {

/// Decodes PNG, JPEG, TGA, BMP, GIF or PSD bytes, or refuses them.
rig::Image decodeImage(std::string_view bytes);

/// Adds each image to a model once. One that is refused becomes a warning.
class ImageCache {
public:
    ImageCache(const SourceFile& file, ImportedModel& target) : file_(file), target_(target) {}

    /// The image's index in the model, or `absent`. `key` tells images apart, and `name` is for people.
    std::int32_t indexOf(const std::string& key, const std::string& name, const std::function<rig::Image()>& load);
    /// The same for an image file, by the first of these spellings that is found.
    std::int32_t indexOfFile(std::initializer_list<std::string> spellings);

private:
    rig::Image loadFile(std::initializer_list<std::string> spellings);

    const SourceFile& file_;
    ImportedModel& target_;
    std::map<std::string, std::int32_t> indices_;
};

} // namespace sinew::io
