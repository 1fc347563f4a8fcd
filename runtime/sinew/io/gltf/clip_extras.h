#pragma once

#include <sinew/io/project/json.h>
#include <sinew/rig/clip.h>

/// What glTF has no place for, a clip's rate and marks, goes under one key of its animation's `extras`.
namespace sinew::io::gltf {

/// `extras` is an object.
void addClipExtras(const rig::Clip& clip, io::Json& extras);

/// Moves that key out of the clip's `extras`, into its `fps` and `marks`.
void takeClipExtras(rig::Clip& clip, const std::string& place, Diagnostics& warnings);

} // namespace sinew::io::gltf
