#pragma once

#include <sinew/character.h>
#include <sinew/character/definition_data.h>
#include <sinew/character/history.h>
#include <sinew/ik/solver.h>
#include <sinew/layers/layer_stack.h>
#include <sinew/motion/controller.h>
#include <sinew/motion/legs.h>

#include <functional>

namespace sinew {

/// Raise it when any part of a character's bytes changes its meaning. Those of another version are then not restored.
constexpr std::uint32_t characterBytesVersion = 1;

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
    // Its Detail, which has padding.
    float leastBone = 0.0F;
    std::uint16_t period = 1;
    std::uint16_t phase = 0;
    std::uint32_t ticks = 0;
    std::uint16_t solves = 1;
    std::uint16_t isPosed = 0; ///< The pose is this tick's.
};

struct JointOverride {
    std::uint32_t joint = 0;
    float weight = 0.0F;
    Transform local;
};

static_assert(sizeof(CharacterHeader) == 160 && sizeof(JointOverride) == 48);

CharacterLayout layOutCharacter(const DefinitionData& definition);

/// The parts of a character's memory, by type.
class CharacterState {
public:
    explicit CharacterState(const Character& character)
        : definition(character.definition_->data()), memory_(character.memory_.get()),
          history_(character.history_.get()) {}

    /// Null if it keeps none.
    static std::shared_ptr<History>& historyOf(Character& character) { return character.history_; }
    static const std::shared_ptr<History>& historyOf(const Character& character) { return character.history_; }
    /// Has locomotion do that in the next tick.
    static void impose(Character& character, const motion::Decree& decree);

    CharacterHeader& header() const { return *at<CharacterHeader>(0); }
    std::span<layers::LayerState> layers() const {
        return {at<layers::LayerState>(layout().layers), definition.layerSet.layers.size()};
    }
    /// With no machine in the definition, it has no memory and must not be run or read.
    chart::Interpreter machine() const { return {definition.chart, memory_ + layout().machine}; }
    chart::Memory machineMemory() const { return {definition.chart, memory_ + layout().machine}; }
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

    [[gnu::always_inline]] layers::LayerStack layerStack() const {
        return {definition.layerSet,
                *definition.clips,
                machine(),
                {&header().stack, layers().data(), springs(), &plays(), events(), offsets(), locals(),
                 at<pose::JointGroup>(layout().size), at<layers::OuterSource>(layout().controller)}};
    }

    ik::Solver solver() const {
        return {{definition.rig, definition.clips->layout(), definition.root, locals(), models()},
                memory_ + layout().solver,
                memory_ + layout().size};
    }

    /// Only if the definition's locomotion `hasTakes`.
    /// `turn` is what this tick has turned the character by, and has not put in its placement yet.
    motion::Controller controller(double turn = 0.0) const;
    /// Only if the definition has locomotion.
    motion::LegsState& legs() const { return *at<motion::LegsState>(layout().legs); }
    motion::ControllerState& controllerState() const { return *at<motion::ControllerState>(layout().controller); }
    pose::JointGroup* controllerPoses() const {
        return offsets() + definition.layerSet.outerPose() * definition.clips->layout().groupCount();
    }

    /// Back to before the start: the machine's memory zero, every layer empty.
    void clear() const;
    /// Once the machine has started: the first clip set, and smoothed parameters at rest.
    void startLayers() const;
    /// Between ticks: lets the layers show what the inputs so far have led to.
    void catchUp() const;
    /// Tells the machine what the last tick's clips did, then moves its timers and the layers' clocks on together.
    void passTime(double seconds) const;
    /// The first half of a tick, but for the pose. `next` is null, or the character that ticks next.
    void advance(double dt, const Character* next) const;
    /// A crowd that outgrows the caches gains by writing its poses past them, since their lines need not be
    /// read first. `pose::finishStreaming` must follow before another thread reads them.
    enum class Caching : std::uint8_t { Keep, Bypass };
    static Caching cachingFor(std::span<const Character> crowd);
    void advanceAndPose(double dt, const Character* next = nullptr, Caching caching = Caching::Keep) const {
        advance(dt, next);
        if (isPoseDue()) {
            computePose(next, caching);
        }
    }
    bool isPoseDue() const { return header().period == 1 || (header().ticks + header().phase) % header().period == 0; }
    /// Whether `solve` would change the pose.
    bool needsSolving() const;
    /// Makes the stored poses that the layers' program reads.
    void poseLocomotion() const;
    /// Runs the layers' program and composes the hierarchy.
    void computePose(const Character* next = nullptr, Caching caching = Caching::Keep) const;
    void applyOverrides() const;
    /// The overrides, then warp, feet, props, chains and springs.
    /// `after` hears of the end of each.
    enum class Solved : std::uint8_t { Overrides, Legs, Chains, Springs };
    void solve(const std::function<void(Solved)>& after = {}) const;

    const DefinitionData& definition;

private:
    void follow(layers::LayerStack& stack) const;
    void beginTick(layers::LayerStack& stack) const;
    void passInSlices(layers::LayerStack& stack, double seconds) const;
    void sendClipEvents() const;
    void applyRootMotion() const;
    /// False if no layer shows it.
    bool wakeLocomotion() const;
    // In character_locomotion.cpp.
    void advanceLocomotion(const layers::LayerStack& stack, double turn, double seconds) const;
    void announceLocomotion() const;
    /// Brings its stored pose up to date for a fade to measure against. Asleep, that is the pose that it would wake in.
    void foreseeLocomotion(const layers::LayerStack& stack) const;
    void solveLegs(const layers::LayerStack& stack) const;
    const CharacterLayout& layout() const { return definition.characterLayout; }

    template <class Part>
    Part* at(std::size_t offset) const {
        return reinterpret_cast<Part*>(memory_ + offset);
    }

    std::byte* memory_;
    History* history_;
};

} // namespace sinew
