#include <sinew/io/edits/draft.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/transition_json.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io {
namespace {

using namespace edits;

StateIndex stateWithParent(const Draft& draft, StateIndex state, std::string_view action) {
    if (state == rootState) {
        throw Refusal(fmt::format("The root holds the whole machine, so it cannot be {}", action));
    }
    return draft.tree[state].parent;
}

std::size_t placeAmongSiblings(const StateTree& tree, StateIndex state) {
    const std::vector<StateIndex>& siblings = tree[tree[state].parent].children;
    return std::ranges::find(siblings, state) - siblings.begin();
}

/// Puts children of `parent` into a new state, in the place of the first. Regions stay regions.
StateIndex wrapStates(StateTree& tree, StateIndex parent, const std::vector<StateIndex>& states,
                      const std::string& name) {
    const StateIndex initial = tree.initial(parent);
    const StateIndex group = tree.add(parent, tree.freeKey(parent, name), Json::object());
    if (states.empty()) {
        return group;
    }
    const std::size_t last = tree[parent].children.size() - 1;
    const int by = static_cast<int>(placeAmongSiblings(tree, states.front())) - static_cast<int>(last);
    shiftItem(std::span(tree[parent].children), last, by);
    for (const StateIndex state : states) {
        tree.attach(state, group);
    }
    if (tree.hasType(parent, "parallel") && states.size() > 1) {
        putMember(tree[group].config, "type", "parallel");
    } else if (std::ranges::count(states, initial) != 0) {
        tree.setInitial(group, initial);
    }
    return group;
}

void writeType(StateTree& tree, StateIndex state, project::StateType type) {
    using enum project::StateType;
    Json& config = tree[state].config;
    const bool isHistory = type == ShallowHistory || type == DeepHistory;
    if (!isHistory && tree.isHistory(state)) {
        config.erase("target");
    }
    if (type == Unstated) {
        removeMember(&config, "type");
    } else {
        putMember(config, "type", isHistory ? "history" : type == Final ? "final" : "parallel");
    }
    if (type == DeepHistory) {
        putMember(config, "history", "deep");
    } else {
        removeMember(&config, "history");
    }
    if (type == Parallel) {
        config.erase("initial");
    }
}

void writeId(Draft& draft, StateIndex state, const std::string& id) {
    if (id.empty() || (state == rootState && id == project::unnamedMachine)) {
        removeMember(&draft.tree[state].config, "id");
    } else {
        requireName(id, "An id");
        putMember(draft.tree[state].config, "id", id);
    }
}

/// An edit of one state, which the result lists.
EditResult editState(Json& project, const std::string& id, const std::function<void(Draft&, StateIndex)>& change) {
    return applyEdit(project, [&](Draft& draft) { change(draft, draft.subjects.emplace_back(draft.state(id))); });
}

} // namespace

EditResult addState(Json& project, const std::string& parent, const std::string& name, Json config) {
    return applyEdit(project, [&](Draft& draft) {
        const StateIndex owner = draft.state(parent);
        if (!config.is_object() && !config.is_null()) {
            throw Refusal("A state's config must be a JSON object");
        }
        draft.subjects = {draft.tree.add(owner, draft.tree.freeKey(owner, name),
                                         config.is_null() ? Json::object() : std::move(config))};
    });
}

EditResult renameState(Json& project, const std::string& state, const std::string& name) {
    return editState(project, state, [&](Draft& draft, StateIndex index) {
        requireName(name, "A state's name");
        if (index == rootState) {
            writeId(draft, index, name);
            return;
        }
        const StateIndex parent = draft.tree[index].parent;
        if (const StateIndex namesake = draft.tree.child(parent, name); namesake != noState && namesake != index) {
            throw Refusal(
                fmt::format(R"("{}" already has a state "{}"; choose another name)", draft.tree[parent].key, name));
        }
        draft.tree[index].key = name;
    });
}

EditResult moveStates(Json& project, std::span<const std::string> states, const std::string& parent) {
    return applyEdit(project, [&](Draft& draft) {
        StateTree& tree = draft.tree;
        const StateIndex owner = draft.state(parent);
        draft.subjects = draft.outermost(states);
        if (tree.isHistory(owner)) {
            throw Refusal(
                fmt::format("\"{}\" is a history state, so it cannot have states inside it", tree[owner].key));
        }
        for (const StateIndex state : draft.subjects) {
            if (stateWithParent(draft, state, "moved") == owner) {
                continue;
            }
            if (state == owner || tree.isBelow(owner, state)) {
                throw Refusal(fmt::format("\"{}\" cannot be put inside itself", tree[state].key));
            }
            if (tree.child(owner, tree[state].key) != noState) {
                tree[state].key = tree.freeKey(owner, tree[state].key);
            }
            tree.attach(state, owner);
        }
    });
}

EditResult groupStates(Json& project, std::span<const std::string> states, const std::string& name) {
    return applyEdit(project, [&](Draft& draft) {
        std::vector<StateIndex> members = draft.outermost(states);
        if (members.empty()) {
            throw Refusal("Select the states to group");
        }
        const StateIndex parent = members.front() == rootState ? rootState : draft.tree[members.front()].parent;
        if (members.front() == rootState) {
            members = draft.tree[rootState].children;
        }
        if (!std::ranges::all_of(members, [&](StateIndex state) { return draft.tree[state].parent == parent; })) {
            throw Refusal("Only states with the same parent can be grouped");
        }
        draft.subjects = {wrapStates(draft.tree, parent, members, name)};
    });
}

EditResult addRegion(Json& project, const std::string& state, const std::string& name) {
    return applyEdit(project, [&](Draft& draft) {
        StateTree& tree = draft.tree;
        const StateIndex owner = draft.state(state);
        if (tree.isHistory(owner) || tree.hasType(owner, "final")) {
            throw Refusal(
                fmt::format("\"{}\" is a final or history state, so it cannot have regions", tree[owner].key));
        }
        if (const std::vector<StateIndex> held = tree[owner].children;
            !held.empty() && !tree.hasType(owner, "parallel")) {
            const StateIndex first = wrapStates(tree, owner, held, name == "main" ? "first" : "main");
            if (const Json* actions = member(member(&tree[owner].config, "initial"), "actions")) {
                Json initial{{"target", textAt(tree[first].config, "initial")}, {"actions", *actions}};
                putMember(tree[first].config, "initial", std::move(initial));
            }
        }
        writeType(tree, owner, project::StateType::Parallel);
        draft.subjects = {tree.add(owner, tree.freeKey(owner, name), Json::object())};
    });
}

EditResult reorderState(Json& project, const std::string& state, int by) {
    return editState(project, state, [&](Draft& draft, StateIndex index) {
        const StateIndex parent = stateWithParent(draft, index, "reordered");
        shiftItem(std::span(draft.tree[parent].children), placeAmongSiblings(draft.tree, index), by);
    });
}

EditResult removeStates(Json& project, std::span<const std::string> states) {
    return applyEdit(project, [&](Draft& draft) {
        StateTree& tree = draft.tree;
        for (const StateIndex state : draft.outermost(states)) {
            const StateIndex parent = stateWithParent(draft, state, "removed");
            if (parent == noState) {
                continue;
            }
            tree.detach(state);
            // History states go with the last state that they could remember.
            const std::vector<StateIndex> left = tree[parent].children;
            if (std::ranges::all_of(left, [&](StateIndex each) { return tree.isHistory(each); })) {
                std::ranges::for_each(left, [&](StateIndex each) { tree.detach(each); });
            }
        }
    });
}

EditResult setInitial(Json& project, const std::string& state) {
    return editState(project, state, [&](Draft& draft, StateIndex index) {
        StateTree& tree = draft.tree;
        const StateIndex parent = stateWithParent(draft, index, "an initial state");
        if (tree.hasType(parent, "parallel")) {
            throw Refusal(fmt::format("\"{}\" is parallel, so all of its regions start together", tree[parent].key));
        }
        if (tree.isHistory(index) && targetsOf(tree[index].config).empty()) {
            throw Refusal("A history state needs a target before it can be the initial state");
        }
        tree.setInitial(parent, index);
    });
}

EditResult setStateType(Json& project, const std::string& state, project::StateType type) {
    return editState(project, state, [&](Draft& draft, StateIndex index) { writeType(draft.tree, index, type); });
}

EditResult setStateId(Json& project, const std::string& state, const std::string& id) {
    return editState(project, state, [&](Draft& draft, StateIndex index) { writeId(draft, index, id); });
}

} // namespace sinew::io
