#include <editor/inspector/active_layer_list.h>

#include <editor/inspector/machine_names.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/edits/machine_edits.h>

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
        rows.append(QVariantList{toQString(clip.name), timing, duration > 0.0 ? clip.time / duration : 0.0, clip.weight,
                                 clip.time});
    }
    return rows;
}

std::vector<std::string> layerOrderOf(Document* document) {
    std::vector<std::string> names;
    std::ranges::transform(MachineNames::layers(document), std::back_inserter(names), &QString::toStdString);
    return names;
}

QStringList keysOfStatesOn(const project::Project& project, const std::string& layer) {
    QStringList keys;
    forEachState(project, [&](const project::State& state) {
        if (state.animation && state.animation->layer == layer) {
            keys.append(toQString(state.key));
        }
    });
    return keys;
}

} // namespace

ActiveLayerList::ActiveLayerList(QObject* parent)
    : ProjectPart(parent), layers_(new LiveRows({"name", "mute", "solo", "layerIndex", "playing", "stateId",
                                                 "stateName", "leaving", "weight", "additive", "mask", "clips"},
                                                this)) {}

void ActiveLayerList::follow() {
    ProjectPart::follow();
    connect(stage, &Stage::layersChanged, this, &ActiveLayerList::showPlay);
}

void ActiveLayerList::refresh() {
    entries_.clear();
    const std::vector<Renames::Rename>& renames = document->renames().layers;
    for (const std::string& name : document->hasMachine() ? layerOrderOf(document) : Keys()) {
        const auto renamed = std::ranges::find(renames, name, &Renames::Rename::to);
        entries_.push_back({toQString(name), at({"layerOptions", name, "mute"}) == true,
                            at({"layerOptions", name, "solo"}) == true,
                            document->definition()->findLayer(renamed != renames.end() ? renamed->from : name)});
    }
    listedFor_ = document->definition();
    showPlay();
}

void ActiveLayerList::showPlay() {
    const DefinitionPtr definition = listedFor_.lock();
    if (definition != document->definition() || (!definition && !entries_.empty())) {
        return; // An edit is being announced, and `refresh` follows.
    }
    const std::vector<ActiveLayer>& active = stage->shownLayers();
    const ActiveLayer empty;
    QList<QVariantList> rows;
    for (const Entry& entry : entries_) {
        const auto found = std::ranges::find(active, entry.handle, &ActiveLayer::layer);
        const bool playing = found != active.end();
        const ActiveLayer& layer = playing ? *found : empty;
        LiveRows* clips = clipsOf(rows.size());
        clips->assign(clipRowsOf(layer, *definition));
        const QString stateName = layer.state && !layer.play
                                      ? toQString(definition->data().chart.states[layer.state.index].key)
                                      : tr("the game's clip");
        rows.append(QVariantList{entry.name, entry.mute, entry.solo, static_cast<int>(entry.handle.index), playing,
                                 toQString(layer.stateId), stateName, layer.leaving, layer.weight,
                                 layer.blendMode == BlendMode::Additive, describeMask(layer.boneMask),
                                 QVariant::fromValue(clips)});
    }
    layers_->assign(rows);
}

QString ActiveLayerList::add() {
    std::vector<std::string> order = layerOrderOf(document);
    QString name = unusedName("layer", toStringList(order));
    order.push_back(name.toStdString());
    put({"layers"}, order, tr("Add Layer"));
    return name;
}

void ActiveLayerList::rename(const QString& name, const QString& to) {
    document->edit(tr("Rename Layer"),
                   [&](io::Json& project) { return io::renameLayer(project, name.toStdString(), to.toStdString()); });
}

void ActiveLayerList::remove(const QString& name) {
    constexpr qsizetype mostNamed = 6;
    if (const QStringList users = keysOfStatesOn(document->project(), name.toStdString()); !users.isEmpty()) {
        emit document->refused(tr("The layer \"%1\" is used by %2. Put those states on another layer first.")
                                   .arg(name, users.mid(0, mostNamed).join(", ") +
                                                  (users.size() > mostNamed ? tr(" and more") : QString())));
        return;
    }
    std::vector<std::string> order = layerOrderOf(document);
    std::erase(order, name.toStdString());
    io::Json json = document->json();
    putAt(json, "/layers", order.empty() ? io::Json() : io::Json(order));
    putAt(json, pointerOf({"layerOptions", name.toStdString()}), nullptr);
    document->setJson(std::move(json), tr("Remove Layer"));
}

void ActiveLayerList::move(const QString& name, int by) {
    std::vector<std::string> order = layerOrderOf(document);
    const auto from = std::ranges::find(order, name.toStdString()) - order.begin();
    if (from < std::ssize(order) && from + by >= 0 && from + by < std::ssize(order)) {
        order.erase(order.begin() + from);
        order.insert(order.begin() + from + by, name.toStdString());
        put({"layers"}, order, tr("Reorder Layers"));
    }
}

void ActiveLayerList::setFlag(const QString& name, const std::string& key, bool isOn, const QString& text) {
    put({"layerOptions", name.toStdString(), key}, isOn ? io::Json(true) : io::Json(), text);
}

LiveRows* ActiveLayerList::clipsOf(qsizetype layer) {
    while (clips_.size() <= layer) {
        clips_.append(new LiveRows({"clipName", "timing", "progress", "share", "seconds"}, this));
    }
    return clips_[layer];
}

} // namespace sinew::editor
