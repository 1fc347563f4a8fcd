#include <sinew/io/project/clip_references.h>

#include <sinew/io/project/locomotion_edits.h>
#include <sinew/project/machine.h>

#include <functional>

namespace sinew::io {
namespace {

using StateVisitor = std::function<void(Json& state, Json& animation, const std::string& id)>;

Json* memberOf(Json* owner, const char* key) {
    return owner != nullptr && owner->contains(key) ? &(*owner)[key] : nullptr;
}

Json* childrenOf(Json& motion) {
    Json* children = memberOf(memberOf(&motion, "blendTree"), "children");
    return children != nullptr && children->is_array() ? children : nullptr;
}

void visitStates(Json& state, const std::string& path, const StateVisitor& visit) {
    if (Json* animation = memberOf(memberOf(&state, "meta"), "animation")) {
        const std::string id = textAt(state, "id");
        visit(state, *animation, id.empty() ? path : id);
    }
    if (Json* children = memberOf(&state, "states"); children != nullptr && children->is_object()) {
        for (const auto& child : children->items()) {
            visitStates(child.value(), path + '.' + child.key(), visit);
        }
    }
}

void visitAnimations(Json& project, const StateVisitor& visit) {
    if (Json* machine = memberOf(&project, "machine")) {
        const std::string id = textAt(*machine, "id");
        visitStates(*machine, id.empty() ? std::string(project::unnamedMachine) : id, visit);
    }
}

/// Adds each "clip" value in the motion that is one of `clips`.
void findReferences(Json& motion, const NameSet& clips, std::vector<Json*>& found) {
    for (Json* owner : {&motion, memberOf(&motion, "reference")}) {
        if (Json* clip = memberOf(owner, "clip"); clip != nullptr && clips.contains(textAt(*owner, "clip"))) {
            found.push_back(clip);
        }
    }
    if (Json* children = childrenOf(motion)) {
        for (Json& child : *children) {
            findReferences(child, clips, found);
        }
    }
}

/// True if that leaves the motion with nothing to play.
bool pruneMotion(Json& motion, const NameSet& clips) {
    Json* children = childrenOf(motion);
    if (children == nullptr || children->empty()) {
        return clips.contains(textAt(motion, "clip"));
    }
    for (std::size_t index = children->size(); index-- > 0;) {
        if (pruneMotion((*children)[index], clips)) {
            children->erase(index);
        }
    }
    return children->empty();
}

/// A replacement goes if either of its clips gets an empty name.
void rewriteClipSets(Json& project, const std::function<std::string(const std::string&)>& nameFor) {
    Json* sets = memberOf(&project, "clipSets");
    if (sets == nullptr || !sets->is_object()) {
        return;
    }
    for (Json& set : *sets) {
        Json rewritten = Json::object();
        for (const auto& entry : set.items()) {
            const Json with = entry.value().is_string() ? Json(nameFor(entry.value())) : entry.value();
            const bool isGone = with.is_string() && with.get_ref<const std::string&>().empty();
            if (const std::string clip = nameFor(entry.key()); !clip.empty() && !isGone) {
                rewritten[clip] = with;
            }
        }
        set = set.is_object() ? rewritten : set;
    }
}

} // namespace

std::string textAt(const Json& owner, const char* key) {
    const auto found = owner.find(key);
    return found != owner.end() && found->is_string() ? found->get<std::string>() : std::string();
}

void redirectReferences(Json& project, const NameSet& from, const std::string& to) {
    std::vector<Json*> found;
    visitAnimations(project,
                    [&](Json&, Json& animation, const std::string&) { findReferences(animation, from, found); });
    for (Json* clip : found) {
        *clip = to;
    }
    const auto nameFor = [&](const std::string& name) { return from.contains(name) ? to : name; };
    rewriteClipSets(project, nameFor);
    rewriteMoves(project, nameFor);
}

void dropReferences(Json& project, const NameSet& clips) {
    const auto nameFor = [&](const std::string& name) { return clips.contains(name) ? std::string() : name; };
    rewriteClipSets(project, nameFor);
    rewriteMoves(project, nameFor);
    visitAnimations(project, [&](Json& state, Json& animation, const std::string&) {
        if (animation.contains("reference") && clips.contains(textAt(animation["reference"], "clip"))) {
            animation.erase("reference");
        }
        if (pruneMotion(animation, clips)) {
            state["meta"].erase("animation");
            if (state["meta"].empty()) {
                state.erase("meta");
            }
        }
    });
}

std::vector<std::string> statesReferringTo(const Json& project, const NameSet& clips) {
    std::vector<std::string> ids;
    Json copy = project;
    visitAnimations(copy, [&](Json&, Json& animation, const std::string& id) {
        std::vector<Json*> found;
        findReferences(animation, clips, found);
        if (!found.empty()) {
            ids.push_back(id);
        }
    });
    return ids;
}

} // namespace sinew::io
