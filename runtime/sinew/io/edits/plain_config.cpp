#include <sinew/io/edits/plain_config.h>

#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/target_paths.h>
#include <sinew/io/edits/transition_json.h>
#include <sinew/io/machine/behaviour_reader.h>
#include <sinew/io/machine/xstate_definition.h>
#include <sinew/io/project/clip_references.h>

#include <algorithm>

namespace sinew::io::edits {
namespace {

void removeIfFalse(Json& owner, const char* key) {
    if (const Json* json = member(&owner, key); json != nullptr && *json == false) {
        owner.erase(key);
    }
}

/// A function that the export lost gets a name, so that it can be found and replaced in the editor.
void tidyActions(Json& owner, const char* key) {
    for (Json& action : listed(member(&owner, key))) {
        if (isLostFunction(action) && textAt(action, "type").empty()) {
            action = lostFunction;
        } else if (action.size() == 1 && !textAt(action, "type").empty()) {
            action = textAt(action, "type");
        }
    }
    removeIfEmpty(&owner, key);
}

void tidyTransition(const Paths& paths, Json& transition) {
    std::vector<std::string> targets = targetsOf(transition);
    for (std::string& path : targets) {
        const StateIndex target = paths.resolve(path);
        path = target == noState ? path : paths.shortest(target);
    }
    for (const char* key : {"target", "source", "eventType", "event", "delay"}) {
        removeMember(&transition, key);
    }
    removeIfFalse(transition, "reenter");
    tidyActions(transition, "actions");
    writeTargets(transition, targets);
    shortenTransition(transition);
}

void tidyDefinition(StateTree& tree, StateIndex state) {
    Json& config = tree[state].config;
    const std::size_t delays = countDelays(config);
    for (const char* key : {"entry", "exit"}) {
        if (Json* actions = member(&config, key); actions != nullptr && actions->is_array()) {
            actions->get_ref<Json::array_t&>().resize(actions->size() - std::min(delays, actions->size()));
        }
        tidyActions(config, key);
    }
    Json on = config.value("on", Json());
    config.erase("on");
    for (const std::string& event : keysOf(&on)) {
        for (Json& transition : listed(&on[event])) {
            const std::string delay = delayOf(event, transition);
            const bool isDone = event == std::string(doneEventPrefix) + tree[state].id;
            tidyTransition({tree, Paths::Kind::Transition, state}, transition);
            appendTransition(config,
                             isDone          ? Slot{project::Trigger::Done}
                             : delay.empty() ? Slot{project::Trigger::Event, event}
                                             : Slot{project::Trigger::After, delay},
                             std::move(transition));
        }
    }
    if (const StateIndex initial = tree.initial(state); initial == noState) {
        config.erase("initial");
    } else {
        Json json{{"target", tree[initial].key}};
        if (const Json* actions = member(&config["initial"], "actions")) {
            json["actions"] = *actions;
        }
        tidyActions(json, "actions");
        shortenTransition(json);
        config["initial"] = std::move(json);
    }
    if (tree.hasType(state, "atomic") || tree.hasType(state, "compound")) {
        config.erase("type");
    }
    if (state != rootState && tree[state].id == tree[state].path) {
        config.erase("id");
    }
    removeIfFalse(config, "history");
    for (const char* key : {"key", "order", "transitions"}) {
        config.erase(key);
    }
    for (const char* key : {"invoke", "tags"}) {
        removeIfEmpty(&config, key);
    }
    if (tree[state].children.empty()) {
        config.erase("states");
    }
}

void tidyConfig(Json& config) {
    const auto nameLostFunctions = [](Json* actions) {
        for (Json& action : listed(actions != nullptr && actions->is_array() ? actions : nullptr)) {
            action = action.is_null() ? Json(lostFunction) : std::move(action);
        }
    };
    nameLostFunctions(member(&config, "entry"));
    nameLostFunctions(member(&config, "exit"));
    for (const Slot& slot : slotsOf(config)) {
        for (Json& transition : transitionsIn(config, slot)) {
            nameLostFunctions(member(&transition, "actions"));
            changeKeys(&transition, [](std::string& key) { key = key == "cond" ? "guard" : key; });
        }
    }
}

} // namespace

bool looksLikeState(const Json& json) {
    constexpr std::array keys{"id",     "type",  "initial", "states", "on",     "always",      "after",
                              "onDone", "entry", "exit",    "meta",   "invoke", "description", "tags"};
    return std::ranges::any_of(keys, [&](const char* key) { return json.contains(key); });
}

Json plainConfig(Json machine) {
    StateTree tree(std::move(machine));
    for (const StateIndex state : tree.subtree()) {
        if (isDefinition(tree[state].config)) {
            tidyDefinition(tree, state);
        } else {
            tidyConfig(tree[state].config);
        }
    }
    return tree.assemble();
}

} // namespace sinew::io::edits
