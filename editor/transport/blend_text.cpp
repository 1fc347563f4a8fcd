#include <editor/transport/blend_text.h>

#include <QStringList>

namespace sinew::editor {

std::vector<ActiveClip> playingClips(const ActiveLayer& layer) {
    std::vector<ActiveClip> clips = layer.clips;
    if (std::ranges::any_of(clips, [](const ActiveClip& each) { return static_cast<bool>(each.clip); })) {
        std::erase_if(clips, [](const ActiveClip& each) { return !each.clip; });
    }
    std::ranges::sort(clips, {}, [](const ActiveClip& clip) { return std::pair(-clip.weight, clip.clip.index); });
    return clips;
}

QString blendText(const ActiveLayer& layer) {
    std::vector<ActiveClip> clips = playingClips(layer);
    double sum = 0.0;
    for (const ActiveClip& each : clips) {
        sum += each.weight;
    }
    while (clips.size() > 1 && clips.back().weight <= 0.005 * sum) {
        clips.pop_back();
    }
    QStringList parts;
    for (const ActiveClip& each : clips) {
        const QString name = QString::fromStdString(each.name);
        parts << (clips.size() == 1 ? name : name + QString(" %1%").arg(qRound(100.0 * each.weight / sum)));
    }
    return parts.join(" + ");
}

} // namespace sinew::editor
