#include <sinew/io/edits/names.h>

#include <sinew/chart/state_paths.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/edits/transition_json.h>
#include <sinew/io/machine/behaviour_reader.h>
#include <sinew/io/machine/guard_syntax.h>

namespace sinew::io::edits {
namespace {

TextChange asName(const NameVisitor& names, NameKind kind) {
    return [&names, kind](std::string& name) { names.visit(kind, name); };
}

TextChange asExpression(const NameVisitor& names) {
    return [&names](std::string& text) { names.inExpression(text); };
}

/// The state value, such as {"body": "move"}, that lists those paths, if they do not get in each other's way.
Json stateValueOf(const std::vector<std::string>& paths) {
    Json value = Json::object();
    for (const std::string& path : paths) {
        const std::vector<std::string> keys = chart::splitPath(path);
        Json* at = &value;
        for (const std::string& key : std::span(keys).first(keys.size() - 1)) {
            *at = at->is_object() ? std::move(*at) : Json::object();
            at = &(*at)[key];
        }
        *at = keys.back().empty() ? Json::object() : Json(escapeKey(keys.back()));
    }
    return value;
}

void visitStateIn(const NameVisitor& names, Json& guard) {
    Json* value = findArgument(guard, {"stateValue", "state"});
    const auto before = value == nullptr ? std::nullopt : statePathsOf(*value);
    if (!before) {
        return;
    }
    std::vector<std::string> paths = *before;
    for (std::string& path : paths) {
        // A key whose value is {} leaves a dot at the end.
        const bool endsOpen = path.ends_with('.') && chart::splitPath(path).back().empty();
        path.resize(path.size() - (endsOpen ? 1 : 0));
        names.visit(NameKind::StatePath, path);
        path += endsOpen ? "." : "";
    }
    if (paths == *before) {
        return;
    }
    *value = value->is_string() ? Json(paths.front()) : stateValueOf(paths);
    if (statePathsOf(*value) != paths) {
        guard = {{"type", "and"}, {"guards", Json::array()}};
        for (const std::string& path : paths) {
            guard["guards"].push_back({{"type", "stateIn"}, {"stateValue", path}});
        }
    }
}

/// `defined` is the named guard that this is part of, whose name here means a parameter.
void visitGuard(const NameVisitor& names, Json& guard, const std::string& defined) {
    const std::string written = textAt(guard, "type");
    const std::string_view type = withoutXStatePrefix(written);
    if (type == "stateIn") {
        visitStateIn(names, guard);
    } else if (type == "and" || type == "or" || type == "not") {
        for (Json& operand : listed(findArgument(guard, {"guards", "guard"}))) {
            visitGuard(names, operand, defined);
        }
    } else {
        changeText(guard.is_object() ? member(&guard, "type") : &guard, [&](std::string& text) {
            const bool isUndefined = !names.scope.parameters.contains(text) && isBareName(text);
            if (text != defined && (names.scope.guards.contains(text) || isUndefined)) {
                names.visit(NameKind::Guard, text);
            } else {
                names.inExpression(text);
            }
        });
    }
}

void visitActions(const NameVisitor& names, Json* actions) {
    for (Json& action : listed(actions)) {
        const std::string type = textAt(action, "type");
        Json* params = member(&action, "params");
        if (withoutXStatePrefix(type) == "assign") {
            changeKeys(params, asName(names, NameKind::Parameter));
            for (const std::string& key : keysOf(params)) {
                changeText(member(params, key), asExpression(names));
            }
        } else if (Json* event = member(params, "event"); event != nullptr && withoutXStatePrefix(type) == "raise") {
            changeText(event->is_object() ? member(event, "type") : event, asName(names, NameKind::Event));
        }
    }
}

void visitDriven(const NameVisitor& names, Json* driven) {
    changeText(driven, asName(names, NameKind::Parameter));
    changeText(member(driven, "parameter"), asName(names, NameKind::Parameter));
}

void visitTree(const NameVisitor& names, Json* tree) {
    changeText(member(tree, "parameter"), asName(names, NameKind::Parameter));
    for (Json& parameter : listed(member(tree, "parameters"))) {
        changeText(&parameter, asName(names, NameKind::Parameter));
    }
    for (Json& child : listed(member(tree, "children"))) {
        changeText(member(&child, "parameter"), asName(names, NameKind::Parameter));
        visitTree(names, member(&child, "blendTree"));
    }
}

void visitAnimation(const NameVisitor& names, Json& animation) {
    visitDriven(names, member(&animation, "weight"));
    visitDriven(names, member(&animation, "speed"));
    visitTree(names, member(&animation, "blendTree"));

    const std::string defaultLayer = project::Animation().layer;
    const std::string written = textAt(animation, "layer");
    const std::string old = written.empty() ? defaultLayer : written;
    std::string layer = old;
    names.visit(NameKind::Layer, layer);
    if (layer != old && layer == defaultLayer) {
        animation.erase("layer");
    } else if (layer != old) {
        animation["layer"] = layer;
    }
}

} // namespace

Scope::Scope(const Json& root, const Json* guardMap) {
    std::ranges::move(keysOf(member(&root, "context")), std::inserter(parameters, parameters.end()));
    std::ranges::move(keysOf(guardMap), std::inserter(guards, guards.end()));
}

void NameVisitor::inState(Json& config) const {
    for (Json* actions :
         {member(&config, "entry"), member(&config, "exit"), member(member(&config, "initial"), "actions")}) {
        visitActions(*this, actions);
    }
    for (const Slot& slot : slotsOf(config)) {
        for (Json& transition : transitionsIn(config, slot)) {
            if (Json* guard = member(&transition, "guard")) {
                visitGuard(*this, *guard, {});
            }
            visitActions(*this, member(&transition, "actions"));
            changeText(member(&transition, "delay"), asExpression(*this));
        }
    }
    changeKeys(member(&config, "on"), asName(*this, NameKind::Event));
    changeKeys(member(&config, "after"), asExpression(*this));
    if (Json* animation = member(member(&config, "meta"), "animation");
        animation != nullptr && animation->is_object()) {
        visitAnimation(*this, *animation);
    }
}

void NameVisitor::inNamedGuard(const std::string& name, Json& guard) const {
    visitGuard(*this, guard, name);
}

void NameVisitor::inNamedGuards(Json* guards) const {
    for (const std::string& name : keysOf(guards)) {
        inNamedGuard(name, (*guards)[name]);
    }
}

void NameVisitor::inSettings(Json& project) const {
    changeKeys(member(&project, "parameters"), asName(*this, NameKind::Parameter));
    changeText(member(&project, "clipSetParameter"), asName(*this, NameKind::Parameter));
    for (Json& layer : listed(member(&project, "layers"))) {
        changeText(&layer, asName(*this, NameKind::Layer));
    }
    Json* options = member(&project, "layerOptions");
    changeKeys(options, asName(*this, NameKind::Layer));
    for (const std::string& layer : keysOf(options)) {
        visitDriven(*this, member(member(options, layer), "weight"));
    }
}

void UsedNames::addState(Json& config, Json* guardMap, const Scope& scope) {
    std::vector<std::string> waiting;
    const NameVisitor collector{scope, [&](NameKind kind, std::string& name) {
                                    if (kind == NameKind::Parameter) {
                                        parameters.insert(name);
                                    } else if (kind == NameKind::Guard && guards.insert(name).second) {
                                        waiting.push_back(name);
                                    }
                                }};
    collector.inState(config);
    while (!waiting.empty()) {
        const std::string name = std::move(waiting.back());
        waiting.pop_back();
        if (Json* guard = member(guardMap, name)) {
            collector.inNamedGuard(name, *guard);
        }
    }
}

} // namespace sinew::io::edits
