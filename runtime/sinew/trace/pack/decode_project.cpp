#include <sinew/trace/pack/decoder.h>

// Not in an unnamed namespace, where Decoder's templates could not find them.
namespace sinew::trace {

static project::Motion decode(Decoder& in, const schema::Motion& motion) {
    return {in.text(motion.clip()), in.text(motion.parameter()), in.list(motion.children()), motion.threshold(),
            motion.sync()};
}

static BoneMask decode(Decoder& in, const schema::BoneMask& mask) {
    return {in.list(mask.included()), in.list(mask.excluded())};
}

static project::ReferencePose decode(Decoder& in, const schema::ReferencePose& reference) {
    return {in.text(reference.clip()), reference.time()};
}

static project::Animation decode(Decoder& in, const schema::Animation& animation) {
    return {.motion = decode(in, *animation.motion()),
            .loop = animation.loop(),
            .speed = animation.speed(),
            .layer = in.text(animation.layer()),
            .weight = animation.weight(),
            .blendMode = in.choice<BlendMode::Additive>(animation.blend_mode()),
            .boneMask = in.optional(animation.bone_mask()),
            .crossfade = {animation.crossfade(), animation.warp()},
            .fadeOut = animation.fade_out(),
            .reference = in.optional(animation.reference())};
}

static Value decode(Decoder& in, const schema::Value& value) {
    const ValueType type = in.choice<ValueType::Text>(value.type());
    if (type == ValueType::Text) {
        return std::string_view(in.text(value.text()));
    }
    const double number = value.number().value_or(0.0);
    return type == ValueType::Null ? Value() : type == ValueType::Boolean ? Value(number != 0.0) : Value(number);
}

static project::NamedValue decode(Decoder& in, const schema::NamedValue& named) {
    return {in.text(named.name()), decode(in, *named.value())};
}

static project::Guard decode(Decoder& in, const schema::Guard& guard) {
    return {in.choice<project::Guard::Kind::StateIn>(guard.kind()), in.text(guard.text()), in.list(guard.operands())};
}

static project::NamedGuard decode(Decoder& in, const schema::NamedGuard& named) {
    return {in.text(named.name()), decode(in, *named.guard())};
}

static project::Assignment decode(Decoder& in, const schema::Assignment& assignment) {
    if (assignment.literal() != nullptr) {
        return {in.text(assignment.parameter()), decode(in, *assignment.literal())};
    }
    return {in.text(assignment.parameter()), in.text(assignment.expression())};
}

static project::Action decode(Decoder& in, const schema::Action& action) {
    return {in.choice<project::Action::Kind::Raise>(action.kind()), in.text(action.name()),
            in.list(action.assignments()), in.list(action.fields())};
}

static project::Transition decode(Decoder& in, const schema::Transition& transition) {
    return {.trigger = in.choice<project::Trigger::Done>(transition.trigger()),
            .event = in.text(transition.event()),
            .targets = in.list(transition.targets()),
            .guard = in.optional(transition.guard()),
            .actions = in.list(transition.actions()),
            .reenter = transition.reenter(),
            .description = in.text(transition.description()),
            .pointer = in.text(transition.pointer())};
}

static project::State decode(Decoder& in, const schema::State& state) {
    return {.key = in.text(state.key()),
            .animation = in.optional(state.animation()),
            .states = in.list(state.states()),
            .id = in.text(state.id()),
            .type = in.choice<project::StateType::DeepHistory>(state.type()),
            .initial = in.text(state.initial()),
            .initialActions = in.list(state.initial_actions()),
            .historyTargets = in.list(state.history_targets()),
            .entry = in.list(state.entry()),
            .exit = in.list(state.exit()),
            .transitions = in.list(state.transitions()),
            .tags = in.list(state.tags()),
            .description = in.text(state.description()),
            .pointer = in.text(state.pointer())};
}

static project::Machine decode(Decoder& in, const schema::Machine& machine) {
    return {decode(in, *machine.root()), in.list(machine.context()), in.list(machine.guards())};
}

project::Project decode(Decoder& in, const schema::Project& project) {
    return {.space = {project.scale(), in.choice<project::Axis::MinusZ>(project.up()),
                      in.choice<project::Axis::MinusZ>(project.forward())},
            .layers = in.list(project.layers()),
            .machine = in.optional(project.machine())};
}

} // namespace sinew::trace
