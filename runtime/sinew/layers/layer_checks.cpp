#include <sinew/layers/layer_checks.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>
#include <sinew/layers/program_writer.h>

#include <fmt/format.h>

namespace sinew::layers {
namespace {

void checkLayerNames(const project::Project& project, const chart::Chart& chart, const LayerSet& set,
                     Diagnostics& diagnostics) {
    for (const Layer& layer : set.layers) {
        const auto listed = std::ranges::count(project.layers, layer.name);
        if (listed > 1) {
            addError(diagnostics, "layers", fmt::format(R"("{}" is listed twice)", layer.name));
        } else if (listed == 0 && !project.layers.empty()) {
            addWarning(diagnostics, chart.states[set.animations[layer.animations.front()].state].id,
                       fmt::format(R"(the layer "{}" is not in the project's "layers", so it goes on top of them{})",
                                   layer.name, suggestion(layer.name, project.layers)));
        }
    }
    const std::vector<std::string> names = project::layerNames(project);
    for (const project::LayerOptions& options : project.playback.layers) {
        const std::string place = "layerOptions." + options.layer;
        if (std::ranges::count(names, options.layer) == 0) {
            addError(diagnostics, place,
                     fmt::format(R"(there is no layer "{}"{})", options.layer, suggestion(options.layer, names)));
        } else if (options.mute || options.solo) {
            addWarning(diagnostics, place,
                       fmt::format(R"(the layer "{}" is {}, in a game too; turn that off before you ship)",
                                   options.layer, options.mute ? "muted" : "soloed"));
        }
    }
}

/// Each state is named with the nearest earlier one that it clashes with.
void reportSharedLayers(const LayerSet& set, const chart::Chart& chart, Diagnostics& diagnostics) {
    for (const Layer& layer : set.layers) {
        std::vector<std::uint32_t> animatedBelow(chart.states.size(), none); // The latest, at or below each state.
        for (const std::uint32_t animation : layer.animations) {
            const std::uint32_t state = set.animations[animation].state;
            std::uint32_t rival = none;
            for (std::uint32_t above = state; above != none; above = chart.states[above].parent) {
                const std::uint32_t own = set.animationOfState[above];
                const std::uint32_t earlier = std::exchange(animatedBelow[above], state);
                if (rival == none && above != state && own != none &&
                    set.animations[own].layer == set.animations[animation].layer) {
                    rival = above;
                } else if (rival == none && earlier != none && chart.canBeActiveTogether(earlier, state)) {
                    rival = earlier;
                }
            }
            if (rival != none) {
                addError(diagnostics, chart.states[state].id,
                         fmt::format(R"("{}" and "{}" can both be active on the layer "{}"; put one on another layer)",
                                     chart.states[rival].id, chart.states[state].id, layer.name));
            }
        }
    }
}

void reportOverlongProgram(const LayerSet& set, Diagnostics& diagnostics) {
    std::size_t longest = 1;
    for (const Layer& layer : set.layers) {
        std::size_t steps = ProgramWriter::mostSteps(set.animations[layer.played]);
        for (const std::uint32_t animation : layer.animations) {
            steps = std::max(steps, ProgramWriter::mostSteps(set.animations[animation]));
        }
        longest += maxPlaybacks * steps + ProgramWriter::stepsOfLayer;
    }
    if (longest > pose::Program::capacity) {
        addError(
            diagnostics, "layers",
            fmt::format("with every layer fading, a pose could take {} steps, and the limit is {}; use fewer layers "
                        "or shallower blend trees",
                        longest, pose::Program::capacity));
    }
}

/// A game can send these names itself, so a slip in one is only a warning.
void warnOfEventsNeverSent(const chart::Chart& chart, const LayerSet& set, Diagnostics& diagnostics) {
    std::vector<std::string> sent;
    std::ranges::transform(set.layers, std::back_inserter(sent), &Layer::doneEvent);
    for (const ClipEvent& event : set.events) {
        sent.push_back(event.signal);
        sent.push_back(event.isRange() ? event.endSignal : event.signal);
    }
    for (const chart::Transition& transition : chart.transitions) {
        const std::string& event = transition.event;
        const bool isOurs = event.starts_with("animation.done.") || event.starts_with("clip.");
        if (isOurs && !chart::isWildcard(event) && std::ranges::count(sent, event) == 0) {
            addWarning(diagnostics, chart.states[transition.source].id,
                       fmt::format(R"(the transition on "{}" waits for {} that does not exist{})", event,
                                   event.starts_with("clip.") ? "a clip event" : "a layer", suggestion(event, sent)));
        }
    }
}

void warnOfLoopsThatAreWaitedFor(const chart::Chart& chart, const LayerSet& set, Diagnostics& diagnostics) {
    for (const chart::Transition& transition : chart.transitions) {
        const std::uint32_t own = set.animationOfState[transition.source];
        if (own != none && set.animations[own].loop &&
            transition.event == set.layers[set.animations[own].layer].doneEvent) {
            addWarning(
                diagnostics, chart.states[transition.source].id,
                fmt::format(
                    R"(the transition on "{}" waits for the end of an animation that loops; set "loop" to false)",
                    transition.event));
        }
    }
}

} // namespace

void checkLayers(const project::Project& project, const chart::Chart& chart, const LayerSet& set,
                 Diagnostics& diagnostics) {
    checkLayerNames(project, chart, set, diagnostics);
    reportSharedLayers(set, chart, diagnostics);
    reportOverlongProgram(set, diagnostics);
    warnOfEventsNeverSent(chart, set, diagnostics);
    warnOfLoopsThatAreWaitedFor(chart, set, diagnostics);
}

} // namespace sinew::layers
