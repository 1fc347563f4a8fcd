#pragma once

#include <sinew/io/blend/answer.h>

#include <filesystem>
#include <optional>

namespace sinew::io::blend {

struct Bake {
    Answer scene;
    Parts parts;
};

/// What Blender has said of one file, kept on disk under the hash of the file and of our scripts. Any fault of the
/// cache is only a miss.
class BakeCache {
public:
    static constexpr std::uintmax_t defaultBytes = std::uintmax_t{1} << 30U;

    explicit BakeCache(const std::filesystem::path& file, std::uintmax_t mostBytes = defaultBytes);

    /// Nothing unless the entry is whole, and the libraries and images that Blender read are as they were.
    std::optional<Bake> load() const;
    /// Does nothing if any of the files has changed since this object was made. Removes the entries used longest ago.
    void store(Answer scene, const Parts& parts) const;

private:
    std::filesystem::path file_;
    std::uintmax_t mostBytes_;
    std::filesystem::file_time_type started_ = std::filesystem::file_time_type::clock::now();
    std::filesystem::path entry_;
};

} // namespace sinew::io::blend
