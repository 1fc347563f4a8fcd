#pragma once

#include <sinew/io/project/json.h>
#include <sinew/project/project.h>

namespace sinew::io {

constexpr int projectFormatVersion = 1;

/// Whether the name ends in `.sinew`, in any letter case.
bool isProjectFile(const std::filesystem::path& file);

/// The smallest project, around a model.
Json newProject(const std::string& model);

/// Fails only when there is nothing to work with: no JSON, no `sinew` or `model` key, or a newer format.
Result<Json> readProjectFile(const std::filesystem::path& file);

/// Reports every fault, and returns what could be read around them.
project::Project parseProject(const Json& json, Diagnostics& diagnostics);

/// The model's file, for a project that is stored at `projectFile`.
std::filesystem::path modelPath(const Json& json, const std::filesystem::path& projectFile);

/// The project with its relative paths rewritten for a move from one folder to another.
Json relocateProject(Json json, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder);

/// The project in `folder`, with its model at that new place. Missing imports and props follow if they have moved with
/// it.
Json followMovedModel(Json json, const std::filesystem::path& folder, const std::filesystem::path& model);

} // namespace sinew::io
