#include <editor/inspector/move_set_editor.h>

#include <editor/editing/move_set_edits.h>
#include <editor/inspector/move_measure.h>
#include <editor/transport/driver.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/project/locomotion_edits.h>

#include <QRegularExpression>

namespace sinew::editor {
namespace {

QString overridesText(const project::Move& move) {
    QStringList parts;
    if (move.window) {
        parts << MoveSetEditor::tr("window");
    }
    if (move.speed) {
        parts << MoveSetEditor::tr("%1 m/s").arg(*move.speed);
    }
    if (move.angle) {
        parts << angleText(*move.angle, "0°");
    }
    for (const auto& [isSet, word] : {std::pair(move.path != project::PathSource::Auto, MoveSetEditor::tr("path")),
                                      {move.phase.has_value(), MoveSetEditor::tr("phase")},
                                      {move.contacts.has_value(), MoveSetEditor::tr("contacts")},
                                      {move.mirror, MoveSetEditor::tr("mirror")}}) {
        if (isSet) {
            parts << word;
        }
    }
    return parts.join(u" · ");
}

/// The one that the clip's name suggests, or else the first that is free. Empty if all are taken.
QString usualGaitFor(const QString& clip, const QStringList& taken) {
    QStringList gaits = toStringList(usualGaits);
    if (clip.contains("sprint", Qt::CaseInsensitive)) {
        gaits.prepend("sprint");
    } else if (clip.contains(QRegularExpression("run|jog", QRegularExpression::CaseInsensitiveOption))) {
        gaits = {"run", "sprint", "walk"};
    }
    gaits.removeIf([&](const QString& gait) { return taken.contains(gait); });
    return gaits.value(0);
}

} // namespace

void MoveSetEditor::measure() {
    coverage_.clear();
    if (moves_.empty() || !analyses_ || analyses_->body().hips == motion::none) {
        measuring_.cancel();
        covering_.cancel();
        gaps_->assign({});
        return;
    }
    const auto measureAll = [analyses = analyses_, moves = moves_] {
        decltype(measured_) texts;
        for (const StoredMove& each : moves) {
            texts.emplace_back(each, measureText(measureMove(*analyses, each.role, each.move)));
        }
        return texts;
    };
    measuring_.start(measureAll, [this](const decltype(measured_)& texts) {
        measured_ = texts;
        listEntries();
    });
    covering_.start(
        [analyses = analyses_, set = moveSetOf(*document, set_)] { return author::coverageOf(analyses->body(), set); },
        [this](const std::vector<author::Coverage>& all) {
            const auto lacking = std::ranges::count(all, "", &author::Coverage::clip);
            coverage_ = tr("%1 of %2 moves have a clip.").arg(std::ssize(all) - lacking).arg(all.size());
            gaps_->assign(gapRows(all));
            emit refreshed();
        });
}

void MoveSetEditor::listEntries() {
    std::array<QList<QVariantList>, moveKeys.size()> rows;
    for (const StoredMove& each : moves_) {
        // The last words stay until there are new ones, so that the list does not flicker.
        const auto known = std::ranges::find_if(measured_, [&](const auto& other) {
            return other.first.pointer == each.pointer && other.first.move.clip == each.move.clip;
        });
        const QString measured = known == measured_.end()  ? tr("Measuring…")
                                 : known->second.isEmpty() ? tr("The model has no such clip")
                                                           : known->second;
        rows[static_cast<std::size_t>(each.role)].append(
            QVariantList{toQString(each.pointer), toQString(each.move.clip), toQString(each.move.gait), measured,
                         overridesText(each.move)});
    }
    for (qsizetype role = 0; role < entries_.size(); ++role) {
        entries_[role]->assign(rows[role]);
    }
}

QStringList MoveSetEditor::clips() const {
    QStringList names = document->clipNames();
    for (qsizetype clip = names.size() - 1; clip >= 0; --clip) {
        if (document->mirrorSourceOf(clip)) {
            names.removeAt(clip);
        }
    }
    return names;
}

QStringList MoveSetEditor::unmatchedClips() const {
    QStringList names = clips();
    for (const project::Move& take : moveSetOf(*document, set_).match) {
        if (const std::optional<std::size_t> clip = document->model()->findClip(take.clip)) {
            names.removeOne(toQString(document->model()->clips[*clip].name));
        }
    }
    return names;
}

void MoveSetEditor::append(io::Json& project, Role role, const QString& clip, bool mirrors) const {
    project::Move move{.clip = clip.toStdString(), .mirror = mirrors};
    // The timeline shows one list of contacts for a clip.
    if (const std::optional<std::size_t> index = document->model()->findClip(move.clip)) {
        move.contacts = analysedAs(*document, *index).contacts;
    }
    io::Json& list = setIn(project, set_)[moveKeys[role]];
    if (role == Idle) {
        list = io::moveToJson(move);
    } else if (role == Gait) {
        const QStringList taken = toStringList(io::edits::keysOf(&list));
        const QString usual = usualGaitFor(clip, taken);
        list = list.is_object() ? list : io::Json::object();
        list[(usual.isEmpty() ? unusedName("gait", taken) : usual).toStdString()] = io::moveToJson(move);
    } else {
        list = list.is_array() ? list : io::Json::array();
        list.push_back(io::moveToJson(move));
    }
}

void MoveSetEditor::add(int role, const QString& clip) {
    io::Json json = document->json();
    append(json, static_cast<Role>(role), clip, false);
    document->setJson(std::move(json), tr("Add %1 to Locomotion").arg(clip));
    emit entryAdded(role);
}

void MoveSetEditor::addTakes(const QStringList& clips, bool mirrors) {
    io::Json json = document->json();
    for (const QString& clip : clips) {
        append(json, Match, clip, mirrors);
    }
    document->setJson(std::move(json), tr("Add Takes to Match"));
}

void MoveSetEditor::remove(const QString& pointer) {
    io::Json json = document->json();
    removeAt(json, pointer.toStdString());
    tidyLocomotion(json);
    document->setJson(std::move(json), tr("Remove from Locomotion"));
}

void MoveSetEditor::clear(int role) {
    remove(toQString(pointerOfSet(set_) + '/' + moveKeys[role]));
}

void MoveSetEditor::showClip(const QString& pointer) {
    const auto entry = std::ranges::find(moves_, pointer.toStdString(), &StoredMove::pointer);
    const std::optional<MoveMeasure> measured =
        entry != moves_.end() && analyses_ ? measureMove(*analyses_, entry->role, entry->move) : std::nullopt;
    // A set is edited in mid-drive to feel the change.
    if (!measured || stage->driver()->isOn()) {
        return;
    }
    const bool wasPlaying = transport_->isPlaying();
    stage->showClip(static_cast<int>(*document->model()->findClip(entry->move.clip)));
    const FrameRange range = transport_->range();
    const int first = range.frameAt(measured->cut.start);
    const int last = range.frameAt(measured->cut.end);
    transport_->clearInOut();
    if (first > range.first || last < range.last) {
        transport_->setInFrame(first);
        transport_->setOutFrame(last);
    }
    transport_->goToFrame(first);
    if (wasPlaying) {
        transport_->play();
    }
}

} // namespace sinew::editor
