#pragma once

#include <tests/support/paths.h>

namespace sinew::test {

/// A glTF model with that many copies of all its clips, meshes and data, on the one skeleton.
std::filesystem::path writeRepeatedModel(const std::filesystem::path& model, int copies, const ScratchFolder& folder);

/// A glTF model of one skinned mesh with that many vertices.
std::filesystem::path writeSkinnedStrip(std::size_t vertices, const ScratchFolder& folder);

} // namespace sinew::test
