#pragma once

#include <sinew/chart/interpreter.h>
#include <sinew/layers/layer_state.h>

namespace sinew::layers {

/// Describes the layers that contribute, from the same state and clip mixes that the pose program is written from.
std::vector<ActiveLayer> inspectLayers(const LayerSet& set, const chart::Chart& chart, const pose::ClipLibrary& clips,
                                       const chart::Status& machine, std::span<const LayerState> layers);

} // namespace sinew::layers
