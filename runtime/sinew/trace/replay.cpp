#include <sinew/trace/replay.h>

#include <sinew/character/character_state.h>

#include <fmt/format.h>

namespace sinew::trace {
namespace {

/// Tries the tick on a copy, and says what to impose if locomotion would not do as it did.
std::optional<motion::Decree> decreeFor(const TakeTick& tick, const Character& character, Character& trial) {
    if (!tick.locomotion || !character.definition()->data().locomotion.hasTakes()) {
        return std::nullopt;
    }
    trial = character;
    tape::Reader in(tick.calls);
    playCalls(in, trial);
    const motion::ControllerState& own = CharacterState(trial).controllerState();
    const auto isAsStored = [&](const motion::Voice& stored) {
        const motion::Voice& voice = own.begun.voice;
        return voice.mode == stored.mode && voice.take == stored.take &&
               std::abs(voice.time - stored.time) + std::abs(voice.phase - stored.phase) < 1e-3;
    };
    if (own.state == tick.locomotion && (visitOf(trial) != visitOf(character)) == tick.choice.has_value() &&
        (!tick.choice || isAsStored(tick.choice->beginning.voice))) {
        return std::nullopt;
    }
    return tick.choice.value_or(motion::Decree{.state = *tick.locomotion, .isSet = 1});
}

/// Holds a run against what a take stores.
class StoredRun {
public:
    explicit StoredRun(const Take& take) : take_(take) {}

    /// Call it for each tick in turn. A pose counts as different beyond `tolerance`.
    std::optional<Difference> compareTick(const Character& character, double tolerance) {
        const TakeTick& tick = take_.ticks[next_];
        outcome_ = {tick.states.value_or(outcome_.states), tick.events, tick.actions, tick.locomotion};
        std::optional<Difference> found = compare(outcome_, outcomeOf(character));
        const std::vector<rig::Joint>& joints = take_.definition->data().model->skeleton.joints;
        for (std::size_t probe = 0; probe < tick.probes.size() && !joints.empty(); ++probe) {
            const std::string& label = joints[probedJoint(next_, probe, joints.size()).index].label;
            const JointHandle joint = character.definition()->findJoint(label);
            const double drift =
                joint ? glm::distance(positionOf(character, joint), tick.place + glm::dvec3(tick.probes[probe])) : 0.0;
            if (drift > tolerance && !found) {
                found = {.kind = Difference::Kind::Pose,
                         .text =
                             fmt::format("the pose differs: {} is {:.1f} mm from where it was", label, 1000.0 * drift),
                         .bone = label};
            }
            if (drift > mostDrift) {
                mostDrift = drift;
                driftPlace = fmt::format("{} in tick {}", label, next_);
            }
        }
        ++next_;
        return found;
    }

    double mostDrift = 0.0;
    std::string driftPlace;

private:
    const Take& take_;
    std::size_t next_ = 0;
    Outcome outcome_;
};

} // namespace

Replay replay(const Take& take) {
    bool isExact = true;
    Character character = take.starts.at(0).character(take.definition, isExact);
    character.keepHistory(std::numeric_limits<double>::infinity());
    Replay result{CharacterState::historyOf(character)};
    Character trial = character;
    StoredRun stored(take);
    std::optional<Difference> first;
    for (std::size_t index = 0; index < take.ticks.size(); ++index) {
        if (const auto start = take.starts.find(index); start != take.starts.end() && index > 0) {
            const Character jumped = start->second.character(take.definition, isExact);
            character = jumped;
        }
        if (index > 0) {
            if (const std::optional<motion::Decree> decree = decreeFor(take.ticks[index], character, trial)) {
                CharacterState::impose(character, *decree);
            }
            if (tape::Reader in(take.ticks[index].calls); !playCalls(in, character).hasFinished) {
                addWarning(
                    result.warnings, {},
                    fmt::format("tick {} has a call that this Sinew does not know, so the take ends there", index));
                break;
            }
        }
        if (std::optional<Difference> found = stored.compareTick(character, std::numeric_limits<double>::infinity());
            found && !first) {
            first = {result.history->lastTick(), result.history->endTime(), found->kind, found->text};
        }
    }
    if (!take.isWhole) {
        addWarning(result.warnings, {},
                   fmt::format("the take was cut short or damaged, and plays up to tick {}", take.ticks.size() - 1));
    }
    if (!isExact) {
        addWarning(result.warnings, {},
                   "another release recorded it from the middle of a run, so its fades, timers and springs begin anew");
    }
    if (first) {
        addWarning(result.warnings, {}, "it does not play here as it was recorded; " + describe(*first));
    }
    // The rounding of a stored float is no drift.
    if (stored.mostDrift > 1e-5) {
        addWarning(result.warnings, {},
                   fmt::format("the pose drifts from the recorded one by up to {:.2f} mm, at {}",
                               1000.0 * stored.mostDrift, stored.driftPlace));
    }
    return result;
}

Check check(const Take& take, const DefinitionPtr& today, double tolerance) {
    const Replay played = replay(take);
    Check result{.expected = played.history, .warnings = played.warnings};
    result.today = simulateAgain(result.expected, today, {}, {}, Choices::Afresh);
    StoredRun stored(take);
    Player old(result.expected, 0);
    Player own(result.today, 0);
    for (bool hasTick = true; hasTick && !result.difference; hasTick = old.step() && own.step()) {
        const std::optional<Difference> ofStored = stored.compareTick(own.character(), tolerance);
        const std::optional<Difference> ofPose = comparePoses(old.character(), own.character(), tolerance);
        result.difference = ofPose && (!ofStored || ofStored->kind == Difference::Kind::Pose) ? ofPose : ofStored;
        if (result.difference) {
            result.difference->tick = own.tick();
            result.difference->time = own.time();
        }
    }
    return result;
}

} // namespace sinew::trace
