#include <sinew/io/edits/draft.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/plain_config.h>
#include <sinew/io/edits/relinker.h>

#include <algorithm>

namespace sinew::io {
namespace {

using namespace edits;

/// The id of a fragment's root, so that no id in it is mistaken for one in the machine that it came from.
constexpr const char* fragmentId = "(copy)";
/// In pixels, from the state that a copy would hide.
constexpr double pasteOffset = 32;

/// Notes in `map` where it and each state below it went.
StateIndex copySubtree(const StateTree& from, StateIndex state, StateTree& to, StateIndex parent,
                       const std::string& key, std::vector<StateIndex>& map) {
    map[state] = to.add(parent, key, from[state].config);
    if (state == rootState) {
        removeMember(&to[map[state]].config, "id");
        removeMember(&to[map[state]].config, "context");
    }
    for (const StateIndex child : from[state].children) {
        copySubtree(from, child, to, map[state], from[child].key, map);
    }
    return map[state];
}

StateIndex copyUnder(const StateTree& from, StateIndex state, StateTree& to, StateIndex parent,
                     std::vector<StateIndex>& map) {
    const std::string key = from[state].key == project::unnamedMachine ? "pasted" : from[state].key;
    const bool isFree = state != rootState && to.child(parent, key) == noState;
    return copySubtree(from, state, to, parent, isFree ? key : to.freeKey(parent, key), map);
}

/// Adds the entries of `from` that are wanted, and that `owner[key]` lacks.
void addEntries(Json& owner, const std::string& key, const Json* from,
                const std::function<bool(const std::string&)>& isWanted) {
    for (const std::string& name : keysOf(from)) {
        if (isWanted(name) && member(member(&owner, key), name) == nullptr) {
            objectAt(owner, key)[name] = (*from)[name];
        }
    }
}

Json fragmentOf(Draft& draft, std::span<const std::string> states) {
    StateTree copies(Json{{"id", fragmentId}, {"states", Json::object()}});
    std::vector<StateIndex> map(draft.tree.size(), noState);
    for (const StateIndex state : draft.outermost(states)) {
        copyUnder(draft.tree, state, copies, rootState, map);
    }
    copies.refresh();
    const Scope scope = draft.scope();
    Relinker relinker(Relinker::Purpose::Copy, draft.tree, copies, map, scope);
    UsedNames used;
    for (StateIndex state = 0; state < map.size(); ++state) {
        if (map[state] != noState) {
            relinker.followState(state);
            used.addState(copies[map[state]].config, draft.guards(), scope);
        }
    }
    relinker.followGuards(draft.guards());
    Json* graph = member(&draft.project, "graph");
    relinker.followGraph(graph);

    Json fragment = copies.assemble();
    const auto isUsedParameter = [&](const std::string& name) { return used.parameters.contains(name); };
    addEntries(fragment, "context", member(&draft.tree[rootState].config, "context"), isUsedParameter);
    addEntries(fragment, "parameters", member(&draft.project, "parameters"), isUsedParameter);
    addEntries(fragment, "guards", draft.guards(), [&](const std::string& name) { return used.guards.contains(name); });
    addEntries(fragment, "graph", graph, [](const std::string& key) { return key == "states" || key == "comments"; });
    return fragment;
}

/// What was on the clipboard.
struct Pasted {
    Json machine;
    Json settings;      ///< Has any `guards`, `parameters` and `graph`.
    bool isOne = false; ///< The root of `machine` is pasted, and not just its children.
};

Pasted understand(const Json& copied) {
    if (!copied.is_object() || copied.empty()) {
        throw Refusal("There are no states to paste: copy some, or the JSON of a state or a machine");
    }
    if (const Json* machine = member(&copied, "machine"); machine != nullptr && machine->contains("states")) {
        return {plainConfig(*machine), copied, true};
    }
    const std::vector<std::string> keys = keysOf(&copied);
    const NameSet beside{"states", "context", "guards", "parameters", "graph"};
    const bool hasOnlyStates = std::ranges::all_of(keys, [&](const auto& key) { return beside.contains(key); });
    if (copied.contains("states") && (hasOnlyStates || textAt(copied, "id") == fragmentId)) {
        return {copied, copied};
    }
    if (looksLikeState(copied)) {
        return {plainConfig(copied), {}, true};
    }
    if (!std::ranges::all_of(copied, &Json::is_object)) {
        throw Refusal("This JSON is not a state, a map of states or a machine");
    }
    return {Json{{"id", fragmentId}, {"states", copied}}};
}

void makeIdsUnique(StateTree& tree, StateIndex firstNew) {
    NameSet given;
    for (StateIndex state = firstNew; state < tree.size(); ++state) {
        changeText(member(&tree[state].config, "id"), [&](std::string& id) {
            id = numbered(id,
                          [&](const std::string& each) { return tree.find(each) != noState || given.contains(each); });
            given.insert(id);
        });
    }
}

/// Shifts the pasted states together until none lies exactly on a sibling.
void shiftClear(Draft& draft, StateIndex parent, Json* entries) {
    const auto positionOf = [&](Json* map, StateIndex state) -> Json* {
        Json* position = member(member(map, draft.tree[state].id), "position");
        return position != nullptr && position->is_array() && std::ranges::all_of(*position, &Json::is_number_integer)
                   ? position
                   : nullptr;
    };
    std::set<Json> taken;
    for (const StateIndex sibling : draft.tree[parent].children) {
        if (const Json* position = positionOf(member(member(&draft.project, "graph"), "states"), sibling)) {
            taken.insert(*position);
        }
    }
    std::vector<Json*> positions;
    positions.reserve(draft.subjects.size());
    for (const StateIndex state : draft.subjects) {
        positions.push_back(positionOf(entries, state));
    }
    std::erase(positions, nullptr);
    const auto isTaken = [&](const Json* position) { return taken.contains(*position); };
    for (std::size_t tries = 0; tries < taken.size() && std::ranges::any_of(positions, isTaken); ++tries) {
        for (Json* position : positions) {
            for (Json& number : *position) {
                number = static_cast<int>(std::clamp(number.get<double>() + pasteOffset, -1e9, 1e9));
            }
        }
    }
}

void pasteGraph(Draft& draft, StateIndex parent, Json* graph) {
    Json* entries = member(graph, "states");
    shiftClear(draft, parent, entries);
    for (const std::string& id : keysOf(entries)) {
        if (draft.tree.find(id) != parent) {
            objectAt(objectAt(draft.project, "graph"), "states")[id] = (*entries)[id];
        }
    }
    for (const Json& comment : listed(member(graph, "comments"))) {
        Json& comments = objectAt(draft.project, "graph")["comments"];
        comments = comments.is_array() ? std::move(comments) : Json::array();
        comments.push_back(comment);
    }
}

void paste(Draft& draft, StateIndex parent, Pasted pasted) {
    const StateTree from(std::move(pasted.machine));
    std::vector<StateIndex> map(from.size(), parent);
    const StateIndex firstNew = draft.tree.size();
    for (const StateIndex state : pasted.isOne ? std::vector{rootState} : from[rootState].children) {
        draft.subjects.push_back(copyUnder(from, state, draft.tree, parent, map));
    }
    if (draft.subjects.empty()) {
        throw Refusal("There are no states to paste");
    }
    makeIdsUnique(draft.tree, firstNew);
    draft.tree.refresh();

    Json* guards = member(&pasted.settings, "guards");
    const Scope scope(from[rootState].config, guards);
    Relinker relinker(Relinker::Purpose::Paste, from, draft.tree, map, scope);
    for (StateIndex state = pasted.isOne ? rootState : rootState + 1; state < from.size(); ++state) {
        relinker.followState(state);
    }
    relinker.followGuards(guards);
    relinker.followGraph(member(&pasted.settings, "graph"));
    pasteGraph(draft, parent, member(&pasted.settings, "graph"));

    const Scope here = draft.scope();
    const auto isNewParameter = [&](const std::string& name) { return !here.parameters.contains(name); };
    addEntries(draft.tree[rootState].config, "context", member(&from[rootState].config, "context"), isNewParameter);
    addEntries(draft.project, "parameters", member(&pasted.settings, "parameters"), isNewParameter);
    addEntries(draft.project, "guards", guards, [](const std::string&) { return true; });
}

} // namespace

Json copyStates(const Json& project, std::span<const std::string> states) {
    try {
        Draft draft(project);
        return fragmentOf(draft, states);
    } catch (const Refusal&) {
        return {{"states", Json::object()}};
    }
}

EditResult pasteStates(Json& project, const std::string& parent, const Json& copied) {
    return applyEdit(project, [&](Draft& draft) { paste(draft, draft.state(parent), understand(copied)); });
}

} // namespace sinew::io
