#include <sinew/io/edits/transition_json.h>

#include <sinew/io/edits/json_members.h>
#include <sinew/io/machine/behaviour_reader.h>

namespace sinew::io::edits {
namespace {

using project::Trigger;

std::string keyOf(Trigger trigger) {
    constexpr std::array keys{"on", "always", "after", "onDone"};
    return keys.at(static_cast<std::size_t>(trigger));
}

Json* findSlot(Json& config, const Slot& slot) {
    Json* json = member(&config, keyOf(slot.trigger));
    if (slot.hasEvent()) {
        return member(json, slot.event);
    }
    return json != nullptr && json->is_null() ? nullptr : json;
}

} // namespace

std::vector<Slot> slotsOf(const Json& config) {
    std::vector<Slot> found;
    for (const Trigger trigger : {Trigger::Event, Trigger::After}) {
        for (std::string& event : keysOf(member(&config, keyOf(trigger)))) {
            found.push_back({trigger, std::move(event)});
        }
    }
    for (const Trigger trigger : {Trigger::Always, Trigger::Done}) {
        if (config.contains(keyOf(trigger))) {
            found.push_back({trigger});
        }
    }
    return found;
}

std::span<Json> transitionsIn(Json& config, const Slot& slot) {
    return listed(findSlot(config, slot));
}

std::string pointerOf(Json& config, const Slot& slot, std::size_t index) {
    std::string pointer = '/' + keyOf(slot.trigger);
    pointer = slot.hasEvent() ? pointerTo(pointer, slot.event) : pointer;
    return findSlot(config, slot)->is_array() ? pointer + '/' + std::to_string(index) : pointer;
}

std::size_t appendTransition(Json& config, const Slot& slot, Json transition) {
    if (transition.is_null() || transition.is_array()) {
        expandTransition(transition);
    }
    if (Json* list = findSlot(config, slot)) {
        if (!list->is_array()) {
            *list = Json::array_t{std::move(*list)};
        }
        list->push_back(std::move(transition));
        return list->size() - 1;
    }
    if (slot.hasEvent()) {
        objectAt(config, keyOf(slot.trigger))[slot.event] = std::move(transition);
    } else {
        putMember(config, keyOf(slot.trigger), std::move(transition));
    }
    return 0;
}

void eraseTransition(Json& config, const Slot& slot, std::size_t index) {
    Json& list = *findSlot(config, slot);
    const std::string key = keyOf(slot.trigger);
    if (list.is_array() && list.size() > 1) {
        list.erase(index);
        if (list.size() == 1 && (list.front().is_string() || list.front().is_object())) {
            list = Json(list.front());
        }
    } else if (slot.hasEvent()) {
        config[key].erase(slot.event);
        removeIfEmpty(&config, key);
    } else {
        config.erase(key);
    }
}

std::vector<std::string> targetsOf(const Json& owner) {
    std::vector<std::string> targets;
    if (const Json* json = owner.is_string() ? &owner : member(&owner, "target")) {
        forEachListed(*json, [&](const Json& item, std::optional<std::size_t>) {
            if (item.is_string() && !item.get_ref<const std::string&>().empty()) {
                targets.push_back(item.get<std::string>());
            }
        });
    }
    return targets;
}

void writeTargets(Json& owner, const std::vector<std::string>& targets) {
    const bool wasObject = owner.is_object();
    expandTransition(owner);
    const Json* old = member(&owner, "target");
    const bool wasListOfOne = old != nullptr && old->is_array() && old->size() == 1;
    if (targets.empty()) {
        owner.erase("target");
    } else {
        putMember(owner, "target", targets.size() > 1 || wasListOfOne ? Json(targets) : Json(targets.front()));
    }
    if (!wasObject) {
        shortenTransition(owner);
    }
}

void expandTransition(Json& transition) {
    if (!transition.is_object()) {
        const std::vector<std::string> targets = targetsOf(transition);
        transition = Json::object();
        if (!targets.empty()) {
            transition["target"] = targets.front();
        }
    }
}

void shortenTransition(Json& transition) {
    const Json* target = member(&transition, "target");
    if (target != nullptr && target->is_string() && transition.size() == 1) {
        transition = Json(*target);
    }
}

} // namespace sinew::io::edits
