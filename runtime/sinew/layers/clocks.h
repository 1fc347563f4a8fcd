#pragma once

#include <sinew/chart/interpreter.h>
#include <sinew/layers/layer_state.h>

namespace sinew::layers {

/// Moves a layer's fades and phases on by `dt` seconds, and drops the playbacks that no longer show.
void advanceLayer(const LayerSet& set, const chart::Status& machine, double dt, LayerState& layer);

/// Seconds into one of the clips of a playback, which plays `animation`.
double clipTime(const Playback& playback, const Animation& animation, const Motion& clip);

/// Moves the newest playback to `time` seconds of its cycle: wrapped if it loops, else clamped.
void seekLayer(const LayerSet& set, const chart::Status& machine, double time, LayerState& layer);

} // namespace sinew::layers
