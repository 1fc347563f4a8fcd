#include <sinew/trace/input.h>

namespace sinew::trace {
namespace {

void applyInput(const SetInput& input, Character& character) {
    character.set(input.values);
}

void applyInput(const SendInput& input, Character& character) {
    std::vector<EventField> fields;
    fields.reserve(input.fields.size());
    for (const auto& [name, value] : input.fields) {
        fields.push_back({name, value});
    }
    character.send(input.event, fields);
}

void applyInput(const PlaceInput& input, Character& character) {
    if (input.isTeleport) {
        character.teleport(input.placement);
    } else {
        character.place(input.placement);
    }
}

void applyInput(const PlayInput& input, Character& character) {
    (character.*(input.loops ? &Character::playLoop : &Character::play))(input.layer, input.clip, input.options);
}

void applyInput(const StopInput& input, Character& character) {
    character.stop(input.layer, input.fadeOut);
}

void applyInput(const SeekInput& input, Character& character) {
    character.seek(input.layer, input.time);
}

void applyInput(const ClipSetInput& input, Character& character) {
    character.useClipSet(input.set);
}

void applyInput(const ChainInput& input, Character& character) {
    const ChainHandle handle = character.findChain(input.name);
    if (!input.chain) {
        character.removeChain(handle);
    } else if (handle) {
        character.setChain(handle, *input.chain);
    } else {
        character.addChain(input.name, *input.chain);
    }
}

void applyInput(const SocketsInput& input, Character& character) {
    character.useSockets(input.live);
}

void applyInput(const PropInput& input, Character& character) {
    character.setProp(input.prop, input.change);
}

void applyInput(const OverrideInput& input, Character& character) {
    Transform local = input.local;
    if (input.isOffset) {
        const Transform posed = character.pose().local(input.joint);
        local = {posed.translation + posed.rotation * local.translation, posed.rotation * local.rotation, posed.scale};
    }
    character.overrideJoint(input.joint, local, input.weight);
}

} // namespace

void apply(const Input& input, Character& character) {
    std::visit([&](const auto& typed) { applyInput(typed, character); }, input);
}

} // namespace sinew::trace
