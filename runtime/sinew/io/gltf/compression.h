#pragma once

#include <tiny_gltf.h>

/// Each step adds buffers to the document and points at them, so that it then reads as an uncompressed one.
namespace sinew::io::gltf {

void decompressMeshopt(tinygltf::Model& document);
void decompressDraco(tinygltf::Model& document);

} // namespace sinew::io::gltf
