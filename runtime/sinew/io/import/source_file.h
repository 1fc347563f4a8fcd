#pragma once

#include <sinew/io/import/companions.h>
#include <sinew/io/import/progress.h>

namespace sinew::io {

/// What a reader is given.
struct SourceFile {
    std::filesystem::path path;
    std::string bytes; ///< Without a byte order mark, and UTF-16 as UTF-8.
    Companions& companions;
    Progress& progress;
};

/// Refuses what is missing, too large or no plain file.
void checkSourceFile(const std::filesystem::path& file);
/// Refuses a file that is empty, or something else under a model's name.
std::string readSourceBytes(const std::filesystem::path& file);

} // namespace sinew::io
