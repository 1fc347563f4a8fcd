#pragma once

#include <sinew/io/import/source_file.h>

#include <functional>
#include <map>

namespace sinew::io {

/// Adds each PNG, JPEG, TGA, BMP, GIF or PSD image to a model once. One that cannot be read becomes a warning.
class ImageCache {
public:
    /// Sets the target's materials. `read` is called twice: the first time only the images' headers are read, so that a
    /// file past the limits is refused before any is decoded.
    static void readMaterials(const SourceFile& file, ImportedModel& target,
                              const std::function<std::vector<rig::Material>(ImageCache&)>& read);

    /// The image's index in the model, or `absent`. `key` tells images apart, and `name` is for people.
    std::int32_t indexOf(const std::string& key, const std::string& name, const std::function<std::string()>& bytes);
    /// The same for an image file, by the first of these spellings that is found.
    std::int32_t indexOfFile(std::initializer_list<std::string> spellings);

private:
    ImageCache(const SourceFile& file, ImportedModel& target) : file_(file), target_(target) {}

    std::string loadFile(std::initializer_list<std::string> spellings);
    void measure(const std::string& name, const std::function<std::string()>& bytes);
    std::int32_t decode(const std::string& name, const std::function<std::string()>& bytes);

    const SourceFile& file_;
    ImportedModel& target_;
    bool isMeasuring_ = true;
    double decodedBytes_ = 0.0;
    std::map<std::string, std::int32_t> indices_;
};

} // namespace sinew::io
