// Where a Solver's props are, and whether they show.

#include <sinew/ik/solver.h>

namespace sinew::ik {
namespace {

using Showing = PropChange::Showing;

PropChange over(const PropChange& below, PropChange top) {
    const Showing showing = top.showing == Showing::Unchanged ? below.showing : top.showing;
    top = top.bone ? top : below;
    top.showing = showing;
    return top;
}

} // namespace

void Solver::followStates(const chart::Status& machine) const {
    for (std::uint32_t prop = 0; prop < rig_.props.size() && !rig_.stateRules.empty(); ++prop) {
        std::uint32_t winner = none;
        for (std::uint32_t rule = 0; rule < rig_.stateRules.size(); ++rule) {
            winner =
                rig_.stateRules[rule].prop == prop && machine.isActive(rig_.stateRules[rule].cause) ? rule : winner;
        }
        if (props()[prop].stateRule != winner) {
            props()[prop] = {.stateRule = winner};
            orderChains();
        }
    }
}

void Solver::followEvents(std::span<const FiredEvent> fired, const layers::LayerSet& set) const {
    for (const FiredEvent& event : fired) {
        for (const PropRule& rule : rig_.eventRules) {
            if (rule.cause == set.events[event.event.index].nameId) {
                PropChange& change = props()[rule.prop].change;
                change = event.edge == EventEdge::End || rule.change == PropChange() ? PropChange()
                                                                                     : over(change, rule.change);
                orderChains();
            }
        }
    }
}

PropChange Solver::changeOf(std::uint32_t prop) const {
    const Prop& own = rig_.props[prop];
    const PropState& state = props()[prop];
    PropChange change = over(
        state.stateRule == none ? own.usual : over(own.usual, rig_.stateRules[state.stateRule].change), state.change);
    if (!own.sets.empty() && std::ranges::count(own.sets, header().liveSet) == 0) {
        change.showing = Showing::Hidden;
    }
    return change;
}

bool Solver::isVisible(std::uint32_t joint) const {
    for (std::uint32_t prop = 0; prop < rig_.props.size(); ++prop) {
        if (rig_.isWithin(joint, rig_.props[prop].joint) && changeOf(prop).showing == Showing::Hidden) {
            return false;
        }
    }
    return true;
}

void Solver::placeProps(std::uint32_t hand) const {
    for (std::uint32_t prop = 0; prop < rig_.props.size(); ++prop) {
        const Prop& own = rig_.props[prop];
        const PropChange now = changeOf(prop);
        if (!now.bone) {
            continue;
        }
        const PropChange& change = hand != none && rig_.isWithin(now.bone.index, hand) ? own.usual : now;
        if (change.bone) {
            pose_.place(own.joint, pose_.frameOn(change.bone.index, {change.position, change.rotation}));
        } else {
            pose::writeSlot(pose_.locals, own.joint, pose::readSlot(pose_.layout.rest.data(), own.joint));
        }
        pose_.composeBelow(own.joint);
    }
}

} // namespace sinew::ik
