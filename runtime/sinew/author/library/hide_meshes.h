#pragma once

#include <sinew/diagnostic.h>
#include <sinew/project/project.h>
#include <sinew/rig/model.h>

namespace sinew::author {

/// Leaves out the mesh on each named joint, with its morph weights and their curves. The joints stay.
void hideMeshes(rig::Model& model, std::span<const std::string> names, Diagnostics& diagnostics);
/// That for the project's `hidden`, and its choice of skinning.
void applyMeshSettings(rig::Model& model, const project::Project& project, Diagnostics& diagnostics);

} // namespace sinew::author
