#pragma once

#include <sinew/io/monitor.h>
#include <sinew/rig/clip.h>
#include <sinew/trace/script.h>

namespace sinew::io {

constexpr const char* takeName = "take";

/// The script's run as a clip of the definition's model, with a key on each tick and the events that fired. The root
/// joints carry the character's travel.
Result<rig::Clip> bakeTake(const DefinitionPtr& definition, const trace::Script& script, const Monitor& monitor,
                           Diagnostics& warnings);

} // namespace sinew::io
