#pragma once

#include <sinew/project/project.h>
#include <sinew/rig/model.h>

namespace sinew::author {

/// The model without its control bones, other than those in `kept`. Each armature's bones hang in one hierarchy, and
/// every joint moves as it did. It is `model` itself if that has no control bones.
rig::ModelPtr withoutControls(const rig::ModelPtr& model, std::span<const std::string> kept = {});

/// What the project works on, of a file that has been read.
rig::ModelPtr rigToWorkOn(const rig::ModelPtr& model, const project::Project& project);
/// What goes into a pack or an export, of the model that the project plays.
rig::ModelPtr rigToShip(const rig::ModelPtr& model, const project::Project& project);

} // namespace sinew::author
