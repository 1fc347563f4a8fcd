#include <editor/inspector/active_layer_list.h>

#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

QString joined(const std::vector<std::string>& names) {
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), toQString);
    return list.join(", ");
}

QString describeMask(const std::optional<BoneMask>& mask) {
    const QString included = mask && !mask->include.empty() ? joined(mask->include) : ActiveLayerList::tr("all bones");
    return mask && !mask->exclude.empty() ? ActiveLayerList::tr("%1, without %2").arg(included, joined(mask->exclude))
                                          : included;
}

QList<QVariantList> clipRowsOf(const ActiveLayer& layer, const Definition& definition) {
    QList<QVariantList> rows;
    for (const ActiveClip& clip : layer.clips) {
        const double duration = definition.duration(clip.clip);
        const QString timing =
            clip.clip ? ActiveLayerList::tr("%1 / %2 s").arg(clip.time, 0, 'f', 2).arg(duration, 0, 'f', 2) : QString();
        rows.append(
            QVariantList{toQString(clip.name), timing, duration > 0.0 ? clip.time / duration : 0.0, clip.weight});
    }
    return rows;
}

} // namespace

ActiveLayerList::ActiveLayerList(QObject* parent)
    : InspectorPart(parent),
      layers_(new LiveRows(
          {"name", "playing", "stateId", "stateName", "leaving", "weight", "additive", "mask", "clips"}, this)) {}

void ActiveLayerList::follow() {
    connect(stage, &Stage::machineChanged, this, &ActiveLayerList::update);
}

void ActiveLayerList::refresh() {
    const Definition* definition = stage->character() != nullptr ? stage->character()->definition().get() : nullptr;
    const std::vector<ActiveLayer>& active = stage->activeLayers();
    const ActiveLayer empty;
    QList<QVariantList> rows;
    for (LayerHandle handle{0}; definition != nullptr && handle.index < definition->layerCount(); ++handle.index) {
        const auto found = std::ranges::find(active, handle, &ActiveLayer::layer);
        const bool playing = found != active.end();
        const ActiveLayer& layer = playing ? *found : empty;
        LiveRows* clips = clipsOf(handle.index);
        clips->assign(clipRowsOf(layer, *definition));
        const QString stateName =
            playing ? toQString(definition->data().chart.states[layer.state.index].key) : QString();
        rows.append(QVariantList{toQString(definition->name(handle)), playing, toQString(layer.stateId), stateName,
                                 layer.leaving, layer.weight, layer.blendMode == BlendMode::Additive,
                                 describeMask(layer.boneMask), QVariant::fromValue(clips)});
    }
    layers_->assign(rows);
}

LiveRows* ActiveLayerList::clipsOf(qsizetype layer) {
    while (clips_.size() <= layer) {
        clips_.append(new LiveRows({"clipName", "timing", "progress", "share"}, this));
    }
    return clips_[layer];
}

} // namespace sinew::editor
