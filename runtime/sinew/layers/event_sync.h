#pragma once

#include <sinew/layers/layer_set.h>
#include <sinew/rig/model.h>

namespace sinew::layers {

/// Cuts a variant's cycle at the events that its clips share, or at those of `names` if that is not empty, and gives
/// each clip its knots. Returns a message for each thing that could not be matched.
std::vector<std::string> matchEvents(const LayerSet& set, const rig::Model& model, std::span<const std::string> names,
                                     bool loops, Variant& variant);

} // namespace sinew::layers
