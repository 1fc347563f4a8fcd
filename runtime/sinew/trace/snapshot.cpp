#include <sinew/trace/snapshot.h>

#include <sinew/character/character_state.h>
#include <sinew/chart/memory_check.h>
#include <sinew/ik/chain_checks.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sinew::trace {
namespace {

/// Read as bytes, since a bool that is neither cannot be read as one.
bool areFlags(const std::same_as<bool> auto&... flags) {
    return ((*reinterpret_cast<const std::uint8_t*>(&flags) <= 1) && ...);
}

/// Small enough that their sums and products stay finite.
bool areTame(std::floating_point auto... numbers) {
    return ((std::abs(numbers) < 1e18) && ...);
}

/// The same for values that are doubles throughout.
bool areAllTame(const auto&... values) {
    const auto isTame = []<class Doubles>(const Doubles& value) {
        constexpr std::size_t bytes = sizeof(Doubles);
        std::array<double, bytes / sizeof(double)> numbers{};
        std::memcpy(numbers.data(), static_cast<const void*>(&value), bytes);
        return std::ranges::all_of(numbers, [](double number) { return areTame(number); });
    };
    return (isTame(values) && ...);
}

bool isNoneOrIn(std::uint32_t index, const auto& list) {
    return index == chart::none || index < list.size();
}

bool isSoundFade(const layers::Fade& fade) {
    return fade.duration >= 0.0 && fade.easing <= Easing::EaseInOut && areFlags(fade.warp, fade.inertialize, fade.sync);
}

/// Checks each part before anything that reads by it.
class SnapshotCheck {
public:
    explicit SnapshotCheck(const Character& character) : state_(character) {}

    bool passes() const {
        return hasSoundMachine() && hasSoundHeader() && hasSoundLayers() && hasSoundLogs() && hasSoundSolver() &&
               (!data_.locomotion || (hasSoundController() && hasSoundLegs()));
    }

private:
    bool isClip(std::uint32_t clip) const { return clip < data_.model->clips.size(); }

    bool hasSoundMachine() const {
        if (!data_.hasMachine()) {
            return state_.header().finishedActions == 0;
        }
        const chart::Header& header = state_.machineMemory().header();
        return chart::isSoundMemory(data_.chart, {data_.chart, reinterpret_cast<const std::byte*>(&header)}) &&
               state_.header().finishedActions <= header.actionCount;
    }

    bool hasSoundHeader() const {
        const CharacterHeader& own = state_.header();
        const auto isOnAJoint = [&](const JointOverride& each) {
            return each.joint < data_.model->skeleton.joints.size();
        };
        return own.period > 0 && areAllTame(own.time, own.placement, own.tickStart, own.stack.rootMotion) &&
               areFlags(own.stack.hasInputs, own.stack.hasEndedShots, own.stack.hasEndsToReport) &&
               isNoneOrIn(own.stack.clipSet, set_.clipSets) && isNoneOrIn(own.stack.parameterSet, set_.clipSets) &&
               own.overrideCount <= Character::maxJointOverrides &&
               std::all_of(state_.overrides(), state_.overrides() + own.overrideCount, isOnAJoint);
    }

    bool isSoundPlayback(const layers::Playback& own, std::size_t layer) const {
        if (!areFlags(own.isLive, own.isSilent, own.isFresh, own.startedBackwards) || !isSoundFade(own.fadeIn) ||
            !isSoundFade(own.fadeOut) || (own.fadeIn.inertialize && !set_.inertializes) ||
            own.source > layers::Source::Shot || own.progress > layers::Progress::Ended ||
            !isNoneOrIn(own.animation, set_.animations) || !isNoneOrIn(own.cameFrom, set_.animations) ||
            !isNoneOrIn(own.transition, data_.chart.transitions) || own.fadeElapsed < 0.0 ||
            !areTame(own.phase, own.ownClock, own.cycles, own.fadeElapsed)) {
            return false;
        }
        if (own.isEmpty()) {
            return !own.isLive;
        }
        if (own.source == layers::Source::State) {
            const layers::Animation& animation = set_.animations[own.animation];
            return animation.layer == layer && own.animation != set_.layers[layer].played &&
                   own.variant < std::max<std::size_t>(animation.variants.size(), 1);
        }
        return own.animation == set_.layers[layer].played && own.variant <= set_.clipSets.size() &&
               isClip(own.played.clip) && own.played.start >= 0.0 && own.played.end >= 0.0 &&
               areTame(own.played.start, own.played.speed, own.played.weight);
    }

    bool hasSoundLayers() const {
        for (std::size_t layer = 0; layer < set_.layers.size(); ++layer) {
            const layers::LayerState& own = state_.layers()[layer];
            const auto isSound = [&](const layers::Playback& each) { return isSoundPlayback(each, layer); };
            if (own.count == 0 || own.count > own.stack.size() || !areTame(own.heldAtStart) ||
                !std::ranges::all_of(own.stack, isSound) || !std::ranges::all_of(own.hidden, isSound)) {
                return false;
            }
            for (const layers::Source source : {layers::Source::State, layers::Source::Loop, layers::Source::Shot}) {
                if (const layers::Playback* live = own.live(source);
                    live != nullptr && (live->isEmpty() || live->source != source)) {
                    return false;
                }
            }
        }
        return std::all_of(state_.springs(), state_.springs() + set_.smoothings.size(),
                           [](const layers::Spring& spring) { return areAllTame(spring); });
    }

    bool hasSoundLogs() const {
        const layers::PlayLog& plays = state_.plays();
        if (plays.count > plays.entries.size() || std::uint64_t{plays.pending} + plays.reported > plays.count) {
            return false;
        }
        const auto isFired = [&](const FiredEvent& each) {
            return each.event.index < set_.events.size() && each.layer.index < set_.layers.size() &&
                   each.edge <= EventEdge::End && areTame(each.weight, each.delay);
        };
        const auto isOpen = [&](const layers::OpenRange& each) {
            return each.event < set_.events.size() && each.animation < set_.animations.size() && areFlags(each.isKept);
        };
        layers::EventLog* log = state_.events();
        return log == nullptr ||
               (log->openCount <= log->openRanges.size() &&
                std::uint64_t{log->firedCount} + log->openCount <= log->firedEvents.size() &&
                std::ranges::all_of(log->fired(), isFired) && std::ranges::all_of(log->open(), isOpen));
    }

    bool isSoundChain(const ik::ChainSlot& slot) const {
        const ik::Rig& rig = data_.rig;
        const Chain& own = slot.chain;
        const auto isHeld = [&](const ik::Anchoring::Hold& hold) {
            return isNoneOrIn(hold.grip.socket, rig.socketNames) && isNoneOrIn(hold.grip.donor, rig.sets) &&
                   isNoneOrIn(hold.grip.live, rig.sets) && areTame(hold.weight, hold.velocity) &&
                   (hold.grip.socket == chart::none || own.type == ChainType::TwoBone);
        };
        if (slot.name.back() != 0 || !areFlags(own.enabled) || own.type > ChainType::LookAt ||
            std::max({own.target.source, own.pole.source, own.rotation.source}) > ChainSource::Node ||
            !isNoneOrIn(slot.projectChain, rig.chains) || !std::ranges::all_of(slot.anchoring.holds, isHeld)) {
            return false;
        }
        // Its numbers can move by a rounding as they are normalised again.
        const std::optional<Chain> sound = ik::soundChain(own, rig, data_.clips->layout().parents);
        const auto joints = [](const Chain& chain) {
            return std::tuple(chain.middle, chain.root, chain.anchor, chain.spread[0].joint, chain.spread[1].joint,
                              chain.spread[2].joint, chain.spread[3].joint);
        };
        return sound && joints(*sound) == joints(own);
    }

    bool hasSoundSolver() const {
        const ik::Solver solver = state_.solver();
        const ik::Rig& rig = data_.rig;
        for (std::uint32_t prop = 0; prop < rig.props.size(); ++prop) {
            const ik::PropState& own = solver.props()[prop];
            if (!ik::soundChange(own.change, rig.props[prop], rig) || !isNoneOrIn(own.stateRule, rig.stateRules) ||
                (own.stateRule != chart::none && rig.stateRules[own.stateRule].prop != prop)) {
                return false;
            }
        }
        const ik::SolverHeader& header = solver.header();
        const std::span<const ik::ChainSlot> all = solver.chainSlots();
        return isNoneOrIn(header.liveSet, rig.sets) && header.seconds >= 0.0F && areTame(header.seconds) &&
               header.chainCount <= all.size() &&
               std::ranges::all_of(std::span(header.order).first(header.chainCount),
                                   [&](std::size_t index) { return index < all.size() && !all[index].isFree(); }) &&
               std::ranges::all_of(all, [&](const ik::ChainSlot& slot) { return slot.isFree() || isSoundChain(slot); });
    }

    bool isSoundVoice(const motion::Voice& own) const {
        const motion::Repertoire& repertoire = *data_.locomotion.repertoire;
        const bool exists = own.mode == motion::Mode::Action ? isClip(own.take) : own.take < repertoire.takes.size();
        return own.mode <= motion::Mode::Action && (exists || own.mode == motion::Mode::Cycle) &&
               own.set < std::max<std::size_t>(repertoire.sets.size(), 1) && own.rate >= 0.0 &&
               areAllTame(own.time, own.rate, own.phase, own.direction, own.pace, own.centring);
    }

    bool hasSoundController() const {
        const motion::Repertoire& repertoire = *data_.locomotion.repertoire;
        const motion::ControllerState& own = state_.controllerState();
        const motion::Stick& stick = own.stick;
        const motion::Action& act = own.action;
        const auto isPlayed = [&](const layers::OuterClip& each) {
            return isClip(each.clip) && areTame(each.start, each.duration, each.from, each.to, each.weight);
        };
        const auto isWeighed = [&](const motion::Weighed& each) {
            return each.take < repertoire.takes.size() && each.refusal <= motion::Refusal::Pose;
        };
        const bool acts = act.isPending != 0 || own.voice.mode == motion::Mode::Action;
        return own.source.count <= own.source.all.size() && std::ranges::all_of(own.source.clips(), isPlayed) &&
               (own.isAwake == 0 || (own.source.count > 0 && data_.locomotion.hasTakes())) &&
               stick.gait < repertoire.gaits.size() && isSoundVoice(own.voice) && isSoundFade(own.inertia.fade) &&
               (own.decree.changesVoice == 0 || isSoundVoice(own.decree.beginning.voice)) &&
               (!acts || (isClip(act.clip) && act.rate > 0.0)) && own.choice.count <= own.choice.best.size() &&
               std::ranges::all_of(std::span(own.choice.best).first(own.choice.count), isWeighed) &&
               std::max({own.state, own.previous, own.choice.state, own.decree.state}) <= LocomotionState::Action &&
               isNoneOrIn(own.support, state_.legs().feet) && own.unknownClip.back() == 0 &&
               areAllTame(own.source.travel, stick.push, stick.heading, stick.goal, stick.gameVelocity, own.simulation,
                          own.inertia.elapsed, own.inertia.feet, own.inertia.feetRates, own.inertia.velocity,
                          act.direction, act.angle, act.at, act.rate, act.travel, act.turn, act.elapsed, own.shotGoal,
                          own.yawRate, own.velocity, own.clipVelocity, own.strain, own.relief);
    }

    bool hasSoundLegs() const {
        const motion::LegsState& own = state_.legs();
        return own.seconds >= 0.0 && areAllTame(own.seconds, own.velocity, own.clipVelocity);
    }

    CharacterState state_;
    const DefinitionData& data_ = state_.definition;
    const layers::LayerSet& set_ = data_.layerSet;
};

} // namespace

bool restoreUntrusted(Character& character, std::span<const std::byte> bytes) {
    Character trial = character;
    return trial.restore(bytes) && SnapshotCheck(trial).passes() && character.restore(bytes);
}

} // namespace sinew::trace
