#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/animation.h>

namespace sinew::io {

/// Reads a state's `meta.animation`. Nothing if it has no clip or tree that can be read.
std::optional<project::Animation> readAnimation(const Json& json, const std::string& stateId, Diagnostics& diagnostics);

// Each of these reads the key of its name in `owner`.
project::Driven readWeight(ObjectReader& owner);
std::optional<BoneMask> readBoneMask(ObjectReader& owner);
std::optional<project::Crossfade> readCrossfade(ObjectReader& owner);
Easing readEasing(ObjectReader& owner);

} // namespace sinew::io
