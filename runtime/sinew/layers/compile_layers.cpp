#include <sinew/layers/compile_layers.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>
#include <sinew/layers/animation_compiler.h>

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

std::vector<std::string> orderLayers(const project::Project& project, std::span<const project::State* const> states,
                                     const chart::Chart& chart, Diagnostics& diagnostics) {
    std::vector<std::string> names;
    const auto addOnce = [&](const std::string& name) {
        const bool isNew = std::ranges::find(names, name) == names.end();
        if (isNew) {
            names.push_back(name);
        }
        return isNew;
    };
    for (const std::string& name : project.layers) {
        if (!addOnce(name)) {
            addError(diagnostics, "layers", fmt::format(R"("{}" is listed twice)", name));
        }
    }
    if (project.layers.empty()) {
        addOnce("base");
    }
    for (std::size_t state = 0; state < states.size(); ++state) {
        if (!states[state]->animation) {
            continue;
        }
        const std::string& name = states[state]->animation->layer;
        if (addOnce(name) && !project.layers.empty()) {
            addWarning(diagnostics, chart.states[state].id,
                       fmt::format(R"(the layer "{}" is not in the project's "layers", so it goes on top of them{})",
                                   name, suggestion(name, project.layers)));
        }
    }
    return names;
}

/// In document order, any two states that clash imply two neighbours that do.
void reportSharedLayers(const LayerSet& set, const chart::Chart& chart, Diagnostics& diagnostics) {
    for (const Layer& layer : set.layers) {
        for (std::size_t index = 1; index < layer.animations.size(); ++index) {
            const std::uint32_t earlier = set.animations[layer.animations[index - 1]].state;
            const std::uint32_t later = set.animations[layer.animations[index]].state;
            if (chart.canBeActiveTogether(earlier, later)) {
                addError(diagnostics, chart.states[later].id,
                         fmt::format(R"("{}" and "{}" can both be active on the layer "{}"; put one on another layer)",
                                     chart.states[earlier].id, chart.states[later].id, layer.name));
            }
        }
    }
}

void reportOverlongProgram(const LayerSet& set, Diagnostics& diagnostics) {
    // Beside its samples, a playback can need a copy, a blend or add, and a fade; a layer an offset and a copy.
    constexpr std::size_t playbackExtra = 3;
    constexpr std::size_t layerExtra = 2;
    std::size_t longest = 1;
    for (const Layer& layer : set.layers) {
        std::size_t clips = 0;
        for (const std::uint32_t animation : layer.animations) {
            clips = std::max(clips, mostClipsAtOnce(set.animations[animation].motion));
        }
        longest += clips == 0 ? 0 : maxPlaybacks * (clips + playbackExtra) + layerExtra;
    }
    if (longest > pose::Program::capacity) {
        addError(
            diagnostics, "layers",
            fmt::format("with every layer fading, a pose could take {} steps, and the limit is {}; use fewer layers "
                        "or shallower blend trees",
                        longest, pose::Program::capacity));
    }
}

} // namespace

LayerSet compileLayers(const project::Project& project, const chart::Chart& chart, const pose::ClipLibrary& clips,
                       Diagnostics& diagnostics) {
    std::vector<const project::State*> states;
    if (project.machine && !chart.states.empty()) {
        listStates(project.machine->root, states);
        states.resize(std::min(states.size(), chart.states.size()));
    }
    LayerSet set;
    for (const std::string& name : orderLayers(project, states, chart, diagnostics)) {
        set.layers.push_back({name, {}, "animation.done." + name});
    }
    AnimationCompiler compiler(chart, clips, set, diagnostics);
    set.animationOfState.assign(states.size(), none);
    for (std::uint32_t state = 0; state < states.size(); ++state) {
        if (const std::optional<project::Animation>& source = states[state]->animation) {
            const auto layer = std::ranges::find(set.layers, source->layer, &Layer::name);
            set.animationOfState[state] = static_cast<std::uint32_t>(set.animations.size());
            layer->animations.push_back(set.animationOfState[state]);
            set.animations.push_back(
                compiler.compile(*source, state, static_cast<std::uint32_t>(layer - set.layers.begin())));
        }
    }
    reportSharedLayers(set, chart, diagnostics);
    reportOverlongProgram(set, diagnostics);
    return set;
}

} // namespace sinew::layers
