#include <editor/inspector/move_set_editor.h>

#include <editor/editing/move_set_edits.h>
#include <editor/inspector/machine_names.h>
#include <sinew/io/project/json.h>
#include <sinew/motion/repertoire.h>

namespace sinew::editor {

MoveSetEditor::MoveSetEditor(QObject* parent)
    : ProjectPart(parent), problems_(new LiveRows({"message", "isError"}, this)),
      gaps_(new LiveRows({"moves", "effect"}, this)) {
    while (entries_.size() < std::ssize(moveKeys)) {
        entries_.append(new LiveRows({"pointer", "clip", "gait", "measured", "overrides"}, this));
    }
}

QString MoveSetEditor::labelOf(const std::string& set) {
    return set.empty() ? tr("(main set)") : toQString(set);
}

std::string MoveSetEditor::nameOf(const QString& label) {
    return label == labelOf({}) ? std::string() : label.toStdString();
}

QStringList MoveSetEditor::labelsIn(const Document& document) {
    QStringList labels;
    std::ranges::transform(setNames(document), std::back_inserter(labels), labelOf);
    return labels;
}

void MoveSetEditor::follow() {
    ProjectPart::follow();
    connect(this, &MoveSetEditor::shownChanged, this, &MoveSetEditor::update);
    connect(document, &Document::replaced, this, [this] {
        const std::vector<std::string> names = setNames(*document);
        set_ = names.size() > 1 && moveSetOf(*document, {}).isEmpty() ? names[1] : "";
        measured_.clear();
    });
}

void MoveSetEditor::refresh() {
    if (std::ranges::count(setNames(*document), set_) == 0) {
        set_.clear();
    }
    if (!isShown_) {
        return;
    }
    std::vector<StoredMove> moves = storedMoves(*document, set_);
    if (moves != moves_ || document->analyses() != analyses_) {
        moves_ = std::move(moves);
        analyses_ = document->analyses();
        measure();
        listEntries();
    }
    isUnplayed_ = !isEmpty() && (document->hasMachine() || isNamed()) && statesPlaying(*document, set_).empty();
    listProblems();
}

void MoveSetEditor::listProblems() {
    QList<QVariantList> rows;
    for (const Problem& problem : document->problems()->all()) {
        const Diagnostic& diagnostic = problem.diagnostic;
        // The page has its own note on a set that is not played, with the remedy.
        if (diagnostic.place == motion::placeOf({set_}) && !diagnostic.message.starts_with("no state plays")) {
            rows.append(QVariantList{toQString(diagnostic.message), diagnostic.severity == Severity::Error});
        }
    }
    problems_->assign(rows);
}

void MoveSetEditor::choose(const QString& label) {
    set_ = nameOf(label);
    update();
}

void MoveSetEditor::chooseAt(const QString& place) {
    choose(place.section('.', 2));
}

void MoveSetEditor::addSet() {
    io::Json json = document->json();
    set_ = unusedName("set", sets()).toStdString();
    setIn(json, set_);
    document->setJson(std::move(json), tr("Add Locomotion Set"));
}

void MoveSetEditor::renameSet(const QString& name) {
    if (name.isEmpty() || sets().contains(name)) {
        emit document->refused(name.isEmpty() ? tr("It needs a name.")
                                              : tr("The name \"%1\" is in use; choose another.").arg(name));
    } else if (isNamed()) {
        io::Json json = document->json();
        renameMoveSet(json, *document, std::exchange(set_, name.toStdString()), name.toStdString());
        document->setJson(std::move(json), tr("Rename Locomotion Set"));
    }
}

void MoveSetEditor::removeSet() {
    const std::vector<std::string> names = setNames(*document);
    const auto heir = std::ranges::find_if(
        names, [&](const std::string& name) { return name != set_ && !moveSetOf(*document, name).isEmpty(); });
    const QString players = toStringList(statesPlaying(*document, set_)).join(", ");
    io::Json json = document->json();
    removeMoveSet(json, *document, set_, heir != names.end() ? std::optional(*heir) : std::nullopt);
    document->setJson(std::move(json), tr("Remove Locomotion Set"));
    if (!players.isEmpty()) {
        emit document->noticed(heir != names.end() ? tr("Now playing %1: %2").arg(labelOf(*heir), players)
                                                   : tr("Now playing nothing: %1").arg(players));
    }
}

QStringList MoveSetEditor::states() const {
    const chart::Chart& chart = *document->chart();
    QStringList labels;
    for (std::uint32_t state = 0; state < chart.states.size(); ++state) {
        if (chart.states[state].kind == chart::StateKind::Atomic) {
            labels.append(stateLabel(chart, state));
        }
    }
    return labels;
}

void MoveSetEditor::playIn(const QString& state) {
    io::Json json = document->json();
    playLocomotion(json, *document, idOfLabel(*document->chart(), state), set_);
    document->setJson(std::move(json), tr("Play Locomotion"));
}

} // namespace sinew::editor
