#pragma once

#include <sinew/io/fbx/document.h>

/// Assimp asserts these things, or takes them on trust. `place` names the mesh in a refusal.
namespace sinew::io::fbx {

/// Returns how many points the mesh has.
std::size_t checkMesh(const Object& mesh, const std::string& place);
void checkCluster(const Object& cluster, std::size_t pointCount, const std::string& place);

bool usesDualQuaternions(const Object& skin);

} // namespace sinew::io::fbx
