#pragma once

#include <sinew/layers/context.h>

namespace sinew::layers {

/// Describes the layers that contribute, from the same state and clip mixes that the pose program is written from.
std::vector<ActiveLayer> inspectLayers(const Context& context, std::span<const LayerState> layers);

} // namespace sinew::layers
