#include <sinew/io/edits/target_paths.h>

#include <sinew/chart/state_paths.h>
#include <sinew/io/machine/guard_syntax.h>

namespace sinew::io::edits {
namespace {

bool isAnchor(const StateTree& tree, StateIndex state) {
    return state == rootState || tree[state].id != tree[state].path;
}

StateIndex descend(const StateTree& tree, StateIndex state, std::span<const std::string> keys) {
    for (const std::string& key : keys) {
        if (key.empty() || state == noState) {
            break;
        }
        state = tree.child(state, key);
    }
    return state;
}

/// Each key with a dot before it.
std::string keysBetween(const StateTree& tree, StateIndex ancestor, StateIndex state) {
    return state == ancestor ? "" : keysBetween(tree, ancestor, tree[state].parent) + '.' + escapeKey(tree[state].key);
}

std::string relativePath(const StateTree& tree, StateIndex ancestor, StateIndex state) {
    const std::string path = keysBetween(tree, ancestor, state).substr(1);
    return path.starts_with('#') ? '\\' + path : path;
}

std::string anchoredPath(const StateTree& tree, StateIndex anchor, StateIndex state) {
    return '#' + escapeKey(tree[anchor].id) + keysBetween(tree, anchor, state);
}

} // namespace

std::string absolutePath(const StateTree& tree, StateIndex target) {
    StateIndex anchor = target;
    while (!isAnchor(tree, anchor)) {
        anchor = tree[anchor].parent;
    }
    return anchoredPath(tree, anchor, target);
}

StateIndex anchorOf(const StateTree& tree, std::string_view path) {
    if (!path.starts_with('#')) {
        return noState;
    }
    if (const StateIndex exact = tree.find(std::string(path.substr(1))); exact != noState) {
        return isAnchor(tree, exact) ? exact : rootState;
    }
    return tree.find(chart::splitPath(path.substr(1)).front());
}

StateIndex Paths::resolve(std::string_view path) const {
    if (path.starts_with('#')) {
        if (const StateIndex exact = tree.find(std::string(path.substr(1))); exact != noState) {
            return exact;
        }
        const std::vector<std::string> keys = chart::splitPath(path.substr(1));
        return descend(tree, tree.find(keys.front()), std::span(keys).subspan(1));
    }
    if (kind == Kind::Transition && path.starts_with('.')) {
        return descend(tree, source, chart::splitPath(path.substr(1)));
    }
    return descend(tree, base(), chart::splitPath(path));
}

std::string Paths::shortest(StateIndex target) const {
    if (kind == Kind::Transition && tree.isBelow(target, source)) {
        return keysBetween(tree, source, target);
    }
    return tree.isBelow(target, base()) ? relativePath(tree, base(), target) : absolutePath(tree, target);
}

std::string Paths::like(const std::string& path, StateIndex target, StateIndex anchor) const {
    if (resolve(path) == target) {
        return path;
    }
    if (!path.starts_with('#')) {
        const bool isFromBase = !path.starts_with('.') && tree.isBelow(target, base());
        return isFromBase ? relativePath(tree, base(), target) : shortest(target);
    }
    if (tree.isPresent(anchor) && isAnchor(tree, anchor) && (anchor == target || tree.isBelow(target, anchor))) {
        return anchoredPath(tree, anchor, target);
    }
    return kind == Kind::StateIn ? absolutePath(tree, target) : shortest(target);
}

} // namespace sinew::io::edits
