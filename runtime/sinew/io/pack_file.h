#pragma once

#include <sinew/definition.h>
#include <sinew/io/project/json.h>

namespace sinew::io {

/// Whether the name ends in `.sinewpack`, or in `.sinewtake`, which holds one, in any letter case.
bool isPackFile(const std::filesystem::path& file);
bool isTakeFile(const std::filesystem::path& file);

/// What a pack or a take carries of the project, for the editor.
std::string packedTextOf(const Json& project);
/// The JSON of a project or a pack. Null for a bare model.
Result<Json> projectJsonOf(const std::filesystem::path& file);
/// What `writePack` writes.
Result<std::vector<std::byte>> packOf(const Definition& definition, const Json& project);

/// Writes the file that loadPack reads, atomically. `project` is what the definition was compiled from; for a bare
/// model it can be null.
Result<void> writePack(const Definition& definition, const Json& project, const std::filesystem::path& file);

/// The pack's machine, guards, layers and space, as a project whose "model" is the pack's file name.
Result<Json> projectInPack(const std::filesystem::path& file);

} // namespace sinew::io
