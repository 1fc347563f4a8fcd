#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

/// Renaming and removing the entries of a project's rigging, with all that names them. The JSON can have any faults.
namespace sinew::editor {

/// `list` is "ik", "sockets", "props", "springs" or "colliders". An empty `to` removes the entry.
void renameRigEntry(nlohmann::ordered_json& project, const std::string& list, const std::string& from,
                    const std::string& to);

/// Sets are matched by their sockets' names, so a new name goes to every set that has the old one. A name that another
/// set has already goes to this set alone, and so does an empty one, which removes the socket. Chains and spans follow
/// once no set has the old name.
void renameSocket(nlohmann::ordered_json& project, const std::string& set, const std::string& from,
                  const std::string& to);

} // namespace sinew::editor
