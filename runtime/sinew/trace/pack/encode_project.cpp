#include <sinew/trace/pack/encoder.h>

// Not in an unnamed namespace, where Encoder's templates could not find them.
namespace sinew::trace {

static flatbuffers::Offset<schema::Motion> encode(Encoder& out, const project::Motion& motion) {
    return out.table(schema::CreateMotion,
                     std::tuple{out.text(motion.clip), static_cast<schema::TreeType>(motion.type),
                                out.list(motion.parameters), motion.matchesEvents, out.list(motion.syncEvents),
                                out.list(motion.children), motion.position[0], motion.position[1],
                                out.text(motion.weightParameter), motion.sync});
}

static auto encode(Encoder& out, const BoneMask::Weight& weight) {
    return out.table(schema::CreateBoneWeight, std::tuple{out.text(weight.bone), weight.weight});
}

static auto encode(Encoder& out, const BoneMask& mask) {
    return out.table(schema::CreateBoneMask,
                     std::tuple{out.list(mask.include), out.list(mask.exclude), out.list(mask.weights)});
}

static auto encode(Encoder& out, const project::Driven& driven) {
    return out.table(schema::CreateDriven, std::tuple{driven.factor, out.text(driven.parameter)});
}

static auto encode(Encoder& out, const project::Crossfade& fade) {
    return out.table(
        schema::CreateCrossfade,
        std::tuple{fade.duration, fade.warp, static_cast<schema::Easing>(fade.easing), fade.inertialize, fade.sync});
}

static auto encode(Encoder& out, const project::ReferencePose& reference) {
    return out.table(schema::CreateReferencePose, std::tuple{out.text(reference.clip), reference.time});
}

static auto encode(Encoder& out, const project::Animation& animation) {
    return out.table(schema::CreateAnimation,
                     std::tuple{encode(out, animation.motion), animation.loop, encode(out, animation.speed),
                                out.text(animation.layer), encode(out, animation.weight),
                                static_cast<schema::BlendMode>(animation.blendMode), out.optional(animation.boneMask),
                                encode(out, animation.crossfade), animation.fadeOut, out.optional(animation.reference),
                                animation.inModelSpace, animation.offset, animation.rootMotion, animation.eventWeight,
                                out.list(animation.chainWeights), animation.locomotion.has_value(),
                                out.text(animation.locomotion.value_or(""))});
}

static auto encode(Encoder& out, const Value& value) {
    return out.table(schema::CreateValue, std::tuple{static_cast<schema::ValueType>(value.type()), value.number(),
                                                     out.text(std::string(value.text()))});
}

static auto encode(Encoder& out, const project::NamedValue& named) {
    return out.table(schema::CreateNamedValue, std::tuple{out.text(named.name), encode(out, named.value)});
}

static flatbuffers::Offset<schema::Guard> encode(Encoder& out, const project::Guard& guard) {
    return out.table(schema::CreateGuard, std::tuple{static_cast<schema::GuardKind>(guard.kind), out.text(guard.text),
                                                     out.list(guard.operands)});
}

static auto encode(Encoder& out, const project::NamedGuard& named) {
    return out.table(schema::CreateNamedGuard, std::tuple{out.text(named.name), encode(out, named.guard)});
}

static auto encode(Encoder& out, const project::Assignment& assignment) {
    const auto* expression = std::get_if<std::string>(&assignment.value);
    const auto* literal = std::get_if<Value>(&assignment.value);
    return out.table(schema::CreateAssignment,
                     std::tuple{out.text(assignment.parameter), expression != nullptr ? out.text(*expression) : 0,
                                literal != nullptr ? encode(out, *literal) : 0});
}

static auto encode(Encoder& out, const project::Action& action) {
    return out.table(schema::CreateAction,
                     std::tuple{static_cast<schema::ActionKind>(action.kind), out.text(action.name),
                                out.list(action.assignments), out.list(action.fields)});
}

static auto encode(Encoder& out, const project::Transition& transition) {
    return out.table(schema::CreateTransition,
                     std::tuple{static_cast<schema::Trigger>(transition.trigger), out.text(transition.event),
                                out.list(transition.targets), out.optional(transition.guard),
                                out.list(transition.actions), transition.reenter, out.optional(transition.crossfade),
                                out.text(transition.description), out.text(transition.pointer)});
}

static flatbuffers::Offset<schema::State> encode(Encoder& out, const project::State& state) {
    return out.table(schema::CreateState,
                     std::tuple{out.text(state.key), out.optional(state.animation), out.list(state.states),
                                out.text(state.id), static_cast<schema::StateType>(state.type), out.text(state.initial),
                                out.list(state.initialActions), out.list(state.historyTargets), out.list(state.entry),
                                out.list(state.exit), out.list(state.transitions), out.list(state.tags),
                                out.text(state.description), out.text(state.pointer), out.list(state.props)});
}

static auto encode(Encoder& out, const project::Machine& machine) {
    return out.table(schema::CreateMachine,
                     std::tuple{encode(out, machine.root), out.list(machine.context), out.list(machine.guards)});
}

static auto encode(Encoder& out, const project::LayerOptions& options) {
    return out.table(schema::CreateLayerOptions,
                     std::tuple{out.text(options.layer), encode(out, options.weight), out.optional(options.boneMask),
                                options.mute, options.solo});
}

static auto encode(Encoder& out, const project::ParameterOptions& options) {
    return out.table(schema::CreateParameterOptions,
                     std::tuple{out.text(options.parameter), options.least, options.most, options.smoothing});
}

flatbuffers::Offset<schema::ClipEvent> encode(Encoder& out, const rig::ClipEvent& event) {
    return out.table(schema::CreateClipEvent,
                     std::tuple{out.text(event.name), event.time, event.end, encode(out, event.value)});
}

static auto encode(Encoder& out, const project::ClipEvents& events) {
    return out.table(schema::CreateClipEvents, std::tuple{out.text(events.clip), out.list(events.events)});
}

static auto encode(Encoder& out, const project::ClipSet::Replacement& replacement) {
    return out.table(schema::CreateReplacement, std::tuple{out.text(replacement.clip), out.text(replacement.with)});
}

static auto encode(Encoder& out, const project::ClipSet& set) {
    return out.table(schema::CreateClipSet, std::tuple{out.text(set.name), out.list(set.replacements)});
}

static auto encode(Encoder& out, const project::Compression& compression) {
    return out.table(schema::CreateCompression, std::tuple{compression.error, compression.angle});
}

static auto encode(Encoder& out, const project::ClipCompression& own) {
    return out.table(schema::CreateClipCompression, std::tuple{out.text(own.clip), encode(out, own.compression)});
}

static auto encode(Encoder& out, const project::Playback& playback) {
    return out.table(schema::CreatePlayback,
                     std::tuple{out.list(playback.layers), out.list(playback.parameters), out.list(playback.clipEvents),
                                playback.eventWeight, out.list(playback.clipSets), out.text(playback.clipSet),
                                out.text(playback.clipSetParameter), playback.clipSetFade, out.text(playback.rootBone),
                                encode(out, playback.compression), out.list(playback.clipCompression)});
}

flatbuffers::Offset<schema::Project> encode(Encoder& out, const project::Project& project) {
    return out.table(schema::CreateProject,
                     std::tuple{project.space.scale, static_cast<schema::Axis>(project.space.up),
                                static_cast<schema::Axis>(project.space.forward), out.list(project.layers),
                                out.optional(project.machine), encode(out, project.playback),
                                encode(out, project.rigging), out.optional(project.locomotion)});
}

} // namespace sinew::trace
