#pragma once

#include <editor/timeline/key_editor.h>
#include <editor/timeline/key_rows.h>
#include <editor/timeline/ruler_ticks.h>
#include <editor/timeline/shape_batch.h>

namespace sinew::editor {

/// Turns what is in view into shapes. Between pictures it keeps each row's keys.
class TrackPainter {
public:
    TrackPainter(const TrackView& view, const KeyEditor& editor) : view_(view), editor_(editor) {}

    /// Call it when the keys, the rows or the selection change.
    void forgetRows() { rows_.clear(); }
    ShapeBatch paint(const std::vector<RulerTick>& ticks);

private:
    /// With a darker tone outside the clip.
    void paintBand(double top, double height, QColor color);
    void paintGrid(const std::vector<RulerTick>& ticks, double top, double bottom);
    void paintRows(const std::vector<RulerTick>& ticks);
    void paintRowKeys(int row, const std::vector<author::ChannelId>& channels);
    void paintKeys(std::span<const float> times, double y, QColor color, const std::vector<author::ChannelId>& eased);
    void paintOriginals(int row, std::span<const io::blend::OriginalKey> keys);
    void paintMarks();
    void paintMark(const TimelineMark& mark, project::Span span, bool isSelected);
    void paintRuler(const std::vector<RulerTick>& ticks);
    void paintLimits();

    const TrackView& view_;
    const KeyEditor& editor_;
    std::map<int, RowKeys> rows_;
    ShapeBatch batch_;
};

/// Where the mark is drawn, which a pending drag changes.
project::Span shownSpan(const KeyEditor& editor, const TimelineMark& mark);

} // namespace sinew::editor
