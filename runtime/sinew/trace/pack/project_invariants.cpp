#include <sinew/trace/pack/invariants.h>

#include <sinew/rig/soundness.h>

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

bool isSoundOffset(const project::Offset& offset) {
    return rig::isFinite(offset.position) && std::abs(glm::length(offset.rotation) - 1.0F) < 1e-3F;
}

bool areSoundShares(const std::vector<project::NamedShare>& shares) {
    return std::ranges::all_of(shares, [](const project::NamedShare& each) { return isWithin(each.share, 0.0, 1.0); });
}

bool areSoundRules(const std::vector<project::PropRule>& rules) {
    return std::ranges::all_of(rules, isSoundOffset, &project::PropRule::offset);
}

/// Compiling checks the numbers of chains and spans, as a game's own are checked.
bool isSoundRigging(const project::Rigging& rigging) {
    const auto isSoundSet = [](const project::SocketSet& set) {
        return std::ranges::all_of(set.points, isSoundOffset, &project::SocketPoint::offset);
    };
    const auto isSoundProp = [](const project::Prop& prop) {
        return isSoundOffset(prop.offset) && areSoundRules(prop.onEvents);
    };
    const auto isSoundCollider = [](const project::Collider& each) {
        return rig::isFinite(each.position) && rig::isFinite(each.end) && isWithin(each.radius, 0.0, 1e6);
    };
    const auto isSoundSpring = [](const project::SpringBones& each) {
        return isWithin(each.stiffness, 0.0, 1e6) && isWithin(each.damping, 0.0, 1e4) && rig::isFinite(each.gravity) &&
               isWithin(each.limit, 0.0, 180.0) && isWithin(each.radius, 0.0, 1e6) &&
               isWithin(each.tip.value_or(0.0), 0.0, 1e6);
    };
    return areDistinct(rigging.chains, &project::ChainEntry::name) &&
           std::ranges::all_of(rigging.chains, areSoundShares, &project::ChainEntry::spread) &&
           std::ranges::all_of(rigging.socketSets, isSoundSet) && std::ranges::all_of(rigging.props, isSoundProp) &&
           std::ranges::all_of(rigging.colliders, isSoundCollider) &&
           std::ranges::all_of(rigging.springs, isSoundSpring);
}

bool isSoundMove(const project::Move& move) {
    const auto isSoundSpan = [](const project::Window& span) {
        return std::isfinite(span.start) && isWithin(span.end, span.start);
    };
    const auto areSoundSpans = [&](const auto& spans) { return std::ranges::all_of(spans, isSoundSpan); };
    return (!move.window || isSoundSpan(*move.window)) && isWithin(move.speed.value_or(0.0), 0.0, 1e3) &&
           isWithin(move.angle.value_or(0.0), -720.0, 720.0) && isWithin(move.phase.value_or(0.0), 0.0, 1e6) &&
           (!move.contacts || std::ranges::all_of(*move.contacts, areSoundSpans));
}

bool isSoundLocomotion(const project::Locomotion& locomotion) {
    const auto isSoundSet = [](const project::MoveSet& set) {
        return (!set.idle || isSoundMove(*set.idle)) && std::ranges::all_of(set.gaits, isSoundMove) &&
               std::ranges::all_of(project::moveLists, [&](const auto& list) {
                   return std::ranges::all_of(set.*list.second, isSoundMove);
               });
    };
    const project::Tuning& tuning = locomotion.tuning;
    const auto& [stride, orientation, step] = locomotion.warp;
    return !locomotion.sets.empty() && std::ranges::all_of(locomotion.sets, isSoundSet) &&
           std::ranges::all_of(tuning.speeds, [](const auto& each) { return isWithin(each.speed, 0.0, 1e3); }) &&
           isWithin(tuning.blend, 0.0, 10.0) && isWithin(tuning.adjust, 0.0, 1e3) &&
           std::ranges::all_of(
               std::array{tuning.walkHalflife, tuning.runHalflife, tuning.faceHalflife, tuning.stopHalflife},
               [](double halflife) { return isWithin(halflife, 0.01, 10.0); }) &&
           isWithin(stride[0], 0.0, 3.0) && isWithin(stride[1], stride[0], 3.0) && isWithin(orientation, 0.0, 90.0) &&
           isWithin(step.stride, 0.0, 3.0) && isWithin(step.lift, 0.0, 5.0) && isWithin(step.pitch, -45.0, 45.0) &&
           isWithin(step.slope, -45.0, 45.0);
}

bool isSoundMotion(const project::Motion& motion, std::size_t depth) {
    using project::TreeType;
    const std::size_t axes = motion.type == TreeType::OneD ? 1 : motion.type == TreeType::TwoD ? 2 : 0;
    const auto isSoundChild = [&](const project::Motion& child) {
        return (axes != 0 || !child.weightParameter.empty()) && isSoundMotion(child, depth + 1);
    };
    return depth <= project::maxNesting && std::isfinite(motion.position[0]) && std::isfinite(motion.position[1]) &&
           (motion.children.empty() || motion.parameters.size() == axes) &&
           std::ranges::none_of(motion.parameters, &std::string::empty) &&
           std::ranges::all_of(motion.children, isSoundChild);
}

bool isSoundMask(const std::optional<BoneMask>& mask) {
    return !mask ||
           std::ranges::all_of(mask->weights, [](const auto& each) { return isWithin(each.weight, 0.0, 1.0); });
}

bool isSoundWeight(const project::Driven& weight) {
    return weight.parameter.empty() ? isWithin(weight.factor, 0.0, 1.0) : std::isfinite(weight.factor);
}

bool isSoundAnimation(const project::Animation& animation) {
    return isSoundMotion(animation.motion, 0) && std::isfinite(animation.speed.factor) &&
           isSoundWeight(animation.weight) && isSoundMask(animation.boneMask) &&
           isWithin(animation.crossfade.duration, 0.0) && isWithin(animation.fadeOut.value_or(0.0), 0.0) &&
           isWithin(animation.offset, 0.0) && isWithin(animation.eventWeight.value_or(0.0), 0.0, 1.0) &&
           (!animation.locomotion || animation.blendMode == BlendMode::Override) &&
           (!animation.reference || std::isfinite(animation.reference->time));
}

bool isSoundPlayback(const project::Playback& playback) {
    const auto isSoundLayer = [](const project::LayerOptions& options) {
        return isSoundWeight(options.weight) && isSoundMask(options.boneMask);
    };
    const auto isSoundCompression = [](const project::Compression& own) {
        return isWithin(own.error.value_or(0.0), 0.0, 1.0) && isWithin(own.angle.value_or(0.0), 0.0, 10.0);
    };
    const auto isSoundParameter = [](const project::ParameterOptions& options) {
        const double least = options.least.value_or(std::numeric_limits<double>::lowest());
        return std::isfinite(least) && isWithin(options.most.value_or(least), least) &&
               isWithin(options.smoothing, 0.0);
    };
    return std::ranges::all_of(playback.layers, isSoundLayer) &&
           std::ranges::all_of(playback.parameters, isSoundParameter) &&
           std::ranges::all_of(playback.clipEvents,
                               [&](const auto& clip) { return std::ranges::all_of(clip.events, rig::isSoundEvent); }) &&
           areDistinct(playback.parameters, &project::ParameterOptions::parameter) &&
           isSoundCompression(playback.compression) &&
           std::ranges::all_of(playback.clipCompression, isSoundCompression, &project::ClipCompression::compression) &&
           isWithin(playback.eventWeight, 0.0, 1.0) && isWithin(playback.clipSetFade, 0.0);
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
           (!transition.crossfade || isWithin(transition.crossfade->duration, 0.0)) &&
           (!transition.guard || isSoundGuard(*transition.guard)) && areSoundActions(transition.actions);
}

bool isSoundState(const project::State& state) {
    return !state.key.empty() && std::max(state.key.size(), state.id.size()) <= longestName &&
           (!state.animation ||
            (isSoundAnimation(*state.animation) && areSoundShares(state.animation->chainWeights))) &&
           areSoundRules(state.props) && areSoundActions(state.initialActions) && areSoundActions(state.entry) &&
           areSoundActions(state.exit) && std::ranges::all_of(state.transitions, isSoundTransition) &&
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
    if (!isSoundPlayback(project.playback)) {
        return "the options of a layer, a parameter or a clip are not valid";
    }
    if (!isSoundRigging(project.rigging)) {
        return "a chain, a socket, a prop or a spring is not valid";
    }
    if (project.locomotion && !isSoundLocomotion(*project.locomotion)) {
        return "a setting of locomotion is not valid";
    }
    return project.machine && !isSoundMachine(*project.machine) ? "the machine is not valid" : "";
}

} // namespace sinew::trace
