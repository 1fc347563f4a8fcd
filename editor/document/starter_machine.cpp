#include <editor/document/starter_machine.h>

#include <sinew/io/project/json.h>

#include <QRegularExpression>

namespace sinew::editor {
namespace {

using Clips = std::vector<const rig::Clip*>;

constexpr std::size_t mostActions = 4;

/// Takes out the clip with the shortest name that matches: "Walk" before "Walk_Backwards".
const rig::Clip* takeClip(Clips& clips, const char* pattern) {
    const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
    const rig::Clip* best = nullptr;
    for (const rig::Clip* clip : clips) {
        const bool matches = expression.match(QString::fromStdString(clip->name)).hasMatch();
        if (matches && (best == nullptr || clip->name.size() < best->name.size())) {
            best = clip;
        }
    }
    std::erase(clips, best);
    return best;
}

/// What loops while nothing else plays. It takes its clips out of the list.
io::Json restingMotion(Clips& clips) {
    const std::array<std::pair<const char*, double>, 3> gaits{{{"idle|stand$", 0.0}, {"walk", 1.2}, {"run|jog", 3.0}}};
    io::Json children = io::Json::array();
    for (const auto& [pattern, speed] : gaits) {
        if (const rig::Clip* clip = takeClip(clips, pattern)) {
            children.push_back({{"clip", clip->name}, {"threshold", speed}});
            if (speed == 0.0) {
                // In step with a long idle, a slow walk would be slow motion.
                children.back()["sync"] = false;
            }
        }
    }
    if (children.size() > 1) {
        return {{"blendTree", {{"type", "1d"}, {"parameter", "speed"}, {"children", children}}}};
    }
    if (children.size() == 1) {
        return {{"clip", children[0]["clip"]}};
    }
    const rig::Clip* first = clips.front();
    clips.erase(clips.begin());
    return {{"clip", first->name}};
}

/// Clips whose names suggest a short action, then the others in the file's order.
Clips chooseActions(Clips clips) {
    std::erase_if(clips, [](const rig::Clip* clip) { return clip->duration <= 0.0; });
    Clips actions;
    for (const char* pattern : {"wave|cheer", "jump", "attack|punch", "roll|dodge", "hit"}) {
        if (const rig::Clip* clip = takeClip(clips, pattern)) {
            actions.push_back(clip);
        }
    }
    actions.insert(actions.end(), clips.begin(), clips.end());
    actions.resize(std::min(actions.size(), mostActions));
    return actions;
}

QString freeKey(const rig::Clip& clip, const io::Json& states) {
    const QString stem = stateNameFor(QString::fromStdString(clip.name));
    QString key = stem;
    for (int number = 2; states.contains(key.toStdString()); ++number) {
        key = stem + "_" + QString::number(number);
    }
    return key;
}

io::Json stateThatPlays(io::Json animation) {
    animation["crossfade"] = {{"duration", starterFadeSeconds}};
    return {{"meta", {{"animation", std::move(animation)}}}};
}

} // namespace

QString stateNameFor(const QString& clip) {
    static const QRegularExpression others("[^\\p{L}\\p{N}]+");
    const QStringList words = clip.section('|', -1).toLower().split(others, Qt::SkipEmptyParts);
    return words.isEmpty() ? "action" : words.join('_');
}

io::Json starterMachine(const rig::Model& model, bool hasLocomotion) {
    Clips clips;
    for (const rig::Clip& clip : model.clips) {
        clips.push_back(&clip);
    }
    const io::Json resting = restingMotion(clips);
    const bool blends = resting.contains("blendTree") && !hasLocomotion;
    const std::string home = blends || hasLocomotion ? "move" : "idle";

    io::Json states = {{home, stateThatPlays(hasLocomotion ? io::Json{{"locomotion", true}} : resting)}};
    for (const rig::Clip* clip : chooseActions(clips)) {
        const QString key = freeKey(*clip, states);
        io::Json state = stateThatPlays({{"clip", clip->name}, {"loop", false}});
        state["on"]["animation.done.base"] = home;
        states[key.toStdString()] = std::move(state);
        states[home]["on"][key.toUpper().toStdString()] = key.toStdString();
    }

    io::Json machine = {{"id", "character"}, {"initial", home}};
    if (blends) {
        machine["context"]["speed"] = 0;
    }
    machine["states"] = std::move(states);
    return machine;
}

} // namespace sinew::editor
