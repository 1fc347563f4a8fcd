#include <sinew/character/rigging_carrier.h>

#include <sinew/character/character_state.h>

namespace sinew {
namespace {

class RiggingCarrier {
public:
    RiggingCarrier(const Character& from, Character& to)
        : old_(*from.definition()), new_(*to.definition()), from_(CharacterState(from).solver()),
          to_(CharacterState(to).solver()), character_(to) {}

    void run() {
        const project::Rigging& was = old_.data().project.rigging;
        const project::Rigging& is = new_.data().project.rigging;
        if (was.liveSockets == is.liveSockets) {
            to_.useSockets(carried(SocketSetHandle{from_.header().liveSet}).index);
        }
        for (const project::ChainEntry& entry : was.chains) {
            if (!from_.find(entry.name) && std::ranges::count(is.chains, entry) > 0) {
                to_.remove(to_.find(entry.name));
            }
        }
        for (const ik::ChainSlot& slot : from_.chainSlots()) {
            if (slot.isFree()) {
                continue;
            }
            if (slot.projectChain == ik::none) {
                character_.addChain(slot.name.data(), carried(slot.chain));
            } else if (std::ranges::count(is.chains, was.chains[slot.projectChain]) > 0) {
                to_.set(to_.find(slot.name.data()), carried(slot.chain));
            }
            carryMotion(slot);
        }
        carryProps();
        carrySprings();
    }

private:
    JointHandle carried(JointHandle joint) const {
        return joint ? new_.findJoint(old_.data().model->skeleton.joints[joint.index].label) : joint;
    }
    SocketHandle carried(SocketHandle socket) const { return new_.findSocket(old_.name(socket)); }
    SocketSetHandle carried(SocketSetHandle set) const { return new_.findSocketSet(old_.name(set)); }

    Chain carried(Chain chain) const {
        for (JointHandle* joint :
             {&chain.bone, &chain.middle, &chain.root, &chain.target.node, &chain.pole.node, &chain.rotation.node}) {
            *joint = joint->index < old_.jointCount() ? carried(*joint) : JointHandle();
        }
        for (ChainSpread& spread : chain.spread) {
            spread.joint = carried(spread.joint);
        }
        chain.anchor = carried(chain.anchor);
        return chain;
    }

    void carryMotion(const ik::ChainSlot& old) const {
        ik::ChainSlot* slot = to_.slotOf(to_.find(old.name.data()));
        if (slot == nullptr || slot->chain.bone != carried(old.chain.bone)) {
            return;
        }
        // An edit shows at once, even while no time passes, so only what is under way goes on.
        slot->gaze =
            old.gaze.pace == ik::Gaze::Pace::CatchingUp && slot->chain == carried(old.chain) ? old.gaze : ik::Gaze();
        if (slot->isAnchored() &&
            std::ranges::any_of(old.anchoring.holds, [](const auto& hold) { return hold.velocity != 0.0F; })) {
            slot->anchoring = old.anchoring;
            for (ik::Anchoring::Hold& hold : slot->anchoring.holds) {
                hold.grip = {carried(SocketHandle{hold.grip.socket}).index,
                             carried(SocketSetHandle{hold.grip.donor}).index,
                             carried(SocketSetHandle{hold.grip.live}).index, hold.grip.pin};
            }
        }
    }

    void carryProps() const {
        to_.followStates(CharacterState(character_).machine());
        for (PropHandle prop{0}; prop.index < old_.propCount(); ++prop.index) {
            PropChange change = from_.props()[prop.index].change;
            change.bone = carried(change.bone);
            const PropHandle kept = new_.findProp(old_.name(prop));
            if (kept &&
                old_.data().project.rigging.props[prop.index] == new_.data().project.rigging.props[kept.index]) {
                character_.setProp(kept, change);
            }
        }
    }

    void carrySprings() const {
        const ik::Rig& was = old_.data().rig;
        const ik::Rig& is = new_.data().rig;
        const auto isSame = [&](const auto& a, const auto& b) {
            return carried(JointHandle{a.joint}).index == b.joint;
        };
        if (std::ranges::equal(was.springJoints, is.springJoints, isSame) &&
            std::ranges::equal(was.colliders, is.colliders, isSame)) {
            std::copy_n(from_.springs().particles, is.springJoints.size(), to_.springs().particles);
            std::copy_n(from_.springs().colliders, 2 * is.colliders.size(), to_.springs().colliders);
            to_.header().springOrigin = from_.header().springOrigin;
            to_.header().springsAreMoving = from_.header().springsAreMoving;
        }
    }

    const Definition& old_;
    const Definition& new_;
    ik::Solver from_;
    ik::Solver to_;
    Character& character_;
};

} // namespace

void carryRigging(const Character& from, Character& to) {
    RiggingCarrier(from, to).run();
}

} // namespace sinew
