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

/// A stretch of a run that was driven live. A character is a value, so it is all there is to keep.
struct DrivenRun {
    /// The character at the start and after each input, in order of time. There is one at least, and all have one
    /// definition.
    std::vector<Character> moments;
    double from = 0.0; ///< Seconds of the character's time, not before the first moment's.
    double to = 0.0;
    double rate = 30.0; ///< Keys a second.
};

/// As bakeTake. The clip's travel starts at the origin.
Result<rig::Clip> bakeRun(const DrivenRun& run, const Monitor& monitor);

} // namespace sinew::io
