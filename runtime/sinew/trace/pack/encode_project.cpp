#include <sinew/trace/pack/encoder.h>

// Not in an unnamed namespace, where Encoder's templates could not find them.
namespace sinew::trace {

static flatbuffers::Offset<schema::Motion> encode(Encoder& out, const project::Motion& motion) {
    return out.table(schema::CreateMotion, std::tuple{out.text(motion.clip), out.text(motion.parameter),
                                                      out.list(motion.children), motion.threshold, motion.sync});
}

static auto encode(Encoder& out, const BoneMask& mask) {
    return out.table(schema::CreateBoneMask, std::tuple{out.list(mask.include), out.list(mask.exclude)});
}

static auto encode(Encoder& out, const project::ReferencePose& reference) {
    return out.table(schema::CreateReferencePose, std::tuple{out.text(reference.clip), reference.time});
}

static auto encode(Encoder& out, const project::Animation& animation) {
    return out.table(schema::CreateAnimation,
                     std::tuple{encode(out, animation.motion), animation.loop, animation.speed,
                                out.text(animation.layer), animation.weight,
                                static_cast<schema::BlendMode>(animation.blendMode), out.optional(animation.boneMask),
                                animation.crossfade.duration, animation.crossfade.warp, animation.fadeOut,
                                out.optional(animation.reference)});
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
                                out.list(transition.actions), transition.reenter, out.text(transition.description),
                                out.text(transition.pointer)});
}

static flatbuffers::Offset<schema::State> encode(Encoder& out, const project::State& state) {
    return out.table(schema::CreateState,
                     std::tuple{out.text(state.key), out.optional(state.animation), out.list(state.states),
                                out.text(state.id), static_cast<schema::StateType>(state.type), out.text(state.initial),
                                out.list(state.initialActions), out.list(state.historyTargets), out.list(state.entry),
                                out.list(state.exit), out.list(state.transitions), out.list(state.tags),
                                out.text(state.description), out.text(state.pointer)});
}

static auto encode(Encoder& out, const project::Machine& machine) {
    return out.table(schema::CreateMachine,
                     std::tuple{encode(out, machine.root), out.list(machine.context), out.list(machine.guards)});
}

flatbuffers::Offset<schema::Project> encode(Encoder& out, const project::Project& project) {
    return out.table(schema::CreateProject, std::tuple{project.space.scale, static_cast<schema::Axis>(project.space.up),
                                                       static_cast<schema::Axis>(project.space.forward),
                                                       out.list(project.layers), out.optional(project.machine)});
}

} // namespace sinew::trace
