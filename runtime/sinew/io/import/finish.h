#pragma once

#include <sinew/io/import_model.h>

#include <algorithm>
#include <cmath>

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

/// For a list of floats, or of vectors, matrices or other plain structs of floats.
template <class Floats>
bool allFinite(std::span<const Floats> items) {
    const std::span floats(reinterpret_cast<const float*>(items.data()), items.size_bytes() / sizeof(float));
    return std::ranges::all_of(floats, [](float number) { return std::isfinite(number); });
}

template <class Floats>
bool isFinite(const Floats& item) {
    return allFinite(std::span(&item, 1));
}

} // namespace sinew::io
