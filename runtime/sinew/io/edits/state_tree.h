#pragma once

#include <sinew/io/project/json.h>

#include <unordered_map>

namespace sinew::io::edits {

using StateIndex = std::size_t;
constexpr StateIndex rootState = 0;
constexpr StateIndex noState = -1;

/// A machine config taken apart, so that its states can be moved. A state keeps its index, even once it is detached.
class StateTree {
public:
    struct State {
        std::string key;
        Json config; ///< Without its children.
        StateIndex parent = noState;
        std::vector<StateIndex> children;
        bool hadChildren = false;

        /// These are as of the last `refresh`.
        std::string path; ///< The machine's id and the keys down to it.
        std::string id;   ///< Empty once it is detached.
        std::size_t depth = 0;
    };

    explicit StateTree(Json machine);
    /// The config again, with all its states. It uses the tree up.
    Json assemble(StateIndex state = rootState);

    State& operator[](StateIndex state) { return states_[state]; }
    const State& operator[](StateIndex state) const { return states_[state]; }
    std::size_t size() const { return states_.size(); }
    /// It and all below it, in document order.
    std::vector<StateIndex> subtree(StateIndex state = rootState) const;

    /// Adds it, with the states in its config, as the last child.
    StateIndex add(StateIndex parent, std::string key, Json config);
    void attach(StateIndex state, StateIndex parent);
    void detach(StateIndex state);
    /// Works out the ids again.
    void refresh();

    StateIndex find(const std::string& id) const;
    StateIndex child(StateIndex parent, std::string_view key) const;
    /// `name`, made safe in a path, and numbered if a child has it.
    std::string freeKey(StateIndex parent, std::string_view name) const;
    /// Its JSON pointer from the machine.
    std::string pointer(StateIndex state) const;

    bool isPresent(StateIndex state) const { return state < size() && !states_[state].id.empty(); }
    bool isBelow(StateIndex state, StateIndex ancestor) const;
    bool areInDifferentRegions(StateIndex a, StateIndex b) const;
    bool hasType(StateIndex state, std::string_view type) const;
    bool isHistory(StateIndex state) const;

    /// The child that `initial` names, if any.
    StateIndex initial(StateIndex state) const;
    /// Keeps the way in which `initial` is written.
    void setInitial(StateIndex state, StateIndex initial);

private:
    std::vector<State> states_;
    std::unordered_map<std::string, StateIndex> byId_;
};

/// `name`, or else the first of "name2", "name3" and so on that is not taken.
std::string numbered(const std::string& name, const std::function<bool(const std::string&)>& isTaken);

} // namespace sinew::io::edits
