#include <sinew/character.h>

#include <sinew/character/character_state.h>

#include <glm/trigonometric.hpp>

namespace sinew {
namespace {

static_assert(Character::rememberedPlays == layers::PlayLog::capacity);

PlayHandle startPlay(const Character& character, LayerHandle layer, layers::Source source, ClipHandle clip,
                     const PlayOptions& options) {
    const Definition& definition = *character.definition();
    if (layer.index >= definition.layerCount() || clip.index >= definition.clipCount()) {
        return {};
    }
    return CharacterState(character).layerStack().play(layer.index, source, clip.index, options);
}

} // namespace

void Character::seek(LayerHandle layer, double time) {
    const Noted noted(history_, Call::Seek, layer, time);
    const CharacterState state(*this);
    if (layer.index < state.layers().size()) {
        // The time is meant for what the inputs so far have led to.
        state.catchUp();
        state.layerStack().seek(layer.index, time);
    }
}

PlayHandle Character::play(LayerHandle layer, ClipHandle clip, const PlayOptions& options) {
    const Noted noted(history_, Call::Play, layer, clip, options);
    return startPlay(*this, layer, layers::Source::Shot, clip, options);
}

PlayHandle Character::playLoop(LayerHandle layer, ClipHandle clip, const PlayOptions& options) {
    const Noted noted(history_, Call::PlayLoop, layer, clip, options);
    return startPlay(*this, layer, layers::Source::Loop, clip, options);
}

void Character::stop(LayerHandle layer, double fadeOut) {
    const Noted noted(history_, Call::Stop, layer, fadeOut);
    if (layer.index < definition_->layerCount()) {
        CharacterState(*this).layerStack().stop(layer.index, fadeOut);
    }
}

void Character::useClipSet(ClipSetHandle set) {
    const Noted noted(history_, Call::UseClipSet, set);
    CharacterState(*this).layerStack().useClipSet(set.index < definition_->clipSetCount() ? set.index : layers::none);
}

ClipSetHandle Character::clipSet() const {
    return {CharacterState(*this).header().stack.clipSet};
}

RootMotion Character::rootMotion() const {
    const pose::GroundMove& move = CharacterState(*this).header().stack.rootMotion;
    return {{move.x, 0.0, move.z}, glm::degrees(move.turn)};
}

double Character::smoothed(ParameterHandle parameter) const {
    const bool exists = parameter.index < definition_->parameterCount();
    return exists ? CharacterState(*this).layerStack().context().parameter(parameter.index) : 0.0;
}

std::span<const FiredEvent> Character::events() const {
    layers::EventLog* log = CharacterState(*this).events();
    return log != nullptr ? log->fired() : std::span<FiredEvent>();
}

PlayStatus Character::status(PlayHandle handle) const {
    return handle ? CharacterState(*this).layerStack().status(handle) : PlayStatus();
}

std::span<const EndedPlay> Character::endedPlays() const {
    const CharacterState state(*this);
    return state.plays().ofTick(state.header().isBetweenHalves == 0);
}

} // namespace sinew
