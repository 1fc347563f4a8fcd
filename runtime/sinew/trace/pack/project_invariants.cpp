#include <sinew/trace/pack/invariants.h>

#include <cmath>

namespace sinew::trace {
namespace {

/// Far above what a project can say. A state's id repeats the names of all that it is in.
constexpr std::size_t longestName = 4096;

bool isWithin(double number, double least, double most = std::numeric_limits<double>::max()) {
    return number >= least && number <= most;
}

bool areSoundValues(const std::vector<project::NamedValue>& values) {
    return areDistinct(values, &project::NamedValue::name) &&
           std::ranges::all_of(values,
                               [](const project::NamedValue& each) { return std::isfinite(each.value.number()); });
}

bool isSoundMotion(const project::Motion& motion, std::size_t depth) {
    return depth <= project::maxNesting && std::isfinite(motion.threshold) &&
           (motion.children.empty() || !motion.parameter.empty()) &&
           std::ranges::all_of(motion.children, [&](const auto& child) { return isSoundMotion(child, depth + 1); });
}

bool isSoundAnimation(const project::Animation& animation) {
    return isSoundMotion(animation.motion, 0) && std::isfinite(animation.speed) &&
           isWithin(animation.weight, 0.0, 1.0) && isWithin(animation.crossfade.duration, 0.0) &&
           isWithin(animation.fadeOut.value_or(0.0), 0.0) &&
           (!animation.reference || std::isfinite(animation.reference->time));
}

/// The chart's compiler limits their nesting, and that of states.
bool isSoundGuard(const project::Guard& guard) {
    using Kind = project::Guard::Kind;
    const bool isLeaf = guard.kind == Kind::Expression || guard.kind == Kind::StateIn;
    return guard.operands.empty() == isLeaf && (guard.kind != Kind::Not || guard.operands.size() == 1) &&
           std::ranges::all_of(guard.operands, isSoundGuard);
}

bool areSoundActions(const std::vector<project::Action>& actions) {
    const auto isSoundAssignment = [](const project::Assignment& assignment) {
        const auto* literal = std::get_if<Value>(&assignment.value);
        return literal == nullptr || std::isfinite(literal->number());
    };
    return std::ranges::all_of(actions, [&](const project::Action& action) {
        return (action.kind == project::Action::Kind::Assign || !action.name.empty()) &&
               areSoundValues(action.fields) && areDistinct(action.assignments, &project::Assignment::parameter) &&
               std::ranges::all_of(action.assignments, isSoundAssignment);
    });
}

bool isSoundTransition(const project::Transition& transition) {
    const bool needsEvent =
        transition.trigger == project::Trigger::Event || transition.trigger == project::Trigger::After;
    return transition.event.empty() != needsEvent && transition.event.size() <= longestName &&
           std::ranges::none_of(transition.targets, &std::string::empty) &&
           (!transition.guard || isSoundGuard(*transition.guard)) && areSoundActions(transition.actions);
}

bool isSoundState(const project::State& state) {
    return !state.key.empty() && std::max(state.key.size(), state.id.size()) <= longestName &&
           (!state.animation || isSoundAnimation(*state.animation)) && areSoundActions(state.initialActions) &&
           areSoundActions(state.entry) && areSoundActions(state.exit) &&
           std::ranges::all_of(state.transitions, isSoundTransition) &&
           areDistinct(state.states, &project::State::key) && std::ranges::all_of(state.states, isSoundState);
}

bool isSoundMachine(const project::Machine& machine) {
    return isSoundState(machine.root) && areSoundValues(machine.context) &&
           areDistinct(machine.guards, &project::NamedGuard::name) &&
           std::ranges::all_of(machine.guards, isSoundGuard, &project::NamedGuard::guard);
}

} // namespace

std::string brokenPromise(const project::Project& project) {
    const project::Space& space = project.space;
    if (!isWithin(space.scale, std::numeric_limits<float>::min(), std::numeric_limits<float>::max()) ||
        glm::dot(direction(space.up), direction(space.forward)) != 0.0F) {
        return "the scale or the axes are not valid";
    }
    return project.machine && !isSoundMachine(*project.machine) ? "the machine is not valid" : "";
}

} // namespace sinew::trace
