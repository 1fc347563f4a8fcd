#pragma once

#include <sinew/character.h>
#include <sinew/io/project/json.h>
#include <sinew/project/machine.h>

/// Edits to the machine in a project's JSON. Each keeps the references to what it changes right, changes as little text
/// as it can, and works on a machine that has errors. On failure the JSON is as it was, and the message is for the
/// user.
///
/// A state is named by its id, and a transition by its JSON pointer from the machine, as chart::Chart gives them.
namespace sinew::io {

/// What an edit did, for the running character and the selection to follow.
struct Edited {
    Renames renames;
    std::vector<std::string> states; ///< The ids of those that it made, moved or renamed.
    std::string transition;          ///< The pointer of the one that it made or changed.
};

using EditResult = Result<Edited>;

// States. Targets, `initial`, stateIn guards, `xstate.done.state.ID` events and the entries of `graph` all follow.

/// `name` is made unique, and safe in a path. `config` is the new state's, such as {"meta": {"animation": …}}. An empty
/// `parent` is the root, which is created if there is no machine. A first child becomes its parent's initial state.
EditResult addState(Json& project, const std::string& parent, const std::string& name, Json config);
/// Changes its key, or the machine's id for the root. An empty name, or a sibling's, is refused.
EditResult renameState(Json& project, const std::string& state, const std::string& name);
/// Nests them in `parent`, keeping their transitions. Those that are within another of `states` go with it.
EditResult moveStates(Json& project, std::span<const std::string> states, const std::string& parent);
/// Puts siblings into a new compound state in their place. For the root it does so with all of its children.
EditResult groupStates(Json& project, std::span<const std::string> states, const std::string& name);
/// Adds a region beside what `state` holds. If it is not parallel it becomes so, and what it held is the first region.
EditResult addRegion(Json& project, const std::string& state, const std::string& name);
/// Moves it `by` places among its siblings, which is their document order.
EditResult reorderState(Json& project, const std::string& state, int by);
/// The transitions that lead only to them go too, and a parent that loses its initial state gets another.
EditResult removeStates(Json& project, std::span<const std::string> states);
EditResult setInitial(Json& project, const std::string& state);
EditResult setStateType(Json& project, const std::string& state, project::StateType type);
/// Its own `id`. Empty removes it.
EditResult setStateId(Json& project, const std::string& state, const std::string& id);

/// An XState fragment, {"states": {…}}, with their `graph` entries and the `context` and `guards` that they use.
Json copyStates(const Json& project, std::span<const std::string> states);
/// Takes what copyStates gave, a map of states, one state's config or a whole machine. Names and ids are made unique,
/// transitions among the copies stay among them, and those whose targets do not exist here are left out.
EditResult pasteStates(Json& project, const std::string& parent, const Json& copied);
/// Replaces the machine with one that was exported from XState, or with another project's.
EditResult importMachine(Json& project, const Json& exported);

// Transitions.

/// `event` is the key under `on` or `after`. An empty `target` makes it targetless. It goes last in its guarded list.
EditResult addTransition(Json& project, const std::string& source, const std::string& target, project::Trigger trigger,
                         const std::string& event);
EditResult removeTransitions(Json& project, std::span<const std::string> transitions);
EditResult setTargets(Json& project, const std::string& transition, std::span<const std::string> targets);
EditResult setSource(Json& project, const std::string& transition, const std::string& source);
EditResult setTrigger(Json& project, const std::string& transition, project::Trigger trigger, const std::string& event);
/// Moves it `by` places in its guarded list.
EditResult reorderTransition(Json& project, const std::string& transition, int by);
/// Sets the member at `path`, such as "/guard" or "/meta/crossfade"; null removes it. A transition that is written as
/// just its target becomes an object, and the other way round.
EditResult setTransitionField(Json& project, const std::string& transition, const std::string& path, const Json& value);

// Names. Expressions follow too, with their spacing kept. A name that is taken, or that an expression cannot use, is
// refused.

/// In guards, assignments, delays, blend trees, driven weights and speeds, `parameters` and `clipSetParameter`.
EditResult renameParameter(Json& project, const std::string& from, const std::string& to);
/// In states, `layers`, `layerOptions`, `animation.done.LAYER` events and readings such as progress('LAYER').
EditResult renameLayer(Json& project, const std::string& from, const std::string& to);
/// Puts those states on the layer. Their `animation.done.LAYER` events and readings go along, and so do those of each
/// state above them that has nothing left on the old layer.
EditResult moveToLayer(Json& project, std::span<const std::string> states, const std::string& layer);
/// In `on` and in raise actions.
EditResult renameEvent(Json& project, const std::string& from, const std::string& to);
EditResult renameGuard(Json& project, const std::string& from, const std::string& to);
/// The ids of the states that use the parameter.
std::vector<std::string> statesUsingParameter(const Json& project, const std::string& parameter);

} // namespace sinew::io
