#pragma once

#include <sinew/io/project/json.h>
#include <sinew/project/library.h>
#include <sinew/rig/model.h>

#include <functional>

/// Edits to a project's JSON that touch several places. Clip names are those of the assembled model, which `clipNames`
/// lists. On failure the JSON is as it was.
namespace sinew::io {

/// The other names that clips answer to, such as a file's stem, each with the clip's listed name. Pass them to every
/// edit, or references by those names do not follow.
using ClipAliases = std::map<std::string, std::string>;
ClipAliases clipAliases(const rig::Model& assembled);

/// Every reference in the machine follows. An empty name, or one that is taken, is refused.
Result<void> renameClip(Json& project, std::span<const std::string> clipNames, const std::string& from,
                        const std::string& to, const ClipAliases& aliases = {});
/// Returns the copy's name, which ends in `suffix`, and in a number if that is taken.
Result<std::string> duplicateClip(Json& project, std::span<const std::string> clipNames, const std::string& name,
                                  const ClipAliases& aliases = {}, const std::string& suffix = "copy");
/// References follow: blend trees lose it, and a state that played only it plays nothing.
Result<void> removeClip(Json& project, std::span<const std::string> clipNames, const std::string& name,
                        const ClipAliases& aliases = {});
/// Changes the clip's entry of `clips`, which is made if need be, and dropped if nothing is left in it.
Result<void> changeClipEntry(Json& project, std::span<const std::string> clipNames, const std::string& name,
                             const std::function<void(Json& entry)>& change, const ClipAliases& aliases = {});
/// Adds a clip without keys. Returns its name: `wanted`, with a number if that is taken.
Result<std::string> addBlankClip(Json& project, std::span<const std::string> clipNames, const std::string& wanted,
                                 project::Blank blank, const ClipAliases& aliases = {});
/// The ids of the states that name the clip.
std::vector<std::string> statesUsingClip(const Json& project, const std::string& name, const ClipAliases& aliases = {});

/// Appends each file, and each motion file in each folder and below it in order of name, to `imports`. Those that are
/// there already, as the model too, are passed over. Returns how many were added.
std::size_t addImports(Json& project, const std::filesystem::path& projectFolder,
                       std::span<const std::filesystem::path> paths);
/// `clips` is ImportReport::clips. The entries made from them go too, and references follow as in removeClip.
void removeImport(Json& project, std::size_t index, std::span<const std::string> clips,
                  const ClipAliases& aliases = {});

/// Writes `scale`, `up` and `forward` into the project, or into one of its imports. Defaults are left out.
void writeSpace(Json& owner, const project::Space& space);

/// A path that a project stores, for a project in `projectFolder`.
std::filesystem::path resolvePath(const std::string& stored, const std::filesystem::path& projectFolder);
/// The reverse: how such a project stores the path.
std::string storePath(const std::filesystem::path& path, const std::filesystem::path& projectFolder);

} // namespace sinew::io
