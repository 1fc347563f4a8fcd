#include <sinew/io/edits/draft.h>
#include <sinew/io/edits/json_members.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io {
namespace {

using namespace edits;
using NameVisit = std::function<void(NameKind, std::string&)>;

void visitProject(Draft& draft, const NameVisit& visit) {
    const Scope scope = draft.scope();
    const NameVisitor names{scope, visit};
    for (const StateIndex state : draft.tree.subtree()) {
        names.inState(draft.tree[state].config);
    }
    names.inNamedGuards(draft.guards());
    names.inSettings(draft.project);
}

bool isNamedAnywhere(Draft& draft, NameKind kind, const std::string& name) {
    bool found = false;
    visitProject(draft, [&](NameKind each, std::string& text) { found |= each == kind && text == name; });
    return found;
}

void renameEverywhere(Draft& draft, NameKind kind, const std::string& from, const std::string& to) {
    visitProject(draft, [&](NameKind each, std::string& name) { name = each == kind && name == from ? to : name; });
}

/// Parameters and guards share one set of names.
void renameDefinition(Draft& draft, NameKind kind, const std::string& from, const std::string& to) {
    const bool isGuard = kind == NameKind::Guard;
    const auto definitions = [&] {
        return isGuard ? draft.guards() : member(&draft.tree[rootState].config, "context");
    };
    if (member(definitions(), from) == nullptr) {
        throw Refusal(fmt::format("There is no {} \"{}\"", isGuard ? "guard" : "parameter", from));
    }
    if (from == to) {
        return;
    }
    requireName(to, "A name");
    if (!isIdentifier(to)) {
        throw Refusal(fmt::format("A guard could not use \"{}\"; use letters, digits and _, start with a letter, and "
                                  "avoid true, false and null",
                                  to));
    }
    if (NameSet{"and", "or", "not", "stateIn", "context", "event", "Math"}.contains(to)) {
        throw Refusal(fmt::format("\"{}\" has a meaning of its own in guards; choose another name", to));
    }
    if (const Scope scope = draft.scope(); scope.parameters.contains(to) || scope.guards.contains(to)) {
        throw Refusal(fmt::format("There is already a {} \"{}\"; choose another name",
                                  scope.guards.contains(to) ? "guard" : "parameter", to));
    }
    renameEverywhere(draft, kind, from, to);
    changeKeys(definitions(), [&](std::string& key) { key = key == from ? to : key; });
}

/// False if there is nothing to do. A layer or an event exists by being named.
bool checkRename(Draft& draft, NameKind kind, const std::string& from, const std::string& to) {
    const std::string_view what = kind == NameKind::Layer ? "layer" : "event";
    requireName(to, fmt::format("The {}'s name", what));
    if (!isNamedAnywhere(draft, kind, from)) {
        throw Refusal(fmt::format("There is no {} \"{}\"", what, from));
    }
    if (from != to && isNamedAnywhere(draft, kind, to)) {
        throw Refusal(fmt::format("The {} \"{}\" is already in use; choose another name", what, to));
    }
    return from != to;
}

/// Empty for a state that plays nothing.
std::string layerOf(const Json& config) {
    const Json* animation = member(member(&config, "meta"), "animation");
    const std::string named = animation != nullptr ? textAt(*animation, "layer") : "";
    return animation != nullptr && named.empty() ? project::Animation().layer : named;
}

/// Their order in a project without `layers`: the default one, then the others as the states name them.
std::vector<std::string> impliedLayers(const StateTree& tree) {
    std::vector<std::string> layers;
    const std::string bottom = project::Animation().layer;
    for (const StateIndex state : tree.subtree()) {
        if (const std::string layer = layerOf(tree[state].config);
            !layer.empty() && std::ranges::count(layers, layer) == 0) {
            layers.insert(layer == bottom ? layers.begin() : layers.end(), layer);
        }
    }
    return layers;
}

} // namespace

EditResult renameParameter(Json& project, const std::string& from, const std::string& to) {
    return applyEdit(project, [&](Draft& draft) {
        renameDefinition(draft, NameKind::Parameter, from, to);
        draft.edited.renames.parameters = {{from, to}};
    });
}

EditResult renameGuard(Json& project, const std::string& from, const std::string& to) {
    return applyEdit(project, [&](Draft& draft) { renameDefinition(draft, NameKind::Guard, from, to); });
}

EditResult renameLayer(Json& project, const std::string& from, const std::string& to) {
    return applyEdit(project, [&](Draft& draft) {
        if (!checkRename(draft, NameKind::Layer, from, to)) {
            return;
        }
        std::vector<std::string> order = impliedLayers(draft.tree);
        std::ranges::replace(order, from, to);
        renameEverywhere(draft, NameKind::Layer, from, to);
        renameEverywhere(draft, NameKind::Event, "animation.done." + from, "animation.done." + to);
        if (!draft.project.contains("layers") && impliedLayers(draft.tree) != order) {
            draft.project["layers"] = order;
        }
        draft.edited.renames.layers = {{from, to}};
    });
}

EditResult moveToLayer(Json& project, std::span<const std::string> states, const std::string& layer) {
    return applyEdit(project, [&](Draft& draft) {
        requireName(layer, "The layer's name");
        const Scope scope = draft.scope();
        for (const std::string& id : states) {
            const StateIndex moved = draft.state(id);
            const std::string from = layerOf(draft.tree[moved].config);
            const auto follow = [&](NameKind kind, std::string& name) {
                if (kind == NameKind::Layer && name == from) {
                    name = layer;
                } else if (kind == NameKind::Event && name == "animation.done." + from) {
                    name = "animation.done." + layer;
                }
            };
            const NameVisitor names{scope, follow};
            const auto isLeft = [&](StateIndex state) { return layerOf(draft.tree[state].config) == from; };
            for (StateIndex state = moved; state != noState && !from.empty(); state = draft.tree[state].parent) {
                if (state == moved || std::ranges::none_of(draft.tree.subtree(state), isLeft)) {
                    names.inState(draft.tree[state].config);
                }
            }
        }
    });
}

EditResult renameEvent(Json& project, const std::string& from, const std::string& to) {
    return applyEdit(project, [&](Draft& draft) {
        if (checkRename(draft, NameKind::Event, from, to)) {
            renameEverywhere(draft, NameKind::Event, from, to);
        }
    });
}

std::vector<std::string> statesUsingParameter(const Json& project, const std::string& parameter) {
    std::vector<std::string> ids;
    try {
        Draft draft(project);
        const Scope scope = draft.scope();
        for (const StateIndex state : draft.tree.subtree()) {
            UsedNames used;
            used.addState(draft.tree[state].config, draft.guards(), scope);
            if (used.parameters.contains(parameter)) {
                ids.push_back(draft.tree[state].id);
            }
        }
    } catch (const Refusal&) {
        return {};
    }
    return ids;
}

} // namespace sinew::io
