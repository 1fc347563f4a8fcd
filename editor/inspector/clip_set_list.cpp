#include <editor/inspector/clip_set_list.h>

#include <sinew/io/project/json.h>

namespace sinew::editor {

ClipSetList::ClipSetList(QObject* parent)
    : ProjectPart(parent), sets_(new LiveRows({"name", "clips", "replacements"}, this)) {}

void ClipSetList::follow() {
    ProjectPart::follow();
    connect(stage, &Stage::machineChanged, this, [this] {
        const Character* character = stage->character();
        const QString name = character ? toQString(character->definition()->name(character->clipSet())) : QString();
        if (std::exchange(running_, name) != name) {
            emit runningChanged();
        }
    });
}

void ClipSetList::refresh() {
    names_ = namesAt({"clipSets"});
    QList<QVariantList> rows;
    for (const QString& name : std::as_const(names_)) {
        const QStringList clips = namesAt({"clipSets", name.toStdString()});
        QStringList replacements;
        for (const QString& clip : clips) {
            const io::Json& replacement = at({"clipSets", name.toStdString(), clip.toStdString()});
            replacements.append(replacement.is_string() ? toQString(replacement.get<std::string>()) : QString());
        }
        rows.append(QVariantList{name, clips, replacements});
    }
    sets_->assign(rows);
    textParameters_ = namesAt({"machine", "context"});
    textParameters_.removeIf(
        [&](const QString& name) { return !at({"machine", "context", name.toStdString()}).is_string(); });
}

QString ClipSetList::add() {
    QString name = unusedName("set", names_);
    put({"clipSets", name.toStdString()}, io::Json::object(), tr("Add Clip Set"));
    return name;
}

void ClipSetList::rename(const QString& name, const QString& to) {
    if (to.isEmpty() || names_.contains(to)) {
        emit document->refused(to.isEmpty() ? tr("A clip set needs a name.")
                                            : tr("There is a clip set \"%1\" already; choose another name.").arg(to));
        return;
    }
    const bool isRunning = running_ == name && stage->showsMachine();
    io::Json json = document->json();
    json["clipSets"] = withKeyRenamed(at({"clipSets"}), name.toStdString(), to.toStdString());
    if (at({"clipSet"}) == name.toStdString()) {
        json["clipSet"] = to.toStdString();
    }
    const Keys picker{"machine", "context", document->project().playback.clipSetParameter};
    if (at(picker) == name.toStdString()) {
        putAt(json, pointerOf(picker), to.toStdString());
    }
    document->setJson(std::move(json), tr("Rename Clip Set"));
    if (isRunning) {
        use(to);
    }
}

void ClipSetList::remove(const QString& name) {
    io::Json json = document->json();
    putAt(json, pointerOf({"clipSets", name.toStdString()}), nullptr);
    if (at({"clipSet"}) == name.toStdString()) {
        json.erase("clipSet");
    }
    document->setJson(std::move(json), tr("Remove Clip Set"));
}

void ClipSetList::replace(const QString& set, const QString& clip, const QString& replacement) {
    const Keys keys{"clipSets", set.toStdString()};
    io::Json rows = at(keys);
    putAt(rows, pointerOf({clip.toStdString()}),
          replacement.isEmpty() ? io::Json() : io::Json(replacement.toStdString()));
    put(keys, rows, tr("Edit Clip Set"));
}

void ClipSetList::setClip(const QString& set, const QString& clip, const QString& to) {
    const Keys keys{"clipSets", set.toStdString()};
    if (to != clip && at(keys).contains(to.toStdString())) {
        emit document->refused(tr("The set \"%1\" replaces \"%2\" already; change that row.").arg(set, to));
        return;
    }
    put(keys, withKeyRenamed(at(keys), clip.toStdString(), to.toStdString()), tr("Edit Clip Set"));
}

void ClipSetList::use(const QString& name) {
    stage->drive(
        [&](Character& character) { character.useClipSet(character.definition()->findClipSet(name.toStdString())); });
}

} // namespace sinew::editor
