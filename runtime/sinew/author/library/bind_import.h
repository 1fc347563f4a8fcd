#pragma once

#include <sinew/author/assemble.h>
#include <sinew/author/retarget.h>

namespace sinew::author {

/// An imported file's clips under their own names, as curves for the model.
struct BoundImport {
    ImportReport::Binding binding = ImportReport::Binding::Failed;
    std::vector<rig::Clip> clips;
    HumanoidMap bones;
    std::vector<SpaceAdvice> advice;
    Diagnostics diagnostics; ///< They have no place, and do not name the file.
};

/// The target's map can lack roles.
BoundImport bindImport(const rig::Model& source, const project::Import& settings, const HumanoidRig& target);

} // namespace sinew::author
