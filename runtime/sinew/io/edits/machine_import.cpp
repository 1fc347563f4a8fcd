#include <sinew/io/edits/draft.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/plain_config.h>
#include <sinew/io/machine/xstate_definition.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

using namespace edits;

constexpr int standInDelayMilliseconds = 1000;

/// Gives the machine what XState's `setup` defined in code, from the machine that it replaces where that has the name.
class Completion {
public:
    Completion(Draft& draft, Json oldContext) : draft_(draft), oldContext_(std::move(oldContext)) {}

    /// Gives what the designer has to see to.
    std::vector<std::string> run() {
        const Scope scope = draft_.scope();
        UsedNames used;
        for (const StateIndex state : draft_.tree.subtree()) {
            Json* after = member(&draft_.tree[state].config, "after");
            changeKeys(after, [&](std::string& delay) { nameDelay(delay); });
            used.addState(draft_.tree[state].config, draft_.guards(), scope);
        }
        // A range alone is no reason to keep a parameter.
        for (const std::string& name : keysOf(member(&draft_.project, "parameters"))) {
            if (!scope.parameters.contains(name) && !used.parameters.contains(name)) {
                draft_.project["parameters"].erase(name);
            }
        }
        removeIfEmpty(&draft_.project, "parameters");
        const auto useParameter = [&](NameKind kind, std::string& name) {
            if (kind == NameKind::Parameter) {
                used.parameters.insert(name);
            }
        };
        NameVisitor{scope, useParameter}.inSettings(draft_.project);
        completeParameters(used, scope);
        completeGuards(used);
        return std::move(notes_);
    }

private:
    void nameDelay(std::string& delay) {
        if (isBareName(delay)) {
            delays_.insert(delay);
            delay = isIdentifier(delay) ? delay : fmt::format("context[{}]", quotedText(delay));
        }
    }

    void completeParameters(const UsedNames& used, const Scope& scope) {
        for (const std::string& name : used.parameters) {
            const Json* old = member(&oldContext_, name);
            if (scope.parameters.contains(name) || (old == nullptr && !delays_.contains(name))) {
                continue;
            }
            objectAt(draft_.tree[rootState].config, "context")[name] =
                old != nullptr ? *old : Json(standInDelayMilliseconds);
            if (old == nullptr) {
                notes_.push_back(fmt::format("The delay \"{}\" was defined in code. It is now a parameter of {} ms.",
                                             name, standInDelayMilliseconds));
            }
        }
    }

    void completeGuards(const UsedNames& used) {
        for (const std::string& name : keysOf(draft_.guards())) {
            if (!used.guards.contains(name)) {
                draft_.guards()->erase(name);
            }
        }
        for (const std::string& name : used.guards) {
            if (member(draft_.guards(), name) == nullptr) {
                objectAt(draft_.project, "guards")[name] = false;
                notes_.push_back(
                    fmt::format("The guard \"{}\" was defined in code. It is false until you write it.", name));
            }
        }
        removeIfEmpty(&draft_.project, "guards");
    }

    Draft& draft_;
    Json oldContext_;
    NameSet delays_;
    std::vector<std::string> notes_;
};

/// A machine that is exported again keeps its layout.
void keepKnownPlaces(Draft& draft) {
    Json* graph = member(&draft.project, "graph");
    for (const std::string& id : keysOf(member(graph, "states"))) {
        if (draft.tree.find(id) == noState) {
            (*graph)["states"].erase(id);
        }
    }
    if (Json* comments = member(graph, "comments"); comments != nullptr && comments->is_array()) {
        std::erase_if(comments->get_ref<Json::array_t&>(),
                      [&](const Json& comment) { return draft.tree.find(textAt(comment, "in")) == noState; });
    }
    removeIfEmpty(graph, "states");
    removeIfEmpty(graph, "comments");
    removeIfEmpty(&draft.project, "graph");
}

/// In the graph, above the states, where the designer sees them and can remove them.
void addNotes(Draft& draft, const std::vector<std::string>& notes) {
    constexpr int width = 520;
    constexpr int lineHeight = 40;
    const int height = lineHeight * static_cast<int>(notes.size() + 1);
    Json comment{{"in", draft.tree[rootState].id},
                 {"position", {0, -height - lineHeight}},
                 {"size", {width, height}},
                 {"text", fmt::format("{}", fmt::join(notes, "\n"))}};
    Json& comments = objectAt(draft.project, "graph")["comments"];
    comments = comments.is_array() ? std::move(comments) : Json::array();
    if (std::ranges::count(comments, comment) == 0) {
        comments.push_back(std::move(comment));
    }
}

Json withExportedMachine(Json project, const Json& exported) {
    const Json* context = member(member(&project, "machine"), "context");
    Json oldContext = context == nullptr ? Json() : *context;
    project["machine"] = plainConfig(exported);
    Draft draft(std::move(project));
    std::vector<std::string> notes = Completion(draft, std::move(oldContext)).run();
    if (isDefinition(exported)) {
        notes.push_back(fmt::format("This is {}.", definitionLosses));
    }
    keepKnownPlaces(draft);
    if (!notes.empty()) {
        addNotes(draft, notes);
    }
    draft.project["machine"] = draft.tree.assemble();
    return std::move(draft.project);
}

} // namespace

EditResult importMachine(Json& project, const Json& exported) {
    const Json* machine = member(&exported, "machine");
    const bool isProject = machine != nullptr && machine->is_object();
    if (!project.is_object() || (!isProject && !looksLikeState(exported))) {
        return failure({}, "This is not a state machine; export the machine's config as JSON, or choose a project");
    }
    if (!isProject) {
        project = withExportedMachine(project, exported);
        return Edited();
    }
    Json other = exported; // It can be `project` itself.
    for (const char* key : {"layers", "layerOptions", "parameters", "guards", "machine", "graph"}) {
        if (other.contains(key)) {
            project[key] = std::move(other[key]);
        } else {
            project.erase(key);
        }
    }
    if (member(member(&project["machine"], "context"), textAt(project, "clipSetParameter")) == nullptr) {
        project.erase("clipSetParameter");
    }
    return Edited();
}

} // namespace sinew::io
