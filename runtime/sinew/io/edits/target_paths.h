#pragma once

#include <sinew/io/edits/state_tree.h>

namespace sinew::io::edits {

/// Reads and writes the paths by which one state names others, as chart/state_paths.h follows them.
struct Paths {
    enum class Kind { Transition, History, StateIn };

    const StateTree& tree;
    Kind kind;
    StateIndex source = rootState;

    StateIndex resolve(std::string_view path) const;
    /// "sibling" or ".child" where that reaches it, else "#id".
    std::string shortest(StateIndex target) const;
    /// In the manner of `path`, which it is if that still leads there. `anchor` is the state that its "#id" stood for.
    std::string like(const std::string& path, StateIndex target, StateIndex anchor) const;
    /// Where a path without "#" or "." starts.
    StateIndex base() const { return kind == Kind::StateIn ? rootState : tree[source].parent; }
};

/// "#id" of it or of the nearest state above that has its own, and the keys from there.
std::string absolutePath(const StateTree& tree, StateIndex target);
/// The state that the "#id" at the start of a path stands for.
StateIndex anchorOf(const StateTree& tree, std::string_view path);

} // namespace sinew::io::edits
