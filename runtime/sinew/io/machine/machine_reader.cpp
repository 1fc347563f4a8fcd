#include <sinew/io/machine/machine_reader.h>

#include <sinew/core/suggestion.h>
#include <sinew/io/machine/behaviour_reader.h>
#include <sinew/io/machine/xstate_definition.h>
#include <sinew/io/project/animation_reader.h>
#include <sinew/io/project/clip_references.h>
#include <sinew/io/project/rigging_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

using project::StateType;

/// Needed before the state is read, as the place of its faults.
std::string ownId(const Json& state) {
    const auto id = state.find("id");
    const bool isUsable =
        id != state.end() && id->is_string() && id->get_ref<const std::string&>().size() <= maxNameBytes;
    return isUsable ? id->get<std::string>() : "";
}

StateType readStateType(ObjectReader& reader, bool hasChildren) {
    const Json* history = reader.any("history");
    const bool namesHistory = history != nullptr && *history != false;
    const std::string type = reader.text("type").value_or(namesHistory && !hasChildren ? "history" : "compound");
    if (type == "history") {
        if (namesHistory && *history != true && *history != "shallow" && *history != "deep") {
            reader.error(R"("history" must be "shallow" or "deep")");
        }
        return namesHistory && *history == "deep" ? StateType::DeepHistory : StateType::ShallowHistory;
    }
    if (type == "parallel" || type == "final") {
        return type == "final" ? StateType::Final : StateType::Parallel;
    }
    if (type == "atomic" && hasChildren) {
        reader.error("an atomic state cannot have states inside it; remove them, or its \"type\"");
    } else if (type != "atomic" && type != "compound") {
        const std::vector<std::string> types{"atomic", "compound", "parallel", "final", "history"};
        reader.error(fmt::format("\"type\" must be one of {}, not \"{}\"{}", fmt::join(types, ", "), type,
                                 suggestion(type, types)));
    }
    return StateType::Unstated;
}

void readInitial(ObjectReader& reader, project::State& state) {
    const Json* json = reader.any("initial");
    if (json == nullptr || !json->is_object()) {
        state.initial = reader.text("initial").value_or("");
        return;
    }
    ObjectReader initial = reader.child(*json, "initial");
    const std::vector<std::string> targets = initial.texts("target");
    if (targets.size() > 1) {
        initial.error("\"initial.target\" must name one state");
    }
    state.initial = targets.empty() ? "" : targets.front();
    state.initialActions = readActions(initial, "actions");
}

/// Such as ` of "fetchUser"`.
std::string namesOfActors(const Json& invoke) {
    std::string names;
    forEachListed(invoke, [&](const Json& actor, std::optional<std::size_t>) {
        if (const std::string source = textAt(actor, "src"); !source.empty()) {
            names += fmt::format("{} \"{}\"", names.empty() ? " of" : ",", source);
        }
    });
    return names;
}

void warnOfWhatIsNotRun(ObjectReader& reader) {
    constexpr std::array<std::pair<const char*, const char*>, 4> advice{{
        {"invoke", "start the work from a reported action, and have the game send an event when it ends"},
        {"activities", "use entry and exit actions"},
        {"output", "assign the result to a parameter"},
        {"route", "add a transition to this state on the root"},
    }};
    for (const auto& [key, whatToDo] : advice) {
        if (const Json* json = reader.any(key); json != nullptr && !json->empty()) {
            reader.warning(fmt::format("Sinew does not run \"{}\"{}; {}", key, namesOfActors(*json), whatToDo));
        }
    }
    for (const char* keyOfTools : {"version", "types", "schemas", "$schema", "key", "order"}) {
        reader.any(keyOfTools);
    }
}

std::vector<project::NamedValue> readContext(ObjectReader& root) {
    std::vector<project::NamedValue> context;
    const Json* json = root.object("context");
    if (json == nullptr) {
        return context;
    }
    for (const auto& entry : json->items()) {
        const std::string name = root.quoted("context." + entry.key());
        if (const std::optional<Value> value = toValue(entry.value())) {
            context.push_back({entry.key(), *value});
        } else if (entry.value().is_string()) {
            root.error(fmt::format("{} is longer than {} bytes; shorten it", name, Value::maxTextBytes));
            context.push_back({entry.key(), ""});
        } else {
            root.warning(fmt::format("{} is a list or an object, so it is no parameter; use numbers, true or false, "
                                     "and text",
                                     name));
        }
    }
    return context;
}

class MachineReader {
public:
    explicit MachineReader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    project::Machine read(const Json& json) {
        const std::string id = ownId(json);
        machine_.root.key = id.empty() ? std::string(project::unnamedMachine) : id;
        readState(json, machine_.root.key, 0, machine_.root);
        return std::move(machine_);
    }

private:
    /// `state` comes with its key and pointer. `path` is its id unless it has its own.
    void readState(const Json& json, const std::string& path, std::size_t depth, project::State& state) {
        state.id = ownId(json);
        const std::string& place = state.id.empty() ? path : state.id;
        ObjectReader reader(json, place, "", diagnostics_);
        if (reader.text("id").value_or("") != state.id) {
            reader.error(fmt::format("\"id\" is longer than {} bytes; shorten it", maxNameBytes));
        }
        if (isDefinition(json)) {
            reader.any("transitions"); // The same as `on`.
        }
        if (depth == 0 && isDefinition(json)) {
            reader.warning(fmt::format("this is {}", definitionLosses));
        }
        if (depth == 0) {
            machine_.context = readContext(reader);
        }
        const Json* children = reader.object("states");
        state.type = readStateType(reader, children != nullptr && !children->empty());
        readInitial(reader, state);
        if (state.type == StateType::ShallowHistory || state.type == StateType::DeepHistory) {
            state.historyTargets = reader.texts("target");
        }
        state.entry = readActions(reader, "entry", countDelays(json));
        state.exit = readActions(reader, "exit", countDelays(json));
        state.transitions = readTransitions(reader, state.pointer);
        state.tags = reader.texts("tags");
        state.description = reader.text("description").value_or("");
        if (const Json* meta = reader.any("meta"); meta != nullptr && meta->contains("animation")) {
            if (const Json& animation = (*meta)["animation"]; !animation.is_null()) {
                state.animation = readAnimation(animation, place, diagnostics_);
            }
        }
        if (const Json* meta = reader.any("meta"); meta != nullptr && meta->is_object()) {
            ObjectReader own = reader.child(*meta, "meta");
            state.props = readPropRules(own, "props");
            own.warnOfMisspelt({"animation", "props"});
        }
        warnOfWhatIsNotRun(reader);
        reader.warnOfUnknownKeys();
        if (children != nullptr) {
            readChildren(*children, reader, path, depth, state);
        }
    }

    void readChildren(const Json& children, const ObjectReader& reader, const std::string& path, std::size_t depth,
                      project::State& state) {
        for (const auto& entry : children.items()) {
            if (depth == project::maxNesting || stateCount_ == project::maxStates) {
                reader.error(fmt::format("a machine can have at most {} states, nested at most {} deep",
                                         project::maxStates, project::maxNesting));
                return;
            }
            if (entry.key().empty() || entry.key().size() > maxNameBytes) {
                reader.error(fmt::format("each state's name must have 1 to {} bytes", maxNameBytes));
                continue;
            }
            ++stateCount_;
            project::State& child = state.states.emplace_back();
            child.key = entry.key();
            child.pointer = pointerTo(state.pointer + "/states", child.key);
            readState(entry.value(), path + '.' + child.key, depth + 1, child);
        }
    }

    Diagnostics& diagnostics_;
    project::Machine machine_;
    std::size_t stateCount_ = 1;
};

} // namespace

std::optional<project::Machine> readMachine(const Json& machine, const Json* guards, Diagnostics& diagnostics) {
    if (!ObjectReader(machine, "machine", "", diagnostics).isObject()) {
        return std::nullopt;
    }
    project::Machine result = MachineReader(diagnostics).read(machine);
    if (guards != nullptr && ObjectReader(*guards, "guards", "", diagnostics).isObject()) {
        for (const auto& entry : guards->items()) {
            const ObjectReader owner(*guards, "guards." + entry.key(), "", diagnostics);
            result.guards.push_back({entry.key(), readGuard(entry.value(), owner, entry.key())});
        }
    }
    return result;
}

} // namespace sinew::io
