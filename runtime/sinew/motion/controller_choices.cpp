// Which voice a Controller plays.

#include <sinew/motion/controller.h>

namespace sinew::motion {
namespace {

using enum LocomotionState;

constexpr double searchInterval = 0.1;
/// A smaller turn is steered.
constexpr double leastTurn = 35.0 * degree;
constexpr double leastSpin = 25.0 * degree;
/// A shot is given up when the stick moves by more.
constexpr double changeOfMind = 45.0 * degree;

} // namespace

void Choice::add(const Weighed& weighed) {
    if (count < best.size() || weighed.rank() < best.back().rank()) {
        count = std::min<std::uint32_t>(count + 1, best.size());
        best[count - 1] = weighed;
        for (std::size_t index = count - 1; index > 0 && best[index].rank() < best[index - 1].rank(); --index) {
            std::swap(best[index], best[index - 1]);
        }
    }
}

/// The shot is still far from its heading, or is a start that has turned and stepped, and is far slower than is asked.
bool Controller::loopsWouldAnswerSooner() const {
    const Take& take = repertoire_.takes[own_.voice.take];
    const double turn = std::abs(error());
    const bool dawdles = isPushed() && own_.stick.age > 1.3 && own_.stateAge > 1.0 && turn > 60.0 * degree;
    return dawdles || (own_.state == Start && turn < 30.0 * degree && speed() > 0.3 * size() &&
                       take.gait != own_.stick.gait && glm::length(wantedVelocity()) > 2.2 * take.speed);
}

bool Controller::goesOn() const {
    const Voice& voice = own_.voice;
    if (voice.mode == Mode::Action) {
        return actionGoesOn();
    }
    return voice.mode == Mode::Shot && !loopsWouldAnswerSooner() && voice.set == set_ &&
           voice.time < repertoire_.takes[voice.take].exit && own_.stick.strafes == 0 &&
           isPushed() == (own_.state == Start || own_.state == Turn) &&
           (own_.state == Stop || std::abs(wrapped(own_.stick.goal - own_.shotGoal)) < changeOfMind);
}

void Controller::impose(const Decree& decree) {
    const auto& [voice, fade] = decree.beginning;
    const bool isFinite =
        std::isfinite(voice.time + voice.rate + voice.phase + voice.direction + glm::length(voice.pace.value) + fade);
    const bool exists =
        voice.mode == Mode::Cycle || (voice.mode != Mode::Action && voice.take < repertoire_.takes.size());
    if (decree.changesVoice == 0 || (isFinite && exists && voice.time >= 0.0 && voice.rate > 0.0 && fade >= 0.0)) {
        own_.decree = decree;
    }
}

void Controller::obey() {
    if (std::exchange(own_.decree.changesVoice, 0) != 0) {
        if (own_.voice.mode == Mode::Action) {
            endAction();
        }
        changeVoice(own_.decree.beginning.voice, own_.decree.beginning.fade);
        own_.shotGoal = own_.stick.goal;
    }
    setState(own_.decree.state);
    own_.untilSearch = isSearchDue() ? searchInterval : own_.untilSearch;
}

void Controller::decide() {
    if (own_.action.isPending != 0) {
        beginAction();
        return;
    }
    if (own_.decree.isSet != 0) {
        obey();
        return;
    }
    if (goesOn()) {
        return;
    }
    const Mode mode = own_.voice.mode;
    const bool hasLanded = mode == Mode::Shot && !isPushed() && (own_.state == Stop || own_.state == Spin) &&
                           own_.voice.time >= repertoire_.takes[own_.voice.take].exit;
    if (mode == Mode::Action) {
        endAction();
    }
    if (mode == Mode::Action || mode == Mode::Shot || own_.voice.set != set_) {
        own_.untilSearch = 0.0;
    }
    if (own_.stick.strafes != 0) {
        const bool isMoving = isPushed() || (mode == Mode::Match && speed() > 0.15 * size() && own_.stick.age < 2.5);
        !set().hasStrafes() && !set().database.isEmpty() && isMoving ? match() : enterCycle(speed());
        setState(Strafe);
    } else if (isPushed()) {
        const bool hasSetOff = own_.state == Start || own_.state == Move || own_.state == Turn;
        chooseWhilePushed(!hasSetOff && speed() < 0.5 * size());
    } else {
        chooseWhileReleased(hasLanded || mode == Mode::Action);
    }
    own_.untilSearch = isSearchDue() ? searchInterval : own_.untilSearch;
}

void Controller::chooseWhilePushed(bool isStanding) {
    const double turn = std::abs(error());
    const bool isMatching = own_.voice.mode == Mode::Match;
    // A turn that began later would answer the stick too slowly.
    const bool isFresh = own_.stick.age < 0.35;
    if (isStanding ? tryShot(Role::Start, Start)
                   : turn > leastTurn && isFresh && isSearchDue() && tryShot(Role::Turn, Turn)) {
        return;
    }
    // Raw takes fill in for what the set lacks.
    const double wanted = glm::length(wantedVelocity());
    const bool isSettled = turn < 10.0 * degree && (speed() > 0.75 * wanted || own_.stick.age > 1.5);
    const bool matches = !set().database.isEmpty() && (set().levelOf(own_.stick.gait) == nullptr || isStanding ||
                                                       turn > leastTurn || (isMatching && !isSettled));
    matches ? match() : enterCycle(speed());
    if (isStanding) {
        setState(matches || turn > 60.0 * degree ? Start : Move);
    } else if (own_.state == Start || own_.state == Turn) {
        const bool isSlow = own_.state == Start && matches && speed() < 0.6 * wanted && own_.stateAge < 1.2;
        setState(turn > 15.0 * degree || isSlow ? own_.state : Move);
    } else {
        setState(turn > 60.0 * degree ? Turn : Move);
    }
}

void Controller::chooseWhileReleased(bool hasJustLanded) {
    constexpr double longestMatch = 2.5; // Takes that cannot do it by then never will.
    const Mode mode = own_.voice.mode;
    const double turn = std::abs(error());
    const bool hasDatabase = !set().database.isEmpty();
    const bool isStill = mode == Mode::Cycle
                             ? glm::length(own_.voice.pace.value) < 0.03 * size()
                             : hasJustLanded || repertoire_.takes[own_.voice.take].isStillAt(own_.voice.time, size());
    if (!isStill && own_.state != Spin) {
        if (isSearchDue() && speed() > 0.4 * size() && tryShot(Role::Stop, Stop)) {
            return;
        }
        // Takes with no stop in them would go on replaying their slowest moment.
        const bool creeps = own_.stateAge > 0.8 && own_.voiceAge < 0.05 && speed() < 0.25 * size();
        const bool matches = hasDatabase && (mode == Mode::Match || (own_.state != Stop && speed() > 0.4 * size())) &&
                             (own_.state != Stop || (own_.stateAge < longestMatch && !creeps));
        matches ? match() : enterCycle(speed());
        setState(Stop);
        return;
    }
    const bool isFresh = own_.state != Spin || hasJustLanded || own_.stick.age == 0.0;
    if (turn > leastSpin && isFresh && tryShot(Role::Spin, Spin)) {
        return;
    }
    const bool matches = mode == Mode::Match && own_.state == Spin
                             ? (turn > 10.0 * degree || !isStill) && own_.stateAge < longestMatch
                             : set().database.hasSpins() && turn > leastSpin && isFresh;
    matches ? match() : enterCycle(0.0);
    setState(matches || turn > (own_.state == Spin ? 0.5 : 3.0) * degree ? Spin : Idle);
}

Weighed Controller::weigh(std::uint32_t index, const Stance& now) const {
    constexpr double costOfHalfTurn = 1.5;
    const Take& take = repertoire_.takes[index];
    const double miss = std::abs(wrapped(error() - take.angle));
    Weighed best{index, Refusal::Speed};
    best.angleCost = costOfHalfTurn * miss / std::numbers::pi;
    // A straight start can be bent further than a turn, which has a shape of its own.
    const double mostMiss = take.role == Role::Start
                                ? 100.0 * degree
                                : std::clamp(0.55 * std::abs(take.angle), 20.0 * degree, 60.0 * degree);
    if (take.role != Role::Stop && miss > mostMiss) {
        best.refusal = Refusal::Angle;
        return best;
    }
    if (take.role == Role::Start) {
        const double wanted = std::max(glm::length(wantedVelocity()), 1e-6);
        const bool isOwn = take.gait == own_.stick.gait && own_.stick.push > 0.6;
        best.poseCost =
            isOwn ? 0.0
                  : 0.3 * std::abs(std::log(std::max(take.speed, 1e-3) / wanted)) + (take.gait == none ? 0.0 : 0.1);
        best.poseCost += take.stanceAt(0.0).distanceTo(now, size());
        best.refusal = isOwn || take.speed < 1.6 * wanted ? Refusal::None : Refusal::Speed;
        return best;
    }
    const double halting = glm::length(flat(predict(2.0)));
    for (std::size_t sample = 0; sample <= take.indexAt(take.lastEntry); ++sample) {
        const double time = take.timeOf(sample);
        const Stance own = take.stanceAt(time);
        if (take.role != Role::Spin && glm::distance(own.velocity, now.velocity) > 0.25 * size() + 0.35 * speed()) {
            continue;
        }
        Weighed entry{index, Refusal::None, time, best.angleCost, own.distanceTo(now, size())};
        if (take.role == Role::Stop) {
            entry.poseCost += 0.2 * std::abs(std::remainder(take.samples[sample].phase - phase(), 1.0));
            entry.distanceCost = 0.15 * std::abs(glm::length(flat(take.between(time, take.exit))) - halting) / size();
        } else {
            entry.distanceCost = 0.1 * (take.lastEntry - time);
        }
        // The feet come round to it within a step.
        const double mostPoseCost = 0.15 + 0.06 * speed() / size();
        entry.refusal = take.role != Role::Spin && entry.poseCost > mostPoseCost ? Refusal::Pose : Refusal::None;
        best = best.refusal == Refusal::Speed || entry.rank() < best.rank() ? entry : best;
    }
    return best;
}

bool Controller::tryShot(Role role, LocomotionState state) {
    const Stance now = stance();
    Choice choice{state};
    for (const std::uint32_t index : set().shots) {
        if (repertoire_.takes[index].role == role) {
            choice.add(weigh(index, now));
        }
    }
    own_.choice = choice.count > 0 ? choice : own_.choice;
    if (choice.count == 0 || choice.best.front().refusal != Refusal::None) {
        return false;
    }
    // A leisurely start, stop or turn is hurried a little, so that the character answers the stick.
    const double patience = role == Role::Stop ? 1.1 : 1.4;
    const Weighed& best = choice.best.front();
    const double length = repertoire_.takes[best.take].exit - best.time;
    changeVoice({.mode = Mode::Shot,
                 .take = best.take,
                 .time = best.time,
                 .rate = role == Role::Spin ? 1.0 : std::clamp(length / patience, 1.0, 1.25)},
                blendOf(takeBlend));
    own_.shotGoal = own_.stick.goal;
    setState(state);
    own_.stateAge = 0.0;
    return true;
}

void Controller::enterCycle(double speed) {
    const Voice& voice = own_.voice;
    const bool isCycle =
        voice.mode == Mode::Cycle && (speed == 0.0 || voice.pace.value != Flat(0.0) || own_.clipVelocity != Flat(0.0));
    if (isCycle && voice.set == set_) {
        return;
    }
    const double top = set().levels.empty() ? 0.0 : set().levels.back().speed;
    Voice next = isCycle ? voice : Voice();
    next.set = set_;
    if (isCycle) {
        // Another set, in the same phase and as near to the same gait as it has.
        const double from = std::max(locomotion_.speeds[voice.set][own_.stick.gait], 1e-6);
        next.pace.value = limited(voice.pace.value * (locomotion_.speeds[set_][own_.stick.gait] / from), top);
    } else if (speed > 0.15 * size() && top > 0.0 && (isPushed() || voice.mode != Mode::Action)) {
        constexpr int phases = 32;
        const Stance now = stance();
        next.direction = own_.stick.strafes != 0 ? headingOf(now.velocity) : 0.0;
        next.pace.value = toward(next.direction) * std::min(speed, top);
        std::pair best(std::numeric_limits<double>::infinity(), 0.0);
        for (int index = 0; index < phases; ++index) {
            next.phase = static_cast<double>(index) / phases;
            best = std::min(best, {Mix(repertoire_, next).stance().distanceTo(now, size()), next.phase});
        }
        next.phase = best.second;
    }
    // Settling into the idle's stance is in no hurry.
    changeVoice(next, isCycle ? fade_ : blendOf(isPushed() ? takeBlend : settlingBlend));
}

} // namespace sinew::motion
