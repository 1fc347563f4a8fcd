#pragma once

#include <editor/transport/stage.h>
#include <tests/support/paths.h>

namespace sinew::test {

struct SliderClip {
    std::string name;
    double frames = 0.0; ///< Its length at 24 fps, which need not be whole.
};

/// Writes "slider.gltf", whose pose tells the time: joint 0, "slider", has a key on every frame that puts it at
/// x = seconds. Its child "marker" has keys on frames 0, 6 and 18 of each clip that is long enough.
std::filesystem::path writeSliderModel(const ScratchFolder& folder, const std::vector<SliderClip>& clips);

/// The frame, at 24 fps, that the slider's pose on the stage belongs to.
double shownFrame(const editor::Stage& stage);

} // namespace sinew::test
