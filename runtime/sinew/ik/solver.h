#pragma once

#include <sinew/character.h>
#include <sinew/ik/anchors.h>
#include <sinew/ik/look_at.h>
#include <sinew/ik/spring_bones.h>

namespace sinew::ik {

// The parts of a solver's memory. Like the rest of a character, they have no pointers and no padding.

struct SolverHeader {
    glm::dvec3 springOrigin{0.0}; ///< The character's place when the springs last moved.
    float seconds = 0.0F;         ///< That have passed since the last solve.
    std::uint32_t liveSet = none;
    std::uint32_t springsAreMoving = 0;
    std::uint32_t chainCount = 0;
    /// Slots, each after those that move what it stands on or follows.
    std::array<std::uint8_t, Rig::maxProjectChains + Character::maxAddedChains> order{};
};

struct ChainSlot {
    Chain chain;
    std::array<char, Character::maxChainNameBytes + 1> name{}; ///< Empty for a free slot.
    std::uint32_t uses = 0;                                    ///< How many chains it has held before.
    std::uint32_t projectChain = none;                         ///< The one whose name it has.
    ChainStatus status;
    Gaze gaze;
    Anchoring anchoring;

    bool isFree() const { return name.front() == 0; }
    bool isAnchored() const { return chain.type == ChainType::TwoBone && chain.anchor; }
    /// Anchored, or still letting go of the socket that it was anchored to.
    bool isHeld() const { return isAnchored() || anchoring.holdsASocket(); }
};

struct PropState {
    PropChange change;              ///< By the game or a clip event.
    std::uint32_t stateRule = none; ///< The one in force.
};

static_assert(sizeof(Chain) == 176 && sizeof(SolverHeader) == 104 && sizeof(ChainSlot) == 592 &&
              sizeof(PropState) == 40);

/// What follows a character's layers: props, chains and spring bones. It is a view over memory that the caller owns.
class Solver {
public:
    static std::size_t memoryBytes(const Rig& rig);
    static std::size_t scratchBytes(const Rig& rig) { return rig.springJoints.size() * sizeof(Swinging); }

    /// Both blocks are aligned for doubles.
    Solver(const Posing& pose, std::byte* memory, std::byte* scratch)
        : pose_(pose), rig_(pose.rig), memory_(memory), scratch_(scratch) {}

    const Posing& pose() const { return pose_; }
    SolverHeader& header() const { return *reinterpret_cast<SolverHeader*>(memory_); }
    std::span<ChainSlot> chainSlots() const {
        return {reinterpret_cast<ChainSlot*>(&header() + 1), rig_.chains.size() + Character::maxAddedChains};
    }
    std::span<PropState> props() const {
        return {reinterpret_cast<PropState*>(std::to_address(chainSlots().end())), rig_.props.size()};
    }
    SpringMemory springs() const;

    /// As the project has it.
    void start() const;

    // In solver_chains.cpp.
    ChainHandle add(std::string_view name, const Chain& chain) const;
    bool remove(ChainHandle handle) const;
    bool set(ChainHandle handle, const Chain& chain) const;
    /// Null if it is not there.
    ChainSlot* slotOf(ChainHandle handle) const;
    ChainHandle handleOf(const ChainSlot& slot) const;
    ChainHandle find(std::string_view name) const;
    void useSockets(std::uint32_t set) const;
    void orderChains() const;

    // In solver_props.cpp.
    void followStates(const chart::Status& machine) const;
    void followEvents(std::span<const FiredEvent> fired, const layers::LayerSet& set) const;
    /// With all that applies to it now. Its `showing` is never Unchanged.
    PropChange changeOf(std::uint32_t prop) const;
    bool isVisible(std::uint32_t joint) const;
    /// A prop that has been put in the `hand` goes back to its usual place, where its sockets can still guide that
    /// hand.
    void placeProps(std::uint32_t hand = none) const;

    /// On the pose as the layers have made it.
    void measure(const Sources& sources) const;
    /// After that, and after whatever the game does to the pose.
    void solveChains(const Sources& sources, const Placement& placement) const;
    /// Last.
    void swingSprings(const Placement& placement) const;

private:
    bool dependsOn(const ChainSlot& slot, const ChainSlot& other) const;
    void solveChain(ChainSlot& slot, const Placement& placement, glm::quat toModel) const;

    Posing pose_;
    const Rig& rig_;
    std::byte* memory_;
    std::byte* scratch_;
};

} // namespace sinew::ik
