#include <editor/transport/transition_rehearsal.h>

#include <sinew/character/character_state.h>

namespace sinew::editor {
namespace {

/// The source, and the running states that go with it.
std::vector<std::uint32_t> startingPlaces(const chart::Status& running, const chart::Transition& transition) {
    const chart::Chart& chart = running.chart();
    // A parent's transition to a child that is running already would show no change.
    const auto hasArrived = [&](std::uint32_t state) {
        return std::ranges::any_of(transition.targets, [&](std::uint32_t target) {
            return target != transition.source && chart.isWithin(target, transition.source) &&
                   chart.isWithin(state, target);
        });
    };
    std::vector<std::uint32_t> places;
    for (std::uint32_t state = 1; state < chart.states.size(); ++state) {
        if (running.isActive(state) && !chart.states[state].hasChildren() &&
            chart.canBeActiveTogether(state, transition.source) && !hasArrived(state)) {
            places.push_back(state);
        }
    }
    if (std::ranges::none_of(places, [&](std::uint32_t state) { return chart.isWithin(state, transition.source); })) {
        places.push_back(transition.source);
    }
    return places;
}

/// A history state stands for what the running machine would remember on reaching `source`.
void addRealTargets(const chart::Status& running, std::uint32_t source, std::uint32_t target,
                    std::vector<std::string>& paths) {
    const chart::Chart& chart = running.chart();
    const chart::State& history = chart.states[target];
    if (history.kind != chart::StateKind::History) {
        paths.push_back('#' + chart.states[target].id);
        return;
    }
    const chart::State& parent = chart.states[history.parent];
    const auto stored = running.memory().history(chart.program.states[history.parent].historySlot);
    const bool isLeftOnTheWay = running.isActive(history.parent) && !chart.canBeActiveTogether(source, history.parent);
    std::vector<std::uint32_t> states;
    for (std::uint32_t state = history.parent + 1; state < parent.end; ++state) {
        const bool counts =
            history.deep ? !chart.states[state].hasChildren() : chart.states[state].parent == history.parent;
        if (counts && (isLeftOnTheWay ? running.isActive(state) : stored.contains(state))) {
            states.push_back(state);
        }
    }
    if (states.empty()) {
        states = history.historyTargets;
    }
    if (states.empty()) {
        states.push_back(parent.kind == chart::StateKind::Parallel ? history.parent : parent.initial);
    }
    for (const std::uint32_t state : states) {
        addRealTargets(running, source, state, paths);
    }
}

bool isCuedByPlay(const chart::Transition& transition) {
    if (transition.trigger == chart::Trigger::Always) {
        return std::ranges::any_of(std::array{"time(", "progress(", "remaining(", "cycles("}, [&](const char* reading) {
            return transition.guardText.find(reading) != std::string::npos;
        });
    }
    return transition.trigger == chart::Trigger::Event &&
           (transition.event.starts_with("animation.done.") || transition.event.starts_with("clip."));
}

/// It has the original's trigger, and only sets the cue.
project::Transition cueFor(const project::Transition& original) {
    const std::string cue(Rehearsal::cue);
    project::Transition marker{.trigger = original.trigger, .event = original.event};
    marker.actions.push_back({.kind = project::Action::Kind::Assign, .assignments = {{cue, Value(true)}}});
    if (original.trigger == project::Trigger::Always && original.guard) {
        marker.guard = {.kind = project::Guard::Kind::And, .operands = {{.text = '!' + cue}, *original.guard}};
    }
    return marker;
}

void takeRunningValues(const Character& running, project::Project& project) {
    const Definition& definition = *running.definition();
    for (project::NamedValue& entry : project.machine->context) {
        // One that starts as null takes any type, which its expressions may rely on.
        if (entry.value.type() != ValueType::Null) {
            entry.value = running.get(definition.findParameter(entry.name));
        }
    }
    project.machine->context.push_back({std::string(Rehearsal::cue), Value(false)});
    project.playback.clipSet = definition.name(running.clipSet());
    project.playback.clipSetParameter.clear();
}

} // namespace

Rehearsal rehearse(const Character& running, std::uint32_t transition) {
    const chart::Status status = CharacterState(running).machine();
    const chart::Chart& chart = status.chart();
    const chart::Transition& compiled = chart.transitions[transition];
    Rehearsal rehearsal{running.definition()->data().project, isCuedByPlay(compiled)};
    takeRunningValues(running, rehearsal.project);

    const std::vector<project::State*> states = statesWithin(rehearsal.project.machine->root);
    project::State& source = *states[compiled.source];
    project::Transition go = *std::ranges::find(source.transitions, compiled.pointer, &project::Transition::pointer);
    for (project::State* state : states) {
        state->transitions.clear();
        state->entry.clear();
        state->exit.clear();
        state->initialActions.clear();
        if (state->type == project::StateType::Final) {
            state->type = project::StateType::Unstated;
        }
    }
    if (rehearsal.hasCue || go.trigger == project::Trigger::After) {
        source.transitions.push_back(cueFor(go));
    }
    go.trigger = project::Trigger::Event;
    go.event = Rehearsal::go;
    go.guard.reset();
    go.targets.clear();
    for (const std::uint32_t target : compiled.targets) {
        addRealTargets(status, compiled.source, target, go.targets);
    }
    source.transitions.push_back(std::move(go));

    project::Transition cut{.event = std::string(Rehearsal::takePlaces), .crossfade = project::Crossfade()};
    for (const std::uint32_t place : startingPlaces(status, compiled)) {
        cut.targets.push_back('#' + chart.states[place].id);
    }
    states.front()->transitions.push_back(std::move(cut));
    return rehearsal;
}

} // namespace sinew::editor
