#include <sinew/io/script/script_file.h>

#include <sinew/character/definition_data.h>
#include <sinew/chart/memory.h>
#include <sinew/core/suggestion.h>
#include <sinew/io/project/object_reader.h>
#include <sinew/io/project/vector_reader.h>
#include <sinew/io/script/locomotion_steps.h>
#include <sinew/io/script/play_steps.h>
#include <sinew/io/script/rigging_steps.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

constexpr double longestScript = 1e6;
constexpr double slowestRate = 1e-3;
constexpr double fastestRate = 1e5;

std::string_view typeName(ValueType type) {
    constexpr std::array<std::string_view, 4> names{"null", "true or false", "a number", "text"};
    return names[static_cast<std::size_t>(type)];
}

std::optional<Value> readValue(const ObjectReader& step, const std::string& name, const Json& json) {
    std::optional<Value> value = toValue(json);
    if (!value) {
        step.error(fmt::format(R"("{}" must be a number, true, false, or text of at most {} bytes)", name,
                               Value::maxTextBytes));
    }
    return value;
}

trace::SetInput readSet(const ObjectReader& step, const Json& values, const Definition& definition) {
    const std::vector<chart::Parameter>& parameters = definition.data().chart.parameters;
    trace::SetInput input;
    for (const auto& entry : values.items()) {
        const ParameterHandle parameter = definition.findParameter(entry.key());
        const std::optional<Value> value = readValue(step, entry.key(), entry.value());
        if (!parameter) {
            std::vector<std::string> names;
            std::ranges::transform(parameters, std::back_inserter(names), &chart::Parameter::name);
            step.error(
                fmt::format(R"(the machine's context has no "{}"{})", entry.key(), suggestion(entry.key(), names)));
        } else if (value && !chart::canHold(parameters[parameter.index].initial, *value)) {
            step.error(fmt::format(R"("{}" must be {}, not {})", entry.key(),
                                   typeName(parameters[parameter.index].initial.type()), typeName(value->type())));
        } else if (value) {
            input.values.push_back({parameter, *value});
        }
    }
    return input;
}

void warnIfNothingTakes(const ObjectReader& step, const std::string& event, const chart::Chart& chart) {
    const bool isTaken = std::ranges::any_of(chart.transitions, [&](const chart::Transition& transition) {
        const std::string_view pattern = transition.event;
        return pattern == event ||
               (pattern.ends_with('*') && event.starts_with(pattern.substr(0, pattern.find_first_of(".*"))));
    });
    if (!isTaken) {
        step.warning(fmt::format(R"(no transition takes the event "{}"{})", event, suggestion(event, chart.events)));
    }
}

/// "NAME", or {"type": "NAME", …fields} as in XState.
trace::SendInput readSend(const ObjectReader& step, const Json& event, const Definition& definition) {
    const Json& name = event.is_object() && event.contains("type") ? event["type"] : event;
    if (!name.is_string()) {
        step.error(R"("send" must be an event's name, or an object with its name in "type")");
        return {};
    }
    trace::SendInput input{name.get<std::string>(), {}};
    warnIfNothingTakes(step, input.event, definition.data().chart);
    if (event.is_object()) {
        for (const auto& entry : event.items()) {
            if (const std::optional<Value> value =
                    entry.key() == "type" ? std::nullopt : readValue(step, entry.key(), entry.value())) {
                input.fields.emplace_back(entry.key(), *value);
            }
        }
    }
    return input;
}

Placement readPlacement(ObjectReader reader) {
    const Placement placement{readVector(reader, "position").value_or(glm::dvec3(0.0)),
                              reader.number("heading").value_or(0.0)};
    reader.warnOfUnknownKeys();
    return placement;
}

trace::Step timeOf(ObjectReader& step) {
    return {step.number("at").value_or(0.0), step.boolean("late").value_or(false), {}};
}

/// The steps' indices, in the order in which they apply.
std::vector<std::size_t> orderOf(const Json& steps, const trace::Script& script) {
    std::vector<std::tuple<std::int64_t, bool, std::size_t>> ranks;
    for (Diagnostics reportedLater; const Json& step : steps) {
        ObjectReader reader(step, "", "", reportedLater);
        const trace::Step when = timeOf(reader);
        ranks.emplace_back(script.tickOf(when), when.isLate, ranks.size());
    }
    std::ranges::sort(ranks);
    std::vector<std::size_t> order(ranks.size());
    std::ranges::transform(ranks, order.begin(), [](const auto& rank) { return std::get<2>(rank); });
    return order;
}

void readStep(ObjectReader step, const std::string& place, const Definition& definition, RiggingSteps& rigging,
              trace::Script& script) {
    const trace::Step when = timeOf(step);
    const auto add = [&](trace::Input input) { script.steps.push_back({when.at, when.isLate, std::move(input)}); };
    for (const char* key : {"teleport", "place"}) {
        if (const Json* placement = step.object(key)) {
            add(trace::PlaceInput{readPlacement(step.child(*placement, key)), key == std::string_view("teleport")});
        }
    }
    // Before the event, so that its guards see the new values.
    if (const Json* values = step.object("set")) {
        add(readSet(step, *values, definition));
    }
    if (const Json* event = step.any("send")) {
        add(readSend(step, *event, definition));
    }
    for (trace::Input& input : readPlaySteps(step, definition)) {
        add(std::move(input));
    }
    for (trace::Input& input : rigging.read(step, place, when.isLate)) {
        add(std::move(input));
    }
    for (trace::Input& input : readLocomotionSteps(step, definition)) {
        add(std::move(input));
    }
    step.warnOfUnknownKeys();
    if (script.tickCount() > 0 && script.tickOf(when) > script.tickCount()) {
        step.warning(fmt::format("the last tick starts before {} s, so this step is never applied", when.at));
    }
}

} // namespace

trace::Script parseScript(const Json& json, const Definition& definition, Diagnostics& diagnostics) {
    ObjectReader reader(json, "", "", diagnostics);
    reader.any("$schema");
    trace::Script script;
    if (reader.isObject() && reader.any("duration") == nullptr) {
        reader.error(R"("duration" is missing: give the length of the run in seconds)");
    }
    script.duration = reader.number("duration", 0.0, longestScript).value_or(script.duration);
    script.rate = reader.number("rate", slowestRate, fastestRate).value_or(script.rate);
    if (const Json* steps = reader.array("steps")) {
        RiggingSteps rigging(definition, diagnostics);
        for (const std::size_t index : orderOf(*steps, script)) {
            const std::string place = fmt::format("steps[{}]", index);
            readStep({(*steps)[index], place, "", diagnostics}, place, definition, rigging, script);
        }
    }
    reader.warnOfUnknownKeys();
    return script;
}

} // namespace sinew::io
