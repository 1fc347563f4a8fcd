#pragma once

#include <tests/support/paths.h>

namespace sinew::test {

/// Writes a BVH file of a humanoid 170 units tall, with no root bone, whose hips travel 10 units a frame along +Z.
std::filesystem::path writeWalkerTake(const ScratchFolder& folder, std::string_view name, int frames = 4,
                                      bool movesWithZUp = false);

} // namespace sinew::test
