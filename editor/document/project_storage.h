#pragma once

#include <sinew/core/result.h>

#include <nlohmann/json_fwd.hpp>

#include <filesystem>

namespace sinew::editor {

/// Where a project came from and where it is saved.
///
/// The JSON in memory stays relative to the folder that it was opened in, so that the undo history survives a move.
/// Paths are rewritten only on the way to the disk.
struct ProjectStorage {
    std::filesystem::path opened; ///< The project or bare model that was opened. All paths here are absolute.
    std::filesystem::path model;
    std::filesystem::path file; ///< Empty while the project is untitled.
    bool isSample = false;      ///< Its model belongs to the installation, so a saved project gets a copy.
    bool modelWasCopied = false;
    bool modelHasMoved = false;              ///< It was opened with another model than its file names.
    std::filesystem::file_time_type written; ///< When `file` was, as of the last open or save.
    std::string openedText;                  ///< Written back as it was when a save has nothing else to say.

    /// The file that stands for the project: the last one saved, else the one opened.
    const std::filesystem::path& current() const { return file.empty() ? opened : file; }

    /// Whether another program has written the project's file since.
    bool hasChangedOnDisk() const;
    /// What the paths in the JSON are relative to.
    std::filesystem::path folder() const { return opened.parent_path(); }
    /// Reads a project, or makes one around a model or a pack, and fills in the fields.
    Result<nlohmann::ordered_json> open(const std::filesystem::path& source, bool asSample,
                                        const std::filesystem::path& movedModel = {});
    /// On failure nothing changes, here or on the disk.
    Result<void> save(const nlohmann::ordered_json& json, const std::filesystem::path& target);
};

} // namespace sinew::editor
