#include <sinew/layers/compile_layers.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>
#include <sinew/layers/animation_compiler.h>
#include <sinew/layers/compile_playback.h>
#include <sinew/layers/layer_checks.h>

#include <fmt/format.h>

namespace sinew::layers {
namespace {

/// In the chart's order.
void listStates(const project::State& state, std::vector<const project::State*>& all) {
    all.push_back(&state);
    for (const project::State& child : state.states) {
        listStates(child, all);
    }
}

const project::LayerOptions* optionsOf(const project::Playback& playback, const std::string& layer) {
    const auto found = std::ranges::find(playback.layers, layer, &project::LayerOptions::layer);
    return found == playback.layers.end() ? nullptr : &*found;
}

void addLayers(const project::Project& project, AnimationCompiler& compiler, LayerSet& set) {
    const bool hasSolo = std::ranges::any_of(project.playback.layers, &project::LayerOptions::solo);
    for (const std::string& name : project::layerNames(project)) {
        const project::LayerOptions* own = optionsOf(project.playback, name);
        const project::LayerOptions options = own != nullptr ? *own : project::LayerOptions();
        compiler.setPlace("layerOptions." + name);
        set.layers.push_back({.name = name,
                              .doneEvent = "animation.done." + name,
                              .played = static_cast<std::uint32_t>(set.animations.size()),
                              .weight = compiler.compile(options.weight, "the weight's"),
                              .isMuted = options.mute || (hasSolo && !options.solo)});
        set.animations.push_back({.layer = static_cast<std::uint32_t>(set.layers.size() - 1),
                                  .mask = options.boneMask ? compiler.addMask(*options.boneMask) : pose::unused,
                                  .eventWeight = project.playback.eventWeight,
                                  .boneMask = options.boneMask});
    }
}

project::Animation withDefaults(project::Animation animation, const project::Playback& playback) {
    if (const project::LayerOptions* options = optionsOf(playback, animation.layer); options && !animation.boneMask) {
        animation.boneMask = options->boneMask;
    }
    animation.eventWeight = animation.eventWeight.value_or(playback.eventWeight);
    return animation;
}

void addTransitionFades(std::span<const project::State* const> states, LayerSet& set) {
    for (const project::State* state : states) {
        for (const project::Transition& transition : state->transitions) {
            set.fadeOfTransition.emplace_back();
            if (transition.crossfade) {
                set.fadeOfTransition.back() = Fade::of(*transition.crossfade);
                set.inertializes = set.inertializes || transition.crossfade->inertialize;
            }
        }
    }
}

std::uint32_t findOuterSet(const project::Project& project, const std::string& name, const std::string& place,
                           Diagnostics& diagnostics) {
    std::vector<std::string> names;
    if (project.locomotion) {
        std::ranges::transform(project.locomotion->sets, std::back_inserter(names), &project::MoveSet::name);
    }
    const auto index = static_cast<std::uint32_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size() || project.locomotion->sets[index].isEmpty()) {
        addError(
            diagnostics, place,
            name.empty()
                ? R"(the state plays locomotion, and the project has none; give "locomotion" an "idle" and "gaits")"
                : fmt::format(R"(the project has no locomotion set "{}"{})", name, suggestion(name, names)));
    }
    return index;
}

void playLocomotionWithoutMachine(const project::Project& project, AnimationCompiler& compiler, LayerSet& set) {
    if (project.machine || !project.locomotion || project.locomotion->sets.empty() ||
        project.locomotion->sets.front().isEmpty()) {
        return;
    }
    const auto base = std::ranges::find(set.layers, "base", &Layer::name);
    const auto layer = static_cast<std::uint32_t>(base == set.layers.end() ? 0 : base - set.layers.begin());
    set.layers[layer].animations.push_back(static_cast<std::uint32_t>(set.animations.size()));
    set.animations.push_back(compiler.compile(
        withDefaults({.layer = set.layers[layer].name, .locomotion = ""}, project.playback), none, layer));
    set.animations.back().outerSet = 0;
}

} // namespace

LayerSet compileLayers(const project::Project& project, chart::Chart& chart, const pose::ClipLibrary& clips,
                       Diagnostics& diagnostics) {
    std::vector<const project::State*> states;
    if (project.machine && !chart.states.empty()) {
        listStates(project.machine->root, states);
        states.resize(std::min(states.size(), chart.states.size()));
    }
    LayerSet set;
    compileClipEvents(project.playback, *clips.model(), set, diagnostics);
    compileClipSets(project.playback, *clips.model(), chart, set, diagnostics);
    compileParameterOptions(project.playback, chart, set, diagnostics);
    AnimationCompiler compiler(chart, clips, set, diagnostics);
    addLayers(project, compiler, set);
    set.animationOfState.assign(states.size(), none);
    for (std::uint32_t state = 0; state < states.size(); ++state) {
        if (const std::optional<project::Animation>& source = states[state]->animation) {
            const auto layer = std::ranges::find(set.layers, source->layer, &Layer::name);
            set.animationOfState[state] = static_cast<std::uint32_t>(set.animations.size());
            layer->animations.push_back(set.animationOfState[state]);
            compiler.setPlace(chart.states[state].id);
            set.animations.push_back(compiler.compile(withDefaults(*source, project.playback), state,
                                                      static_cast<std::uint32_t>(layer - set.layers.begin())));
            if (source->locomotion) {
                set.animations.back().outerSet =
                    findOuterSet(project, *source->locomotion, chart.states[state].id, diagnostics);
            }
        }
    }
    addTransitionFades(states, set);
    checkLayers(project, chart, set, diagnostics);
    playLocomotionWithoutMachine(project, compiler, set);
    return set;
}

} // namespace sinew::layers
