#pragma once

#include <sinew/definition.h>
#include <sinew/project/project.h>
#include <sinew/rig/model.h>

namespace sinew::editor {

/// Compiles a project that suited `previous`'s model over another, leaving out the animations whose clips or bones are
/// gone. Its states all stay, so a running machine keeps them.
DefinitionPtr compileWhatSurvives(const rig::ModelPtr& model, project::Project project, const Definition& previous);

} // namespace sinew::editor
