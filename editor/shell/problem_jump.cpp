#include <editor/shell/problem_jump.h>

#include <editor/document/problem_transition.h>

#include <QRegularExpression>

namespace sinew::editor {
namespace {

QString firstKeyOf(const QString& place) {
    return place.section(QRegularExpression(R"([.\[])"), 0, 0);
}

QString pageOf(const QString& place) {
    static const QHash<QString, QString> pages{{"parameters", "parameters"}, {"guards", "parameters"},
                                               {"layers", "layers"},         {"layerOptions", "layers"},
                                               {"clips", "clips"},           {"clipSets", "clips"},
                                               {"clipSet", "clips"},         {"clipSetParameter", "clips"},
                                               {"clipSetFade", "clips"},     {"eventWeight", "clips"},
                                               {"rootBone", "clips"},        {"ik", "rigging"},
                                               {"sockets", "rigging"},       {"liveSockets", "rigging"},
                                               {"donorSockets", "rigging"},  {"props", "rigging"},
                                               {"springs", "rigging"},       {"colliders", "rigging"},
                                               {"locomotion", "locomotion"}};
    return pages.value(firstKeyOf(place));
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
        const QString page = pageOf(place);
        emit editorWanted(page, page == "rigging" || page == "locomotion" ? place : name);
    }
}

void ProblemJump::select(int transition, const QString& state) {
    emit graphWanted();
    transition >= 0 ? selection_->setTransition(transition) : selection_->setState(state);
    emit selection_->revealWanted();
}

} // namespace sinew::editor
