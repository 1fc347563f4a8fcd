#pragma once

#include <editor/editing/key_selection.h>
#include <editor/timeline/time_scale.h>

namespace sinew::editor {

/// The times at which any of a row's channels has a key that is selected, and one that is not. In order.
struct RowKeys {
    std::vector<float> selected;
    std::vector<float> others;
};

RowKeys rowKeys(const author::KeyLayer& keys, const std::vector<author::ChannelId>& channels,
                const KeySelection& selection);

/// One key, or a run of keys too close to tell apart. In pixels.
struct KeyMark {
    double left = 0.0;
    double right = 0.0;
};

/// The marks between pixel 0 and `width`. The work grows with the width, not with the number of keys.
std::vector<KeyMark> keyMarks(std::span<const float> times, const TimeScale& scale, double width, double leastGap);

} // namespace sinew::editor
