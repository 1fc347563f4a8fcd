#include <sinew/character/compile.h>

#include <sinew/character/character_state.h>
#include <sinew/ik/compile_rig.h>
#include <sinew/layers/compile_layers.h>
#include <sinew/layers/compile_playback.h>

namespace sinew {
namespace {

/// Covers all that the indices in a character's memory refer to.
std::uint64_t fingerprintOf(const DefinitionData& data) {
    Hasher hasher;
    hasher.add(data.characterLayout.size);
    hasher.add(data.model->skeleton.joints.size());
    hasher.add(data.chart.transitions.size());
    hasher.add(data.chart.actions.size());
    for (const chart::State& state : data.chart.states) {
        hasher.addText(state.id);
        hasher.add(state.kind);
        hasher.add(state.parent);
    }
    for (const chart::Parameter& parameter : data.chart.parameters) {
        hasher.addText(parameter.name);
        hasher.add(parameter.initial.type());
    }
    for (const layers::Layer& layer : data.layerSet.layers) {
        hasher.addText(layer.name);
        hasher.addBytes(std::as_bytes(std::span(layer.animations)));
    }
    hasher.addBytes(std::as_bytes(std::span(data.layerSet.animationOfState)));
    for (const layers::Animation& animation : data.layerSet.animations) {
        hasher.add(animation.variants.size());
    }
    for (const std::size_t count : {data.model->clips.size(), data.layerSet.events.size(),
                                    data.layerSet.clipSets.size(), data.layerSet.offsetsPerLayer()}) {
        hasher.add(count);
    }
    hasher.addBytes(std::as_bytes(std::span(data.layerSet.smoothingOfParameter)));
    hasher.add(data.chart.program.hasReadings);
    for (const std::size_t count :
         {data.rig.chains.size(), data.rig.socketNames.size(), data.rig.sets.size(), data.rig.props.size(),
          data.rig.stateRules.size(), data.rig.springJoints.size(), data.rig.colliders.size()}) {
        hasher.add(count);
    }
    if (const motion::Repertoire* repertoire = data.locomotion.repertoire.get()) {
        hasher.add(repertoire->gaits.size());
        for (const motion::Take& take : repertoire->takes) {
            hasher.add(take.role);
            hasher.add(take.samples.size());
        }
        for (const motion::MoveSet& set : repertoire->sets) {
            hasher.add(set.idle);
        }
    }
    return hasher.digest()[0];
}

std::shared_ptr<const pose::ClipLibrary> clipLibraryFor(const rig::ModelPtr& model, const project::Project& project,
                                                        const pose::RootSetting& root, const Definition* previous) {
    const pose::ClipLibrary* old = previous != nullptr ? previous->data().clips.get() : nullptr;
    const bool isSameModel = old != nullptr && old->model() == model;
    pose::Tolerances tolerances = pose::tolerancesFor(*model, project, isSameModel ? &old->tolerances() : nullptr);
    if (isSameModel && old->rootSetting() == root && old->tolerances() == tolerances) {
        return previous->data().clips;
    }
    return std::make_shared<const pose::ClipLibrary>(model, old, root, std::move(tolerances));
}

} // namespace

DefinitionResult compileDefinition(rig::ModelPtr model, const project::Project& project, const Definition* previous) {
    DefinitionResult result;
    auto data = std::make_unique<DefinitionData>();
    data->model = std::move(model);
    data->project = project;
    data->root = toAffine(project::toModelSpace(project.space));
    data->clips = clipLibraryFor(data->model, project,
                                 {data->root, layers::findRootBone(project.playback, *data->model, result.diagnostics)},
                                 previous);
    if (project.machine) {
        data->chart = chart::compileChart(*project.machine, result.diagnostics, project::layerNames(project));
    }
    data->layerSet = layers::compileLayers(project, data->chart, *data->clips, result.diagnostics);
    data->rig = ik::compileRig(project, *data->model, data->chart, data->layerSet, result.diagnostics);
    data->locomotion =
        motion::compileLocomotion(project, data->model, data->root, data->clips->tolerances(),
                                  previous != nullptr ? &previous->data().locomotion : nullptr, result.diagnostics);
    if (project.controlBones == project::ControlBones::Shown &&
        std::ranges::any_of(data->model->skeleton.joints, &rig::Joint::isControl) &&
        !project::maskedBones(project).empty()) {
        addWarning(
            result.diagnostics, "controlBones",
            R"(a pack has no control bones, so its masks cover other bones than they do here. Set "controlBones" to "removed" to work on the rig that a game gets)");
    }
    if (!hasErrors(result.diagnostics)) {
        data->characterLayout = layOutCharacter(*data);
        data->fingerprint = fingerprintOf(*data);
        result.definition = std::make_shared<const Definition>(std::move(data));
    }
    return result;
}

} // namespace sinew
