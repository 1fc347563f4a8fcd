// How a Controller's voice carries the character.

#include <sinew/motion/controller.h>

namespace sinew::motion {
namespace {

using project::Displacement;

/// At the usual halflife. Faster than these, no stepping could follow.
constexpr double fastestTurn = 150.0 * degree;
constexpr double fastestSpin = 125.0 * degree;

/// What the clips of `mix` travel while the voice goes on from `before`.
GroundMove travelOf(const Mix& mix, const Voice& before) {
    GroundMove sum;
    for (const Mix::Part& part : mix.parts()) {
        const Take& take = *part.take;
        if (!take.loops()) {
            return take.between(before.time, part.time);
        }
        if (take.role != Role::Idle) {
            const Flat travel =
                toward(take.angle) * (part.weight * take.speed * (part.time - take.timeAtPhase(before.phase)));
            sum = {sum.x + travel.x, sum.z + travel.y};
        }
    }
    return sum;
}

} // namespace

/// Where in its loop the feet are most as they stand, with one of them about to swing.
double Controller::phaseToSetOffIn(Flat pace) const {
    constexpr int phases = 24;
    const Stance now = shownStance();
    Voice going = own_.voice;
    going.pace = {pace};
    going.direction = headingOf(pace);
    std::pair best(std::numeric_limits<double>::infinity(), 0.0);
    for (int index = 0; index < phases; ++index) {
        going.phase = static_cast<double>(index) / phases;
        const Mix mix(repertoire_, going);
        const Stance stance = mix.stance();
        const std::size_t swings = glm::dot(flat(stance.feetRates[0] - stance.feetRates[1]), pace) > 0.0 ? 0 : 1;
        const auto missOf = [&](std::size_t foot) {
            return glm::length(flat(stance.feet[foot] - now.feet[foot])) / size();
        };
        // The foot on the inside of a turn steps first.
        const double outward = std::clamp(swings == 0 ? -error() : error(), 0.0, 1.0);
        best = std::min(
            best, {missOf(1 - swings) + 0.3 * missOf(swings) + 0.07 * outward + (mix.planted()[1 - swings] ? 0.0 : 0.2),
                   going.phase});
    }
    return best.second;
}

/// No faster loop than the gait's own plays, and one that lacks a direction gives way to a slower that has it.
double Controller::topSpeedToward(double direction) const {
    double top = 0.0;
    bool isCovered = false;
    for (const Level& level : set().levels) {
        const Level::Between between = level.around(direction, repertoire_.takes);
        top = isCovered ? std::lerp(level.speed, top, ramp(8.0 * degree, 35.0 * degree, between.miss())) : level.speed;
        isCovered = isCovered || between.isCovered();
        if (level.gait == own_.stick.gait) {
            break;
        }
    }
    return top;
}

void Controller::advancePace(double seconds) {
    Voice& voice = own_.voice;
    const Stick& stick = own_.stick;
    const bool followsGame = locomotion_.displacement == Displacement::Data && stick.hasGameVelocity != 0 && isPushed();
    const double wanted = glm::length(followsGame ? stick.gameVelocity : wantedVelocity());
    const double direction = stick.strafes != 0 ? wrapped(stick.heading - heading_) : 0.0;
    const double top = topSpeedToward(direction);
    const double slowing =
        stick.strafes != 0 ? 1.0 : 1.0 - 0.6 * ramp(20.0 * degree, 150.0 * degree, std::abs(error()));
    const Flat goal = toward(direction) * std::min(wanted, top) * slowing;
    if (voice.pace.value == Flat(0.0) && goal != Flat(0.0)) {
        voice.phase = phaseToSetOffIn(goal);
    }
    const Flat was = voice.pace.value;
    voice.pace.advance(goal, paceHalflife(), seconds);
    if (top > 0.0) {
        // The spring's quickest moment would throw the limbs from one loop's pose to another's.
        const double slowest = set().levels.front().speed;
        const double pace = std::max({slowest, glm::length(was), 0.75 * glm::length(goal)});
        // A runner's foot is down too briefly to wait for.
        const double care = std::lerp(leeway(), 1.0, ramp(slowest, 2.0 * slowest, glm::length(goal)));
        const double quickest = 0.28 * care / paceHalflife() * (2.0 * pace - slowest);
        voice.pace.value = was + limited(voice.pace.value - was, quickest * seconds);
    }
    // It lands, so that one loop plays alone.
    if (glm::distance(voice.pace.value, goal) + 0.1 * glm::length(voice.pace.rate) < 2e-3 * size()) {
        voice.pace = {goal};
    }
    if (voice.pace.value != Flat(0.0)) {
        voice.direction = headingOf(voice.pace.value);
    }
    const double hurry =
        locomotion_.displacement == Displacement::Data && top > 0.0 ? glm::length(own_.velocity) / top : 1.0;
    voice.rate = std::clamp(hurry, 1.0, 1.3);
}

/// The turn that is added to the clips' own.
double Controller::steer(const GroundMove& own, double from, double seconds) {
    const Voice& voice = own_.voice;
    const double halflife = locomotion_.tuning.faceHalflife;
    const bool isStanding = speed() < 0.2 * size() && !isPushed();
    const double most = (isStanding ? fastestSpin : fastestTurn) * std::lerp(1.0, leeway(), 0.4) *
                        project::Tuning().faceHalflife / halflife;
    if (voice.mode == Mode::Cycle) {
        Spring<double> turn{0.0, own_.yawRate};
        turn.advance(error(), halflife, seconds);
        const bool lands = std::abs(error()) < 1e-3 * degree;
        return lands ? error() : std::clamp(turn.value, -most * seconds, most * seconds);
    }
    const Take& take = repertoire_.takes[voice.take];
    if (voice.mode == Mode::Shot) {
        const double lacking = wrapped(error() - take.between(from, std::max(take.exit, voice.time)).turn);
        const double left = 1.0 - take.progressAt(from);
        const double share = left > 1e-9 ? (take.progressAt(voice.time) - take.progressAt(from)) / left : 0.0;
        // A stop is bent only a little, and a spin follows.
        const double cap = (take.role == Role::Stop ? 0.2 : 1.0) * fastestTurn * seconds;
        return std::clamp(lacking * share, -cap, cap);
    }
    // The take has its own way of turning, so only what that will leave is made up.
    const double ahead = 0.7 * ramp(10.0 * degree, 60.0 * degree, std::abs(error()));
    const double lacking = wrapped(error() - own.turn - take.between(voice.time, voice.time + ahead).turn);
    const double cap = 0.8 * most * seconds * (isStanding && own_.state != LocomotionState::Spin ? 0.2 : 1.0);
    return std::clamp(lacking * (1.0 - std::exp(-seconds / (0.75 * halflife))), -cap, cap);
}

/// Blending and steering drag the foot that bears the weight. Past a little of that, the body gives way instead.
Flat Controller::relieveSupport(const Mix& before, const Mix& after, const GroundMove& move, const Stance& was,
                                double seconds) {
    const std::array<bool, 2> planted = after.planted();
    const std::array<bool, 2> wasPlanted = before.planted();
    std::uint32_t support = own_.support != none && planted[own_.support] ? own_.support : none;
    for (const std::uint32_t foot : {0U, 1U}) {
        support = planted[foot] && (support == none || !wasPlanted[foot]) ? foot : support;
    }
    const bool isGoing = own_.state != LocomotionState::Idle && own_.state != LocomotionState::Spin &&
                         (own_.voice.mode != Mode::Cycle || own_.voice.pace.value != Flat(0.0));
    if (std::exchange(own_.support, support) != support || !isGoing) {
        own_.strain = Flat(0.0);
    }
    if (support == none || !isGoing || !repertoire_.body.hasLegs()) {
        return giveWay(seconds);
    }
    Flat drag = flat(outOf(move, shownStance().feet[support]) - was.feet[support]);
    for (const Mix::Part& part : after.parts()) {
        const auto earlier = std::ranges::find(before.parts(), part.index, &Mix::Part::index);
        const double from = earlier != before.parts().end() ? earlier->time : part.time;
        const auto footAt = [&](double time) {
            return part.take->stanceAt(part.take->wrappedTime(time)).feet[support];
        };
        const GroundMove own =
            part.take->loops() ? part.take->between(0.0, part.time - from) : part.take->between(from, part.time);
        drag -= part.weight * flat(outOf(own, footAt(part.time)) - footAt(from));
    }
    own_.strain = turned(own_.strain + drag, -move.turn);
    return giveWay(seconds);
}

/// 1, or less while the supporting foot is being dragged faster than the body can give way.
double Controller::leeway() const {
    return 1.0 - 0.7 * ramp(0.015 * size(), 0.05 * size(), glm::length(own_.strain));
}

/// It gathers and loses speed as a body can, so that the character never jerks.
Flat Controller::giveWay(double seconds) {
    const double slack = 0.015 * size();
    constexpr double catchUpSeconds = 0.1;
    const double fastest = 0.6 * size();
    const double acceleration = 6.0 * size();
    const Flat wanted = limited((limited(own_.strain, slack) - own_.strain) / catchUpSeconds, fastest);
    own_.relief += limited(wanted - own_.relief, acceleration * seconds);
    own_.strain = limited(own_.strain + own_.relief * seconds, 0.1 * size());
    return own_.relief * seconds;
}

/// `extra` is what blends add to the clips' own `travel`. Once the stick has been held a while, none of it is sideways.
Flat Controller::aimTravel(Flat travel, Flat extra) const {
    const Voice& voice = own_.voice;
    const double settled = isPushed() ? ramp(1.1, 1.7, own_.stick.age) : 0.0;
    if (voice.mode == Mode::Cycle) {
        const Flat way = toward(voice.direction);
        return way * glm::length(travel) + glm::mix(extra, way * glm::dot(extra, way), settled);
    }
    // A strafe that no take has is slid, as a game must go where it is sent.
    const double widest = (own_.stick.strafes != 0 ? 180.0 : 20.0) * degree;
    const double wanted = wrapped(own_.stick.heading - heading_);
    const Flat sum = travel + glm::mix(extra, toward(wanted) * glm::dot(extra, toward(wanted)), settled);
    return turned(sum, settled * std::clamp(wrapped(wanted - headingOf(sum)), -widest, widest));
}

Flat Controller::followSimulation(Flat travel, double seconds) {
    constexpr double leash = 0.25;
    constexpr double catchUpSeconds = 0.5;
    constexpr double mostAside = 0.04; // Of the speed, so that the character never crabs.
    Simulation& simulation = own_.simulation;
    Flat ideal = turned(simulation.velocity.advance(wantedVelocity(), paceHalflife(), seconds), -heading_);
    simulation.heading.advance(simulation.heading.value + wrapped(own_.stick.goal - simulation.heading.value),
                               locomotion_.tuning.faceHalflife, seconds);
    if (locomotion_.displacement == Displacement::Data) {
        return own_.stick.hasGameVelocity != 0 ? turned(own_.stick.gameVelocity, -heading_) * seconds : ideal;
    }
    const bool isInLoop = own_.voice.mode == Mode::Cycle && isPushed() &&
                          (own_.state == LocomotionState::Move || own_.state == LocomotionState::Strafe);
    if (locomotion_.displacement == Displacement::Animation || !isInLoop) {
        simulation.lead = Flat(0.0);
        return travel;
    }
    const Flat lead = turned(simulation.lead, -heading_) + ideal - travel;
    const Flat way = toward(own_.voice.direction);
    const Flat pull = lead * std::min(seconds / catchUpSeconds, 1.0);
    const Flat along = way * glm::dot(pull, way);
    const Flat correction =
        limited(along + limited(pull - along, mostAside * glm::length(travel)), locomotion_.tuning.adjust * seconds);
    // The path that is followed is drawn from where the character is, so no old debt is paid off.
    simulation.lead = turned(limited((lead - correction) * std::exp(-seconds), leash * size()), heading_);
    return travel + correction;
}

void Controller::step(double seconds) {
    Voice& voice = own_.voice;
    const Voice before = voice;
    const Stance was = voice.mode == Mode::Action ? Stance() : shownStance();
    const double reach = own_.inertia.reach();
    if (voice.mode == Mode::Cycle) {
        advancePace(seconds);
    }
    const Voice paced = voice;
    advanceClocks(repertoire_, seconds, voice);
    own_.inertia.elapsed = std::min(own_.inertia.elapsed + seconds, own_.inertia.fade.duration);

    GroundMove move;
    if (voice.mode == Mode::Action) {
        move = stepAction(before.time, seconds);
    } else {
        const Mix mix(repertoire_, voice);
        const GroundMove own = travelOf(mix, paced);
        own_.clipVelocity = flat(own) / seconds;
        const double turn = own.turn + steer(own, before.time, seconds);
        Flat extra = own_.inertia.velocity * (own_.inertia.reach() - reach);
        extra += relieveSupport(Mix(repertoire_, before), mix, {own.x + extra.x, own.z + extra.y, turn}, was, seconds);
        const Flat travel = aimTravel(flat(own), extra);
        move = {travel.x, travel.y, turn};
    }
    const Flat travel = followSimulation(flat(move), seconds);
    own_.source.travel = {travel.x, travel.y, move.turn};
    own_.velocity = turned(travel, -move.turn) / seconds;
    own_.yawRate = move.turn / seconds;
    if (voice.mode == Mode::Cycle && own_.stick.strafes != 0) {
        // Travel keeps its way in the world while the body turns.
        voice.pace = {turned(voice.pace.value, -move.turn), turned(voice.pace.rate, -move.turn)};
    }
    heading_ += move.turn;
}

} // namespace sinew::motion
