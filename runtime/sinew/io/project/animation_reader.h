#pragma once

#include <sinew/io/project/json.h>
#include <sinew/project/animation.h>

namespace sinew::io {

/// Reads a state's `meta.animation`. Faults are reported at `stateId`; nothing is returned if it names nothing to play.
std::optional<project::Animation> readAnimation(const Json& json, const std::string& stateId, Diagnostics& diagnostics);

} // namespace sinew::io
