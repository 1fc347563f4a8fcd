#include <editor/timeline/key_rows.h>

#include <algorithm>

namespace sinew::editor {
namespace {

void uniteTimes(std::vector<float>& times, std::span<const float> more) {
    if (!more.empty() && !areSameTimes(times, more)) {
        std::vector<float> united(times.size() + more.size());
        united.erase(std::ranges::set_union(times, more, united.begin()).out, united.end());
        times = std::move(united);
    }
}

} // namespace

RowKeys rowKeys(const author::KeyLayer& keys, const std::vector<author::ChannelId>& channels,
                const KeySelection& selection) {
    RowKeys row;
    std::span<const float> lastTimes;
    const KeySpans* lastSpans = nullptr;
    for (const author::ChannelId id : channels) {
        const std::span<const float> times = keys.times(id);
        const KeySpans& spans = selection.part(id).spans;
        if (lastSpans != nullptr && spans == *lastSpans && areSameTimes(times, lastTimes)) {
            continue;
        }
        lastTimes = times;
        lastSpans = &spans;
        const std::vector<float> selected = timesWithin(times, spans);
        std::vector<float> others(times.size());
        others.erase(std::ranges::set_difference(times, selected, others.begin()).out, others.end());
        uniteTimes(row.selected, selected);
        uniteTimes(row.others, others);
    }
    return row;
}

std::vector<KeyMark> keyMarks(std::span<const float> times, const TimeScale& scale, double width, double leastGap) {
    std::vector<KeyMark> marks;
    auto key = std::ranges::lower_bound(times, scale.frameAt(-leastGap));
    const auto end = std::ranges::upper_bound(times, scale.frameAt(width + leastGap));
    while (key < end) {
        const double x = scale.xOf(*key);
        if (marks.empty() || x - marks.back().right >= leastGap) {
            marks.push_back({x, x});
        }
        key = std::lower_bound(key + 1, end, scale.frameAt(x + leastGap));
        marks.back().right = scale.xOf(*(key - 1));
    }
    return marks;
}

} // namespace sinew::editor
