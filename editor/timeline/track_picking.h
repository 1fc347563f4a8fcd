#pragma once

#include <editor/timeline/key_editor.h>
#include <editor/timeline/track_view.h>

/// What the pointer selects on the timeline's track.
namespace sinew::editor {

/// A mark, or the keys of some channels at one time.
struct TrackHit {
    std::optional<TimelineMark> mark;
    std::vector<author::ChannelId> channels;
    double time = 0.0;
    int component = -1; ///< In the curve editor.
    int joint = -1;     ///< On the row of a bone or of its channel.
};

std::optional<TimelineMark> markAt(const TrackView& view, const MarkEditor& marks, QPointF point);
/// Whether the point, which is on the mark, is on the end of its range.
bool isOnRangeEnd(const TrackView& view, const TimelineMark& mark, QPointF point);
std::optional<TrackHit> hitAt(const TrackView& view, const KeyEditor& editor, QPointF point);
bool isHitSelected(const KeyEditor& editor, const TrackHit& hit);
void setHitSelected(KeyEditor& editor, const TrackHit& hit, bool isSelected);
/// Adds all that is in the area to the selection.
void selectArea(const TrackView& view, KeyEditor& editor, const QRectF& area);

} // namespace sinew::editor
