#pragma once

#include <sinew/io/project/json.h>

#include <set>

/// The places in a project's machine, clip sets and locomotion that name clips. The JSON can have any faults.
namespace sinew::io {

using NameSet = std::set<std::string>;

/// Empty unless `owner` is an object with text under that key.
std::string textAt(const Json& owner, const char* key);

void redirectReferences(Json& project, const NameSet& from, const std::string& to);
/// Blend trees lose the clips, a state that is left with none loses its animation, and a reference pose is unset.
void dropReferences(Json& project, const NameSet& clips);
std::vector<std::string> statesReferringTo(const Json& project, const NameSet& clips);

} // namespace sinew::io
