#include <editor/inspector/transition_editor.h>

#include <editor/inspector/machine_names.h>
#include <sinew/chart/compile_steps.h>
#include <sinew/io/edits/machine_edits.h>
#include <sinew/io/project/clip_references.h>

namespace sinew::editor {

std::optional<std::string> TransitionEditor::readSelection() {
    index_ = selection->transition();
    if (index_ < 0 || index_ >= std::ssize(chart().transitions)) {
        return std::nullopt;
    }
    const chart::Transition& transition = chart().transitions[index_];
    const chart::State& source = chart().states[transition.source];
    inMachine_ = transition.pointer;
    source_ = stateLabel(chart(), transition.source);
    sourceId_ = toQString(source.id);
    canFinish_ = source.hasChildren();
    targets_.clear();
    for (const std::uint32_t target : transition.targets) {
        targets_.append(stateLabel(chart(), target));
    }
    if (const io::Json::json_pointer at("/machine" + inMachine_); targets_.isEmpty() && document->json().contains(at)) {
        // The chart leaves out a target that does not exist.
        const io::Json& written = document->json().at(at);
        targets_.append(toQString(written.is_string() ? written.get<std::string>() : io::textAt(written, "target")));
        targets_.removeAll(QString());
    }
    trigger_ = static_cast<Trigger>(transition.trigger);
    event_ = toQString(transition.event);
    canSend_ = trigger_ == Event && !chart::isWildcard(transition.event);
    guard_ = toQString(transition.guardText);
    const ListPlace place = placeInGuardedList(chart(), index_);
    place_ = place.index;
    listLength_ = place.count;
    const QStringList keys{"on." + event_, "always", "after." + event_, "onDone"};
    mentions_ = {toQString(chart::nameForMessage(transition)), '"' + keys[trigger_]};
    return inMachine_;
}

bool TransitionEditor::concernsSelection(const Problem& problem) const {
    const QString message = toQString(problem.diagnostic.message);
    // The guard's own field shows its fault.
    return problem.stateId == sourceId_ && !message.startsWith("the guard ") &&
           std::ranges::any_of(mentions_, [&](const QString& mention) { return message.contains(mention); });
}

void TransitionEditor::setSource(const QString& label) {
    tryEdit(*document, tr("Set Source"), Selects::WhatItMade,
            [&](io::Json& project) { return io::setSource(project, inMachine_, idOfLabel(chart(), label)); });
}

void TransitionEditor::setTarget(int index, const QString& label) {
    QStringList labels = targets_.mid(0, index) + QStringList{label} + targets_.mid(index + 1);
    labels.removeAll(QString());
    labels.removeDuplicates();
    std::vector<std::string> ids;
    for (const QString& each : std::as_const(labels)) {
        ids.push_back(idOfLabel(chart(), each));
    }
    tryEdit(*document, tr("Set Target"), Selects::WhatItMade,
            [&](io::Json& project) { return io::setTargets(project, inMachine_, ids); });
}

void TransitionEditor::setTrigger(int trigger) {
    if (trigger != trigger_) {
        const QString event = targets_.value(0, "event").section('.', -1).toUpper().replace(' ', '_');
        retrigger(static_cast<Trigger>(trigger), trigger == Event ? event : trigger == After ? "1000" : "");
    }
}

QString TransitionEditor::setEvent(const QString& event) {
    return event == event_ ? QString() : retrigger(trigger_, event);
}

Selects TransitionEditor::selectsAfterTyping() const {
    return selection->transition() == index_ ? Selects::WhatItMade : Selects::Same;
}

QString TransitionEditor::retrigger(Trigger trigger, const QString& event) {
    return tryEdit(*document, tr("Set Trigger"), selectsAfterTyping(), [&](io::Json& project) {
        return io::setTrigger(project, inMachine_, static_cast<project::Trigger>(trigger), event.toStdString());
    });
}

QString TransitionEditor::renameEvent(const QString& event) {
    return tryEdit(*document, tr("Rename Event"), selectsAfterTyping(), [&](io::Json& project) {
        io::EditResult result = io::renameEvent(project, event_.toStdString(), event.toStdString());
        if (result) {
            result->transition = chart().states[chart().findState(sourceId_.toStdString())].pointer + "/on" +
                                 pointerStep(event) + '/' + std::to_string(place_);
        }
        return result;
    });
}

void TransitionEditor::move(int by) {
    tryEdit(*document, tr("Reorder Transition"), Selects::WhatItMade,
            [&](io::Json& project) { return io::reorderTransition(project, inMachine_, by); });
}

void TransitionEditor::remove() {
    const QString source = sourceId_;
    tryEdit(*document, tr("Delete Transition"), Selects::Same,
            [&](io::Json& project) { return io::removeTransitions(project, std::array{inMachine_}); });
    selection->setState(source);
}

} // namespace sinew::editor
