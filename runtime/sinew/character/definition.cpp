#include <sinew/definition.h>

#include <sinew/character/definition_data.h>
#include <sinew/layers/layer_stack.h>

#include <functional>

namespace sinew {
namespace {

template <class Wanted, class Items, class Name = std::identity>
Wanted findByName(const Items& items, std::string_view name, Name nameOf = {}) {
    const auto found = std::ranges::find(items, name, nameOf);
    return found == items.end() ? Wanted() : Wanted{static_cast<std::uint32_t>(found - items.begin())};
}

template <class Items, class Name = std::identity>
std::string_view nameAt(const Items& items, std::uint32_t index, Name nameOf = {}) {
    return index < items.size() ? std::string_view(std::invoke(nameOf, items[index])) : std::string_view();
}

/// A mesh and a bone often share a name, so this looks past the joints that have no mesh.
const rig::MeshInstance* findInstance(const rig::Model& model, std::string_view meshJoint) {
    for (const std::size_t joint : model.skeleton.findAll(meshJoint)) {
        if (const rig::MeshInstance* instance = model.instanceOn(joint)) {
            return instance;
        }
    }
    return nullptr;
}

} // namespace

Definition::Definition(std::unique_ptr<const DefinitionData> data) : data_(std::move(data)) {}

Definition::~Definition() = default;

std::size_t Definition::jointCount() const {
    return data_->model->skeleton.joints.size();
}

JointHandle Definition::findJoint(std::string_view name) const {
    const std::vector<std::size_t> found = data_->model->skeleton.findAll(name);
    return found.empty() ? JointHandle() : JointHandle{static_cast<std::uint32_t>(found.front())};
}

JointHandle Definition::parent(JointHandle joint) const {
    const std::int32_t parent =
        joint.index < jointCount() ? data_->model->skeleton.joints[joint.index].parent : rig::absent;
    return parent == rig::absent ? JointHandle() : JointHandle{static_cast<std::uint32_t>(parent)};
}

std::string_view Definition::name(JointHandle joint) const {
    return nameAt(data_->model->skeleton.joints, joint.index, &rig::Joint::label);
}

std::size_t Definition::skinCount() const {
    return data_->model->skins.size();
}

SkinHandle Definition::findSkin(std::string_view meshJoint) const {
    const rig::MeshInstance* instance = findInstance(*data_->model, meshJoint);
    const bool isSkinned = instance != nullptr && instance->skin != rig::absent;
    return isSkinned ? SkinHandle{static_cast<std::uint32_t>(instance->skin)} : SkinHandle();
}

std::size_t Definition::skinSize(SkinHandle skin) const {
    return skin.index < skinCount() ? data_->model->skins[skin.index].joints.size() : 0;
}

bool Definition::usesDualQuaternions(std::string_view meshJoint) const {
    const rig::MeshInstance* instance = findInstance(*data_->model, meshJoint);
    return instance != nullptr && instance->usesDualQuaternions;
}

std::size_t Definition::morphCount() const {
    return data_->model->restMorphWeights.size();
}

MorphHandle Definition::findMorph(std::string_view meshJoint, std::string_view target) const {
    const rig::MeshInstance* instance = findInstance(*data_->model, meshJoint);
    if (instance == nullptr) {
        return {};
    }
    const auto inMesh = findByName<MorphHandle>(data_->model->meshes[instance->mesh].targetNames, target);
    return inMesh ? MorphHandle{instance->firstMorph + inMesh.index} : inMesh;
}

std::size_t Definition::clipCount() const {
    return data_->model->clips.size();
}

ClipHandle Definition::findClip(std::string_view name) const {
    return {static_cast<std::uint32_t>(data_->model->findClip(name).value_or(ClipHandle::none))};
}

std::string_view Definition::name(ClipHandle clip) const {
    return nameAt(data_->model->clips, clip.index, &rig::Clip::name);
}

double Definition::duration(ClipHandle clip) const {
    return clip.index < clipCount() ? data_->model->clips[clip.index].duration : 0.0;
}

void Definition::prepare(ClipHandle clip, bool forRootMotion) const {
    if (clip.index < clipCount()) {
        layers::prepareClip(data_->layerSet, *data_->clips, clip.index, forRootMotion);
    }
}

std::size_t Definition::clipEventCount() const {
    return data_->layerSet.events.size();
}

std::string_view Definition::name(ClipEventHandle event) const {
    return nameAt(data_->layerSet.events, event.index, &layers::ClipEvent::name);
}

ClipHandle Definition::clipOf(ClipEventHandle event) const {
    return event.index < clipEventCount() ? ClipHandle{data_->layerSet.events[event.index].clip} : ClipHandle();
}

Value Definition::value(ClipEventHandle event) const {
    return event.index < clipEventCount() ? data_->layerSet.events[event.index].value : Value();
}

std::size_t Definition::clipSetCount() const {
    return data_->layerSet.clipSets.size();
}

ClipSetHandle Definition::findClipSet(std::string_view name) const {
    return {data_->layerSet.findClipSet(name)};
}

std::string_view Definition::name(ClipSetHandle set) const {
    return nameAt(data_->layerSet.clipSets, set.index, &layers::ClipSet::name);
}

std::size_t Definition::layerCount() const {
    return data_->layerSet.layers.size();
}

LayerHandle Definition::findLayer(std::string_view name) const {
    return findByName<LayerHandle>(data_->layerSet.layers, name, &layers::Layer::name);
}

std::string_view Definition::name(LayerHandle layer) const {
    return nameAt(data_->layerSet.layers, layer.index, &layers::Layer::name);
}

std::size_t Definition::stateCount() const {
    return data_->chart.states.size();
}

StateHandle Definition::findState(std::string_view id) const {
    return {data_->chart.findState(id)};
}

std::string_view Definition::name(StateHandle state) const {
    return nameAt(data_->chart.states, state.index, &chart::State::id);
}

std::span<const std::string> Definition::tags(StateHandle state) const {
    return state.index < stateCount() ? data_->chart.states[state.index].tags : std::span<const std::string>();
}

std::size_t Definition::parameterCount() const {
    return data_->chart.parameters.size();
}

ParameterHandle Definition::findParameter(std::string_view name) const {
    return {data_->chart.findParameter(name)};
}

std::string_view Definition::name(ParameterHandle parameter) const {
    return nameAt(data_->chart.parameters, parameter.index, &chart::Parameter::name);
}

EventHandle Definition::findEvent(std::string_view name) const {
    return {data_->chart.findEvent(name)};
}

ActionHandle Definition::findAction(std::string_view name) const {
    return findByName<ActionHandle>(data_->chart.actions, name);
}

std::string_view Definition::name(ActionHandle action) const {
    return nameAt(data_->chart.actions, action.index);
}

} // namespace sinew
