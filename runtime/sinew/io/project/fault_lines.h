#pragma once

#include <sinew/diagnostic.h>

#include <filesystem>

namespace sinew::io {

/// Ends each message about this project or script with the line and column of the key that it quotes, or else of its
/// place. A fault of the whole file stays as it is.
void addFaultLines(const std::filesystem::path& file, Diagnostics& diagnostics);
void addFaultLines(std::string bytes, const std::string& file, Diagnostics& diagnostics);

} // namespace sinew::io
