#include <editor/editing/move_set_edits.h>

#include <editor/document/layer_choice.h>
#include <editor/document/state_configs.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/project/clip_references.h>

namespace sinew::editor {
namespace {

io::Json playedValue(const std::string& set) {
    return set.empty() ? io::Json(true) : io::Json(set);
}

io::Json& stateIn(io::Json& project, const Document& document, const std::string& id) {
    return project[io::Json::json_pointer(document.statePointer(QString::fromStdString(id)))];
}

std::vector<io::Json*> setsIn(io::Json& project) {
    std::vector<io::Json*> sets{io::edits::member(&project, "locomotion")};
    io::Json* named = io::edits::member(sets.front(), "sets");
    for (const std::string& name : io::edits::keysOf(named)) {
        sets.push_back(io::edits::member(named, name));
    }
    return sets;
}

/// An entry for which `nameFor` returns nothing loses its gait.
void rewriteGaits(io::Json* set, const std::function<std::string(const std::string&)>& nameFor) {
    for (const auto& list : project::moveLists) {
        for (io::Json& entry : io::edits::listed(io::edits::member(set, list.first))) {
            if (const std::string gait = io::textAt(entry, "gait"); !gait.empty()) {
                const std::string name = nameFor(gait);
                putInMove(entry, "", "gait", name.empty() ? io::Json() : io::Json(name));
            }
        }
    }
}

} // namespace

std::vector<std::string> gaitNames(const io::Json& project) {
    using namespace io::edits;
    std::vector<std::string> names = usualGaits;
    const auto addThoseOf = [&](const io::Json* set) {
        std::ranges::copy_if(keysOf(member(set, "gaits")), std::back_inserter(names),
                             [&](const std::string& gait) { return std::ranges::count(names, gait) == 0; });
    };
    const io::Json* locomotion = member(&project, "locomotion");
    addThoseOf(locomotion);
    for (const std::string& set : keysOf(member(locomotion, "sets"))) {
        addThoseOf(member(member(locomotion, "sets"), set));
    }
    return names;
}

io::Json& setIn(io::Json& project, const std::string& set) {
    using io::edits::objectAt;
    io::Json& locomotion = objectAt(project, "locomotion");
    return set.empty() ? locomotion : objectAt(objectAt(locomotion, "sets"), set);
}

void tidyLocomotion(io::Json& project) {
    using namespace io::edits;
    const std::vector<std::string> gaits = gaitNames(project);
    const auto kept = [&](const std::string& gait) { return std::ranges::count(gaits, gait) > 0 ? gait : ""; };
    io::Json* locomotion = member(&project, "locomotion");
    io::Json* speeds = member(member(locomotion, "tuning"), "speeds");
    for (const std::string& gait : keysOf(speeds)) {
        if (kept(gait).empty()) {
            speeds->erase(gait);
        }
    }
    removeIfEmpty(member(locomotion, "tuning"), "speeds");
    // The named sets first: the unnamed one holds them, and taking a member from it moves the others.
    std::vector<io::Json*> sets = setsIn(project);
    std::ranges::reverse(sets);
    for (io::Json* set : sets) {
        rewriteGaits(set, kept);
        for (const char* key : moveKeys) {
            removeIfEmpty(set, key);
        }
    }
    removeIfEmpty(locomotion, "tuning");
    removeIfEmpty(locomotion, "sets");
    removeIfEmpty(&project, "locomotion");
}

void renameMoveSet(io::Json& project, const Document& document, const std::string& from, const std::string& to) {
    io::edits::changeKeys(&project["locomotion"]["sets"], [&](std::string& name) { name = name == from ? to : name; });
    for (const std::string& id : statesPlaying(document, from)) {
        stateIn(project, document, id)["meta"]["animation"]["locomotion"] = to;
    }
}

void removeMoveSet(io::Json& project, const Document& document, const std::string& set,
                   const std::optional<std::string>& heir) {
    if (set.empty()) {
        for (const char* key : moveKeys) {
            setIn(project, set).erase(key);
        }
    } else {
        project["locomotion"]["sets"].erase(set);
    }
    for (const std::string& id : statesPlaying(document, set)) {
        io::Json& state = stateIn(project, document, id);
        if (heir) {
            state["meta"]["animation"]["locomotion"] = playedValue(*heir);
        } else {
            state["meta"].erase("animation");
            io::edits::removeIfEmpty(&state, "meta");
        }
    }
    tidyLocomotion(project);
}

void renameGait(io::Json& project, const std::string& set, const std::string& from, const std::string& to) {
    using namespace io::edits;
    const auto renamed = [&](const std::string& gait) { return gait == from ? to : gait; };
    const auto rename = [&](std::string& gait) { gait = renamed(gait); };
    changeKeys(member(&setIn(project, set), "gaits"), rename);
    rewriteGaits(&setIn(project, set), renamed);
    if (std::ranges::count(gaitNames(project), from) == 0) {
        changeKeys(member(member(&setIn(project, ""), "tuning"), "speeds"), rename);
    }
    tidyLocomotion(project);
}

std::vector<std::string> statesPlaying(const Document& document, const std::string& set) {
    const chart::Chart& chart = *document.chart();
    const std::vector<const project::State*> configs = stateConfigs(document.project(), chart);
    std::vector<std::string> ids;
    for (std::size_t state = 0; state < chart.states.size(); ++state) {
        if (configs[state]->animation && configs[state]->animation->locomotion == set) {
            ids.push_back(chart.states[state].id);
        }
    }
    return ids;
}

void playLocomotion(io::Json& project, const Document& document, const std::string& stateId, const std::string& set) {
    if (document.statePointer(QString::fromStdString(stateId)).empty()) {
        return;
    }
    io::Json& meta = io::edits::objectAt(stateIn(project, document, stateId), "meta");
    io::Json animation{{"locomotion", playedValue(set)}};
    io::Json kept = meta.value("animation", io::Json());
    const std::string layer = kept.is_object() ? "base" : freeLayerFor(document, stateId);
    if (kept.is_object()) {
        for (const char* key :
             {"locomotion", "clip", "blendTree", "loop", "speed", "offset", "blendMode", "reference", "rootMotion"}) {
            kept.erase(key);
        }
        animation.update(kept);
    } else if (layer != "base") {
        animation["layer"] = layer;
    }
    meta["animation"] = std::move(animation);
    if (layer != "base") {
        listLayer(project, layer);
    }
}

} // namespace sinew::editor
