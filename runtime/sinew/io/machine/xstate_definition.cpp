#include <sinew/io/machine/xstate_definition.h>

namespace sinew::io {
namespace {

constexpr std::string_view delayEventPrefix = "xstate.after.";

} // namespace

bool isDefinition(const Json& state) {
    return state.contains("transitions") && state.contains("order");
}

std::string delayOf(const std::string& event, const Json& transition) {
    const auto delay = transition.find("delay");
    if (!event.starts_with(delayEventPrefix) || delay == transition.end()) {
        return {};
    }
    return delay->is_string() ? delay->get<std::string>() : delay->is_number() ? delay->dump() : "";
}

std::size_t countDelays(const Json& state) {
    std::size_t count = 0;
    if (isDefinition(state) && state.contains("on")) {
        for (const auto& entry : state["on"].items()) {
            count += entry.key().starts_with(delayEventPrefix) ? 1 : 0;
        }
    }
    return count;
}

bool isLostFunction(const Json& action) {
    const Json& type = action.contains("type") ? action["type"] : action;
    const bool isNameless = action.is_object() && type.is_string() && type.get_ref<const std::string&>().empty();
    if (action.is_null() || isNameless || type == lostFunction) {
        return true;
    }
    return (type == "xstate.assign" || type == "xstate.raise") && !action.contains("params");
}

} // namespace sinew::io
