#include <editor/timeline/key_rows.h>

#include <editor/transport/key_times.h>

#include <QCoreApplication>

#include <algorithm>

namespace sinew::editor {
namespace {

KeyRow makeRow(const char* label, std::span<const float> times, double fps) {
    KeyRow row{QCoreApplication::translate("KeyRow", label), {times.begin(), times.end()}};
    for (double& time : row.frames) {
        time *= fps;
    }
    return row;
}

} // namespace

std::vector<KeyRow> keyRows(const rig::Clip& clip, int joint, double fps) {
    constexpr std::array<std::pair<rig::Channel, const char*>, 4> channels{{
        {rig::Channel::Translation, QT_TRANSLATE_NOOP("KeyRow", "Position")},
        {rig::Channel::Rotation, QT_TRANSLATE_NOOP("KeyRow", "Rotation")},
        {rig::Channel::Scale, QT_TRANSLATE_NOOP("KeyRow", "Scale")},
        {rig::Channel::MorphWeights, QT_TRANSLATE_NOOP("KeyRow", "Morphs")},
    }};
    std::vector<KeyRow> rows{makeRow(QT_TRANSLATE_NOOP("KeyRow", "All keys"), keyTimes(clip), fps)};
    for (const auto& [channel, label] : channels) {
        for (const rig::Curve& curve : clip.curves) {
            if (static_cast<int>(curve.joint) == joint && curve.channel == channel) {
                rows.push_back(makeRow(label, curve.times, fps));
            }
        }
    }
    return rows;
}

std::vector<KeyMark> keyMarks(std::span<const double> frames, const TimeScale& scale, double width, double leastGap) {
    std::vector<KeyMark> marks;
    auto key = std::ranges::lower_bound(frames, scale.frameAt(0.0));
    const auto end = std::ranges::upper_bound(frames, scale.frameAt(width));
    while (key < end) {
        const double x = scale.xOf(*key);
        if (marks.empty() || x - marks.back().right >= leastGap) {
            marks.push_back({x, x});
        }
        key = std::upper_bound(key + 1, end, scale.frameAt(x + 1.0));
        marks.back().right = scale.xOf(*(key - 1));
    }
    return marks;
}

} // namespace sinew::editor
