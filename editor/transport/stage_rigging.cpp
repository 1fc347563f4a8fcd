#include <editor/transport/stage_rigging.h>

#include <sinew/character/capture.h>
#include <sinew/character/clip_solver.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

void hideProps(RiggedPose& rigged, std::optional<rig::PosedModel> unsolved,
               const std::function<bool(JointHandle)>& isVisible) {
    const rig::Model& model = *rigged.rigging.definition->data().model;
    rigged.rigging.joints = rigged.pose.joints;
    hideJoints(model, isVisible, rigged.pose);
    if (unsolved) {
        hideJoints(model, isVisible, *unsolved);
        rigged.rigging.unsolved = std::make_shared<const rig::PosedModel>(std::move(*unsolved));
    }
}

} // namespace

Affine StageRigging::spaceOf(JointHandle joint) const {
    return joint ? joints[joint.index] * toAffine(Transform{.scale = definition->data().rig.unitsPerMetre[joint.index]})
                 : Affine();
}

std::optional<Transform> StageRigging::socket(SocketSetHandle set, SocketHandle socket) const {
    const ik::Socket* found = definition->data().rig.socket(set.index, socket.index);
    if (found == nullptr) {
        return std::nullopt;
    }
    const Affine space = spaceOf({found->joint});
    return Transform{transformPoint(space, found->offset.position), decompose(space).rotation * found->offset.rotation};
}

RiggedPose riggedPose(const Character& character) {
    const Definition& definition = *character.definition();
    const Affine toWorld = toAffine(character.placement());
    RiggedPose rigged{capturePose(definition, character.pose(), toWorld),
                      {.definition = character.definition(),
                       .liveSockets = character.liveSockets(),
                       .heading = character.placement().heading}};
    std::optional<rig::PosedModel> unsolved;
    if (!definition.data().rig.chains.empty()) {
        // A second `finish` starts from the layers again, so this serves after a rebind or a seek as after a tick.
        Character bare = character;
        for (const ik::NamedChain& chain : definition.data().rig.chains) {
            rigged.rigging.chains.push_back(character.status(character.findChain(chain.name)));
            bare.removeChain(bare.findChain(chain.name));
        }
        bare.finish();
        unsolved = capturePose(definition, bare.pose(), toWorld);
    }
    hideProps(rigged, std::move(unsolved), [&](JointHandle joint) { return character.isVisible(joint); });
    return rigged;
}

rig::LocalPose localsOf(const PoseView& view, const rig::PosedModel& posed) {
    rig::LocalPose locals{{}, posed.morphWeights};
    for (JointHandle joint{0}; joint.index < posed.joints.size(); ++joint.index) {
        locals.joints.push_back(view.local(joint));
    }
    return locals;
}

RiggedPose riggedPose(const DefinitionPtr& definition, const rig::LocalPose& locals, rig::PosedModel posed,
                      const ClipMoment& moment) {
    const DefinitionData& data = definition->data();
    const SocketSetHandle live = moment.liveSockets ? moment.liveSockets : SocketSetHandle{data.rig.firstLiveSet};
    RiggedPose rigged{std::move(posed), {.definition = definition, .liveSockets = live}};
    const bool solves = moment.solvesChains && !data.rig.chains.empty();
    if (!solves && data.rig.props.empty()) {
        rigged.rigging.joints = rigged.pose.joints;
        return rigged;
    }
    ClipSolver clipSolver(definition);
    const ik::Solver solver = clipSolver.solver();
    solver.useSockets(live.index);
    const auto poseWith = [&](bool solvesChains) {
        rig::LocalPose changed = locals;
        clipSolver.apply(changed, moment.clip, moment.time, solvesChains);
        return rig::poseModel(*data.model, changed, data.root);
    };
    std::optional<rig::PosedModel> unsolved = solves ? std::optional(poseWith(false)) : std::nullopt;
    rigged.pose = poseWith(solves);
    for (const ik::ChainSlot& slot : solver.chainSlots().first(solves ? data.rig.chains.size() : 0)) {
        rigged.rigging.chains.push_back(slot.status);
    }
    hideProps(rigged, std::move(unsolved), [&](JointHandle joint) { return solver.isVisible(joint.index); });
    return rigged;
}

} // namespace sinew::editor
