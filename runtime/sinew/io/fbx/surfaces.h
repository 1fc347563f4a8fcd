#pragma once

#include <sinew/diagnostic.h>
#include <sinew/io/fbx/document.h>

namespace sinew::io::fbx {

/// The file again, with only what Assimp reads right: meshes, skins, blend shapes, materials and textures. Its nodes
/// are a flat list without transforms; they and the blend shapes are named by their ids (a shape by its channel's).
/// Refuses what would make Assimp abort, and warns of what it would drop.
std::string surfacesOnly(const Document& document, Diagnostics& warnings);

} // namespace sinew::io::fbx
