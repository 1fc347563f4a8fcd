#pragma once

#include <editor/timeline/time_scale.h>
#include <editor/transport/frame_range.h>
#include <sinew/project/edits.h>

#include <QRectF>

namespace sinew::editor {

/// Where everything is on the timeline's track: its rows, and the part of time and of the values that is in view.
struct TrackView {
    static constexpr int rulerHeight = 24;
    static constexpr int rowHeight = 20;
    static constexpr int bookmarksTop = rulerHeight;
    static constexpr int eventsTop = bookmarksTop + rowHeight;
    static constexpr int keysTop = eventsTop + rowHeight; ///< Of the summary row, or of the curves.
    static constexpr int rowsTop = keysTop + rowHeight;
    static constexpr int margin = 24; ///< Before `first` and after `last`.
    static constexpr int summaryRow = -1;

    QSizeF size;
    FrameRange range;
    double first = 0.0; ///< Frames.
    double last = 1.0;
    double lowest = -1.0; ///< The values at the foot and the head of the curves.
    double highest = 1.0;
    double scroll = 0.0; ///< Pixels of the rows that are above `rowsTop`.

    TimeScale frames() const { return {first, last, margin, size.width() - margin}; }
    /// The same map, for seconds in place of frames.
    TimeScale seconds() const;
    /// On a whole pixel, with the end of a ragged clip on its last frame: for the playhead and marks.
    double xOfMoment(double time) const;
    project::Span timesBetween(double left, double right) const;

    double yOfRow(int row) const { return row == summaryRow ? keysTop : rowsTop + row * rowHeight - scroll; }
    /// `y` is at or below `keysTop`. The row need not exist.
    int rowAt(double y) const {
        return y < rowsTop ? summaryRow : static_cast<int>((y - rowsTop + scroll) / rowHeight);
    }

    double pixelsPerValue() const { return std::max(size.height() - keysTop, 1.0) / (highest - lowest); }
    double yOfValue(double value) const { return size.height() - (value - lowest) * pixelsPerValue(); }
    double valueAt(double y) const { return lowest + (size.height() - y) / pixelsPerValue(); }

    /// Above 1 it magnifies. What is at `x` or `y` stays there.
    void zoomTime(double factor, double x, double mostFrames);
    void zoomValues(double factor, double y);
    void panTime(double pixels);
    void panValues(double pixels);
    /// With some room above and below.
    void fitValues(double least, double most);
};

} // namespace sinew::editor
