#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/playback.h>

namespace sinew::io {

/// Reads the project's own keys on how clips play, and the `events` of its `clips`.
project::Playback readPlayback(ObjectReader& reader, Diagnostics& diagnostics);

} // namespace sinew::io
