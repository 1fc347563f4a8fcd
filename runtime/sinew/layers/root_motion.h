#pragma once

#include <sinew/layers/clocks.h>

namespace sinew::layers {

/// The root motion of the layers so far, with that of a layer that has just advanced blended over it.
pose::GroundMove blendRootMotion(const Context& context, const LayerState& layer, const Strides& strides,
                                 const pose::GroundMove& below);

} // namespace sinew::layers
