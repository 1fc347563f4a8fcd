#include <editor/transport/transition_take.h>

#include <editor/transport/transition_rehearsal.h>
#include <sinew/character/character_state.h>
#include <sinew/character/compile.h>

#include <QCoreApplication>

#include <cmath>

namespace sinew::editor {
namespace {

constexpr double takeStep = 1.0 / 60.0;
constexpr double usualLeadIn = 0.6;
constexpr double longestLeadIn = 2.0;
constexpr double takeTail = 0.6;

tl::unexpected<Diagnostic> noBlend(const char* reason) {
    return failure({}, QCoreApplication::translate("TransitionTake", reason).toStdString());
}

/// In a game's steps, on which root motion and inertialization depend. What lies past a few seconds is one tick.
void playFor(Character& character, double seconds) {
    constexpr int mostSteps = 300;
    for (int step = 0; step < mostSteps && seconds > takeStep; ++step) {
        character.tick(takeStep);
        seconds -= takeStep;
    }
    character.tick(seconds);
}

/// Zero if it does not come, as the end of a looping clip does not.
double timeOfCue(Character character) {
    constexpr int mostSteps = 1200;
    const ParameterHandle cue = character.definition()->findParameter(Rehearsal::cue);
    for (int step = 0; step < mostSteps; ++step) {
        character.tick(takeStep);
        if (character.get(cue).isTrue()) {
            return step * takeStep;
        }
    }
    return 0.0;
}

/// A layer that is not in the list has no state and no clips.
ActiveLayer layerIn(const std::vector<ActiveLayer>& layers, LayerHandle handle) {
    const auto found = std::ranges::find(layers, handle, &ActiveLayer::layer);
    return found != layers.end() ? *found : ActiveLayer();
}

std::optional<TakeBlend> longestBlend(const Character& before, const Character& after,
                                      const std::optional<project::Crossfade>& own) {
    const auto states = statesWithin(after.definition()->data().project.machine->root);
    const std::vector<ActiveLayer> old = before.activeLayers();
    const std::vector<ActiveLayer> next = after.activeLayers();
    std::optional<TakeBlend> longest;
    for (LayerHandle layer{0}; layer.index < after.definition()->layerCount(); ++layer.index) {
        const ActiveLayer from = layerIn(old, layer);
        const ActiveLayer to = layerIn(next, layer);
        TakeBlend blend{layer, from.leaving ? StateHandle() : from.state, to.leaving ? StateHandle() : to.state, {}};
        const auto entries = [&](const Character& character) {
            return CharacterState(character).machine().entryCount(blend.to.index);
        };
        if (blend.from == blend.to && (!blend.to || entries(before) == entries(after))) {
            continue;
        }
        if (own) {
            blend.fade = *own;
        } else if (blend.to) {
            blend.fade = states[blend.to.index]->animation->crossfade;
        } else {
            const project::Animation& left = *states[blend.from.index]->animation;
            blend.fade = {.duration = left.fadeOut.value_or(left.crossfade.duration), .easing = left.crossfade.easing};
        }
        if (!longest || blend.fade.duration > longest->fade.duration) {
            longest = blend;
        }
    }
    return longest;
}

std::vector<double> weightsThrough(const TakeBlend& blend, Character character) {
    constexpr int steps = 32;
    std::vector<std::vector<ActiveClip>> samples;
    for (int step = 1; step <= steps; ++step) {
        // The last one is clear of the end, so that only the new side's clips are left.
        character.tick(blend.fade.duration / steps + (step == steps ? takeStep : 0.0));
        samples.push_back(layerIn(character.activeLayers(), blend.layer).clips);
    }
    const auto shareOfNewest = [](const std::vector<ActiveClip>& clips, std::size_t count) {
        double share = 0.0;
        for (const ActiveClip& clip : std::span(clips).last(std::min(count, clips.size()))) {
            share += clip.weight;
        }
        return share;
    };
    std::erase_if(samples.back(), [](const ActiveClip& clip) { return !clip.clip; });
    const std::size_t arriving = samples.back().size();
    const double full = shareOfNewest(samples.back(), arriving);
    std::vector<double> weights{0.0};
    for (const std::vector<ActiveClip>& clips : samples) {
        const double weight =
            full > 0.0 ? shareOfNewest(clips, arriving) / full : 1.0 - shareOfNewest(clips, clips.size());
        weights.push_back(std::clamp(weight, 0.0, 1.0));
    }
    return weights;
}

} // namespace

TransitionTake::TransitionTake(Character start, double leadIn)
    : start_(std::move(start)), leadIn_(leadIn), switched_(start_) {}

Result<TransitionTake> TransitionTake::of(const Character& running, std::uint32_t transition) {
    const DefinitionData& data = running.definition()->data();
    const chart::Transition& compiled = data.chart.transitions[transition];
    if (compiled.targets.empty()) {
        return noBlend(QT_TRANSLATE_NOOP("TransitionTake", "It has no target, so it changes no layer."));
    }
    if (data.chart.states[compiled.source].kind == chart::StateKind::History) {
        return noBlend(QT_TRANSLATE_NOOP("TransitionTake", "A history state is never active, so it is never taken."));
    }
    const Rehearsal rehearsal = rehearse(running, transition);
    const DefinitionResult derived = compileDefinition(data.model, rehearsal.project, running.definition().get());
    if (!derived.definition) {
        return tl::unexpected(*std::ranges::find(derived.diagnostics, Severity::Error, &Diagnostic::severity));
    }
    Character start(derived.definition);
    start.send(Rehearsal::takePlaces);
    const bool isDelayed = compiled.trigger == chart::Trigger::After;
    constexpr double longestDelay = 3600.0;
    const double delay = isDelayed ? CharacterState(start).machine().timeBeforeTimer(longestDelay) : 0.0;
    start.tick(0.0);
    const double due = rehearsal.hasCue ? timeOfCue(start) : delay;
    const double leadIn = due > 0.0 ? std::min(due, isDelayed ? longestLeadIn : usualLeadIn) : usualLeadIn;
    start.tick(std::max(due - leadIn, 0.0));
    start.teleport(running.placement());

    TransitionTake take(std::move(start), leadIn);
    playFor(take.switched_, leadIn);
    const Character before = take.switched_;
    take.switched_.send(Rehearsal::go);
    take.switched_.tick(0.0);
    const auto& transitions = statesWithin(data.project.machine->root)[compiled.source]->transitions;
    const auto written = std::ranges::find(transitions, compiled.pointer, &project::Transition::pointer);
    const std::optional<TakeBlend> blend = longestBlend(before, take.switched_, written->crossfade);
    if (!blend) {
        return noBlend(QT_TRANSLATE_NOOP("TransitionTake",
                                         "It changes no layer: no state that it leaves or enters plays an animation."));
    }
    take.blend_ = *blend;
    take.weights_ = weightsThrough(*blend, take.switched_);
    return take;
}

double TransitionTake::length() const {
    return leadIn_ + blend_.fade.duration + takeTail;
}

double TransitionTake::weightAt(double time) const {
    if (time < leadIn_ || time >= leadIn_ + blend_.fade.duration) {
        return time < leadIn_ ? 0.0 : 1.0;
    }
    const double place = (time - leadIn_) / blend_.fade.duration * (weights_.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(place), weights_.size() - 2);
    return std::lerp(weights_[step], weights_[step + 1], place - step);
}

Character TransitionTake::at(double time) const {
    Character character = time < leadIn_ ? start_ : switched_;
    playFor(character, time < leadIn_ ? time : time - leadIn_);
    return character;
}

} // namespace sinew::editor
