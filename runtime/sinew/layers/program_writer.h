#pragma once

#include <sinew/chart/interpreter.h>
#include <sinew/layers/layer_state.h>

namespace sinew::layers {

/// Turns the state of the layers into the program that poses them, from the bottom up.
class ProgramWriter {
public:
    ProgramWriter(const LayerSet& set, const chart::Status& machine) : set_(set), machine_(machine) {}

    /// `index` is the layer's, and that of its stored offset.
    void addLayer(const LayerState& layer, std::uint32_t index);
    /// With no layer playing, the program gives the rest pose.
    const pose::Program& finish();

private:
    void writePlayback(const Playback& playback, pose::Register target);
    void writeClips(const Playback& playback, pose::Register target);
    void requirePoseBelow();

    const LayerSet& set_;
    const chart::Status& machine_;
    bool hasPoseBelow_ = false;
    pose::Program program_;
};

} // namespace sinew::layers
