#pragma once

#include <sinew/definition.h>
#include <sinew/project/project.h>
#include <sinew/rig/model.h>

namespace sinew {

/// Resolves a project against its model, and reports every fault at once.
///
/// After an edit, pass the definition that this one replaces: clips that it has compiled are shared, not compiled
/// again.
DefinitionResult compileDefinition(rig::ModelPtr model, const project::Project& project,
                                   const Definition* previous = nullptr);

} // namespace sinew
