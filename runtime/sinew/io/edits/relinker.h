#pragma once

#include <sinew/io/edits/names.h>
#include <sinew/io/edits/target_paths.h>

namespace sinew::io::edits {

/// Rewrites references to states, which were written for one tree, so that they lead to the same states in another.
class Relinker {
public:
    enum class Purpose {
        Edit,  ///< A state that is not mapped has been removed. An unknown name is left alone.
        Copy,  ///< A state that is not mapped stays behind, and is named by its id.
        Paste, ///< An unknown name is looked for in the new tree.
    };

    /// `map` has the index in `to` of each state of `from`, or noState.
    Relinker(Purpose purpose, const StateTree& from, StateTree& to, std::vector<StateIndex> map, const Scope& scope);

    /// In the config that a state of `from` now has in `to`.
    void followState(StateIndex state);
    void followGuards(Json* guards) const { names_.inNamedGuards(guards); }
    /// The project's `graph`.
    void followGraph(Json* graph) const;

    /// Empty unless a target had to be left out because it can no longer be active together with another.
    const std::string& clash() const { return clash_; }

private:
    StateIndex mapped(StateIndex state) const { return state == noState ? noState : map_[state]; }
    void followName(NameKind kind, std::string& name) const;
    /// Empty if it leads nowhere now.
    std::string followPath(const Paths& before, const Paths& now, const std::string& path) const;
    /// False if it had targets and has none left.
    bool followTargets(Paths::Kind kind, StateIndex state, Json& owner);
    void followInitial(StateIndex state);
    /// The id that an entry of `graph` now has, or nothing if it goes.
    std::string followGraphId(const std::string& id) const;

    Purpose purpose_;
    const StateTree& from_;
    StateTree& to_;
    std::vector<StateIndex> map_;
    NameVisitor names_;
    std::string clash_;
};

} // namespace sinew::io::edits
