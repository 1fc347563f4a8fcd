#include <sinew/io/edits/draft.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/target_paths.h>
#include <sinew/io/edits/transition_json.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io {
namespace {

using namespace edits;

struct TransitionPlace {
    StateIndex source;
    Slot slot;
    std::size_t index;

    Json& in(Draft& draft) const { return transitionsIn(draft.tree[source].config, slot)[index]; }
    std::string pointer(Draft& draft) const {
        return draft.tree.pointer(source) + pointerOf(draft.tree[source].config, slot, index);
    }
};

TransitionPlace findTransition(Draft& draft, const std::string& pointer) {
    StateIndex source = rootState;
    std::string_view rest = pointer;
    for (constexpr std::string_view down = "/states/"; rest.starts_with(down) && source != noState;) {
        const std::string_view step = rest.substr(down.size() - 1, rest.find('/', down.size()) - (down.size() - 1));
        const std::vector<std::string> keys = splitPointer(std::string(step));
        source = keys.empty() ? noState : draft.tree.child(source, keys.front());
        rest.remove_prefix(down.size() - 1 + step.size());
    }
    if (source != noState) {
        Json& config = draft.tree[source].config;
        for (const Slot& slot : slotsOf(config)) {
            for (std::size_t index = 0; index < transitionsIn(config, slot).size(); ++index) {
                if (pointerOf(config, slot, index) == rest) {
                    return {source, slot, index};
                }
            }
        }
    }
    throw Refusal(fmt::format("There is no transition at \"{}\"", pointer));
}

/// An edit of one transition, which `change` can move.
EditResult editTransition(Json& project, const std::string& pointer,
                          const std::function<void(Draft&, TransitionPlace&)>& change) {
    return applyEdit(project, [&](Draft& draft) {
        TransitionPlace place = findTransition(draft, pointer);
        change(draft, place);
        draft.edited.transition = place.pointer(draft);
    });
}

Slot slotFor(project::Trigger trigger, const std::string& event) {
    if (!Slot{trigger}.hasEvent()) {
        return {trigger};
    }
    requireName(event, trigger == project::Trigger::After ? "A delay" : "An event's name");
    return {trigger, event};
}

StateIndex sourceFor(const Draft& draft, const std::string& id) {
    const StateIndex source = draft.state(id);
    if (draft.tree.isHistory(source)) {
        throw Refusal(fmt::format("\"{}\" is a history state, which is never active, so no transition can leave it",
                                  draft.tree[source].key));
    }
    return source;
}

void moveTransition(Draft& draft, TransitionPlace& place, StateIndex source, const Slot& slot) {
    if (source == place.source && slot == place.slot) {
        return;
    }
    Json transition = place.in(draft);
    Json& config = draft.tree[place.source].config;
    const bool isAlone = transitionsIn(config, place.slot).size() == 1;
    if (source == place.source && slot.trigger == place.slot.trigger && isAlone &&
        member(member(&config, slot.trigger == project::Trigger::After ? "after" : "on"), slot.event) == nullptr) {
        // Only the key changes, so it keeps its line.
        changeKeys(member(&config, slot.trigger == project::Trigger::After ? "after" : "on"),
                   [&](std::string& key) { key = key == place.slot.event ? slot.event : key; });
        place.slot = slot;
        return;
    }
    eraseTransition(config, place.slot, place.index);
    place = {source, slot, appendTransition(draft.tree[source].config, slot, std::move(transition))};
}

/// What is left empty by a removal goes too.
void setField(Json& owner, std::span<const std::string> keys, const Json& value) {
    if (owner.is_array()) {
        std::size_t index = 0;
        while (index < owner.size() && std::to_string(index) != keys.front()) {
            ++index;
        }
        if (index == owner.size() && keys.front() != "-" && keys.front() != std::to_string(index)) {
            throw Refusal(fmt::format("That list has no item \"{}\"", keys.front()));
        }
        Json& item = owner[index];
        keys.size() == 1 ? void(item = value) : setField(item, keys.subspan(1), value);
        if (item.is_null()) {
            owner.erase(index);
        }
        return;
    }
    if (value.is_null() && !owner.contains(keys.front())) {
        return;
    }
    if (!owner.is_object()) {
        owner = Json::object();
    }
    Json& field = owner[keys.front()];
    keys.size() == 1 ? void(field = value) : setField(field, keys.subspan(1), value);
    if (value.is_null() && field.empty()) {
        owner.erase(keys.front());
    }
}

} // namespace

EditResult addTransition(Json& project, const std::string& source, const std::string& target, project::Trigger trigger,
                         const std::string& event) {
    return applyEdit(project, [&](Draft& draft) {
        TransitionPlace place{sourceFor(draft, source), slotFor(trigger, event)};
        const Paths paths{draft.tree, Paths::Kind::Transition, place.source};
        Json transition = target.empty() ? Json::object() : Json(paths.shortest(draft.state(target)));
        place.index = appendTransition(draft.tree[place.source].config, place.slot, std::move(transition));
        draft.edited.transition = place.pointer(draft);
    });
}

EditResult removeTransitions(Json& project, std::span<const std::string> transitions) {
    return applyEdit(project, [&](Draft& draft) {
        std::vector<TransitionPlace> places;
        for (const std::string& pointer : NameSet(transitions.begin(), transitions.end())) {
            places.push_back(findTransition(draft, pointer));
        }
        // From the end of each list, so that the others stay where they are.
        std::ranges::sort(places, std::greater(), &TransitionPlace::index);
        for (const TransitionPlace& place : places) {
            eraseTransition(draft.tree[place.source].config, place.slot, place.index);
        }
    });
}

EditResult setTargets(Json& project, const std::string& transition, std::span<const std::string> targets) {
    return editTransition(project, transition, [&](Draft& draft, TransitionPlace& place) {
        const Paths paths{draft.tree, Paths::Kind::Transition, place.source};
        const std::vector<std::string> old = targetsOf(place.in(draft));
        std::vector<std::string> written;
        for (const std::string& id : targets) {
            const StateIndex target = draft.state(id);
            const auto same = std::ranges::find(old, target, [&](const auto& path) { return paths.resolve(path); });
            const std::string path = same != old.end() ? *same : paths.shortest(target);
            if (std::ranges::count(written, path) == 0) {
                written.push_back(path);
            }
        }
        if (written != old) {
            writeTargets(place.in(draft), written);
            shortenTransition(place.in(draft));
        }
    });
}

EditResult setSource(Json& project, const std::string& transition, const std::string& source) {
    return editTransition(project, transition, [&](Draft& draft, TransitionPlace& place) {
        const Paths before{draft.tree, Paths::Kind::Transition, place.source};
        const Paths now{draft.tree, Paths::Kind::Transition, sourceFor(draft, source)};
        std::vector<std::string> targets = targetsOf(place.in(draft));
        for (std::string& path : targets) {
            if (const StateIndex target = before.resolve(path); target != noState && now.resolve(path) != target) {
                path = now.shortest(target);
            }
        }
        if (!targets.empty()) {
            writeTargets(place.in(draft), targets);
        }
        moveTransition(draft, place, now.source, Slot(place.slot));
    });
}

EditResult setTrigger(Json& project, const std::string& transition, project::Trigger trigger,
                      const std::string& event) {
    return editTransition(project, transition, [&](Draft& draft, TransitionPlace& place) {
        const Slot slot = slotFor(trigger, event);
        if (slot != place.slot) {
            // XState's definition of a machine says these of a delayed transition.
            removeMember(&place.in(draft), "delay");
            removeMember(&place.in(draft), "event");
        }
        moveTransition(draft, place, place.source, slot);
    });
}

EditResult reorderTransition(Json& project, const std::string& transition, int by) {
    return editTransition(project, transition, [&](Draft& draft, TransitionPlace& place) {
        place.index = shiftItem(transitionsIn(draft.tree[place.source].config, place.slot), place.index, by);
    });
}

EditResult setTransitionField(Json& project, const std::string& transition, const std::string& path,
                              const Json& value) {
    return editTransition(project, transition, [&](Draft& draft, TransitionPlace& place) {
        const std::vector<std::string> keys = splitPointer(path);
        if (keys.empty() || keys.size() > project::maxNesting) {
            throw Refusal(fmt::format(R"("{}" is not the path of a field, such as "/guard")", path));
        }
        Json& json = place.in(draft);
        expandTransition(json);
        setField(json, keys, value);
        shortenTransition(json);
    });
}

} // namespace sinew::io
