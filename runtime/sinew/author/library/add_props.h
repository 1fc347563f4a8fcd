#pragma once

#include <sinew/diagnostic.h>
#include <sinew/project/project.h>
#include <sinew/rig/model.h>

namespace sinew::author {

/// Those that have a `file`, without what only playing needs: equal lists make equal models.
std::vector<project::Prop> propsFromFiles(const project::Project& project);

/// Hangs each file's nodes and meshes on its prop's bone, which can be a node of another prop. A null file gives only
/// the prop's own joint. The model's clips follow its joints to their new indices; the files' clips are left out.
void addProps(rig::Model& model, std::span<const project::Prop> props, std::span<const rig::ModelPtr> files,
              const project::Space& space, Diagnostics& diagnostics);

} // namespace sinew::author
