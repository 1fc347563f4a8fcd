#include <sinew/layers/layer_stack.h>

#include <sinew/layers/root_motion.h>
#include <sinew/pose/kernels.h>

#include <cmath>

namespace sinew::layers {

std::uint32_t LayerStack::clipSetOfParameter() const {
    const LayerSet& set = context_.set;
    return set.clipSetParameter == none ? none
                                        : set.findClipSet(context_.machine.parameter(set.clipSetParameter).text());
}

bool LayerStack::isBehind() const {
    const StackHeader& header = *memory_.header;
    const bool hasMachine = !context_.set.animationOfState.empty();
    return header.hasInputs || (hasMachine && context_.machine.changeCount() != header.followedChanges) ||
           clipSetOfParameter() != header.parameterSet;
}

void LayerStack::follow(Fades fades) {
    StackHeader& header = *memory_.header;
    header.hasInputs = false;
    header.followedChanges = context_.set.animationOfState.empty() ? 0 : context_.machine.changeCount();
    if (const std::uint32_t named = clipSetOfParameter(); named != header.parameterSet) {
        header.clipSet = header.parameterSet = named;
    }
    for (std::size_t layer = 0; layer < context_.set.layers.size(); ++layer) {
        followState(layer);
        showTopSource(layer, fades);
        followClipSet(layer, fades);
    }
}

std::uint16_t LayerStack::variantFor(const Playback& playback) const {
    const std::uint32_t clipSet = memory_.header->clipSet;
    if (clipSet == none) {
        return 0;
    }
    if (playback.source == Source::State) {
        return context_.set.animations[playback.animation].variantOfSet[clipSet];
    }
    const bool isReplaced = context_.set.clipIn(clipSet, playback.played.clip) != playback.played.clip;
    return isReplaced ? static_cast<std::uint16_t>(clipSet + 1) : 0;
}

std::uint32_t LayerStack::activeAnimation(std::size_t layer) const {
    for (const std::uint32_t index : context_.set.layers[layer].animations) {
        // With no machine, the outer source has an animation of no state.
        if (const std::uint32_t state = context_.set.animations[index].state;
            state == none || context_.machine.isActive(state)) {
            return index;
        }
    }
    return none;
}

void LayerStack::followState(std::size_t layer) {
    const LayerSet& set = context_.set;
    const chart::Status& machine = context_.machine;
    const auto fadeBy = [&](std::uint32_t transition, const Fade& own) {
        return transition == none ? own : set.fadeOfTransition[transition].value_or(own);
    };
    LayerState& state = memory_.layers[layer];
    const std::uint32_t active = activeAnimation(layer);
    const std::uint32_t owner = active == none ? none : set.animations[active].state;
    const std::uint32_t visit = owner == none ? 0 : machine.entryCount(owner);
    Playback* old = state.live(Source::State);
    if (old == nullptr ? active == none : old->animation == active && old->visit == visit) {
        return;
    }
    const double oldProgress = old == nullptr ? 0.0 : ClipMix(context_, *old).progressOf(*old);
    const bool hadState = old != nullptr;
    if (hadState) {
        const Animation& leaving = set.animations[old->animation];
        old->fadeOut = fadeBy(machine.lastTransition(leaving.state), leaving.fadeOut);
        state.retire(Source::State);
    }
    if (active != none) {
        const Animation& animation = set.animations[active];
        const std::uint32_t transition = owner == none ? none : machine.lastTransition(owner);
        Playback next{.animation = active,
                      .visit = visit,
                      .transition = transition,
                      .isLive = true,
                      .fadeIn = fadeBy(transition, animation.fadeIn)};
        next.variant = variantFor(next);
        startPlayback(context_, animation.offset, next);
        if (const ClipMix mix(context_, next); hadState && next.fadeIn.sync) {
            seekPlayback(mix, oldProgress * mix.cycleDuration(), next);
            next.isFresh = false;
        }
        state.hide(next);
    }
}

void LayerStack::showTopSource(std::size_t layer, Fades fades) {
    LayerState& state = memory_.layers[layer];
    Playback& shown = state.newest();
    for (const Source source : {Source::Shot, Source::Loop, Source::State}) {
        if (state.isHidden(source)) {
            Playback next = *state.live(source);
            state.retire(source);
            if (shown.isLive) {
                state.hide(shown);
                shown.isLive = false;
            } else if (shown.source > source) {
                next.fadeIn = shown.fadeOut;
                next.transition = none;
            }
            begin(layer, next, fades);
            return;
        }
        if (state.live(source) != nullptr) {
            return;
        }
    }
    if (!shown.isEmpty()) {
        const std::uint32_t left = context_.set.animations[shown.animation].state;
        begin(layer,
              {.transition = left == none ? none : context_.machine.lastTransition(left), .fadeIn = shown.fadeOut},
              fades);
    }
}

void LayerStack::followClipSet(std::size_t layer, Fades fades) {
    LayerState& state = memory_.layers[layer];
    for (const Source source : {Source::State, Source::Loop, Source::Shot}) {
        Playback* old = context_.set.clipSets.empty() ? nullptr : state.live(source);
        if (old == nullptr || old->variant == variantFor(*old)) {
            continue;
        }
        Playback next = *old;
        next.variant = variantFor(next);
        const ClipMix before(context_, *old);
        const ClipMix after(context_, next);
        if (before.variant().segments + after.variant().segments > 0) {
            seekPlayback(after, before.progressOf(*old) * after.cycleDuration(), next);
            next.isFresh = old->isFresh;
        }
        if (state.isHidden(source)) {
            *old = next;
        } else {
            old->isLive = false;
            next.transition = none;
            next.fadeIn = {.duration = context_.set.clipSetFade, .easing = Easing::EaseInOut, .warp = true};
            begin(layer, next, fades);
        }
    }
}

bool LayerStack::takeEnded(std::size_t layer) {
    Playback* playback = memory_.layers[layer].live(Source::State);
    if (playback == nullptr || playback->progress != Progress::JustEnded) {
        return false;
    }
    playback->progress = Progress::Ended;
    const std::uint32_t state = context_.set.animations[playback->animation].state;
    return context_.machine.isActive(state) && context_.machine.entryCount(state) == playback->visit;
}

double LayerStack::timeBeforeFadeEnds(double dt) const {
    for (const LayerState& layer : std::span(memory_.layers, context_.set.layers.size())) {
        for (const Playback& playback : layer.playbacks().subspan(1)) {
            const double left = playback.fadeIn.duration - playback.fadeElapsed;
            dt = left + roundingSlack < dt ? left : dt;
        }
    }
    return dt;
}

void LayerStack::advanceSprings(double dt) {
    // Nearer than this it lands, so that a clip at the far side of a threshold does not linger at no weight.
    constexpr double landingDistance = 1e-6;
    Spring* spring = memory_.springs;
    for (const auto& [parameter, damping] : context_.set.smoothings) {
        const double goal = context_.machine.parameter(parameter).number();
        const double gap = spring->value - goal;
        const double pull = spring->velocity + gap * damping;
        const double decay = std::exp(-damping * dt);
        const Spring next{decay * (gap + pull * dt), decay * (spring->velocity - pull * damping * dt)};
        const double distance = std::abs(next.value) + std::abs(next.velocity) / damping;
        const bool isMoving = distance > landingDistance && std::isfinite(distance);
        *spring++ = isMoving ? Spring{goal + next.value, next.velocity} : Spring{goal, 0.0};
    }
}

void LayerStack::advance(Slice slice) {
    const bool firesEvents = memory_.events != nullptr && slice.duration > 0.0;
    if (slice.duration > 0.0) {
        advanceSprings(slice.duration);
    }
    pose::GroundMove travel;
    for (std::size_t index = 0; index < context_.set.layers.size(); ++index) {
        LayerState& layer = memory_.layers[index];
        if (layer.isIdle()) {
            continue;
        }
        const Strides strides = advanceLayer(context_, slice.duration, layer);
        for (std::size_t each = 0; firesEvents && each < layer.count; ++each) {
            if (const Playback& playback = layer.stack[each]; !playback.isEmpty() && !playback.isSilent) {
                fireEvents(context_, playback, strides[each], slice, *memory_.events);
            }
        }
        if (!context_.set.layers[index].isMuted) {
            travel = blendRootMotion(context_, layer, strides, travel);
        }
        dropCovered(layer);
        if (Playback* shot = layer.live(Source::Shot); shot != nullptr && shot->progress == Progress::JustEnded) {
            shot->progress = Progress::Ended;
            memory_.header->hasEndedShots = true;
            noteEnd(*shot, true);
        }
    }
    if (firesEvents) {
        memory_.events->endAbandoned(context_.set, static_cast<float>(slice.start));
    }
    if (travel != pose::GroundMove()) {
        memory_.header->rootMotion = memory_.header->rootMotion.then(travel);
    }
}

bool LayerStack::coast(double dt) {
    const std::span layers(memory_.layers, context_.set.layers.size());
    for (const LayerState& layer : layers) {
        const Playback& only = layer.stack[0];
        const Animation* animation = only.isEmpty() ? nullptr : &context_.set.animations[only.animation];
        if (layer.count > 1 || layer.hiddenSources != 0 || layer.heldAtStart > 0.0 ||
            (animation != nullptr &&
             (only.source != Source::State || only.isFading() || !animation->loop || animation->rootMotion))) {
            return false;
        }
    }
    if (dt <= 0.0) {
        return true;
    }
    if (!context_.set.smoothings.empty()) {
        advanceSprings(dt);
    }
    for (LayerState& layer : layers) {
        if (Playback& only = layer.stack[0]; !only.isEmpty()) {
            const Stride stride = advanceAlone(context_, dt, only);
            if (memory_.events != nullptr && !only.isSilent) {
                fireEvents(context_, only, stride, {0.0, dt}, *memory_.events);
            }
        }
    }
    if (memory_.events != nullptr) {
        memory_.events->endAbandoned(context_.set, 0.0F);
    }
    return true;
}

void LayerStack::seek(std::size_t layer, double time) {
    Playback& playback = memory_.layers[layer].newest();
    // A play that has ended has been reported so, and cannot go on.
    if (!playback.isEmpty() && (playback.source != Source::Shot || playback.progress != Progress::Ended)) {
        seekPlayback(ClipMix(context_, playback), time, playback);
    }
}

chart::Measure LayerStack::measure(std::size_t layer) const {
    const Playback* playback = memory_.layers[layer].live(Source::State);
    if (playback == nullptr) {
        return {};
    }
    // Thirty ticks of 1/60 s must reach 0.5.
    const auto rounded = [](double value) { return std::round(value * 1e9) / 1e9; };
    const ClipMix mix(context_, *playback);
    const double time = mix.timeAt(playback->phase);
    const double left = mix.speed() < 0.0 ? time : mix.cycleDuration() - time;
    const bool isAtTurn = mix.loops() && mix.speed() < 0.0 && time <= 0.0;
    const double remaining = isAtTurn ? mix.cycleDuration() : left;
    return {{rounded(time), rounded(mix.progressOf(*playback)),
             remaining > 0.0 ? rounded(remaining / std::abs(mix.speed())) : 0.0, rounded(playback->cycles)},
            context_.set.animations[playback->animation].state,
            playback->visit};
}

const Playback* LayerStack::shownOuter() const {
    const Playback* found = nullptr;
    for (const LayerState& layer : std::span(memory_.layers, context_.set.layers.size())) {
        for (const Playback& playback : layer.playbacks()) {
            if (!playback.isEmpty() && context_.set.animations[playback.animation].isOuter() &&
                (found == nullptr || playback.isLive || !found->isLive)) {
                found = &playback;
            }
        }
    }
    return found;
}

const Animation* LayerStack::activeOuter() const {
    for (std::size_t layer = 0; layer < context_.set.layers.size(); ++layer) {
        if (const std::uint32_t active = activeAnimation(layer);
            active != none && context_.set.animations[active].isOuter()) {
            return &context_.set.animations[active];
        }
    }
    return nullptr;
}

double LayerStack::outerShareOf(std::uint32_t joint) const {
    const LayerSet& set = context_.set;
    double share = 0.0;
    for (std::size_t index = 0; index < set.layers.size(); ++index) {
        const double below = share;
        const LayerState& layer = memory_.layers[index];
        for (const Playback& playback : layer.playbacks().first(set.layers[index].isMuted ? 0 : layer.count)) {
            double own = below;
            if (!playback.isEmpty() && set.animations[playback.animation].blendMode == BlendMode::Override) {
                const ClipMix mix(context_, playback);
                own = std::lerp(below, mix.animation().isOuter() ? 1.0 : 0.0, mix.weight() * mix.maskOn(set, joint));
            }
            share = std::lerp(share, own, &playback == layer.stack.data() ? 1.0 : playback.fade());
        }
    }
    return share;
}

const pose::Program& LayerStack::write(ProgramWriter& writer) const {
    for (std::uint32_t index = 0; index < context_.set.layers.size(); ++index) {
        writer.addLayer(memory_.layers[index], index);
    }
    return writer.finish();
}

void LayerStack::pose(float leastBone, const Affine* nextModels, pose::JointGroup* locals) const {
    ProgramWriter writer(context_);
    const LayerSet& set = context_.set;
    pose::runProgram(
        write(writer),
        {&context_.clips, set.masks, set.references, memory_.offsets, memory_.scratch, leastBone, nextModels}, locals);
}

} // namespace sinew::layers
