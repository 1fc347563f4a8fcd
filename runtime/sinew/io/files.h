#pragma once

#include <sinew/core/result.h>

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace sinew::io {

/// The whole file, or its start once that has `enough` bytes. The error tells a missing file from a folder and from one
/// that cannot be read.
Result<std::string> readFile(const std::filesystem::path& file, std::size_t enough = SIZE_MAX);

/// Writes beside the file and renames, so that a failure leaves the old one whole.
Result<void> writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

/// In lower case, with the dot.
std::string extensionOf(const std::filesystem::path& file);

/// A user's name as one that every system takes for a file: with no folders in it, and cut between letters.
std::string asFileName(std::string_view name);

} // namespace sinew::io
