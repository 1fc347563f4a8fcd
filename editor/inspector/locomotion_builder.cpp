#include <editor/inspector/locomotion_builder.h>

#include <editor/editing/move_set_edits.h>
#include <editor/inspector/machine_names.h>
#include <editor/inspector/move_measure.h>
#include <editor/inspector/move_set_editor.h>
#include <sinew/io/project/locomotion_edits.h>

namespace sinew::editor {

struct LocomotionBuilder::Outcome {
    author::SetProposal proposal;
    QList<QVariantList> rows;
    bool hasLegs = true;

    /// `old` keeps its takes, and its idle unless the clips have one.
    Outcome(const ClipAnalyses& analyses, const std::vector<std::string>& clips, const project::MoveSet& old)
        : hasLegs(analyses.body().hasLegs()) {
        if (!hasLegs) {
            return;
        }
        proposal = author::proposeSet(analyses.body(), clips);
        project::MoveSet& set = proposal.set;
        set.name = old.name;
        if (!set.isEmpty() && ((!set.idle && old.idle) || !old.match.empty())) {
            set.idle = set.idle ? set.idle : old.idle;
            project::MoveSet whole = set;
            whole.match = old.match;
            proposal.coverage = author::coverageOf(analyses.body(), whole);
            std::erase(proposal.unused, set.idle ? set.idle->clip : "");
        }
        const QStringList kinds{tr("idle"), tr("loop"), tr("start"), tr("stop"), tr("turn"), tr("spin"), tr("strafe")};
        for (qsizetype index = 0; index < kinds.size(); ++index) {
            const auto role = static_cast<motion::Role>(index);
            for (const project::Move& move : movesInRole(set, role)) {
                const QString kind = QString(toQString(move.gait) + ' ' + kinds[index]).trimmed();
                rows.append(QVariantList{QString(kind.left(1).toUpper() + kind.mid(1)), toQString(move.clip),
                                         measureText(measureMove(analyses, role, move))});
            }
        }
    }
};

LocomotionBuilder::LocomotionBuilder(QObject* parent)
    : ProjectPart(parent), found_(new LiveRows({"kind", "clip", "measured"}, this)),
      gaps_(new LiveRows({"moves", "effect"}, this)) {}

int LocomotionBuilder::entriesIn(const QString& set) const {
    return static_cast<int>(
        std::ranges::count_if(storedMoves(*document, MoveSetEditor::nameOf(set)),
                              [](const StoredMove& each) { return each.role != motion::Role::Match; }));
}

bool LocomotionBuilder::needsState(const QString& set) const {
    return document->hasMachine() && statesPlaying(*document, MoveSetEditor::nameOf(set)).empty();
}

void LocomotionBuilder::start(const QStringList& clips, const QString& set) {
    if (!document->isOpen()) {
        return;
    }
    std::vector<std::string> names;
    std::ranges::transform(clips, std::back_inserter(names), &QString::toStdString);
    job_.start([analyses = document->analyses(), names,
                old = moveSetOf(*document, MoveSetEditor::nameOf(set))] { return Outcome(*analyses, names, old); },
               [this](const Outcome& outcome) { show(outcome); });
    step_ = Looking;
    update();
}

void LocomotionBuilder::show(const Outcome& outcome) {
    proposed_ = outcome.proposal.set;
    found_->assign(outcome.rows);
    gaps_->assign(gapRows(outcome.proposal.coverage));
    gapCount_ = static_cast<int>(std::ranges::count(outcome.proposal.coverage, "", &author::Coverage::clip));
    unused_ = toStringList(outcome.proposal.unused);
    if (!outcome.hasLegs) {
        verdict_ = tr("The model's two legs were not found, and moves are told apart by their steps. Name the legs in "
                      "the bone map, or add the clips on the Locomotion page yourself.");
    } else if (proposed_.isEmpty()) {
        verdict_ = tr("Nobody stands still or walks in these clips. Go back and tick others, or import some.");
    } else if (!proposed_.idle || proposed_.gaits.empty()) {
        verdict_ = (proposed_.idle ? tr("No loop of a walk or a run was found.") : tr("No idle was found.")) + ' ' +
                   tr("The set cannot play until you add one on the Locomotion page.");
    } else {
        verdict_ = tr("These moves were found. Nothing changes until you apply them.");
    }
    step_ = Proposing;
    update();
}

void LocomotionBuilder::cancel() {
    job_.cancel();
    step_ = Choosing;
    update();
}

void LocomotionBuilder::apply(const QString& state) {
    if (!canApply()) {
        return;
    }
    io::Json json = document->json();
    io::writeMoveSet(json, proposed_);
    tidyLocomotion(json);
    if (!state.isEmpty()) {
        playLocomotion(json, *document, idOfLabel(*document->chart(), state), proposed_.name);
    }
    document->setJson(std::move(json), tr("Build Locomotion"));
}

} // namespace sinew::editor
