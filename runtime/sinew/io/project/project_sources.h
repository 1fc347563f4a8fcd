#pragma once

#include <sinew/definition.h>
#include <sinew/project/project.h>
#include <sinew/rig/model.h>

#include <filesystem>

namespace sinew::io {

/// The files that a project names. One that cannot be read is null.
struct ProjectSources {
    rig::ModelPtr model;
    std::vector<rig::ModelPtr> imported; ///< Those of the imports, and then those of the props.
};

/// Reads several at once, and reports their faults in the project's order. `file` is the project's, or a bare model.
ProjectSources readSources(const project::Project& project, const std::filesystem::path& file,
                           Diagnostics& diagnostics);

/// Reads the sources and compiles them. `diagnostics` are those of parsing the project. In load.cpp.
DefinitionResult loadProject(project::Project project, const std::filesystem::path& file, Diagnostics diagnostics);

/// `file` itself, and the model, imports and props that it names if it is a project.
std::vector<std::filesystem::path> sourceFiles(const project::Project& project, const std::filesystem::path& file);

} // namespace sinew::io
