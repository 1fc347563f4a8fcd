#pragma once

#include <sinew/rig/model.h>

namespace sinew::author {

rig::Model withoutClips(const rig::Model& model);

/// The new joints start at the index `first`, and their parents are indices of the result. Parents, skins, meshes and
/// curves follow the joints that make room.
void insertJoints(rig::Model& model, std::int32_t first, std::span<const rig::Joint> added);

} // namespace sinew::author
