// The chains that a Solver has, and their order.

#include <sinew/ik/chain_checks.h>
#include <sinew/ik/solver.h>

#include <bitset>

namespace sinew::ik {
namespace {

/// A handle is a slot, and above these bits how often that has been used.
constexpr std::uint32_t slotBits = 8;
constexpr std::uint32_t slotMask = (1U << slotBits) - 1;

auto jointsOf(const Chain& chain) {
    return std::tuple(chain.type, chain.bone, chain.middle, topOf(chain), chain.anchor, chain.target.node,
                      chain.target.source, chain.pole.node, chain.pole.source, chain.rotation.node,
                      chain.rotation.source);
}

} // namespace

ChainHandle Solver::handleOf(const ChainSlot& slot) const {
    return {slot.uses << slotBits | static_cast<std::uint32_t>(&slot - chainSlots().data())};
}

ChainSlot* Solver::slotOf(ChainHandle handle) const {
    ChainSlot* slot =
        (handle.index & slotMask) < chainSlots().size() ? &chainSlots()[handle.index & slotMask] : nullptr;
    return slot != nullptr && !slot->isFree() && handleOf(*slot) == handle ? slot : nullptr;
}

ChainHandle Solver::find(std::string_view name) const {
    const auto found =
        std::ranges::find(chainSlots(), name, [](const ChainSlot& slot) { return std::string_view(slot.name.data()); });
    return name.empty() || found == chainSlots().end() ? ChainHandle() : handleOf(*found);
}

ChainHandle Solver::add(std::string_view name, const Chain& chain) const {
    const auto slot = std::ranges::find_if(chainSlots(), &ChainSlot::isFree);
    const std::optional<Chain> sound = soundChain(chain, rig_, pose_.layout.parents);
    if (!sound || slot == chainSlots().end() || name.empty() || name.size() > Character::maxChainNameBytes ||
        name.find('\0') != name.npos || find(name)) {
        return {};
    }
    const auto namesake = std::ranges::find(rig_.chains, name, &NamedChain::name);
    *slot = {.chain = *sound,
             .uses = slot->uses,
             .projectChain =
                 namesake == rig_.chains.end() ? none : static_cast<std::uint32_t>(namesake - rig_.chains.begin())};
    name.copy(slot->name.data(), name.size());
    orderChains();
    return handleOf(*slot);
}

bool Solver::remove(ChainHandle handle) const {
    ChainSlot* slot = slotOf(handle);
    if (slot != nullptr) {
        *slot = {.uses = slot->uses + 1};
        orderChains();
    }
    return slot != nullptr;
}

bool Solver::set(ChainHandle handle, const Chain& chain) const {
    ChainSlot* slot = slotOf(handle);
    const std::optional<Chain> sound = soundChain(chain, rig_, pose_.layout.parents);
    if (slot == nullptr || !sound) {
        return false;
    }
    const Chain old = std::exchange(slot->chain, *sound);
    // A target is met at once. Without one, the hand eases onto a socket and off it.
    if (old.bone != sound->bone || old.type != sound->type || (!sound->anchor && hasOwnGoal(*sound))) {
        slot->anchoring = {};
    } else if (slot->isAnchored() && !old.anchor && !hasOwnGoal(old) && !slot->anchoring.holdsASocket()) {
        slot->anchoring = Anchoring::letGo();
    }
    if (jointsOf(old) != jointsOf(*sound)) {
        orderChains();
    }
    return true;
}

void Solver::useSockets(std::uint32_t set) const {
    if (set < rig_.sets.size() && std::exchange(header().liveSet, set) != set) {
        orderChains();
    }
}

bool Solver::dependsOn(const ChainSlot& slot, const ChainSlot& other) const {
    const std::uint32_t top = topOf(other.chain);
    const auto isMoved = [&](std::uint32_t joint) {
        // A prop goes with the bone that it is on now.
        for (std::uint32_t prop = 0; prop < rig_.props.size(); ++prop) {
            if (const JointHandle bone = changeOf(prop).bone; bone && rig_.isWithin(joint, rig_.props[prop].joint)) {
                joint = bone.index;
            }
        }
        return rig_.isWithin(joint, top);
    };
    const auto follows = [&](const auto& value) {
        return value.source == ChainSource::Node && isMoved(value.node.index);
    };
    const Chain& chain = slot.chain;
    if (topOf(chain) != top && isMoved(topOf(chain))) {
        return true;
    }
    if (slot.isHeld()) {
        return header().liveSet != none &&
               std::ranges::any_of(rig_.sets[header().liveSet].sockets,
                                   [&](const Socket& socket) { return socket.joint != none && isMoved(socket.joint); });
    }
    return follows(chain.target) || follows(chain.pole) || follows(chain.rotation);
}

void Solver::orderChains() const {
    const std::span<ChainSlot> all = chainSlots();
    std::bitset<std::tuple_size_v<decltype(SolverHeader::order)>> waiting;
    for (std::size_t index = 0; index < all.size(); ++index) {
        waiting[index] = !all[index].isFree();
    }
    const auto isWaiting = [&](const ChainSlot& slot) { return waiting.test(&slot - all.data()); };
    const auto isReady = [&](const ChainSlot& slot) {
        return isWaiting(slot) && std::ranges::none_of(all, [&](const ChainSlot& other) {
                   return &other != &slot && isWaiting(other) && dependsOn(slot, other);
               });
    };
    header().order = {};
    for (header().chainCount = 0; waiting.any(); ++header().chainCount) {
        // Chains that depend on each other keep the order of their adding.
        auto next = std::ranges::find_if(all, isReady);
        next = next != all.end() ? next : std::ranges::find_if(all, isWaiting);
        header().order[header().chainCount] = static_cast<std::uint8_t>(next - all.begin());
        waiting.reset(next - all.begin());
    }
}

} // namespace sinew::ik
