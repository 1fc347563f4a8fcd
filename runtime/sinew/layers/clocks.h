#pragma once

#include <sinew/layers/clip_mix.h>

namespace sinew::layers {

/// What one playback went through in one advance.
struct Stride {
    double fromPhase; ///< With the next: not wrapped.
    double toPhase;
    double fromClock;
    double toClock;
    double fromShare; ///< With the next: its part of the layer, by the fades.
    double toShare;
    bool isFirst;
};

using Strides = std::array<Stride, maxPlaybacks>;

/// Moves a layer's fades and phases on by `dt` seconds.
Strides advanceLayer(const Context& context, double dt, LayerState& layer);
/// The same for one playback that has a layer to itself, and no fade.
Stride advanceAlone(const Context& context, double dt, Playback& playback);
/// Drops the playbacks that no longer show.
void dropCovered(LayerState& layer);

/// Moves a playback to `time` seconds of its cycle: wrapped if it loops, else clamped.
void seekPlayback(const ClipMix& mix, double time, Playback& playback);
/// Puts a new playback `offset` seconds from where its direction starts.
void startPlayback(const Context& context, double offset, Playback& playback);

} // namespace sinew::layers
