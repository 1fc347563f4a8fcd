#pragma once

#include <sinew/io/import_model.h>

namespace sinew::io {

/// Turns what a reader found into a model that keeps every promise of the rig types, or refuses it.
///
/// A reader leaves joints in the file's order and without labels; influences in any order and of any sum; morph weights
/// in `restMorphWeights` for each instance in turn; and clips with any names, and `fps` 0 where the file states none.
void finishModel(ImportedModel& draft, const std::string& fileStem);

// Its steps.
void finishSkeleton(rig::Model& model);
void finishMeshes(rig::Model& model);
void finishClips(ImportedModel& draft, const std::string& fileStem);

} // namespace sinew::io
