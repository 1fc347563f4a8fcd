#include <sinew/motion/controller.h>

#include <sinew/layers/clip_mix.h>

namespace sinew::motion {

void Controller::move(Flat direction, std::uint32_t gait, std::optional<double> face, bool strafes) {
    constexpr double deadZone = 1e-4;
    Stick& stick = own_.stick;
    const Stick before = stick;
    const double length = glm::length(direction);
    stick.push = length >= deadZone ? std::min(length, 1.0) : 0.0;
    stick.heading = isPushed() ? headingOf(direction) : stick.heading;
    stick.gait = gait < repertoire_.gaits.size() ? gait : stick.gait;
    stick.strafes = strafes ? 1 : 0;
    stick.goal = isPushed() && !strafes ? stick.heading : face.value_or(stick.goal);
    if (isPushed() != (before.push > 0.0) || stick.gait != before.gait || stick.strafes != before.strafes ||
        std::abs(wrapped(stick.heading - before.heading)) + std::abs(wrapped(stick.goal - before.goal)) >
            15.0 * degree) {
        stick.age = 0.0;
        own_.untilSearch = 0.0;
    }
}

void Controller::face(double heading) {
    const Stick& stick = own_.stick;
    move(toward(stick.heading) * stick.push, none, heading, stick.strafes != 0);
}

void Controller::followTurn(double angle) {
    if (!isPushed() && own_.stick.strafes == 0) {
        own_.stick.goal += angle;
        own_.shotGoal += angle;
    }
    own_.simulation.heading.value += angle;
}

void Controller::setState(LocomotionState state) {
    own_.stateAge = std::exchange(own_.state, state) == state ? own_.stateAge : 0.0;
}

Flat Controller::wantedVelocity() const {
    const Stick& stick = own_.stick;
    if (own_.voice.mode == Mode::Action) {
        return Flat(0.0);
    }
    const double speed = stick.push * locomotion_.speeds[set_][stick.gait];
    // A strafe that only a slower gait has goes at that one's pace, and the prediction must not promise more.
    const bool isHeldBack = stick.strafes != 0 && set().hasStrafes() && set().levelOf(stick.gait) != nullptr &&
                            locomotion_.displacement != project::Displacement::Data;
    const double share =
        isHeldBack ? topSpeedToward(wrapped(stick.heading - heading_)) / set().levelOf(stick.gait)->speed : 1.0;
    return toward(stick.heading) * speed * std::min(share, 1.0);
}

double Controller::paceHalflife() const {
    const project::Tuning& tuning = locomotion_.tuning;
    return !isPushed() || own_.voice.mode == Mode::Action ? tuning.stopHalflife
           : own_.stick.gait == walkGait.index            ? tuning.walkHalflife
                                                          : tuning.runHalflife;
}

void Controller::sleep() {
    if (own_.isAwake != 0) {
        own_.voice = {.set = own_.voice.set, .visit = own_.voice.visit + 1};
        own_.inertia = {};
        own_.isAwake = 0;
        own_.velocity = own_.clipVelocity = Flat(0.0);
        own_.yawRate = 0.0;
        own_.strain = own_.relief = Flat(0.0);
        own_.source.travel = {};
        setState(LocomotionState::Idle);
    }
    own_.action.isPending = 0;
    own_.simulation = {.heading = {heading_}};
    // A state's own root motion may turn the character meanwhile.
    own_.stick.goal = isPushed() || own_.stick.strafes != 0 ? own_.stick.goal : heading_;
}

void Controller::advance(std::uint32_t set, double fade, double speed, double seconds) {
    set_ = set;
    if (std::exchange(own_.isAwake, 1) == 0) {
        own_.voice.set = set;
        own_.simulation.heading.value = heading_;
        if (isPushed() && speed > 0.5 * size()) {
            own_.simulation.velocity.value = toward(heading_) * speed;
            enterCycle(speed);
            own_.clipVelocity = {0.0, speed};
            own_.inertia.velocity = Flat(0.0);
            setState(LocomotionState::Move);
        }
    }
    fade_ = set != own_.voice.set && fade > 0.0 ? fade : fade_;
    decide();
    const Voice before = own_.voice;
    own_.source.travel = {};
    if (seconds > 0.0) {
        step(seconds);
    }
    listClips(before);
    for (double* clock : {&own_.stateAge, &own_.voiceAge, &own_.stick.age, &own_.choice.age}) {
        *clock += seconds;
    }
    own_.untilSearch = std::max(own_.untilSearch - seconds, 0.0);
}

std::optional<std::array<bool, 2>> Controller::planted() const {
    return own_.voice.mode == Mode::Action ? std::nullopt : std::optional(Mix(repertoire_, own_.voice).planted());
}

double Controller::turnRemaining() const {
    const Voice& voice = own_.voice;
    if (voice.mode == Mode::Action) {
        return own_.action.turn * (1.0 - ramp(0.0, own_.action.turnSeconds, own_.action.elapsed));
    }
    if (voice.mode != Mode::Shot) {
        return error();
    }
    // Half a turn goes the way that the clip does.
    const Take& take = repertoire_.takes[voice.take];
    const double own = take.between(voice.time, std::max(voice.time, take.exit)).turn;
    return own + wrapped(error() - own);
}

double Controller::phase() const {
    const Voice& voice = own_.voice;
    return voice.mode == Mode::Cycle    ? layers::wrap(voice.phase)
           : voice.mode == Mode::Action ? 0.0
                                        : repertoire_.takes[voice.take].near(voice.time).phase;
}

std::optional<double> Controller::exitTime() const {
    const Voice& voice = own_.voice;
    if (voice.mode == Mode::Shot) {
        return repertoire_.takes[voice.take].start + repertoire_.takes[voice.take].exit;
    }
    return voice.mode == Mode::Action ? std::optional(own_.action.exit) : std::nullopt;
}

GroundMove Controller::predict(double seconds) const {
    Simulation later = own_.simulation;
    const Flat travel = later.velocity.advance(wantedVelocity(), paceHalflife(), seconds);
    later.heading.advance(later.heading.value + wrapped(own_.stick.goal - later.heading.value),
                          locomotion_.tuning.faceHalflife, seconds);
    return {travel.x, travel.y, later.heading.value};
}

} // namespace sinew::motion
