#include <editor/graph/graph_editor.h>

#include <editor/graph/trigger_choices.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {

using graph::none;

void GraphEditor::startTransition(std::uint32_t source, std::uint32_t target) {
    pending_ = {.source = idOf(source), .target = idOf(target), .content = scene().content};
    emit triggerWanted();
}

void GraphEditor::startTransitionToNewState(std::uint32_t source, const graph::Spot& spot) {
    pending_ = {.source = idOf(source), .newState = spot, .content = scene().content};
    emit triggerWanted();
}

void GraphEditor::startTransitionTo(const QString& target) {
    if (hasStates_ && isReady()) {
        pending_ = {selection_->state().toStdString(), target.toStdString(), {}, {}, scene().content};
        emit triggerWanted();
    }
}

void GraphEditor::startChangingTrigger() {
    if (hasTransition_ && isReady()) {
        const chart::Chart& chart = *document_->chart();
        const chart::Transition& transition = chart.transitions[selection_->transition()];
        pending_ = {
            .source = chart.states[transition.source].id, .transition = transition.pointer, .content = scene().content};
        emit triggerWanted();
    }
}

std::vector<graph::TriggerChoice> GraphEditor::choicesFor(const QString& query) const {
    const chart::Chart& chart = *document_->chart();
    const std::uint32_t source = chart.findState(pending_.source);
    if (source == none || pending_.content != scene().content) {
        return {};
    }
    const std::uint32_t target = chart.findState(pending_.target);
    const QString suggestion = target == none ? QString() : QString::fromStdString(chart.states[target].key).toUpper();
    return graph::offerTriggers(*document_, source, suggestion, query);
}

QVariantList GraphEditor::triggerChoices(const QString& query) const {
    QVariantList rows;
    for (const graph::TriggerChoice& choice : choicesFor(query)) {
        rows.append(QVariantMap{{"name", choice.name}, {"text", choice.text}, {"detail", choice.detail}});
    }
    return rows;
}

io::EditResult GraphEditor::addPending(io::Json& project, const graph::TriggerChoice& choice) const {
    std::string target = pending_.target;
    if (pending_.newState) {
        io::EditResult state = addAt(project, *pending_.newState, "state", io::Json::object());
        if (!state) {
            return state;
        }
        target = state->states.front();
    }
    io::EditResult result = io::addTransition(project, pending_.source, target, choice.trigger, choice.event);
    if (result && target == pending_.source) {
        // Otherwise the state would stay as it is, and an arrow to itself is drawn to start it again.
        result = io::setTransitionField(project, std::string(result->transition), "/reenter", true);
    }
    return result && pending_.newState ? io::Edited{.states = {target}} : result;
}

void GraphEditor::chooseTrigger(const QString& query, int index) {
    const std::vector<graph::TriggerChoice> choices = choicesFor(query);
    if (index < 0 || index >= std::ssize(choices)) {
        return;
    }
    const graph::TriggerChoice& choice = choices[index];
    const bool isNew = pending_.transition.empty();
    const auto boxOf = [&](const std::string& id) { return scene().boxFor(QString::fromStdString(id)); };
    std::vector<std::uint32_t> levels = parentsOf({boxOf(pending_.source), boxOf(pending_.target)});
    levels.push_back(pending_.newState ? pending_.newState->box : none);
    const auto change = [&](io::Json& project) {
        if (!choice.loopToStop.empty()) {
            setAt(project, document_->statePointer(QString::fromStdString(choice.loopToStop)) + "/meta/animation/loop",
                  false);
        }
        return isNew ? addPending(project, choice)
                     : io::setTrigger(project, pending_.transition, choice.trigger, choice.event);
    };
    if (commit(isNew ? tr("Add Transition") : tr("Set Trigger"), isNew ? levels : decltype(levels)(), change) &&
        pending_.newState) {
        emit added();
        startRenaming();
    }
}

void GraphEditor::retarget(std::uint32_t link, std::uint32_t from, std::uint32_t to, const graph::Spot& spot) {
    const std::shared_ptr<const chart::Chart> chart = content().chart;
    const chart::Transition& transition = chart->transitions[content().transitionOfLink[link]];
    std::vector<std::uint32_t> levels = parentsOf({scene().shape().links[link].source, to});
    levels.push_back(to == none ? spot.box : none);
    const auto change = [&](io::Json& project) {
        std::vector<std::string> targets;
        for (const std::uint32_t target : transition.targets) {
            const std::uint32_t box = content().boxOfState[target];
            if ((box == none ? 0 : box) != from && (to == none || box != to)) {
                targets.push_back(chart->states[target].id);
            }
        }
        io::EditResult state =
            to == none ? addAt(project, spot, "state", io::Json::object()) : io::Edited{.states = {idOf(to)}};
        if (!state) {
            return state;
        }
        targets.push_back(state->states.front());
        io::EditResult result = io::setTargets(project, transition.pointer, targets);
        return result && to == none ? state : result;
    };
    if (commit(tr("Set Target"), levels, change) && to == none) {
        emit added();
        startRenaming();
    }
}

void GraphEditor::setSource(std::uint32_t link, std::uint32_t source) {
    const std::string pointer = content().chart->transitions[content().transitionOfLink[link]].pointer;
    commit(tr("Set Source"), parentsOf({scene().shape().links[link].source, source}),
           [&](io::Json& project) { return io::setSource(project, pointer, idOf(source)); });
}

} // namespace sinew::editor
