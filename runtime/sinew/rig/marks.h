#pragma once

#include <sinew/value.h>

#include <optional>
#include <string>
#include <vector>

namespace sinew::rig {

struct ClipEvent {
    std::string name;
    double time = 0.0;         ///< Seconds into the clip.
    std::optional<double> end; ///< After `time`, for an event that spans a range.
    Value value;
};

/// What a file has placed along a clip's time. It follows the clip through imports, windows, renames and packs.
struct Marks {
    std::vector<ClipEvent> events; ///< They fire unless the project's entry for the clip has `events` of its own.
};

} // namespace sinew::rig
