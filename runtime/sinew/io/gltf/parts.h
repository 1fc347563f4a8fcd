#pragma once

#include <sinew/io/gltf/accessors.h>
#include <sinew/io/import/source_file.h>

/// Each adds one kind of thing to the draft, at the indices that it has in the document.
namespace sinew::io::gltf {

void readMaterials(const tinygltf::Model& document, const SourceFile& file, ImportedModel& draft);
void readMeshes(const tinygltf::Model& document, Accessors& accessors, ImportedModel& draft);
/// Joints, skins and mesh instances. Needs the meshes.
void readNodes(const tinygltf::Model& document, Accessors& accessors, ImportedModel& draft);
/// Needs the instances.
void readAnimations(const tinygltf::Model& document, Accessors& accessors, ImportedModel& draft);

} // namespace sinew::io::gltf
