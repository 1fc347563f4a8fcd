#pragma once

#include <compare>
#include <filesystem>

namespace sinew::io::blend {

struct Version {
    int series = 0;
    int release = 0;

    friend auto operator<=>(const Version&, const Version&) = default;
};

/// Which Blender saved the file, compressed or not. Refuses what is no .blend, or is plainly cut off.
Version versionOfFile(const std::filesystem::path& file);

} // namespace sinew::io::blend
