#pragma once

#include <sinew/layers/layer_set.h>
#include <sinew/project/project.h>

namespace sinew::layers {

/// Reports the faults that no one state has by itself: between layers, between states, and between the machine's events
/// and what the layers can send.
void checkLayers(const project::Project& project, const chart::Chart& chart, const LayerSet& set,
                 Diagnostics& diagnostics);

} // namespace sinew::layers
