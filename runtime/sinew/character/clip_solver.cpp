#include <sinew/character/clip_solver.h>

#include <sinew/character/definition_data.h>
#include <sinew/ik/chain_checks.h>

#include <numeric>
#include <set>

namespace sinew {
namespace {

/// The ends of the clip's spans that come before `time`, and that itself.
std::set<double> socketChanges(const ik::Rig& rig, ClipHandle clip, double time) {
    std::set<double> changes{time};
    if (clip.index < rig.anchorsOfClip.size()) {
        for (const ik::ClipAnchors& anchors : rig.anchorsOfClip[clip.index]) {
            for (const ik::Span& span : anchors.spans) {
                changes.insert({std::min<double>(span.from, time), std::min<double>(span.to, time)});
            }
        }
    }
    return changes;
}

} // namespace

ClipSolver::ClipSolver(DefinitionPtr definition)
    : definition_(std::move(definition)), locals_(definition_->data().clips->layout().rest),
      models_(definition_->jointCount()),
      memory_(ik::Solver::memoryBytes(definition_->data().rig) / sizeof(double) + 1) {
    solver().start();
}

ik::Solver ClipSolver::solver() {
    const DefinitionData& data = definition_->data();
    return {{data.rig, data.clips->layout(), data.root, locals_.data(), models_.data()},
            reinterpret_cast<std::byte*>(memory_.data()),
            nullptr};
}

void ClipSolver::load(const rig::LocalPose& pose) {
    for (std::size_t joint = 0; joint < models_.size(); ++joint) {
        pose::writeSlot(locals_.data(), joint, pose.joints[joint]);
    }
    solver().pose().compose(0, models_.size());
}

void ClipSolver::store(rig::LocalPose& pose) const {
    for (std::size_t joint = 0; joint < models_.size(); ++joint) {
        pose.joints[joint] = pose::readSlot(locals_.data(), joint);
    }
}

void ClipSolver::apply(rig::LocalPose& pose, ClipHandle clip, double time, bool solvesChains) {
    const ik::Solver own = solver();
    const layers::LayerSet& set = definition_->data().layerSet;
    std::vector<FiredEvent> fired;
    for (std::uint32_t index = 0; index < set.events.size(); ++index) {
        if (const layers::ClipEvent& event = set.events[index];
            event.clip == clip.index && event.time <= time && (!event.isRange() || event.end >= time)) {
            fired.push_back({.event = {index}});
        }
    }
    std::ranges::fill(own.props(), ik::PropState());
    own.followEvents(fired, set);
    for (ik::ChainSlot& slot : own.chainSlots()) {
        slot = {slot.chain, slot.name, slot.uses, slot.projectChain};
    }
    load(pose);
    const ik::Sources sources{.clip = clip.index, .time = time};
    // Between two changes of socket the spring has a closed form, so one step for each gives what playing would.
    own.measure({.clip = clip.index});
    double last = 0.0;
    for (const double change : socketChanges(definition_->data().rig, clip, time)) {
        own.header().seconds = static_cast<float>(change - last);
        own.measure({.clip = clip.index, .time = std::midpoint(std::exchange(last, change), change)});
    }
    own.header().seconds = 0.0F;
    own.measure(sources);
    if (solvesChains) {
        own.solveChains(sources, {});
    }
    store(pose);
}

std::optional<ChainStatus> ClipSolver::reach(rig::LocalPose& pose, const Chain& chain) {
    ClipSolver alone(definition_);
    const ik::Solver own = alone.solver();
    for (const ik::ChainSlot& slot : own.chainSlots()) {
        own.remove(own.handleOf(slot));
    }
    const ik::ChainSlot* slot = own.slotOf(own.add("reach", chain));
    if (slot == nullptr) {
        return std::nullopt;
    }
    alone.load(pose);
    own.solveChains({}, {});
    for (std::uint32_t joint = ik::topOf(slot->chain); joint <= chain.bone.index; ++joint) {
        pose.joints[joint].rotation = definition_->data().rig.isWithin(chain.bone.index, joint)
                                          ? pose::readSlot(alone.locals_.data(), joint).rotation
                                          : pose.joints[joint].rotation;
    }
    return slot->status;
}

} // namespace sinew
