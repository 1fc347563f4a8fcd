#include <sinew/character/character_state.h>

#include <sinew/pose/kernels.h>

namespace sinew {

CharacterLayout layOutCharacter(const DefinitionData& definition) {
    std::size_t size = sizeof(CharacterHeader);
    const auto reserve = [&](std::size_t bytes, std::size_t alignment) {
        const std::size_t offset = (size + alignment - 1) / alignment * alignment;
        size = offset + bytes;
        return offset;
    };
    const std::size_t layerCount = definition.layerSet.layers.size();
    const std::size_t poseBytes = definition.clips->layout().groupCount() * sizeof(pose::JointGroup);
    constexpr std::size_t line = CharacterLayout::alignment;
    return {.layers = reserve(layerCount * sizeof(layers::LayerState), alignof(layers::LayerState)),
            .machine = reserve(definition.chart.memoryBytes, alignof(double)),
            .locals = reserve(poseBytes, line),
            .models = reserve(definition.model->skeleton.joints.size() * sizeof(Affine), line),
            .overrides = reserve(Character::maxJointOverrides * sizeof(JointOverride), alignof(JointOverride)),
            .offsets = reserve(layerCount * poseBytes, line),
            .size = reserve(0, line)};
}

void CharacterState::clear() const {
    std::fill_n(memory_, layout().size, std::byte{0});
    header() = {.fingerprint = definition.fingerprint};
    std::ranges::fill(layers(), layers::LayerState());
    std::fill_n(overrides(), Character::maxJointOverrides, JointOverride());
}

void CharacterState::followMachine(layers::LayerStack::Fades fades) const {
    const chart::Interpreter status = machine();
    if (definition.hasMachine() &&
        (status.changeCount() != header().followedChanges || fades == layers::LayerStack::Fades::None)) {
        header().followedChanges = status.changeCount();
        layerStack(status).followMachine(fades);
    }
}

void CharacterState::passTime(double seconds) const {
    // The tick is cut at each timer, so that a state which one enters plays only for the time that is left.
    constexpr int mostCuts = 16;
    chart::Interpreter running = machine();
    followMachine(layers::LayerStack::Fades::AsAuthored);
    for (int cuts = 0; cuts == 0 || seconds > 0.0; ++cuts) {
        const double part = cuts < mostCuts ? running.timeBeforeTimer(seconds) : seconds;
        layerStack(running).advance(part);
        running.advance(part);
        followMachine(layers::LayerStack::Fades::AsAuthored);
        seconds -= part;
    }
}

void CharacterState::computePose() const {
    const chart::Interpreter status = machine();
    layerStack(status).pose();
    const pose::Layout& poseLayout = definition.clips->layout();
    pose::composeHierarchy(poseLayout, locals(), definition.root, 0, poseLayout.parents.size(), models());
}

void CharacterState::applyOverrides() const {
    for (JointOverride& entry : std::span(overrides(), header().overrideCount)) {
        const Transform posed = pose::readSlot(locals(), entry.joint);
        pose::writeSlot(locals(), entry.joint,
                        {glm::mix(posed.translation, entry.local.translation, entry.weight),
                         glm::normalize(glm::slerp(posed.rotation, entry.local.rotation, entry.weight)),
                         glm::mix(posed.scale, entry.local.scale, entry.weight)});
        pose::composeHierarchy(definition.clips->layout(), locals(), definition.root, entry.joint,
                               definition.model->skeleton.subtreeEnd(entry.joint), models());
        entry = {};
    }
    header().overrideCount = 0;
}

} // namespace sinew
