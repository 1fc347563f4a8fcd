#include <editor/transport/drive_tracks.h>

#include <editor/transport/drive_body.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

constexpr std::size_t mostPathPoints = 500;
constexpr std::size_t mostFootprints = 60;

/// A runner leaves the ground, so that no foot is still.
bool walksOrStands(const LocomotionStatus& status, double size) {
    constexpr double fastestWalk = 2.2;
    return status.state != LocomotionState::Action && status.speed < fastestWalk * size &&
           (status.gait == walkGait || status.state == LocomotionState::Idle || status.state == LocomotionState::Spin);
}

} // namespace

void DriveTracks::startMeasuring() {
    slide_ = {};
    soles_ = {};
}

void DriveTracks::record(const Character& character, const DriveCourse& course, double seconds, bool isAfoot) {
    const Placement body = character.placement();
    now_ += seconds;
    if (path_.empty() || glm::distance(path_.back(), body.position) > 0.05 * course.size()) {
        path_.push_back(body.position);
        if (path_.size() > mostPathPoints) {
            path_.pop_front();
        }
    }
    const std::optional<LocomotionStatus> status = character.locomotion();
    double slowest = std::numeric_limits<double>::infinity();
    for (const Foot foot : {Foot::Left, Foot::Right}) {
        const std::optional<FootStatus> own = character.foot(foot);
        if (!own || !status || seconds <= 0.0) {
            return;
        }
        const auto side = static_cast<std::size_t>(foot);
        const motion::Leg& leg = character.definition()->data().locomotion.repertoire->body.legs[side];
        const auto placeOf = [&](std::uint32_t joint) {
            return motion::outOf({body.position.x, body.position.z, glm::radians(body.heading)},
                                 character.pose().model({joint}).position()) +
                   glm::dvec3(0.0, body.position.y, 0.0);
        };
        const Sole sole{placeOf(leg.foot), placeOf(leg.toes)};
        const std::optional<Sole> before = std::exchange(soles_[side], sole);
        if (!before) {
            continue;
        }
        const double slid = std::min(glm::length(overGround(sole.ankle - before->ankle)),
                                     glm::length(overGround(sole.toes - before->toes)));
        slowest = std::min(slowest, slid);
        // A planted foot that the lock has let go is taking a step to catch up.
        const bool isHeld = own->isLocked || !character.definition()->data().locomotion.locksFeet;
        if (own->isPlanted && isAfoot && (isHeld || status->state == LocomotionState::Action)) {
            press(foot, sole, body, course, {slid, seconds});
        } else if (Footprint* print = printUnder(foot)) {
            print->isDown = false;
        }
    }
    if (std::isfinite(slowest) && isAfoot && walksOrStands(*status, course.size())) {
        slide_ = {slide_.metres + slowest, slide_.seconds + seconds};
    }
}

Footprint* DriveTracks::printUnder(Foot foot) {
    const auto found =
        std::ranges::find_if(footprints_, [&](const Footprint& print) { return print.foot == foot && print.isDown; });
    return found == footprints_.end() ? nullptr : &*found;
}

void DriveTracks::press(Foot foot, const Sole& sole, const Placement& body, const DriveCourse& course, MeanSlide slid) {
    Footprint* print = printUnder(foot);
    if (print == nullptr) {
        if (footprints_.size() == mostFootprints) {
            footprints_.pop_front();
        }
        // The tick in which it lands was spent in the air.
        print = &footprints_.emplace_back(Footprint{.foot = foot, .since = now_});
    } else {
        print->slide = {print->slide.metres + slid.metres, print->slide.seconds + slid.seconds};
    }
    print->until = now_;
    const Ground ground = groundForFoot(course, body, sole.ankle);
    const glm::dvec3 under = onPlane(ground, overGround(sole.ankle));
    if (const double clearance = sole.ankle.y + sole.toes.y - 2.0 * under.y; clearance < print->clearance) {
        const glm::dvec2 along = overGround(sole.toes - sole.ankle);
        print->clearance = clearance;
        print->ground = {under, ground.normal};
        print->forward = glm::length(along) > 0.02 * course.size() ? glm::normalize(along) : alongHeading(body.heading);
    }
}

} // namespace sinew::editor
