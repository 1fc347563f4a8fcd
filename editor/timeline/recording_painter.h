#pragma once

#include <editor/transport/recording.h>

#include <QPainter>

namespace sinew::editor {

/// Where the parts of a recording's picture are. Lengths are in logical pixels, and times in the history's seconds.
struct RecordingView {
    static constexpr double overviewHeight = 10.0;
    static constexpr double headHeight = 30.0; ///< With the ruler.
    static constexpr double rowHeight = 18.0;
    static constexpr double margin = 10.0;
    /// Before the survey's tracks.
    static constexpr int faultsRow = 0;
    static constexpr int eventsRow = 1;

    QSizeF size;
    double labelWidth = 0.0;
    double start = 0.0;
    double span = 20.0;
    double scroll = 0.0;

    double width() const { return std::max(size.width() - labelWidth - 2 * margin, 1.0); }
    double shareAt(double x) const { return (x - labelWidth - margin) / width(); }
    double xOfShare(double share) const { return labelWidth + margin + share * width(); }
    double xOf(double time) const { return xOfShare((time - start) / span); }
    double timeAt(double x) const { return start + shareAt(x) * span; }
    double topOf(int row) const { return headHeight + row * rowHeight - scroll; }
    int rowAt(double y) const { return y < headHeight ? -1 : static_cast<int>((y - headHeight + scroll) / rowHeight); }
};

/// The recording must have a history.
void paintRecording(QPainter& painter, const Recording& recording, const RecordingView& view);

} // namespace sinew::editor
