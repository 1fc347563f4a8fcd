#pragma once

#include <sinew/character.h>
#include <sinew/character/definition_data.h>
#include <sinew/layers/layer_stack.h>

namespace sinew {

/// The start of a character's memory. Like every part of it, it has no pointers and no padding.
struct CharacterHeader {
    std::uint64_t fingerprint = 0;
    double time = 0.0;
    Placement placement;
    glm::dvec3 tickStart{0.0}; ///< The position that this tick's travel is measured from.
    glm::dvec3 travel{0.0};
    std::uint32_t followedChanges = 0; ///< The machine's change count when the layers last followed it.
    std::uint32_t finishedActions = 0; ///< How many of the machine's actions belong to the tick that has finished.
    std::uint32_t overrideCount = 0;
    std::uint32_t isBetweenHalves = 0;
};

struct JointOverride {
    std::uint32_t joint = 0;
    float weight = 0.0F;
    Transform local;
};

static_assert(sizeof(CharacterHeader) == 112 && sizeof(JointOverride) == 48);

CharacterLayout layOutCharacter(const DefinitionData& definition);

/// The parts of a character's memory, by type.
class CharacterState {
public:
    explicit CharacterState(const Character& character)
        : definition(character.definition_->data()), memory_(character.memory_.get()) {}

    CharacterHeader& header() const { return *at<CharacterHeader>(0); }
    std::span<layers::LayerState> layers() const {
        return {at<layers::LayerState>(layout().layers), definition.layerSet.layers.size()};
    }
    /// With no machine in the definition, it has no memory and must not be run or read.
    chart::Interpreter machine() const { return {definition.chart, memory_ + layout().machine}; }
    pose::JointGroup* locals() const { return at<pose::JointGroup>(layout().locals); }
    Affine* models() const { return at<Affine>(layout().models); }
    JointOverride* overrides() const { return at<JointOverride>(layout().overrides); }
    pose::JointGroup* offsets() const { return at<pose::JointGroup>(layout().offsets); }

    layers::LayerStack layerStack(const chart::Status& status) const {
        return {definition.layerSet, *definition.clips, status, {layers().data(), offsets(), locals()}};
    }

    /// Back to before the start: the machine's memory zero, every layer empty.
    void clear() const;
    /// Lets the layers follow the machine, if it has changed since they last did.
    void followMachine(layers::LayerStack::Fades fades) const;
    /// Moves the machine's timers and the layers' clocks on together.
    void passTime(double seconds) const;
    /// Runs the layers' program and composes the hierarchy.
    void computePose() const;
    void applyOverrides() const;

    const DefinitionData& definition;

private:
    const CharacterLayout& layout() const { return definition.characterLayout; }

    template <class Part>
    Part* at(std::size_t offset) const {
        return reinterpret_cast<Part*>(memory_ + offset);
    }

    std::byte* memory_;
};

} // namespace sinew
