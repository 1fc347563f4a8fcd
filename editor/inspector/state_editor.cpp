#include <editor/inspector/state_editor.h>

#include <editor/inspector/json_place.h>
#include <editor/inspector/machine_names.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {
namespace {

project::StateType typeOfState(const chart::State& state) {
    switch (state.kind) {
    case chart::StateKind::Parallel:
        return project::StateType::Parallel;
    case chart::StateKind::Final:
        return project::StateType::Final;
    case chart::StateKind::History:
        return state.deep ? project::StateType::DeepHistory : project::StateType::ShallowHistory;
    default:
        return project::StateType::Unstated;
    }
}

/// A target as a child of `parent` writes it, for a state below `parent`.
std::string targetBelow(const chart::Chart& chart, std::uint32_t parent, std::uint32_t state) {
    const chart::State& config = chart.states[state];
    const std::string key = toQString(config.key).replace('\\', "\\\\").replace('.', "\\.").toStdString();
    return config.parent == parent ? key : targetBelow(chart, parent, config.parent) + '.' + key;
}

} // namespace

StateEditor::StateEditor(QObject* parent)
    : SelectionForm(parent),
      transitions_(new LiveRows({"transition", "trigger", "targets", "guard", "place", "listLength"}, this)) {}

std::optional<std::string> StateEditor::readSelection() {
    id_ = selection->state().toStdString();
    index_ = chart().findState(id_);
    listTransitions();
    if (index_ == chart::none) {
        return std::nullopt;
    }
    const chart::State& state = chart().states[index_];
    name_ = toQString(state.key);
    isRoot_ = index_ == 0;
    place_ = siblingCount_ = 0;
    if (!isRoot_) {
        for (const std::uint32_t sibling : chart().children(state.parent)) {
            place_ += sibling < index_ ? 1 : 0;
            ++siblingCount_;
        }
    }
    readKind(state);
    const QString layer = textAt(document->json(), "/machine" + state.pointer + "/meta/animation/layer", "base");
    layerIndex_ = static_cast<int>(MachineNames::layers(document).indexOf(layer));
    return state.pointer;
}

void StateEditor::readKind(const chart::State& state) {
    type_ = static_cast<int>(typeOfState(state));
    isHistory_ = state.kind == chart::StateKind::History;
    hasInitial_ = state.kind == chart::StateKind::Compound;
    QStringList starts;
    for (const std::uint32_t target : state.historyTargets) {
        starts.append(stateLabel(chart(), target));
    }
    start_ =
        hasInitial_ && state.initial != chart::none ? toQString(chart().states[state.initial].key) : starts.join(", ");
}

void StateEditor::listTransitions() {
    QList<QVariantList> rows;
    for (std::size_t index = 0; index < chart().transitions.size(); ++index) {
        const chart::Transition& transition = chart().transitions[index];
        if (transition.source != index_) {
            continue;
        }
        QStringList targets;
        for (const std::uint32_t target : transition.targets) {
            targets.append(toQString(chart().states[target].key));
        }
        const ListPlace place = placeInGuardedList(chart(), index);
        rows.append(QVariantList{static_cast<int>(index), triggerLabel(transition), targets.join(", "),
                                 toQString(transition.guardText), place.index, place.count});
    }
    transitions_->assign(rows);
}

QString StateEditor::rename(const QString& name) {
    return tryEdit(*document, tr("Rename State"), Selects::Same,
                   [&](io::Json& project) { return io::renameState(project, id_, name.toStdString()); });
}

QString StateEditor::setId(const QString& id) {
    return tryEdit(*document, tr("Set State Id"), Selects::Same,
                   [&](io::Json& project) { return io::setStateId(project, id_, id.toStdString()); });
}

QString StateEditor::setType(int type) {
    return tryEdit(*document, tr("Set State Type"), Selects::Same, [&](io::Json& project) {
        return io::setStateType(project, id_, static_cast<project::StateType>(type));
    });
}

QStringList StateEditor::starts() const {
    QStringList names;
    if (!isHistory_) {
        for (const std::uint32_t child : chart().children(index_)) {
            names.append(toQString(chart().states[child].key));
        }
    } else if (const std::uint32_t parent = chart().states[index_].parent; parent != chart::none) {
        for (std::uint32_t state = parent + 1; state < chart().states[parent].end; ++state) {
            if (chart().states[state].kind != chart::StateKind::History) {
                names.append(stateLabel(chart(), state));
            }
        }
    }
    return names;
}

void StateEditor::setStart(const QString& start) {
    const chart::State& state = chart().states[index_];
    if (isHistory_) {
        const std::uint32_t target = chart().findState(idOfLabel(chart(), start));
        writeJson(*document, "/machine" + state.pointer + "/target",
                  target == chart::none ? io::Json() : io::Json(targetBelow(chart(), state.parent, target)),
                  tr("Set History Target"));
        return;
    }
    const std::string child = idOfLabel(chart(), isRoot_ ? start : stateLabel(chart(), index_) + '.' + start);
    tryEdit(*document, tr("Set Initial State"), Selects::Same,
            [&](io::Json& project) { return io::setInitial(project, child); });
}

void StateEditor::move(int by) {
    tryEdit(*document, tr("Reorder State"), Selects::Same,
            [&](io::Json& project) { return io::reorderState(project, id_, by); });
}

void StateEditor::addTransitionTo(const QString& label) {
    const std::string target = idOfLabel(chart(), label);
    const std::string event = label.section('.', -1).toUpper().replace(' ', '_').toStdString();
    tryEdit(*document, tr("Add Transition"), Selects::WhatItMade,
            [&](io::Json& project) { return io::addTransition(project, id_, target, chart::Trigger::Event, event); });
}

void StateEditor::addTransitionOn(const QString& event) {
    tryEdit(*document, tr("Add Transition"), Selects::WhatItMade, [&](io::Json& project) {
        return io::addTransition(project, id_, {}, chart::Trigger::Event, event.toStdString());
    });
}

void StateEditor::moveTransition(int transition, int by) {
    tryEdit(*document, tr("Reorder Transition"), Selects::Same, [&](io::Json& project) {
        return io::reorderTransition(project, chart().transitions[transition].pointer, by);
    });
}

void StateEditor::removeTransition(int transition) {
    tryEdit(*document, tr("Delete Transition"), Selects::Same, [&](io::Json& project) {
        return io::removeTransitions(project, std::array{chart().transitions[transition].pointer});
    });
}

} // namespace sinew::editor
