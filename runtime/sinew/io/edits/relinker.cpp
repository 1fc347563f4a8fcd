#include <sinew/io/edits/relinker.h>

#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/transition_json.h>
#include <sinew/io/machine/behaviour_reader.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io::edits {
namespace {

/// A history state leads only to ordinary states inside its parent.
bool canLeadTo(const Paths& paths, StateIndex target) {
    if (paths.kind != Paths::Kind::History || target == noState) {
        return true;
    }
    return paths.tree.isBelow(target, paths.base()) &&
           (!paths.tree.isHistory(target) || paths.tree[target].parent != paths.base());
}

bool canAllBeActive(const Paths& paths, const std::vector<std::string>& targets) {
    std::vector<StateIndex> states;
    for (const std::string& path : targets) {
        const StateIndex state = paths.resolve(path);
        if (state == noState) {
            continue;
        }
        if (!std::ranges::all_of(states,
                                 [&](StateIndex other) { return paths.tree.areInDifferentRegions(other, state); })) {
            return false;
        }
        states.push_back(state);
    }
    return true;
}

} // namespace

Relinker::Relinker(Purpose purpose, const StateTree& from, StateTree& to, std::vector<StateIndex> map,
                   const Scope& scope)
    : purpose_(purpose), from_(from), to_(to), map_(std::move(map)),
      names_{scope, [this](NameKind kind, std::string& name) { followName(kind, name); }} {}

void Relinker::followState(StateIndex state) {
    Json& config = to_[map_[state]].config;
    for (const Slot& slot : slotsOf(config)) {
        for (std::size_t index = transitionsIn(config, slot).size(); index-- > 0;) {
            if (!followTargets(Paths::Kind::Transition, state, transitionsIn(config, slot)[index])) {
                eraseTransition(config, slot, index);
            }
        }
    }
    if (to_.isHistory(map_[state])) {
        followTargets(Paths::Kind::History, state, config);
    }
    followInitial(state);
    names_.inState(config);
}

void Relinker::followName(NameKind kind, std::string& name) const {
    if (kind == NameKind::StatePath) {
        const std::string path = followPath({from_, Paths::Kind::StateIn}, {to_, Paths::Kind::StateIn}, name);
        // A guard on a state that has gone stays, as an error that the designer must settle.
        name = path.empty() ? name : path;
    } else if (kind == NameKind::Event && name.starts_with(doneEventPrefix)) {
        if (const StateIndex state = mapped(from_.find(name.substr(doneEventPrefix.size()))); state != noState) {
            name = std::string(doneEventPrefix) + to_[state].id;
        }
    }
}

std::string Relinker::followPath(const Paths& before, const Paths& now, const std::string& path) const {
    const StateIndex old = before.resolve(path);
    if (old == noState && purpose_ != Purpose::Paste) {
        return path;
    }
    const StateIndex target = old == noState ? now.resolve(path) : map_[old];
    if (target == noState) {
        return purpose_ == Purpose::Copy && now.kind != Paths::Kind::History ? absolutePath(from_, old) : "";
    }
    if (!canLeadTo(now, target) && canLeadTo(before, old)) {
        return {};
    }
    if (old == noState) {
        return now.kind == Paths::Kind::StateIn ? path : now.shortest(target);
    }
    return now.like(path, target, mapped(anchorOf(from_, path)));
}

bool Relinker::followTargets(Paths::Kind kind, StateIndex state, Json& owner) {
    const Paths before{from_, kind, state};
    const Paths now{to_, kind, map_[state]};
    const std::vector<std::string> old = targetsOf(owner);
    const bool mustAgree = old.size() > 1 && purpose_ != Purpose::Copy && canAllBeActive(before, old);
    std::vector<std::string> targets;
    for (const std::string& path : old) {
        if (targets.emplace_back(followPath(before, now, path)).empty()) {
            targets.pop_back();
        } else if (mustAgree && !canAllBeActive(now, targets)) {
            clash_ = fmt::format("\"{}\" leads to several states at once, which could then not be active together; "
                                 "change its targets first",
                                 from_[state].id);
            targets.pop_back();
        }
    }
    if (targets != old) {
        writeTargets(owner, targets);
    }
    return old.empty() || !targets.empty();
}

void Relinker::followInitial(StateIndex state) {
    const StateIndex now = map_[state];
    StateIndex initial = mapped(from_.initial(state));
    const Json* written = member(&to_[now].config, "initial");
    const Json* before = member(&from_[state].config, "initial");
    if (initial == noState || written == nullptr || *written != *before || !to_.isBelow(initial, now)) {
        return;
    }
    while (to_[initial].parent != now) {
        initial = to_[initial].parent;
    }
    if (to_.initial(now) != initial) {
        to_.setInitial(now, initial);
    }
}

std::string Relinker::followGraphId(const std::string& id) const {
    if (const StateIndex old = from_.find(id); old != noState) {
        return map_[old] == noState ? "" : to_[map_[old]].id;
    }
    // What names no state stays, unless a renamed state now has that id.
    return purpose_ == Purpose::Edit && !from_.isPresent(to_.find(id)) ? id : "";
}

void Relinker::followGraph(Json* graph) const {
    if (Json* entries = member(graph, "states"); entries != nullptr && entries->is_object() && !entries->empty()) {
        Json::object_t kept;
        kept.reserve(entries->size());
        for (auto& [id, entry] : entries->get_ref<Json::object_t&>()) {
            const std::string now = followGraphId(id);
            const StateIndex old = from_.find(id);
            const bool hasMoved = purpose_ == Purpose::Edit && mapped(old) != noState &&
                                  mapped(from_[old].parent) != to_[map_[old]].parent;
            if (hasMoved) {
                removeMember(&entry, "position");
            }
            if (!now.empty() && !(hasMoved && entry.empty())) {
                kept.emplace(now, std::move(entry));
            }
        }
        *entries = std::move(kept);
        removeIfEmpty(graph, "states");
    }
    if (Json* comments = member(graph, "comments"); comments != nullptr && comments->is_array() && !comments->empty()) {
        for (std::size_t index = comments->size(); index-- > 0;) {
            const std::string in = textAt((*comments)[index], "in");
            if (const std::string now = followGraphId(in); !now.empty()) {
                changeText(member(&(*comments)[index], "in"), [&](std::string& id) { id = now; });
            } else if (!in.empty() || purpose_ != Purpose::Edit) {
                comments->erase(index);
            }
        }
        removeIfEmpty(graph, "comments");
    }
}

} // namespace sinew::io::edits
