#include <editor/shell/problem_jump.h>

#include <sinew/chart/compile_steps.h>

#include <QRegularExpression>

namespace sinew::editor {
namespace {

QString firstKeyOf(const QString& place) {
    return place.section(QRegularExpression(R"([.\[])"), 0, 0);
}

QString pageOf(const QString& place) {
    static const QHash<QString, QString> pages{
        {"parameters", "parameters"}, {"guards", "parameters"}, {"layers", "layers"}, {"layerOptions", "layers"},
        {"clips", "clips"},           {"clipSets", "clips"},    {"clipSet", "clips"}, {"clipSetParameter", "clips"},
        {"clipSetFade", "clips"},     {"eventWeight", "clips"}, {"rootBone", "clips"}};
    return pages.value(firstKeyOf(place));
}

/// The state's transition that the message names. In a guarded list its guard tells it apart, or its lost target.
int transitionNamedIn(const chart::Chart& chart, const Problem& problem) {
    const std::uint32_t state = chart.findState(problem.stateId.toStdString());
    const auto mentions = [&](const std::string& text) {
        return problem.diagnostic.message.find(text) != std::string::npos;
    };
    int best = -1;
    int bestScore = 0;
    for (int index = 0; index < std::ssize(chart.transitions); ++index) {
        const chart::Transition& transition = chart.transitions[index];
        if (transition.source != state || !mentions(chart::nameForMessage(transition))) {
            continue;
        }
        const bool isSingledOut = (!transition.guardText.empty() && mentions('"' + transition.guardText + '"')) ||
                                  (transition.targets.empty() && mentions("the target of"));
        // Of equals the last, since a shadowed transition comes after the one that shadows it.
        if (const int score = isSingledOut ? 2 : 1; score >= bestScore) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

bool ProblemJump::hasEditor(const QString& place) const {
    return document_->isOpen() && !pageOf(place).isEmpty();
}

void ProblemJump::jump(int row) {
    if (row < 0 || row >= document_->problems()->count()) {
        return;
    }
    const Problem problem = document_->problems()->all()[row];
    const QString place = QString::fromStdString(problem.diagnostic.place);
    if (!problem.stateId.isEmpty()) {
        select(transitionNamedIn(*document_->chart(), problem), problem.stateId);
    } else if (!problem.isInSource && hasEditor(place)) {
        const QString name = place.mid(firstKeyOf(place).size() + 1);
        if (firstKeyOf(place) == "clips") {
            selection_->setClip(static_cast<int>(document_->clipNames().indexOf(name)));
        }
        selection_->deselect();
        emit editorWanted(pageOf(place), name);
    }
}

void ProblemJump::select(int transition, const QString& state) {
    emit graphWanted();
    transition >= 0 ? selection_->setTransition(transition) : selection_->setState(state);
    emit selection_->revealWanted();
}

} // namespace sinew::editor
