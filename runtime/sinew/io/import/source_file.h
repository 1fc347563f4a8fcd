#pragma once

#include <sinew/io/import/companions.h>
#include <sinew/io/import/progress.h>

namespace sinew::io {

/// What a reader is given.
struct SourceFile {
    std::filesystem::path path;
    std::string bytes; ///< Without a byte order mark.
    Companions& companions;
    Progress& progress;
};

/// Refuses a file that is missing, empty, too large, or something else under a model's name.
std::string readSourceBytes(const std::filesystem::path& file);

} // namespace sinew::io
