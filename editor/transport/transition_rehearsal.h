#pragma once

#include <sinew/character.h>
#include <sinew/project/project.h>

namespace sinew::editor {

/// A project whose machine does nothing by itself, and takes one transition of the original when it is told to.
///
/// It has the original's states, layers and parameters under the same handles, and starts with the running values.
struct Rehearsal {
    /// Cuts to the transition's source, with the other regions as they are running.
    static constexpr std::string_view takePlaces = "sinew.places";
    /// Takes the transition, whatever its guard says.
    static constexpr std::string_view go = "sinew.go";
    /// A parameter that turns true when the source's own playing would have set the transition off.
    static constexpr std::string_view cue = "sinewCue";

    project::Project project;
    bool hasCue = false; ///< Its trigger is a clip's end, a clip event or a guard on a layer's time.
};

/// `transition` is an index into the chart of the character's definition.
Rehearsal rehearse(const Character& running, std::uint32_t transition);

/// The state and all below it, in the chart's order.
template <class State>
std::vector<State*> statesWithin(State& root) {
    std::vector<State*> all{&root};
    for (State& child : root.states) {
        const std::vector<State*> below = statesWithin(child);
        all.insert(all.end(), below.begin(), below.end());
    }
    return all;
}

} // namespace sinew::editor
