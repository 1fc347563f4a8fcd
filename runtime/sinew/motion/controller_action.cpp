// A Controller's actions: any clip, played once over the stick's head.

#include <sinew/motion/controller.h>

namespace sinew::motion {

bool Controller::act(std::uint32_t clip, const ActOptions& options) {
    const double duration = repertoire_.body.model->clips[clip].duration;
    const double blend = locomotion_.tuning.blend;
    Action action{.clip = clip,
                  .isPending = 1,
                  .hasDirection = options.direction.degrees.has_value(),
                  .direction = options.direction.degrees.value_or(0.0) * degree,
                  .angle = options.angle.value_or(0.0) * degree,
                  .at = std::clamp(options.at, 0.0, duration),
                  .rate = options.rate,
                  .travel = options.travel,
                  .fade = options.fade.value_or(blend),
                  .out = options.out.value_or(blend),
                  .exit = std::min(options.exit.value_or(duration), duration),
                  .turnSeconds = std::max(options.turn, 1e-9)};
    const auto& [share, at, after] = action.travel;
    if (!std::isfinite(action.direction + action.angle + action.at + action.rate + share + at + after + action.fade +
                       action.out + action.exit + options.turn) ||
        action.rate <= 0.0 || std::min({action.fade, action.out, options.turn}) < 0.0) {
        return false;
    }
    clips_.compileWhole(clips_.inPlace(clip));
    if (const Flat travel = flat(travelOfAction(action, centringOf(clip), action.at, duration));
        !options.angle && glm::length(travel) > 0.01 * size()) {
        action.angle = headingOf(travel);
    }
    own_.action = action;
    return true;
}

/// A take that was recorded away from the origin faces wherever its actor did.
GroundMove Controller::centringOf(std::uint32_t clip) const {
    const Body& body = repertoire_.body;
    const auto jointOf = [&](std::uint32_t joint) {
        return body.jointAt(body.model->clips[clip], static_cast<std::int32_t>(joint == none ? body.hips : joint), 0.0);
    };
    const Flat hips = flat(jointOf(body.hips).position());
    const double facing = body.facing(jointOf(body.legs[0].thigh), jointOf(body.legs[1].thigh));
    const bool isTake = body.carrierOf(body.model->clips[clip]) == body.hips && !clips_.rootPath(clip).places.empty() &&
                        std::abs(facing) > 60.0 * degree;
    if (!body.hasLegs() || (glm::length(hips) < 0.4 * size() && !isTake)) {
        return {};
    }
    const GroundMove inPlace = clips_.rootPath(clip).at(0.0).to({hips.x, hips.y, facing});
    // An animator's clip that starts lying down, or leaning far over, is where it should be.
    return jointOf(body.hips).position().y > 0.4 * size() ? inPlace : GroundMove();
}

GroundMove Controller::travelOfAction(const Action& action, const GroundMove& centring, double from, double to) const {
    const pose::RootPath& path = clips_.rootPath(action.clip);
    const auto part = [&](double first, double last, double factor) {
        const GroundMove move = path.at(first).then(centring).to(path.at(last).then(centring));
        return GroundMove{move.x * factor, move.z * factor, move.turn};
    };
    const double change = std::clamp(action.travel.at, from, to);
    return part(from, change, action.travel.share).then(part(change, to, action.travel.after));
}

void Controller::beginAction() {
    Action& action = own_.action;
    action.isPending = 0;
    own_.strain = own_.relief = Flat(0.0);
    action.turn = action.hasDirection != 0 ? wrapped(action.direction - action.angle - heading_) : 0.0;
    changeVoice({.mode = Mode::Action,
                 .take = action.clip,
                 .time = action.at,
                 .rate = action.rate,
                 .centring = centringOf(action.clip)},
                action.fade);
    setState(LocomotionState::Action);
    own_.stateAge = 0.0;
}

bool Controller::actionGoesOn() const {
    const Voice& voice = own_.voice;
    if (voice.time >= repertoire_.body.model->clips[voice.take].duration && own_.action.elapsed > 0.0) {
        return false;
    }
    if (!isPushed() || voice.time < own_.action.exit - 1e-9) {
        return true;
    }
    if (std::abs(wrapped(own_.stick.heading - heading_)) <= 45.0 * degree) {
        return false;
    }
    double fits = 0.5 * size();
    for (const std::uint32_t index : set().shots) {
        const Take& take = repertoire_.takes[index];
        fits = take.role == Role::Start ? std::max(fits, take.speedAt(0.0) + 0.25 * size()) : fits;
    }
    return speed() > fits;
}

void Controller::endAction() {
    fade_ = own_.action.out;
    own_.simulation = {.velocity = {isPushed() ? turned(own_.clipVelocity, heading_) : Flat(0.0)},
                       .heading = {heading_}};
    if (!isPushed() && own_.stick.strafes == 0) {
        own_.stick.goal = heading_ + turnRemaining();
    }
    own_.stick.age = 0.0;
}

GroundMove Controller::stepAction(double from, double seconds) {
    Action& action = own_.action;
    const double unturned = turnRemaining();
    action.elapsed += seconds;
    const GroundMove own = travelOfAction(action, own_.voice.centring, from, own_.voice.time);
    own_.clipVelocity = flat(own) / seconds;
    // It travels the way that was asked from the first tick, while the body is still coming round.
    const Flat travel = turned(flat(own), unturned);
    return {travel.x, travel.y, own.turn + unturned - turnRemaining()};
}

Stance Controller::stanceOfAction() const {
    constexpr double step = 1.0 / 60.0;
    const Body& body = repertoire_.body;
    const Voice& voice = own_.voice;
    const auto footAt = [&](std::size_t foot, double time) {
        const Affine joint =
            body.jointAt(body.model->clips[voice.take], static_cast<std::int32_t>(body.legs[foot].foot), time);
        return into(clips_.rootPath(voice.take).at(time).then(voice.centring), joint.position());
    };
    Stance stance{.velocity = own_.clipVelocity};
    for (const std::size_t foot : bothFeet) {
        if (body.hasLegs()) {
            stance.feet[foot] = footAt(foot, voice.time);
            stance.feetRates[foot] = (stance.feet[foot] - footAt(foot, voice.time - step)) * (voice.rate / step);
        }
    }
    return stance;
}

} // namespace sinew::motion
