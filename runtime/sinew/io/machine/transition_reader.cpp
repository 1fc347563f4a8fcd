#include <sinew/io/machine/behaviour_reader.h>

#include <sinew/io/machine/xstate_definition.h>
#include <sinew/io/project/animation_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

using project::Transition;
using project::Trigger;

void readTransitionObject(ObjectReader reader, Transition& transition) {
    transition.targets = reader.texts("target");
    if (const Json* guard = reader.any("guard")) {
        transition.guard = readGuard(*guard, reader, "guard");
    }
    transition.actions = readActions(reader, "actions");
    transition.reenter = reader.boolean("reenter").value_or(false);
    if (const Json* meta = reader.any("meta"); meta != nullptr && meta->is_object()) {
        ObjectReader metaReader = reader.child(*meta, "meta");
        transition.crossfade = readCrossfade(metaReader);
        metaReader.warnOfMisspelt({"crossfade"});
    }
    if (reader.any("crossfade") != nullptr) {
        transition.crossfade = readCrossfade(reader);
    }
    transition.description = reader.text("description").value_or("");
    for (const auto& [old, current] : {std::pair("cond", "\"guard\""), std::pair("in", "a \"stateIn\" guard"),
                                       std::pair("internal", "\"reenter\"")}) {
        if (reader.any(old) != nullptr) {
            reader.error(fmt::format("{} is from XState 4; use {}", reader.quoted(old), current));
        }
    }
    for (const char* keyOfTools : {"source", "eventType"}) {
        reader.any(keyOfTools);
    }
    reader.warnOfUnknownKeys();
}

/// Reads one transition or a guarded list. `common` has their trigger, event and pointer.
void readAlternatives(const Json& json, const ObjectReader& state, const std::string& key, const Transition& common,
                      std::vector<Transition>& transitions) {
    forEachListed(json, [&](const Json& item, std::optional<std::size_t> index) {
        Transition transition = common;
        transition.pointer += index ? '/' + std::to_string(*index) : "";
        if (item.is_string()) {
            transition.targets = {item.get<std::string>()};
        } else if (item.is_object()) {
            ObjectReader reader = state.child(item, indexedKey(key, index));
            if (std::string delay = delayOf(common.event, item); !delay.empty()) {
                transition.trigger = Trigger::After;
                transition.event = std::move(delay);
                reader.any("delay");
                reader.any("event");
            }
            readTransitionObject(std::move(reader), transition);
        } else if (!item.is_null()) {
            state.error(fmt::format("{} must be a target in quotes, or an object such as {{\"target\": \"idle\"}}",
                                    state.quoted(indexedKey(key, index))));
            return;
        }
        std::erase(transition.targets, "");
        transitions.push_back(std::move(transition));
    });
}

} // namespace

std::string pointerTo(const std::string& parent, const std::string& key) {
    return parent + (Json::json_pointer() / key).to_string();
}

std::vector<project::Transition> readTransitions(ObjectReader& state, const std::string& pointer) {
    std::vector<Transition> transitions;
    for (const auto& [key, trigger] : {std::pair("on", Trigger::Event), std::pair("after", Trigger::After)}) {
        const Json* map = state.object(key);
        if (map == nullptr) {
            continue;
        }
        for (const auto& entry : map->items()) {
            if (entry.key().empty() || entry.key().size() > maxNameBytes) {
                state.error(fmt::format("each key of \"{}\" must have 1 to {} bytes; a transition without an event "
                                        "goes under \"always\"",
                                        key, maxNameBytes));
                continue;
            }
            readAlternatives(
                entry.value(), state, fmt::format("{}.{}", key, entry.key()),
                {.trigger = trigger, .event = entry.key(), .pointer = pointerTo(pointerTo(pointer, key), entry.key())},
                transitions);
        }
    }
    for (const auto& [key, trigger] : {std::pair("always", Trigger::Always), std::pair("onDone", Trigger::Done)}) {
        if (const Json* json = state.any(key)) {
            readAlternatives(*json, state, key, {.trigger = trigger, .pointer = pointerTo(pointer, key)}, transitions);
        }
    }
    return transitions;
}

} // namespace sinew::io
