#pragma once

#include <sinew/rig/model.h>

#include <set>

namespace sinew::author {

/// Adds the morph curves of `from`, a clip of `source`, to `to`, by the names of meshes and of their targets. `named`
/// is what matchJoints gives. The targets that move and bind to nothing go into `unbound`.
///
/// Returns how many moving targets were bound.
std::size_t carryMorphs(const rig::Clip& from, const rig::Model& source, const rig::Model& target,
                        const std::vector<std::int32_t>& named, rig::Clip& to, std::set<std::string>& unbound);

} // namespace sinew::author
