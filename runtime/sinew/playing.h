#pragma once

#include <sinew/handles.h>

#include <limits>

namespace sinew {

/// How a fade's weight follows its time.
enum class Easing : std::uint8_t { Linear, EaseIn, EaseOut, EaseInOut };

/// For Character::play and playLoop. Times are in seconds.
struct PlayOptions {
    double start = 0.0; ///< The window of the clip that plays. It is clamped to the clip.
    double end = std::numeric_limits<double>::infinity();
    double speed = 1.0; ///< Negative plays from the window's end to its start.
    double fadeIn = 0.15;
    double fadeOut = 0.15; ///< Back to the layer's looping clip or state, once the window has played through.
    Easing easing = Easing::Linear;
    double weight = 1.0; ///< 0 to 1.
    bool rootMotion = false;
};

/// Names one call of play or playLoop on one character, and on its copies. The default one names none.
struct PlayHandle {
    std::uint32_t id = 0;

    explicit operator bool() const { return id != 0; }
    friend bool operator==(PlayHandle, PlayHandle) = default;
};

struct PlayStatus {
    bool busy = false;          ///< It has not ended.
    bool playedThrough = false; ///< It ended at the end of its window, and was not interrupted.
    double progress = 0.0;      ///< 0 to 1 through the window. It stays where it was at the end.
};

struct EndedPlay {
    PlayHandle handle;
    std::uint32_t playedThrough = 0; ///< 1 or 0.
    double progress = 0.0;
};

enum class EventEdge : std::uint32_t {
    Instant, ///< An event with no range.
    Begin,
    End, ///< Every Begin has one, even if its clip stops before the range does.
};

/// A clip event that fired. The Definition has its name, value and clip.
struct FiredEvent {
    ClipEventHandle event;
    LayerHandle layer;
    EventEdge edge = EventEdge::Instant;
    float weight = 0.0F; ///< Its clip's, times its layer's.
    float delay = 0.0F;  ///< Seconds from the start of the tick.
};

} // namespace sinew
