#include <editor/document/survivor.h>

#include <sinew/character/compile.h>

#include <set>

namespace sinew::editor {
namespace {

void silenceStates(project::State& state, const std::string& path, const std::set<std::string>& ids) {
    if (ids.contains(state.id.empty() ? path : state.id)) {
        state.animation.reset();
    }
    for (project::State& child : state.states) {
        silenceStates(child, path + '.' + child.key, ids);
    }
}

void silenceLocomotion(project::State& state) {
    if (state.animation && state.animation->locomotion) {
        state.animation.reset();
    }
    std::ranges::for_each(state.states, silenceLocomotion);
}

void leaveOut(const std::set<std::string>& places, project::Project& project) {
    if (project.machine) {
        silenceStates(project.machine->root, project.machine->root.key, places);
    }
    project::Playback& playback = project.playback;
    for (project::LayerOptions& options : playback.layers) {
        if (places.contains("layerOptions." + options.layer)) {
            options.boneMask.reset();
        }
    }
    for (project::ClipSet& set : playback.clipSets) {
        if (places.contains("clipSets." + set.name)) {
            set.replacements.clear();
        }
    }
    if (std::ranges::any_of(places, [](const std::string& place) { return place.starts_with("locomotion"); })) {
        project.locomotion.reset();
        if (project.machine) {
            silenceLocomotion(project.machine->root);
        }
    }
    std::erase_if(playback.clipEvents, [&](const auto& each) { return places.contains("clips." + each.clip); });
    if (places.contains("rootBone")) {
        playback.rootBone.clear();
    }
}

} // namespace

DefinitionPtr compileWhatSurvives(const rig::ModelPtr& model, project::Project project, const Definition& previous) {
    // Guards can read a layer whose only state is about to lose its animation.
    project.layers.clear();
    for (LayerHandle layer{0}; layer.index < previous.layerCount(); ++layer.index) {
        project.layers.emplace_back(previous.name(layer));
    }
    const DefinitionResult whole = compileDefinition(model, project, &previous);
    if (whole.definition) {
        return whole.definition;
    }
    std::set<std::string> places;
    for (const Diagnostic& diagnostic : whole.diagnostics) {
        if (diagnostic.severity == Severity::Error) {
            places.insert(diagnostic.place);
        }
    }
    leaveOut(places, project);
    const DefinitionPtr rest = compileDefinition(model, project, &previous).definition;
    return rest ? rest : compileDefinition(model, {.space = project.space}, &previous).definition;
}

} // namespace sinew::editor
