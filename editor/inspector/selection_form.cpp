#include <editor/inspector/selection_form.h>

#include <editor/style/commands.h>

namespace sinew::editor {

SelectionForm::SelectionForm(QObject* parent)
    : InspectorPart(parent), problems_(new LiveRows({"isError", "message"}, this)) {}

void SelectionForm::follow() {
    for (const auto picked : {&Selection::stateChanged, &Selection::transitionChanged}) {
        connect(selection, picked, this, [this] {
            // What was typed belongs to what was selected. With another chart, this is the middle of an edit.
            if (chart_ == document->chart()) {
                finishTyping();
            }
            update();
        });
    }
    connect(document, &Document::jsonChanged, this, &SelectionForm::update);
    connect(document->problems(), &ProblemList::changed, this, &SelectionForm::listProblems);
}

void SelectionForm::finishTyping() {
    if (QQuickItem* field = focusedTextField(); field != nullptr && form_->isAncestorOf(field)) {
        field->setFocus(false);
    }
}

void SelectionForm::refresh() {
    chart_ = document->chart();
    const std::optional<std::string> selected = readSelection();
    pointer_ = selected ? toQString("/machine" + *selected) : QString();
    listProblems();
}

void SelectionForm::listProblems() {
    QList<QVariantList> rows;
    for (const Problem& problem : document->problems()->all()) {
        if (!pointer_.isEmpty() && concernsSelection(problem)) {
            const Diagnostic& diagnostic = problem.diagnostic;
            rows.append(QVariantList{diagnostic.severity == Severity::Error, toQString(diagnostic.message)});
        }
    }
    problems_->assign(rows);
}

QString triggerLabel(const chart::Transition& transition) {
    switch (transition.trigger) {
    case chart::Trigger::Always:
        return SelectionForm::tr("always");
    case chart::Trigger::After:
        return SelectionForm::tr("after %1 ms").arg(toQString(transition.event));
    case chart::Trigger::Done:
        return SelectionForm::tr("when done");
    case chart::Trigger::Event:
        break;
    }
    return toQString(transition.event);
}

ListPlace placeInGuardedList(const chart::Chart& chart, std::size_t transition) {
    const auto sharesList = [&](std::size_t other) {
        const chart::Transition& a = chart.transitions[transition];
        const chart::Transition& b = chart.transitions[other];
        return a.source == b.source && a.trigger == b.trigger && a.event == b.event;
    };
    std::size_t first = transition;
    std::size_t end = transition + 1;
    while (first > 0 && sharesList(first - 1)) {
        --first;
    }
    while (end < chart.transitions.size() && sharesList(end)) {
        ++end;
    }
    return {static_cast<int>(transition - first), static_cast<int>(end - first)};
}

} // namespace sinew::editor
