#include <sinew/io/machine/behaviour_reader.h>
#include <sinew/io/machine/xstate_definition.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

using project::Action;

Action readAssign(ObjectReader& reader) {
    Action action{Action::Kind::Assign};
    const Json* params = reader.any("params");
    if (params == nullptr || !params->is_object()) {
        reader.error(fmt::format("{} must give each parameter its value, as in {{\"ammo\": \"ammo - 1\"}}",
                                 reader.quoted("params")));
        return action;
    }
    for (const auto& entry : params->items()) {
        if (entry.value().is_string()) {
            action.assignments.push_back({entry.key(), entry.value().get<std::string>()});
        } else if (const std::optional<Value> literal = toValue(entry.value())) {
            action.assignments.push_back({entry.key(), *literal});
        } else {
            reader.error(fmt::format("{} must be an expression in quotes, a number, true or false",
                                     reader.quoted("params." + entry.key())));
        }
    }
    return action;
}

void readRaisedFields(const Json& event, const ObjectReader& params, Action& action) {
    for (const auto& entry : event.items()) {
        if (entry.key() == "type") {
            action.name = entry.value().is_string() ? entry.value().get<std::string>() : "";
        } else if (const std::optional<Value> value = toValue(entry.value())) {
            action.fields.push_back({entry.key(), *value});
        } else {
            params.error(fmt::format("{} must be a number, true, false or text of at most {} bytes",
                                     params.quoted("event." + entry.key()), Value::maxTextBytes));
        }
    }
}

Action readRaise(ObjectReader& reader) {
    Action action{Action::Kind::Raise};
    if (const Json* json = reader.object("params")) {
        ObjectReader params = reader.child(*json, "params");
        if (const Json* event = params.any("event"); event != nullptr && event->is_object()) {
            readRaisedFields(*event, params, action);
        } else if (event != nullptr && event->is_string()) {
            action.name = event->get<std::string>();
        }
        if (params.any("delay") != nullptr) {
            params.warning(fmt::format("{} is not run, so the event is raised at once; use an \"after\" transition",
                                       params.quoted("delay")));
        }
        params.any("id");
        params.warnOfUnknownKeys();
    }
    if (action.name.empty()) {
        reader.error(fmt::format("{} must name the event to raise", reader.quoted("params.event")));
    }
    return action;
}

std::optional<Action> readAction(const Json& json, const ObjectReader& owner, const std::string& key) {
    if (isLostFunction(json)) {
        const Json& lost = json.is_object() ? json["type"] : json;
        owner.warning(fmt::format(
            "{} was {} in XState, which JSON cannot hold, so it does nothing; write it again here", owner.quoted(key),
            lost == "xstate.assign"  ? "an \"assign\" function"
            : lost == "xstate.raise" ? "a \"raise\" function"
                                     : "a function"));
        return std::nullopt;
    }
    const Json* type = json.is_object() && json.contains("type") ? &json["type"] : &json;
    if (!type->is_string() || type->get_ref<const std::string&>().empty()) {
        owner.error(fmt::format("{} must be an action's name, or an object with a \"type\"", owner.quoted(key)));
        return std::nullopt;
    }
    const auto written = type->get<std::string>();
    const std::string_view name = withoutXStatePrefix(written);
    if (name == "assign" || name == "raise") {
        const Json noParams = Json::object();
        ObjectReader reader = owner.child(json.is_object() ? json : noParams, key);
        return name == "assign" ? readAssign(reader) : readRaise(reader);
    }
    if (name != written || name == "spawnChild" || name == "stopChild" || name == "sendTo") {
        owner.warning(fmt::format("{} is XState's \"{}\", which Sinew does not run: it is only reported to the game",
                                  owner.quoted(key), name));
    }
    return Action{.name = written};
}

} // namespace

std::vector<project::Action> readActions(ObjectReader& owner, const std::string& key, std::size_t skipped) {
    std::vector<Action> actions;
    if (const Json* json = owner.any(key)) {
        forEachListed(*json, [&](const Json& item, std::optional<std::size_t> index) {
            if (index && *index + skipped >= json->size()) {
                return;
            }
            if (std::optional<Action> action = readAction(item, owner, indexedKey(key, index))) {
                actions.push_back(std::move(*action));
            }
        });
    }
    return actions;
}

} // namespace sinew::io
