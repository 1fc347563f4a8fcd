#pragma once

#include <sinew/layers/clocks.h>
#include <sinew/layers/event_log.h>

namespace sinew::layers {

/// A part of a tick, in seconds from its start.
struct Slice {
    double start;
    double duration;
};

/// Logs the events that a playback has just crossed.
void fireEvents(const Context& context, const Playback& playback, const Stride& stride, Slice slice, EventLog& log);

} // namespace sinew::layers
