#include <sinew/trace/pack/decoder.h>

// Not in an unnamed namespace, where Decoder's templates could not find them.
namespace sinew::trace {

static project::Motion decode(Decoder& in, const schema::Motion& motion) {
    return {.clip = in.text(motion.clip()),
            .type = in.choice<project::TreeType::Direct>(motion.type()),
            .parameters = in.list(motion.parameters()),
            .matchesEvents = motion.matches_events(),
            .syncEvents = in.list(motion.sync_events()),
            .children = in.list(motion.children()),
            .position = {motion.x(), motion.y()},
            .weightParameter = in.text(motion.weight_parameter()),
            .sync = motion.sync()};
}

static BoneMask::Weight decode(Decoder& in, const schema::BoneWeight& weight) {
    return {in.text(weight.bone()), weight.weight()};
}

static BoneMask decode(Decoder& in, const schema::BoneMask& mask) {
    return {in.list(mask.included()), in.list(mask.excluded()), in.list(mask.weights())};
}

static project::Driven decode(Decoder& in, const schema::Driven& driven) {
    return {driven.factor(), in.text(driven.parameter())};
}

static project::Crossfade decode(Decoder& in, const schema::Crossfade& fade) {
    return {fade.duration(), fade.warp(), in.choice<Easing::EaseInOut>(fade.easing()), fade.inertialize(), fade.sync()};
}

static project::ReferencePose decode(Decoder& in, const schema::ReferencePose& reference) {
    return {in.text(reference.clip()), reference.time()};
}

static project::Animation decode(Decoder& in, const schema::Animation& animation) {
    return {.motion = decode(in, *animation.motion()),
            .loop = animation.loop(),
            .speed = decode(in, *animation.speed()),
            .layer = in.text(animation.layer()),
            .weight = decode(in, *animation.weight()),
            .blendMode = in.choice<BlendMode::Additive>(animation.blend_mode()),
            .boneMask = in.optional(animation.bone_mask()),
            .crossfade = decode(in, *animation.crossfade()),
            .fadeOut = animation.fade_out(),
            .reference = in.optional(animation.reference()),
            .inModelSpace = animation.in_model_space(),
            .offset = animation.offset(),
            .rootMotion = animation.root_motion(),
            .eventWeight = animation.event_weight(),
            .chainWeights = in.list(animation.chain_weights()),
            .locomotion =
                animation.plays_locomotion() ? std::optional(in.text(animation.locomotion_set())) : std::nullopt};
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
            .crossfade = in.optional(transition.crossfade()),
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
            .pointer = in.text(state.pointer()),
            .props = in.list(state.props())};
}

static project::Machine decode(Decoder& in, const schema::Machine& machine) {
    return {decode(in, *machine.root()), in.list(machine.context()), in.list(machine.guards())};
}

static project::LayerOptions decode(Decoder& in, const schema::LayerOptions& options) {
    return {in.text(options.layer()), decode(in, *options.weight()), in.optional(options.bone_mask()), options.mute(),
            options.solo()};
}

static project::ParameterOptions decode(Decoder& in, const schema::ParameterOptions& options) {
    return {in.text(options.parameter()), options.least(), options.most(), options.smoothing()};
}

rig::ClipEvent decode(Decoder& in, const schema::ClipEvent& event) {
    return {in.text(event.name()), event.time(), event.end(), decode(in, *event.value())};
}

static project::ClipEvents decode(Decoder& in, const schema::ClipEvents& events) {
    return {in.text(events.clip()), in.list(events.events())};
}

static project::ClipSet::Replacement decode(Decoder& in, const schema::Replacement& replacement) {
    return {in.text(replacement.clip()), in.text(replacement.with())};
}

static project::ClipSet decode(Decoder& in, const schema::ClipSet& set) {
    return {in.text(set.name()), in.list(set.replacements())};
}

static project::Compression decode(Decoder& /*in*/, const schema::Compression& compression) {
    return {compression.error(), compression.angle()};
}

static project::ClipCompression decode(Decoder& in, const schema::ClipCompression& own) {
    return {in.text(own.clip()), decode(in, *own.compression())};
}

static project::Playback decode(Decoder& in, const schema::Playback& playback) {
    return {in.list(playback.layers()),
            in.list(playback.parameters()),
            in.list(playback.clip_events()),
            playback.event_weight(),
            in.list(playback.clip_sets()),
            in.text(playback.clip_set()),
            in.text(playback.clip_set_parameter()),
            playback.clip_set_fade(),
            in.text(playback.root_bone()),
            in.optional(playback.compression()).value_or(project::Compression()),
            in.list(playback.clip_compression())};
}

project::Project decode(Decoder& in, const schema::Project& project) {
    return {.space = {project.scale(), in.choice<project::Axis::MinusZ>(project.up()),
                      in.choice<project::Axis::MinusZ>(project.forward())},
            .layers = in.list(project.layers()),
            .machine = in.optional(project.machine()),
            .playback = decode(in, *project.playback()),
            .rigging = in.optional(project.rigging()).value_or(project::Rigging()),
            .locomotion = in.optional(project.locomotion())};
}

} // namespace sinew::trace
