#include <editor/inspector/move_entry.h>

#include <editor/editing/move_set_edits.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/project/locomotion_edits.h>

namespace sinew::editor {

void MoveEntry::follow() {
    ProjectPart::follow();
    connect(this, &MoveEntry::pointerChanged, this, &MoveEntry::update);
}

void MoveEntry::refresh() {
    const std::vector<StoredMove> all = allStoredMoves(*document);
    const auto found = std::ranges::find(all, pointer_.toStdString(), &StoredMove::pointer);
    if (found == all.end() || (*found == stored_ && document->analyses() == analyses_)) {
        return;
    }
    stored_ = *found;
    analyses_ = document->analyses();
    measured_ = measureMove(*analyses_, stored_.role, stored_.move).value_or(MoveMeasure());
    const std::optional<std::size_t> clip = document->model()->findClip(stored_.move.clip);
    duration_ = clip ? document->model()->clips[*clip].duration : 0.0;
}

QStringList MoveEntry::overrides() const {
    // From the JSON, so that a value that cannot be read can be reset too.
    return document == nullptr ? QStringList()
                               : toStringList(io::edits::keysOf(&jsonAt(document->json(), stored_.pointer)));
}

QStringList MoveEntry::gaits() const {
    return toStringList(gaitNames(document->json()));
}

void MoveEntry::write(const QString& key, const io::Json& value) {
    io::Json json = document->json();
    putInMove(json, stored_.pointer, key.toStdString(), value);
    document->setJson(std::move(json),
                      (value.is_null() ? tr("Reset %1") : tr("Set %1")).arg(key.left(1).toUpper() + key.mid(1)));
}

void MoveEntry::setClip(const QString& clip) {
    if (const std::optional<std::size_t> index = document->model()->findClip(clip.toStdString());
        index && clip.toStdString() != stored_.move.clip) {
        const project::Move move{.clip = clip.toStdString(),
                                 .gait = stored_.move.gait,
                                 .contacts = analysedAs(*document, *index).contacts,
                                 .mirror = mirrors()};
        document->setValue(stored_.pointer, io::moveToJson(move, stored_.role != motion::Role::Gait), tr("Set Clip"));
    }
}

void MoveEntry::setWindow(double start, double end) {
    constexpr double shortest = 0.1;
    const auto rounded = [](double time) { return jsonOf(std::round(time * 1000.0) / 1000.0); };
    if (end - start < shortest - 1e-6) {
        emit document->refused(tr("A window must end at least 0.1 s after its start."));
    } else {
        write("window", io::Json::array({rounded(start), rounded(end)}));
    }
}

void MoveEntry::setNumber(const QString& key, double number) {
    write(key, jsonOf(number));
}

void MoveEntry::setGait(const QString& gait) {
    if (stored_.role != motion::Role::Gait) {
        write("gait", gait.toStdString());
        return;
    }
    const std::vector<std::string> keys = io::edits::splitPointer(stored_.pointer);
    const std::string set = keys[1] == "sets" ? keys[2] : "";
    const std::string pointer = pointerOfSet(set) + "/gaits" + pointerStep(gait);
    if (jsonAt(document->json(), pointer).is_null()) {
        io::Json json = document->json();
        renameGait(json, set, keys.back(), gait.toStdString());
        document->setJson(std::move(json), tr("Set Gait"));
    } else if (pointer != stored_.pointer) {
        emit document->refused(tr("The set has a loop for \"%1\" already. Change or remove that first.").arg(gait));
    }
}

void MoveEntry::setPath(int path) {
    write("path", io::Json::array({nullptr, "root", "hips", "feet"}).at(path));
}

void MoveEntry::setMirrors(bool mirrors) {
    write("mirror", mirrors ? io::Json(true) : io::Json());
}

void MoveEntry::reset(const QString& key) {
    write(key, {});
}

} // namespace sinew::editor
