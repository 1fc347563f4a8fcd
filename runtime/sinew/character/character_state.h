#pragma once

#include <sinew/character.h>
#include <sinew/character/definition_data.h>
#include <sinew/ik/solver.h>
#include <sinew/layers/layer_stack.h>

namespace sinew {

/// The start of a character's memory. Like every part of it, it has no pointers and no padding.
struct CharacterHeader {
    std::uint64_t fingerprint = 0;
    double time = 0.0;
    Placement placement;
    glm::dvec3 tickStart{0.0}; ///< The position that this tick's travel is measured from.
    glm::dvec3 travel{0.0};
    layers::StackHeader stack;
    std::uint32_t finishedActions = 0; ///< How many of the machine's actions belong to the tick that has finished.
    std::uint16_t overrideCount = 0;
    std::uint8_t isBetweenHalves = 0;
    std::uint8_t usesSolver = 0; ///< It spares other characters from reading the solver's memory.
};

struct JointOverride {
    std::uint32_t joint = 0;
    float weight = 0.0F;
    Transform local;
};

static_assert(sizeof(CharacterHeader) == 144 && sizeof(JointOverride) == 48);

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
    layers::Spring* springs() const { return at<layers::Spring>(layout().springs); }
    layers::PlayLog& plays() const { return *at<layers::PlayLog>(layout().plays); }
    /// Null if no clip has events.
    layers::EventLog* events() const {
        return definition.layerSet.events.empty() ? nullptr : at<layers::EventLog>(layout().events);
    }

    layers::LayerStack layerStack() const {
        return {definition.layerSet,
                *definition.clips,
                machine(),
                {&header().stack, layers().data(), springs(), &plays(), events(), offsets(), locals(),
                 at<pose::JointGroup>(layout().size)}};
    }

    ik::Solver solver() const {
        return {{definition.rig, definition.clips->layout(), definition.root, locals(), models()},
                memory_ + layout().solver,
                memory_ + layout().size};
    }

    /// Back to before the start: the machine's memory zero, every layer empty.
    void clear() const;
    /// Once the machine has started: the first clip set, and smoothed parameters at rest.
    void startLayers() const;
    /// Between ticks: lets the layers show what the inputs so far have led to.
    void catchUp() const;
    /// Tells the machine what the last tick's clips did, then moves its timers and the layers' clocks on together.
    void passTime(double seconds) const;
    /// Runs the layers' program and composes the hierarchy.
    void computePose() const;
    void applyOverrides() const;
    /// The overrides, then props, chains and springs.
    void solve() const;

    const DefinitionData& definition;

private:
    void beginTick(layers::LayerStack& stack) const;
    void sendClipEvents() const;
    void applyRootMotion() const;
    const CharacterLayout& layout() const { return definition.characterLayout; }

    template <class Part>
    Part* at(std::size_t offset) const {
        return reinterpret_cast<Part*>(memory_ + offset);
    }

    std::byte* memory_;
};

} // namespace sinew
