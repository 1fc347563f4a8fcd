#pragma once

#include <sinew/rig/posed_model.h>

#include <filesystem>
#include <functional>

namespace sinew::test {

/// The model's pose at a time of a clip, or at rest without a clip.
using PoseFunction = std::function<rig::PosedModel(const rig::Model&, std::optional<std::size_t> clip, double time)>;

/// Straight from the source curves, by the scalar reference.
rig::PosedModel referenceWorldPose(const rig::Model& model, std::optional<std::size_t> clip, double time);

/// Every model in the test data's `rigs` folder that has an `X.expected.json` beside it, in order of path.
std::vector<std::filesystem::path> filesWithExpectedPoses();

/// Compares clips, durations, joints, rotations, morph weights and bounds with `file`'s expected poses, at the
/// tolerances of the data's EXPECTED.md. Returns the first differences, one a line, or nothing if all match.
std::string differencesFromExpected(const std::filesystem::path& file, const rig::Model& model,
                                    const PoseFunction& pose);

} // namespace sinew::test
