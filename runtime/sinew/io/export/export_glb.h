#pragma once

#include <sinew/definition.h>
#include <sinew/io/monitor.h>
#include <sinew/trace/script.h>

#include <filesystem>
#include <optional>

namespace sinew::io {

struct ExportOptions {
    /// By name, in the order that they are written. Empty for all.
    std::vector<std::string> clips;
    /// Its run is baked as one more clip, "take".
    std::optional<trace::Script> script;
    /// A clip of the definition's model that is written in place of all those.
    std::optional<rig::Clip> baked;
    bool hasMeshes = true;
    /// Never replaced. `sourceFiles` lists a project's.
    std::vector<std::filesystem::path> sources;
    Monitor monitor;
};

/// Writes the model and its clips as the project plays them, in metres with Y up. Any thread can call it.
///
/// The value is the warnings: what glTF could not hold as it was. After an error no file has changed.
Result<Diagnostics> exportGlb(const DefinitionPtr& definition, const std::filesystem::path& file,
                              const ExportOptions& options = {});

/// The same with a file for each clip, named after it and without meshes. The folder is made if its parent exists.
Result<Diagnostics> exportEachClip(const DefinitionPtr& definition, const std::filesystem::path& folder,
                                   const ExportOptions& options = {});

} // namespace sinew::io
