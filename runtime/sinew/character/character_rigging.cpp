#include <sinew/character.h>

#include <sinew/character/character_state.h>
#include <sinew/ik/chain_checks.h>

namespace sinew {

ChainHandle Character::addChain(std::string_view name, const Chain& chain) {
    const Noted noted(history_, Call::AddChain, name, chain);
    const CharacterState state(*this);
    const ChainHandle handle = state.solver().add(name, chain);
    state.header().usesSolver |= handle ? 1 : 0;
    return handle;
}

bool Character::removeChain(ChainHandle handle) {
    const Noted noted(history_, Call::RemoveChain, name(handle));
    return CharacterState(*this).solver().remove(handle);
}

bool Character::setChain(ChainHandle handle, const Chain& chain) {
    const Noted noted(history_, Call::SetChain, name(handle), chain);
    return CharacterState(*this).solver().set(handle, chain);
}

bool Character::setTarget(ChainHandle handle, glm::dvec3 world) {
    const Noted noted(history_, Call::SetTarget, name(handle), world);
    std::optional<Chain> own = chain(handle);
    if (own) {
        own->target = ChainPoint::at(world);
    }
    return own && setChain(handle, *own);
}

void Character::useSockets(SocketSetHandle live) {
    const Noted noted(history_, Call::UseSockets, live);
    CharacterState(*this).solver().useSockets(live.index);
}

bool Character::setProp(PropHandle prop, const PropChange& change) {
    const Noted noted(history_, Call::SetProp, prop, change);
    const CharacterState state(*this);
    const ik::Rig& rig = state.definition.rig;
    const std::optional<PropChange> sound =
        prop.index < rig.props.size() ? ik::soundChange(change, rig.props[prop.index], rig) : std::nullopt;
    if (sound) {
        // A state that an earlier input has entered must not undo it.
        state.solver().followStates(state.machine());
        state.solver().props()[prop.index].change = *sound;
        state.solver().orderChains();
    }
    return sound.has_value();
}

ChainHandle Character::findChain(std::string_view name) const {
    return CharacterState(*this).solver().find(name);
}

std::vector<ChainHandle> Character::chains() const {
    const ik::Solver solver = CharacterState(*this).solver();
    std::vector<ChainHandle> handles;
    for (const ik::ChainSlot& slot : solver.chainSlots()) {
        if (!slot.isFree()) {
            handles.push_back(solver.handleOf(slot));
        }
    }
    return handles;
}

std::string_view Character::name(ChainHandle handle) const {
    const ik::ChainSlot* slot = CharacterState(*this).solver().slotOf(handle);
    return slot != nullptr ? slot->name.data() : "";
}

std::optional<Chain> Character::chain(ChainHandle handle) const {
    const ik::ChainSlot* slot = CharacterState(*this).solver().slotOf(handle);
    return slot != nullptr ? std::optional(slot->chain) : std::nullopt;
}

ChainStatus Character::status(ChainHandle handle) const {
    const ik::ChainSlot* slot = CharacterState(*this).solver().slotOf(handle);
    return slot != nullptr ? slot->status : ChainStatus();
}

SocketSetHandle Character::liveSockets() const {
    return {CharacterState(*this).solver().header().liveSet};
}

std::optional<Transform> Character::socket(SocketHandle socket, SocketSetHandle set) const {
    const CharacterState state(*this);
    const ik::Socket* found = state.definition.rig.socket((set ? set : liveSockets()).index, socket.index);
    if (found == nullptr) {
        return std::nullopt;
    }
    const ik::Frame frame = state.solver().pose().frameOn(found->joint, found->offset);
    return Transform{frame.position, frame.rotation};
}

bool Character::isVisible(PropHandle prop) const {
    return prop.index < definition_->propCount() && isVisible(definition_->jointOf(prop));
}

bool Character::isVisible(JointHandle joint) const {
    return joint.index < definition_->jointCount() && CharacterState(*this).solver().isVisible(joint.index);
}

} // namespace sinew
