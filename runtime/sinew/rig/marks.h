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

/// A note for people, on a moment or a range of a clip. It has no effect on play.
struct Bookmark {
    std::string name;
    double time = 0.0;         ///< Seconds into the clip.
    std::optional<double> end; ///< After `time`, for a range.
    std::string color;         ///< "#rrggbb", or empty for the default.
    std::string note;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// What a file has placed along a clip's time. It follows the clip through imports, windows, renames and packs.
struct Marks {
    std::vector<ClipEvent> events;   ///< They fire unless the project's entry for the clip has `events` of its own.
    std::vector<Bookmark> bookmarks; ///< In an assembled model, those of the project's entry if it has `bookmarks`.
};

} // namespace sinew::rig
