#pragma once

#include <tiny_gltf.h>

namespace sinew::io::gltf {

/// Refuses a file whose accessors claim more than the limits, before any is read or decompressed. Each use counts, as
/// many can name the same bytes.
void checkClaims(const tinygltf::Model& document);

} // namespace sinew::io::gltf
