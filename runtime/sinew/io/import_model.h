#pragma once

#include <sinew/core/result.h>
#include <sinew/rig/model.h>

#include <filesystem>

namespace sinew::io {

struct ImportedModel {
    rig::Model model;
    Diagnostics warnings; ///< What the file holds that is not played faithfully.
};

/// Reads a model or motion file. The error names the file and the cause; nothing is thrown.
Result<ImportedModel> importModel(const std::filesystem::path& file);

/// What importModel reads, in lower case with the dot.
std::span<const std::string_view> modelExtensions();

} // namespace sinew::io
