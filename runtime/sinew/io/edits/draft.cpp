#include <sinew/io/edits/draft.h>

#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/relinker.h>
#include <sinew/io/edits/transition_json.h>
#include <sinew/io/machine/behaviour_reader.h>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace sinew::io::edits {
namespace {

Json newMachine() {
    return {{"id", "character"}};
}

Json takeMachine(Json& project) {
    Json* machine = member(&project, "machine");
    if (!project.is_object() || (machine != nullptr && !machine->is_object() && !machine->is_null())) {
        throw Refusal("The project and its \"machine\" must be JSON objects; mend the file first");
    }
    return machine == nullptr || machine->is_null() ? newMachine() : std::move(*machine);
}

/// What is wrong with the state's place in the tree, if anything.
std::string structureFault(const StateTree& tree, StateIndex index) {
    const StateTree::State& state = tree[index];
    if (tree.find(state.id) != index) {
        return fmt::format("Two states would have the id \"{}\"; choose another name", state.id);
    }
    if (state.depth > project::maxNesting) {
        return fmt::format("States can be nested at most {} deep", project::maxNesting);
    }
    if (index == rootState && tree.isHistory(index)) {
        return "The root cannot be a history state";
    }
    if (state.children.empty()) {
        return {};
    }
    if (tree.hasType(index, "final") || tree.isHistory(index)) {
        return fmt::format("\"{}\" cannot both be a final or history state and have states inside it", state.key);
    }
    if (std::ranges::all_of(state.children, [&](StateIndex child) { return tree.isHistory(child); })) {
        return fmt::format("\"{}\" would hold only history states, with nothing for them to remember", state.key);
    }
    return {};
}

void refuseNewFaults(const StateTree& before, const StateTree& tree) {
    const std::vector<StateIndex> states = tree.subtree();
    if (states.size() > std::max(project::maxStates, before.size())) {
        throw Refusal(fmt::format("A machine can have at most {} states", project::maxStates));
    }
    for (const StateIndex state : states) {
        const std::string fault = structureFault(tree, state);
        if (!fault.empty() && (!before.isPresent(state) || structureFault(before, state).empty())) {
            throw Refusal(fault);
        }
    }
}

bool hasSoundInitial(const StateTree& tree, StateIndex state) {
    if (tree[state].children.empty()) {
        return !tree[state].config.contains("initial");
    }
    const StateIndex initial = tree.initial(state);
    return tree.hasType(state, "parallel") ||
           (initial != noState && (!tree.isHistory(initial) || !targetsOf(tree[initial].config).empty()));
}

/// A child that was the initial state where it came from is the likeliest to be meant.
void mendInitial(const StateTree& before, StateTree& tree, StateIndex state) {
    std::vector<StateIndex> candidates = tree[state].children;
    std::erase_if(candidates, [&](StateIndex child) { return tree.isHistory(child); });
    const auto wasInitial = std::ranges::find_if(candidates, [&](StateIndex child) {
        return before.isPresent(child) && before.initial(before[child].parent) == child;
    });
    if (candidates.empty()) {
        removeMember(&tree[state].config, "initial");
    } else {
        tree.setInitial(state, wasInitial != candidates.end() ? *wasInitial : candidates.front());
    }
}

/// A fault in a state that the edit did not touch is left for the designer to see.
void mendParents(const StateTree& before, StateTree& tree) {
    for (const StateIndex state : tree.subtree()) {
        const bool hasOtherChildren = !before.isPresent(state) || before[state].children != tree[state].children;
        if (hasOtherChildren && !tree[state].children.empty() && tree.hasType(state, "atomic")) {
            tree[state].config.erase("type");
        }
        if (!hasSoundInitial(tree, state) && (hasOtherChildren || hasSoundInitial(before, state))) {
            mendInitial(before, tree, state);
        }
    }
}

/// An id follows the longest renamed id that it starts with, so only those that this gets wrong are listed.
std::vector<Renames::Rename> renamedIds(const StateTree& before, const StateTree& tree) {
    std::map<std::string, std::string> ids;
    for (const StateIndex state : before.subtree()) {
        if (tree.isPresent(state)) {
            ids.emplace(before[state].id, tree[state].id);
        }
    }
    std::map<std::string, std::string> renamed;
    std::vector<Renames::Rename> renames;
    for (const auto& [from, to] : ids) {
        std::string followed = from;
        for (std::size_t dot = from.rfind('.'); dot != from.npos && dot > 0; dot = from.rfind('.', dot - 1)) {
            if (const auto parent = renamed.find(from.substr(0, dot)); parent != renamed.end()) {
                followed = parent->second + from.substr(dot);
                break;
            }
        }
        if (followed != to) {
            renamed.emplace(from, to);
            renames.push_back({from, to});
        }
    }
    return renames;
}

void followChanges(const StateTree& before, Draft& draft) {
    std::vector<StateIndex> map(before.size());
    for (StateIndex state = 0; state < before.size(); ++state) {
        map[state] = draft.tree.isPresent(state) ? state : noState;
    }
    const Scope scope = draft.scope();
    Relinker relinker(Relinker::Purpose::Edit, before, draft.tree, map, scope);
    for (const StateIndex state : map) {
        if (state != noState) {
            relinker.followState(state);
        }
    }
    if (!relinker.clash().empty()) {
        throw Refusal(relinker.clash());
    }
    relinker.followGuards(draft.guards());
    if (Json* graph = member(&draft.project, "graph"); graph != nullptr && !graph->empty()) {
        relinker.followGraph(graph);
        removeIfEmpty(&draft.project, "graph");
    }
}

} // namespace

Draft::Draft(Json json) : project(std::move(json)), tree(takeMachine(project)) {}

StateIndex Draft::state(const std::string& id) const {
    const StateIndex found = id.empty() ? rootState : tree.find(id);
    if (found == noState) {
        throw Refusal(fmt::format("There is no state \"{}\"", id));
    }
    return found;
}

std::vector<StateIndex> Draft::outermost(std::span<const std::string> ids) const {
    std::vector<bool> isChosen(tree.size());
    for (const std::string& id : ids) {
        isChosen[state(id)] = true;
    }
    std::vector<StateIndex> states;
    for (const StateIndex each : tree.subtree()) {
        if (isChosen[each] && (states.empty() || !tree.isBelow(each, states.back()))) {
            states.push_back(each);
        }
    }
    return states;
}

Json* Draft::guards() {
    return member(&project, "guards");
}

Scope Draft::scope() {
    return {tree[rootState].config, guards()};
}

EditResult applyEdit(Json& project, const std::function<void(Draft&)>& change) {
    try {
        Draft draft(project);
        const StateTree before = draft.tree;
        change(draft);
        draft.tree.refresh();
        refuseNewFaults(before, draft.tree);
        followChanges(before, draft);
        mendParents(before, draft.tree);
        draft.edited.renames.states = renamedIds(before, draft.tree);
        for (const StateIndex state : draft.subjects) {
            draft.edited.states.push_back(draft.tree[state].id);
        }
        Json machine = draft.tree.assemble();
        if (const Json* old = member(&project, "machine");
            (old != nullptr && old->is_object()) || machine != newMachine()) {
            draft.project["machine"] = std::move(machine);
        }
        project = std::move(draft.project);
        return std::move(draft.edited);
    } catch (const Refusal& refusal) {
        return failure({}, refusal.what());
    }
}

void requireName(const std::string& name, std::string_view what) {
    if (name.find_first_not_of(' ') == name.npos) {
        throw Refusal(fmt::format("{} cannot be empty", what));
    }
    if (name.size() > maxNameBytes) {
        throw Refusal(fmt::format("{} can have at most {} bytes; shorten it", what, maxNameBytes));
    }
}

} // namespace sinew::io::edits
