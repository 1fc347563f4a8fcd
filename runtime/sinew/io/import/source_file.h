#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sinew::io {

struct SourceFile {
    std::filesystem::path path;
    std::string bytes; ///< Without a byte order mark.
};

/// Refuses a file that is missing, empty, too large, or something else under a model's name.
SourceFile readSourceFile(const std::filesystem::path& file);

/// What the bytes are, as a clause with advice, if they are a usual stand-in for a wanted file; else empty.
std::string_view describeStandIn(std::string_view bytes);

bool isNetworkAddress(std::string_view reference);

/// The plain file that a model refers to. Forgives backslashes, letter case and folders of another computer.
std::optional<std::filesystem::path> findCompanionFile(const std::filesystem::path& model, std::string reference);

} // namespace sinew::io
