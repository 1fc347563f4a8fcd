#include <sinew/ik/solver.h>

#include <sinew/ik/chain_checks.h>
#include <sinew/ik/two_bone.h>

namespace sinew::ik {
namespace {

/// Further than this a float could not hold its square, and only its direction counts.
constexpr double farthestTarget = 1e9;

glm::quat headingOf(const Placement& placement) {
    return glm::quat(glm::angleAxis(glm::radians(placement.heading), glm::dvec3(0.0, 1.0, 0.0)));
}

} // namespace

std::size_t Solver::memoryBytes(const Rig& rig) {
    return sizeof(SolverHeader) + (rig.chains.size() + Character::maxAddedChains) * sizeof(ChainSlot) +
           rig.props.size() * sizeof(PropState) + rig.springJoints.size() * sizeof(Particle) +
           2 * rig.colliders.size() * sizeof(ColliderEnds);
}

SpringMemory Solver::springs() const {
    auto* particles = reinterpret_cast<Particle*>(std::to_address(props().end()));
    return {particles, reinterpret_cast<Swinging*>(scratch_),
            reinterpret_cast<ColliderEnds*>(particles + rig_.springJoints.size())};
}

void Solver::start() const {
    std::fill_n(memory_, memoryBytes(rig_), std::byte{0});
    header() = {.liveSet = rig_.firstLiveSet};
    std::ranges::fill(props(), PropState());
    for (std::uint32_t index = 0; index < rig_.chains.size(); ++index) {
        ChainSlot& slot = chainSlots()[index] = {.chain = rig_.chains[index].chain, .projectChain = index};
        rig_.chains[index].name.copy(slot.name.data(), Character::maxChainNameBytes);
    }
    orderChains();
}

void Solver::measure(const Sources& sources) const {
    for (const std::uint8_t index : std::span(header().order).first(header().chainCount)) {
        if (ChainSlot& slot = chainSlots()[index]; slot.isHeld()) {
            placeProps(slot.chain.bone.index);
            slot.anchoring.measure(pose_, slot.chain, sources, header().liveSet, header().seconds);
        }
    }
    placeProps();
}

void Solver::solveChains(const Sources& sources, const Placement& placement) const {
    const SolverHeader& own = header();
    const glm::quat toModel = glm::conjugate(headingOf(placement));
    for (const std::uint8_t index : std::span(own.order).first(own.chainCount)) {
        ChainSlot& slot = chainSlots()[index];
        const bool hasGoal = slot.isHeld() || hasOwnGoal(slot.chain);
        slot.status = {.weight = slot.chain.enabled && hasGoal
                                     ? weightUnderStates(rig_, sources, slot.projectChain, slot.chain.weight)
                                     : 0.0F};
        if (slot.status.weight > 0.0F) {
            placeProps(slot.isHeld() ? slot.chain.bone.index : none);
            solveChain(slot, placement, toModel);
        } else {
            slot.gaze = {};
        }
    }
    placeProps();
}

void Solver::swingSprings(const Placement& placement) const {
    SolverHeader& own = header();
    if (!rig_.springs.empty()) {
        const glm::dvec3 travel = placement.position - std::exchange(own.springOrigin, placement.position);
        ik::swingSprings(pose_, springs(),
                         {own.seconds, travel, headingOf(placement), std::exchange(own.springsAreMoving, 1) == 0});
        placeProps();
    }
    own.seconds = 0.0F;
}

void Solver::solveChain(ChainSlot& slot, const Placement& placement, glm::quat toModel) const {
    const Chain& chain = slot.chain;
    ChainStatus& status = slot.status;
    const std::uint32_t bone = chain.bone.index;
    const auto pointOf = [&](const ChainPoint& point) -> std::optional<glm::vec3> {
        if (point.source == ChainSource::None) {
            return std::nullopt;
        }
        const glm::dvec3 away =
            point.value - (point.source == ChainSource::World ? placement.position : glm::dvec3(0.0));
        const glm::vec3 near =
            away * (farthestTarget / std::max({farthestTarget, std::abs(away.x), std::abs(away.y), std::abs(away.z)}));
        return point.source == ChainSource::World ? toModel * near : pose_.pointOn(point.node.index, near);
    };
    const glm::vec3 target = pointOf(chain.target).value_or(pose_.position(bone));
    if (chain.type == ChainType::LookAt) {
        status.error = solveLookAt(pose_, chain, target, status.weight, header().seconds, slot.gaze);
        return;
    }
    Reach reach{
        .target = target, .weight = status.weight, .rotationWeight = chain.rotationWeight, .softness = chain.softness};
    const Frame before = slot.isAnchored() ? pose_.frameOn(bone) : Frame();
    if (slot.isHeld()) {
        const Frame goal = slot.anchoring.goal(pose_, chain);
        reach.target = goal.position;
        reach.rotation = goal.rotation;
    } else {
        reach.pole = pointOf(chain.pole);
        if (const ChainRotation& rotation = chain.rotation; rotation.source != ChainSource::None) {
            reach.rotation = (rotation.source == ChainSource::World ? toModel : pose_.rotation(rotation.node.index)) *
                             rotation.value;
        }
    }
    solveLimb(pose_, {chain.root.index, chain.middle.index, bone}, reach);
    status.error = glm::distance(pose_.position(bone), reach.target);
    if (slot.isAnchored()) {
        const Frame after = pose_.frameOn(bone);
        status.anchorDistance = glm::distance(before.position, after.position);
        status.anchorAngle = before.rotation == after.rotation
                                 ? 0.0F
                                 : glm::degrees(angleOf(after.rotation * glm::conjugate(before.rotation)));
    }
}

} // namespace sinew::ik
