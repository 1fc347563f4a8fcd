#pragma once

#include <sinew/core/result.h>

#include <filesystem>
#include <string_view>

namespace sinew::io {

/// Files that appear together and whole, or not at all. Each is a draft beside its place until `commit`.
class FileBatch {
public:
    /// It refuses to replace any of `sources`, by whatever name or link.
    explicit FileBatch(std::vector<std::filesystem::path> sources = {}) : sources_(std::move(sources)) {}
    ~FileBatch();
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;

    Result<void> add(const std::filesystem::path& file, std::string_view bytes);
    /// Adds an empty draft for another program to fill, and returns its path.
    Result<std::filesystem::path> reserve(const std::filesystem::path& file);
    /// If one cannot be put in its place, the older files come back.
    Result<void> commit();

private:
    struct Entry {
        std::filesystem::path target;
        std::filesystem::path draft;
        std::filesystem::path older; ///< Where the file that it replaces waits during `commit`. Empty for none.
    };

    /// Undoes the first `placed` entries, and the start of the next.
    void rollBack(std::size_t placed);

    std::vector<std::filesystem::path> sources_;
    std::vector<Entry> entries_;
};

} // namespace sinew::io
