#include <editor/inspector/machine_names.h>

namespace sinew::editor {
namespace {

void visitSubtree(const project::State& state, const std::function<void(const project::State&)>& visit) {
    visit(state);
    for (const project::State& child : state.states) {
        visitSubtree(child, visit);
    }
}

QStringList withoutRepeats(QStringList names) {
    names.removeDuplicates();
    return names;
}

QStringList raisedEvents(const project::Project& project) {
    QStringList names;
    const auto add = [&](const std::vector<project::Action>& actions) {
        for (const project::Action& action : actions) {
            if (action.kind == project::Action::Kind::Raise && !action.name.empty()) {
                names.append(QString::fromStdString(action.name));
            }
        }
    };
    forEachState(project, [&](const project::State& state) {
        add(state.entry);
        add(state.exit);
        for (const project::Transition& transition : state.transitions) {
            add(transition.actions);
        }
    });
    return names;
}

} // namespace

void forEachState(const project::Project& project, const std::function<void(const project::State&)>& visit) {
    if (project.machine) {
        visitSubtree(project.machine->root, visit);
    }
}

QString stateLabel(const chart::Chart& chart, std::uint32_t state) {
    const chart::State& config = chart.states[state];
    const QString key = QString::fromStdString(config.key);
    if (state == 0) {
        return MachineNames::tr("%1 (root)").arg(key);
    }
    return config.parent == 0 ? key : stateLabel(chart, config.parent) + '.' + key;
}

std::string idOfLabel(const chart::Chart& chart, const QString& label) {
    for (std::uint32_t state = 0; state < chart.states.size(); ++state) {
        if (stateLabel(chart, state) == label) {
            return chart.states[state].id;
        }
    }
    return {};
}

QStringList MachineNames::parameters(Document* document) {
    QStringList names;
    for (const chart::Parameter& parameter : document->chart()->parameters) {
        names.append(QString::fromStdString(parameter.name));
    }
    return names;
}

QStringList MachineNames::numbers(Document* document) {
    QStringList names;
    for (const chart::Parameter& parameter : document->chart()->parameters) {
        if (parameter.initial.type() == ValueType::Number || parameter.initial.type() == ValueType::Boolean) {
            names.append(QString::fromStdString(parameter.name));
        }
    }
    return names;
}

QStringList MachineNames::layers(Document* document) {
    return toStringList(document->chart()->subjects);
}

QStringList MachineNames::events(Document* document) {
    QStringList names = toStringList(document->chart()->events) + raisedEvents(document->project());
    for (const QString& layer : layers(document)) {
        names.append("animation.done." + layer);
    }
    for (const project::ClipEvents& clip : document->project().playback.clipEvents) {
        for (const project::ClipEvent& event : clip.events) {
            names.append(QString::fromStdString("clip." + event.name));
            if (event.end) {
                names.append(names.back() + ".end");
            }
        }
    }
    return withoutRepeats(names);
}

QStringList MachineNames::triggers(Document* document) {
    const QStringList exact = events(document);
    QStringList wildcards{"*"};
    for (const QString& event : exact) {
        for (qsizetype dot = event.indexOf('.'); dot > 0; dot = event.indexOf('.', dot + 1)) {
            wildcards.append(event.left(dot) + ".*");
        }
    }
    return withoutRepeats(exact + wildcards);
}

QStringList MachineNames::clipEvents(Document* document) {
    QStringList names;
    for (const project::ClipEvents& clip : document->project().playback.clipEvents) {
        for (const project::ClipEvent& event : clip.events) {
            names.append(QString::fromStdString(event.name));
        }
    }
    return withoutRepeats(names);
}

QStringList MachineNames::actions(Document* document) {
    return toStringList(document->chart()->actions);
}

QStringList MachineNames::tags(Document* document) {
    QStringList names;
    for (const chart::State& state : document->chart()->states) {
        names += toStringList(state.tags);
    }
    return withoutRepeats(names);
}

QStringList MachineNames::states(Document* document) {
    QStringList labels;
    for (std::uint32_t state = 0; state < document->chart()->states.size(); ++state) {
        labels.append(stateLabel(*document->chart(), state));
    }
    return labels;
}

} // namespace sinew::editor
