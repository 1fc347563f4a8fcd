#pragma once

#include <filesystem>
#include <string>

namespace sinew::test {

/// Has Blender build a file by running `script` with the names of tests/reference/blender/scenes.py, such as "plain()"
/// or "rigify()". With `withTruth`, what Blender evaluates is written beside it, as .json. It throws on failure.
std::filesystem::path generateBlend(const std::filesystem::path& file, const std::string& script,
                                    bool withTruth = false);

/// The same, with the truth, for a scene by its name. It is kept in the build folder until the scripts change, so copy
/// it before changing it.
std::filesystem::path sharedBlend(const std::string& scene);

} // namespace sinew::test
