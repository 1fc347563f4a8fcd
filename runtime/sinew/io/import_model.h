#pragma once

#include <sinew/core/result.h>
#include <sinew/rig/model.h>

#include <filesystem>
#include <functional>
#include <stop_token>

namespace sinew::io {

struct ImportedModel {
    rig::Model model;
    Diagnostics warnings;                     ///< What the file holds that is not played faithfully.
    std::vector<std::string> missingTextures; ///< As the file names them. Each has a warning too.
    std::vector<std::filesystem::path> files; ///< All that were read or looked for, so that they can be watched.
    std::string sceneFacts;                   ///< For blend::parseSceneFacts. Empty unless the file is Blender's.
};

struct ImportOptions {
    /// Searched, with their subfolders, for a texture that is not where the file says.
    std::vector<std::filesystem::path> textureFolders;
    /// Called on the caller's thread with 0 to 1 and a few words for people.
    std::function<void(double fraction, const std::string& stage)> progress;
    /// Ends importInChild at once, and importModel at its next stage, with an error.
    std::stop_token stop;
};

/// Reads a model, a motion file, or the model in a pack. The error names the file and the cause; nothing is thrown.
Result<ImportedModel> importModel(const std::filesystem::path& file, const ImportOptions& options = {});

/// The same in a child process, whose crash or hang becomes the error. Any thread can call it.
Result<ImportedModel> importInChild(const std::filesystem::path& file, const ImportOptions& options = {});

/// What importModel reads besides packs, in lower case with the dot.
std::span<const std::string_view> modelExtensions();

} // namespace sinew::io
