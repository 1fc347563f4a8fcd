#pragma once

#include <sinew/rig/mesh.h>

namespace sinew::io {

/// Merges vertices that are alike in everything, bone weights and morph targets included.
void weldVertices(rig::Primitive& primitive);

} // namespace sinew::io
