// Holds planted feet, fits them to the ground, and bends the legs to suit.

#include <sinew/motion/legs.h>

#include <sinew/ik/two_bone.h>

namespace sinew::motion {
namespace {

/// Metres, for an adult or anyone larger. A held foot slides rather than go further from its animated place.
constexpr double longestHold = 0.084;
constexpr double deepestToes = 0.01;
constexpr double stepLift = 0.02;
constexpr double stepSeconds = 0.22;
constexpr double releaseHalflife = 0.08;
constexpr double groundHalflife = 0.05;
constexpr double pelvisHalflife = 0.1;

double heightOn(const Ground& ground, glm::dvec3 point) {
    return ground.point.y - glm::dot(flat(ground.normal), flat(point - ground.point)) / ground.normal.y;
}

} // namespace

/// `drift` is how far the foot's pivot would have slid.
void Legs::followLock(std::size_t foot, Flat drift) {
    FootState& own = state_.feet[foot];
    const FootState& other = state_.feet[1 - foot];
    const double reach = longestHold * std::sqrt(std::min(body_.size, 1.0));
    const bool holds = locomotion_.locksFeet && own.isPlanted != 0 && own.hasGround != 0 && !going_.letsGo;
    const Flat before = own.offset.value;
    const Flat pull = -drift / seconds_;
    const bool isStanding =
        other.isLocked != 0 && !going_.setsOff && glm::length(going_.velocity.value_or(Flat(0.0))) < 0.25 * body_.size;
    if (holds && isStanding && own.stepLeft <= 0.0 && glm::length(before + pull * (0.5 * stepSeconds)) > 0.8 * reach &&
        glm::length(before) >= 0.9 * glm::length(other.offset.value)) {
        // It lands ahead of its place, to stay down for as long as the other foot will need.
        own.stepFrom = own.offset;
        own.stepTo = limited(-pull * (0.5 * stepSeconds), 0.9 * reach);
        own.stepLeft = stepSeconds;
    }
    own.isLocked = holds && own.stepLeft <= 0.0 ? 1 : 0;
    if (own.stepLeft > 0.0) {
        own.stepLeft = std::max(own.stepLeft - seconds_, 0.0);
        const double t = 1.0 - own.stepLeft / stepSeconds;
        own.offset.value = glm::mix(own.stepFrom.value, own.stepTo, ramp(0.0, 1.0, t)) +
                           stepSeconds * t * (1.0 - t) * (own.stepFrom.rate * (1.0 - t) - pull * t);
    } else if (holds) {
        own.offset.value -= drift;
    } else {
        own.offset.advance(Flat(0.0), releaseHalflife, seconds_);
        own.offset = glm::length(own.offset.value) + glm::length(own.offset.rate) < 1e-6 ? Spring<Flat>() : own.offset;
    }
    if (holds || own.stepLeft > 0.0 || glm::length(own.offset.value) > reach) {
        own.offset.value = limited(own.offset.value, reach);
        own.offset.rate = limited((own.offset.value - before) / seconds_, body_.size);
    }
}

void Legs::hold(std::size_t foot) {
    FootState& own = state_.feet[foot];
    Aim& aim = aims_[foot];
    const Leg& leg = body_.legs[foot];
    const glm::dvec3 lift(0.0, going_.height, 0.0);
    const glm::dvec3 ankle = outOf(going_.place, aim.ankle) + lift;
    const glm::dvec3 toes =
        outOf(going_.place, aim.ankle + glm::dvec3(aim.turn * (pose_.position(leg.toes) - pose_.position(leg.foot)))) +
        lift;
    const Flat ankleDrift = flat(ankle - std::exchange(own.ankle, ankle));
    const Flat toesDrift = flat(toes - std::exchange(own.toes, toes));
    if (state_.hasHistory != 0 && seconds_ > 0.0) {
        // A foot rolls over its heel and then its toes, and the one that it rolls over is the slower.
        const Flat drift = glm::length(ankleDrift) < glm::length(toesDrift) ? ankleDrift : toesDrift;
        const bool isDown = std::min(ankle.y, toes.y) - going_.height < body_.toesHeight + 0.05 * body_.size &&
                            glm::length(drift) < (own.isPlanted != 0 ? 0.5 : 0.25) * body_.size * seconds_;
        const double speed = glm::length(drift) / (body_.size * seconds_);
        const bool isMeant = going_.planted ? (*going_.planted)[foot] : isDown;
        // In a blend, a foot changes over only once the pose bears that out.
        const bool lags =
            going_.isBlending && (isMeant ? speed > 1.2 : speed < 0.7 && state_.feet[1 - foot].isPlanted == 0);
        own.isPlanted = lags ? own.isPlanted : isMeant ? 1 : 0;
        followLock(foot, drift);
    }
    const double arc = std::pow(std::sin(std::numbers::pi * own.stepLeft / stepSeconds), 2.0);
    aim.ankle += raised(turned(own.offset.value, -going_.place.turn), arc * stepLift * std::min(body_.size, 1.0));
    aim.isMoved = aim.isMoved || own.offset.value != Flat(0.0) || arc > 0.0;
}

/// Returns how far the pelvis is to rise. Heights are smoothed in the world, so a body that jumps up a stair shows no
/// jolt.
double Legs::fitToGround() {
    const double most = 0.5 * body_.size;
    const auto follow = [&](Spring<double>& height, double goal, double halflife) {
        height = state_.hasHistory != 0 ? height : Spring<double>{goal};
        height.advance(goal, halflife, seconds_);
        height.value = std::clamp(height.value, going_.height - most, going_.height + most);
        return height.value - going_.height;
    };
    // The lag of a spring would sink a body that climbs steadily.
    const auto leadOf = [&](const FootState& own, double halflife) {
        const Flat velocity = turned(going_.velocity.value_or(Flat(0.0)), going_.place.turn);
        return -glm::dot(flat(own.ground.normal), velocity) / own.ground.normal.y * 2.0 / layers::dampingOf(halflife);
    };
    double lowest = std::numeric_limits<double>::infinity();
    for (const std::size_t foot : bothFeet) {
        FootState& own = state_.feet[foot];
        Aim& aim = aims_[foot];
        const bool isFitted = own.hasGround != 0 && own.isReported != 0;
        const glm::dvec3 place = outOf(going_.place, aim.ankle);
        const double ground = isFitted ? heightOn(own.ground, place) : going_.height;
        lowest = std::min(lowest, ground + (isFitted ? leadOf(own, pelvisHalflife) : 0.0));
        // The slope under it is followed at once. Only a change of ground is smoothed.
        if (isFitted && state_.hasHistory != 0) {
            own.height.value += ground - heightOn(own.ground, own.fitted);
        } else if (own.hasGround == 0) {
            own.height.value += going_.height - own.fitted.y;
        }
        own.fitted = raised(flat(place), going_.height);
        const double rise = follow(own.height, ground, groundHalflife);
        const double share = state_.hasHistory != 0 ? 1.0 - std::exp(-seconds_ / groundHalflife) : 1.0;
        own.normal = glm::normalize(glm::mix(own.normal, isFitted ? own.ground.normal : glm::dvec3(0, 1, 0), share));
        const double clearance = pose_.position(body_.legs[foot].toes).y - body_.toesHeight;
        const glm::quat tilt = ik::arc({0, 1, 0}, into({.turn = going_.place.turn}, own.normal));
        aim.turn =
            ik::partOf(tilt, static_cast<float>(1.0 - ramp(0.05 * body_.size, 0.2 * body_.size, clearance))) * aim.turn;
        aim.ankle.y += rise;
        aim.isMoved = aim.isMoved || std::abs(rise) > 1e-6 || own.normal.y < 1.0 - 1e-9;
    }
    if (state_.feet[0].hasGround == 0 && state_.feet[1].hasGround == 0) {
        state_.pelvis.value += going_.height - state_.lastHeight;
    }
    state_.lastHeight = going_.height;
    return follow(state_.pelvis, lowest, pelvisHalflife);
}

/// A leg that is straight in the clip cannot reach further, so the pelvis gives.
double Legs::sagToReach(double drop) {
    constexpr double recovery = 0.25;
    double needed = 0.0;
    for (const std::size_t foot : bothFeet) {
        const Leg& leg = body_.legs[foot];
        const glm::vec3 hip = pose_.position(leg.thigh);
        const glm::vec3 knee = pose_.position(leg.shin);
        const glm::vec3 ankle = pose_.position(leg.foot);
        const double reach =
            std::max(0.99F * (glm::distance(hip, knee) + glm::distance(knee, ankle)), glm::distance(hip, ankle));
        const Flat away = flat(aims_[foot].ankle - glm::dvec3(hip));
        const double highest = aims_[foot].ankle.y + std::sqrt(std::max(reach * reach - glm::dot(away, away), 0.0));
        needed = aims_[foot].isMoved ? std::max(needed, hip.y - drop - highest) : needed;
    }
    // It sinks no faster than in a step, the clip's own fall included.
    const double height = pose_.position(body_.hips).y;
    const double fall = std::exchange(state_.hipsHeight, height) - height;
    const double room = std::max(0.15 * body_.size * seconds_ - std::max(fall, -0.002 * body_.size), 0.0);
    needed = std::min({needed, 0.06 * body_.size, state_.sag + room});
    state_.sag = std::max(needed, state_.sag * std::exp(-seconds_ / recovery));
    state_.sag = state_.sag < 1e-6 ? 0.0 : state_.sag;
    return state_.sag;
}

/// A knee that is nearly straight snaps when its ankle moves a few millimetres, so the ankle gives those up for a
/// moment.
glm::vec3 Legs::easeKnee(std::size_t foot) {
    const Leg& leg = body_.legs[foot];
    const glm::dvec3 hip = pose_.position(leg.thigh);
    const double thigh = glm::distance(hip, glm::dvec3(pose_.position(leg.shin)));
    const double shin = glm::distance(pose_.position(leg.shin), pose_.position(leg.foot));
    const auto bendAt = [&](double span) {
        return std::acos(std::clamp((span * span - thigh * thigh - shin * shin) / (2.0 * thigh * shin), -1.0, 1.0));
    };
    const double wanted = glm::distance(hip, aims_[foot].ankle);
    if (!std::isnormal(thigh * shin * wanted)) {
        return aims_[foot].ankle;
    }
    const double animated = bendAt(glm::distance(hip, glm::dvec3(pose_.position(leg.foot))));
    double& added = state_.feet[foot].bend;
    const double most = 120.0 * degree * seconds_;
    const double bend = std::max(animated + std::clamp(bendAt(wanted) - animated, added - most, added + most), 0.0);
    const double give = 0.02 * body_.size;
    const double span = std::clamp(std::sqrt(thigh * thigh + shin * shin + 2.0 * thigh * shin * std::cos(bend)),
                                   wanted - give, wanted + give);
    added = bendAt(span) - animated;
    added = std::abs(added) < 1e-6 ? 0.0 : added;
    return glm::mix(hip, aims_[foot].ankle, span / wanted);
}

void Legs::solve() {
    if (locomotion_.warp != project::Warp()) {
        warp();
    } else {
        aims_ = {Aim{pose_.position(body_.legs[0].foot)}, Aim{pose_.position(body_.legs[1].foot)}};
    }
    for (const std::size_t foot : bothFeet) {
        hold(foot);
    }
    double drop = locomotion_.fitsFeet ? -fitToGround() : 0.0;
    drop += sagToReach(drop);

    // A blend of two steps that are out of phase straightens the leg through the floor.
    const auto depthOf = [&](const Leg& leg) {
        return locomotion_.fitsFeet ? std::max(-pose_.position(leg.toes).y - deepestToes * body_.size, 0.0) : 0.0;
    };
    const std::array sunk{depthOf(body_.legs[0]), depthOf(body_.legs[1])};

    const bool drops = std::abs(drop) > 1e-6;
    if (const ik::IntoJoint intoParent(pose_.above(body_.hips)); drops && intoParent) {
        Transform hips = pose::readSlot(pose_.locals, body_.hips);
        hips.translation += intoParent(glm::vec3(0.0, -drop, 0.0));
        pose::writeSlot(pose_.locals, body_.hips, hips);
        pose_.composeBelow(body_.hips);
    }
    for (const std::size_t foot : bothFeet) {
        const Leg& leg = body_.legs[foot];
        const Aim& aim = aims_[foot];
        if (aim.isMoved || drops || state_.feet[foot].bend != 0.0 || sunk[foot] > 0.0) {
            const glm::vec3 ankle = state_.hasHistory != 0 ? easeKnee(foot) : glm::vec3(aim.ankle);
            ik::solveLimb(pose_, {leg.thigh, leg.shin, leg.foot},
                          {.target = ankle + glm::vec3(0.0, sunk[foot], 0.0),
                           .rotation = aim.turn == ik::noTurn ? std::nullopt
                                                              : std::optional(aim.turn * pose_.rotation(leg.foot))});
        }
    }
    state_.seconds = 0.0;
    state_.hasHistory = 1;
}

} // namespace sinew::motion
