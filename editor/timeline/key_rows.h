#pragma once

#include <editor/timeline/time_scale.h>
#include <sinew/rig/clip.h>

#include <QString>

namespace sinew::editor {

struct KeyRow {
    QString label;
    std::vector<double> frames; ///< In order.
};

/// A summary of all keys, then a row for each channel of the joint (-1 for none).
std::vector<KeyRow> keyRows(const rig::Clip& clip, int joint, double fps);

/// One key, or a run of keys too close to tell apart. In pixels.
struct KeyMark {
    double left = 0.0;
    double right = 0.0;
};

/// The marks between pixel 0 and `width`. The work grows with the width, not with the number of keys.
std::vector<KeyMark> keyMarks(std::span<const double> frames, const TimeScale& scale, double width, double leastGap);

} // namespace sinew::editor
