#pragma once

#include <sinew/rig/clip.h>

namespace sinew::io {

/// The common rate that a measured one stands for: 120.0005 gives 120. Any other is returned as it is.
double snapFrameRate(double fps);

/// The rate that these lists of key times lie on.
double frameRateOf(const std::vector<std::vector<double>>& keyTimes);

/// Gives each clip whose `fps` is 0 the rate that its keys lie on. Where they allow several, the other clips decide.
void inferFrameRates(std::span<rig::Clip> clips);

} // namespace sinew::io
