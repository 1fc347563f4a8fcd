#include <sinew/io/edits/state_tree.h>

#include <sinew/io/edits/json_members.h>
#include <sinew/io/machine/behaviour_reader.h>
#include <sinew/io/project/clip_references.h>

#include <algorithm>

namespace sinew::io::edits {
namespace {

/// The string in `initial`, which can also be {"target": "key"} or {"target": ["key"]}.
template <class AnyJson>
AnyJson* initialText(AnyJson& config) {
    AnyJson* json = member(&config, "initial");
    json = json != nullptr && json->is_object() ? member(json, "target") : json;
    json = json != nullptr && json->is_array() && !json->empty() ? &json->front() : json;
    return json != nullptr && json->is_string() ? json : nullptr;
}

std::string safeKey(std::string_view name) {
    constexpr std::size_t roomForNumber = 8;
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    std::size_t size = std::min(name.find_last_not_of(' ') + 1, maxNameBytes - roomForNumber);
    while (size > 0 && size < name.size() && (name[size] & 0xC0) == 0x80) {
        --size; // Not inside a UTF-8 character.
    }
    std::string key(name.substr(0, size));
    std::ranges::replace_if(key, [](char c) { return c == '.' || c == '\\' || c == '#'; }, '_');
    return key.empty() ? "state" : key;
}

} // namespace

std::string numbered(const std::string& name, const std::function<bool(const std::string&)>& isTaken) {
    std::string candidate = name;
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    for (int number = 2; isTaken(candidate); ++number) {
        candidate = (stem.empty() ? name + '_' : stem) + std::to_string(number);
    }
    return candidate;
}

StateTree::StateTree(Json machine) {
    add(noState, {}, std::move(machine));
    refresh();
}

Json StateTree::assemble(StateIndex state) {
    Json config = std::move(states_[state].config);
    if (!states_[state].children.empty()) {
        Json::object_t children;
        children.reserve(states_[state].children.size());
        for (const StateIndex each : states_[state].children) {
            children.emplace_back(states_[each].key, assemble(each));
        }
        putMember(config, "states", std::move(children));
    } else if (states_[state].hadChildren) {
        removeMember(&config, "states");
    }
    return config;
}

std::vector<StateIndex> StateTree::subtree(StateIndex state) const {
    std::vector<StateIndex> order;
    for (std::vector<StateIndex> waiting{state}; !waiting.empty();) {
        const State& next = states_[order.emplace_back(waiting.back())];
        waiting.pop_back();
        waiting.insert(waiting.end(), next.children.rbegin(), next.children.rend());
    }
    return order;
}

StateIndex StateTree::add(StateIndex parent, std::string key, Json config) {
    Json::object_t children;
    if (Json* json = member(&config, "states"); json != nullptr && json->is_object()) {
        json->swap(children);
    }
    const StateIndex state = size();
    states_.push_back({.key = std::move(key), .config = std::move(config), .hadChildren = !children.empty()});
    if (parent != noState) {
        attach(state, parent);
    }
    for (auto& [childKey, childConfig] : children) {
        add(state, childKey, std::move(childConfig));
    }
    return state;
}

void StateTree::attach(StateIndex state, StateIndex parent) {
    detach(state);
    states_[state].parent = parent;
    states_[parent].children.push_back(state);
}

void StateTree::detach(StateIndex state) {
    if (const StateIndex parent = std::exchange(states_[state].parent, noState); parent != noState) {
        std::erase(states_[parent].children, state);
    }
}

void StateTree::refresh() {
    byId_.clear();
    for (State& state : states_) {
        state.id.clear();
    }
    for (const StateIndex index : subtree()) {
        State& state = states_[index];
        std::string ownId = textAt(state.config, "id");
        ownId.resize(ownId.size() <= maxNameBytes ? ownId.size() : 0);
        if (index == rootState) {
            state.path = state.key = ownId.empty() ? std::string(project::unnamedMachine) : ownId;
        } else {
            state.path = states_[state.parent].path + '.' + state.key;
            state.depth = states_[state.parent].depth + 1;
        }
        state.id = ownId.empty() ? state.path : ownId;
        byId_.emplace(state.id, index);
    }
}

StateIndex StateTree::find(const std::string& id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? noState : found->second;
}

StateIndex StateTree::child(StateIndex parent, std::string_view key) const {
    for (const StateIndex each : states_[parent].children) {
        if (states_[each].key == key) {
            return each;
        }
    }
    return noState;
}

std::string StateTree::freeKey(StateIndex parent, std::string_view name) const {
    return numbered(safeKey(name), [&](const std::string& key) { return child(parent, key) != noState; });
}

std::string StateTree::pointer(StateIndex state) const {
    return state == rootState ? "" : pointerTo(pointer(states_[state].parent) + "/states", states_[state].key);
}

bool StateTree::isBelow(StateIndex state, StateIndex ancestor) const {
    const StateIndex parent = states_[state].parent;
    return parent != noState && (parent == ancestor || isBelow(parent, ancestor));
}

bool StateTree::areInDifferentRegions(StateIndex a, StateIndex b) const {
    // A history state can lead to anything in its parent.
    a = a != rootState && isHistory(a) ? states_[a].parent : a;
    b = b != rootState && isHistory(b) ? states_[b].parent : b;
    StateIndex common = a;
    while (common != b && !isBelow(b, common)) {
        common = states_[common].parent;
    }
    return common != a && common != b && hasType(common, "parallel");
}

bool StateTree::hasType(StateIndex state, std::string_view type) const {
    return textAt(states_[state].config, "type") == type;
}

bool StateTree::isHistory(StateIndex state) const {
    const Json* history = member(&states_[state].config, "history");
    const bool namesHistory = history != nullptr && !history->is_null() && *history != false;
    return hasType(state, "history") || (namesHistory && hasType(state, "") && states_[state].children.empty());
}

StateIndex StateTree::initial(StateIndex state) const {
    const Json* json = initialText(states_[state].config);
    if (json == nullptr) {
        return noState;
    }
    const auto& text = json->get_ref<const std::string&>();
    const StateIndex byId = text.starts_with('#') ? find(text.substr(1)) : noState;
    return byId != noState && states_[byId].parent == state ? byId : child(state, text);
}

void StateTree::setInitial(StateIndex state, StateIndex initial) {
    Json& config = states_[state].config;
    if (Json* text = initialText(config)) {
        const bool isById = text->get_ref<const std::string&>().starts_with('#');
        *text = isById ? '#' + states_[initial].id : states_[initial].key;
    } else if (Json* object = member(&config, "initial"); object != nullptr && object->is_object()) {
        putMember(*object, "target", states_[initial].key);
    } else {
        putMember(config, "initial", states_[initial].key);
    }
}

} // namespace sinew::io::edits
