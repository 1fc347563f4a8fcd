#pragma once

#include <sinew/io/blend/answer.h>
#include <sinew/io/import_model.h>

namespace sinew::io::blend {

/// A scene's materials and images. They are kept while nothing changes, since decoding takes longer than all the rest.
class Looks {
public:
    /// Sets the materials, the images, their warnings and the files. Relative paths start from `file`.
    ImportedModel read(const Answer& scene, const Parts& parts, const std::filesystem::path& file,
                       const ImportOptions& options);

private:
    std::string key_;
    ImportedModel kept_;
};

} // namespace sinew::io::blend
