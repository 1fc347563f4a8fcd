#pragma once

#include <editor/timeline/track_view.h>
#include <editor/transport/time_text.h>

namespace sinew::editor {

struct RulerTick {
    double place = 0.0; ///< A whole pixel.
    QString text;       ///< Empty for the small ticks between the numbers.
};

/// At round frames, seconds or timecodes, as many as there is room for.
std::vector<RulerTick> timeTicks(const TrackView& view, TimeUnit unit);
std::vector<RulerTick> valueTicks(const TrackView& view);

} // namespace sinew::editor
