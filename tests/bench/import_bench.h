#pragma once

#include <filesystem>

namespace sinew::test {

/// Each import is measured in a fresh process, this program run again with this option and a file.
constexpr std::string_view firstPoseOption = "--first-pose";

/// Prints the wall seconds, the CPU seconds and the peak bytes of both processes, from the file to its first pose.
int printFirstPoseCost(const std::filesystem::path& file);

/// `model` is a glTF file with one buffer.
void registerImportBenchmarks(const std::filesystem::path& model);

} // namespace sinew::test
