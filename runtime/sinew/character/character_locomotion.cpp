#include <sinew/character/character_state.h>

#include <sinew/layers/clip_mix.h>

namespace sinew {
namespace {

using motion::degree;

constexpr std::string_view locomotionPrefix = "locomotion.";
constexpr std::array<std::string_view, 8> locomotionEvents{"locomotion.idle",   "locomotion.start", "locomotion.move",
                                                           "locomotion.stop",   "locomotion.turn",  "locomotion.spin",
                                                           "locomotion.strafe", "locomotion.action"};

std::optional<double> radiansOf(const Bearing& bearing) {
    return bearing.degrees && std::isfinite(*bearing.degrees) ? std::optional(*bearing.degrees * degree) : std::nullopt;
}

bool isFiniteVector(glm::dvec3 vector) {
    return std::isfinite(glm::dot(vector, vector));
}

pose::GroundMove groundPlaceOf(const Placement& placement) {
    return {placement.position.x, placement.position.z, placement.heading * degree};
}

} // namespace

Bearing::Bearing(glm::dvec3 vector) {
    if (glm::length(motion::flat(vector)) > 1e-9) {
        degrees = motion::headingOf(motion::flat(vector)) / degree;
    }
}

std::string_view nameOf(LocomotionState state) {
    return locomotionEvents[static_cast<std::size_t>(state) % locomotionEvents.size()].substr(locomotionPrefix.size());
}

motion::Controller CharacterState::controller(double turn) const {
    return {definition.locomotion,
            *definition.clips,
            {&controllerState(), controllerPoses(), at<pose::JointGroup>(layout().size)},
            header().placement.heading * degree + turn};
}

void CharacterState::announceLocomotion() const {
    motion::ControllerState& own = controllerState();
    if (std::exchange(own.previous, own.state) != own.state && definition.hasMachine()) {
        // Only to a machine that asks, so that no catch-all transition hears of every step.
        const std::string_view event = locomotionEvents[static_cast<std::size_t>(own.state)];
        if (std::ranges::any_of(definition.chart.transitions, [](const chart::Transition& each) {
                return each.event.starts_with(locomotionPrefix);
            })) {
            machine().send(event);
        }
    }
}

void CharacterState::advanceLocomotion(const layers::LayerStack& stack, double turn, double seconds) const {
    motion::Controller own = controller(turn);
    if (const layers::Playback* shown = stack.shownOuter()) {
        const layers::Animation& animation = definition.layerSet.animations[shown->animation];
        own.advance(animation.outerSet, shown->fadeIn.duration, glm::length(legs().velocity),
                    seconds * std::clamp(stack.context().valueOf(animation.speed), 0.0, 100.0));
    } else {
        own.sleep();
    }
}

void CharacterState::foreseeLocomotion(const layers::LayerStack& stack) const {
    if (wakeLocomotion()) {
        controller().pose();
    } else if (const layers::Animation* coming = stack.activeOuter()) {
        const motion::ControllerState asleep = controllerState();
        controller().advance(coming->outerSet, 0.0, glm::length(legs().velocity), 0.0);
        controller().pose();
        controllerState() = asleep;
    }
}

void CharacterState::solveLegs(const layers::LayerStack& stack) const {
    const motion::Locomotion& locomotion = definition.locomotion;
    const motion::ControllerState& own = controllerState();
    const Placement& placement = header().placement;
    motion::LegsState& state = legs();
    if (state.seconds > 0.0) {
        state.velocity = motion::flat(placement.position - header().tickStart) / state.seconds;
    }
    if (!locomotion.repertoire->body.hasLegs()) {
        state.seconds = 0.0;
        return;
    }
    motion::Going going{groundPlaceOf(placement), placement.position.y};
    if (own.isAwake != 0 && stack.outerShareOf(locomotion.repertoire->body.legs[0].foot) > 0.5) {
        going.velocity = motion::turned(state.velocity, -going.place.turn);
        going.clipVelocity = own.clipVelocity;
        going.planted = controller().planted();
        going.letsGo = !going.planted;
        going.isBlending = own.inertia.isLive() && own.inertia.weight() > 0.1;
        going.setsOff = own.stick.push > 0.0 && own.clipVelocity != motion::Flat(0.0);
    }
    if (own.stick.hasGameVelocity != 0) {
        going.velocity = motion::turned(own.stick.gameVelocity, -going.place.turn);
    }
    motion::Legs(locomotion, solver().pose(), state, going).solve();
}

void CharacterState::impose(Character& character, const motion::Decree& decree) {
    const Noted noted(character.history_, Call::Impose, decree);
    if (const CharacterState state(character); state.definition.locomotion.hasTakes()) {
        state.controller().impose(decree);
    }
}

void Character::move(glm::dvec3 direction, GaitHandle gait, Bearing face, bool strafe) {
    const Noted noted(history_, Call::Move, direction, gait, face, strafe);
    if (const CharacterState state(*this); state.definition.locomotion.hasTakes() && isFiniteVector(direction)) {
        state.controller().move(motion::flat(direction), gait.index, radiansOf(face), strafe);
    }
}

void Character::face(Bearing bearing) {
    const Noted noted(history_, Call::Face, bearing);
    if (const CharacterState state(*this); state.definition.locomotion.hasTakes() && radiansOf(bearing)) {
        state.controller().face(*radiansOf(bearing));
    }
}

void Character::useGait(GaitHandle gait) {
    const Noted noted(history_, Call::UseGait, gait);
    if (const CharacterState state(*this); state.definition.locomotion.hasTakes()) {
        const motion::Stick& stick = state.controllerState().stick;
        move(motion::raised(motion::toward(stick.heading) * stick.push), gait, {}, stick.strafes != 0);
    }
}

bool Character::act(ClipHandle clip, const ActOptions& options) {
    const Noted noted(history_, Call::Act, definition_->name(clip), options);
    const CharacterState state(*this);
    if (!state.definition.locomotion.hasTakes()) {
        return false;
    }
    if (clip.index >= definition_->clipCount()) {
        state.controllerState().hasUnknownClip = 1;
        state.controllerState().unknownClip = {};
        return false;
    }
    return state.controller().act(clip.index, options);
}

bool Character::act(std::string_view clip, const ActOptions& options) {
    const Noted noted(history_, Call::Act, clip, options);
    const ClipHandle found = definition_->findClip(clip);
    const bool isPlayed = act(found, options);
    if (const CharacterState state(*this); !found && state.definition.locomotion.hasTakes()) {
        auto& name = state.controllerState().unknownClip;
        clip.copy(name.data(), name.size() - 1);
    }
    return isPlayed;
}

void Character::setVelocity(std::optional<glm::dvec3> velocity) {
    const Noted noted(history_, Call::SetVelocity, velocity);
    const glm::dvec3 given = velocity.value_or(glm::dvec3(0.0));
    if (const CharacterState state(*this); state.definition.locomotion && isFiniteVector(given)) {
        state.controllerState().stick.gameVelocity = motion::flat(given);
        state.controllerState().stick.hasGameVelocity = velocity ? 1 : 0;
    }
}

void Character::setGround(Foot foot, std::optional<Ground> ground) {
    const Noted noted(history_, Call::SetGround, foot, ground);
    constexpr double steepest = 0.35; // The normal's rise. Past 70° it is a wall, and counts as level.
    const Ground given = ground.value_or(Ground());
    const CharacterState state(*this);
    if (state.definition.locomotion && isFiniteVector(given.point) && isFiniteVector(given.normal)) {
        motion::FootState& own = state.legs().feet[foot == Foot::Left ? 0 : 1];
        const bool isWalkable = given.normal.y > steepest * glm::length(given.normal);
        own.ground = {given.point, isWalkable ? glm::normalize(given.normal) : Ground().normal};
        own.hasGround = own.isReported = ground ? 1 : 0;
    }
}

std::optional<LocomotionStatus> Character::locomotion() const {
    const CharacterState state(*this);
    if (!state.definition.locomotion.hasTakes()) {
        return std::nullopt;
    }
    const motion::ControllerState& own = state.controllerState();
    const Placement& placement = state.header().placement;
    LocomotionStatus status{.state = own.state,
                            .previous = own.previous,
                            .isMatching = own.voice.mode == motion::Mode::Match,
                            .gait = {own.stick.gait},
                            .speed = glm::length(own.velocity),
                            .velocity = motion::raised(motion::turned(own.velocity, placement.heading * degree)),
                            .yaw = placement.heading,
                            .yawRate = own.yawRate / degree};
    status.prediction.fill({0.0, placement.position, placement.heading});
    if (own.isAwake == 0) {
        return status;
    }
    const motion::Controller controller = state.controller();
    const layers::OuterClip clip = std::ranges::max(own.source.clips(), {}, &layers::OuterClip::weight);
    status.turnRemaining = controller.turnRemaining() / degree;
    status.phase = controller.phase();
    status.clip = {clip.clip};
    status.clipTime = clip.time();
    status.exitTime = controller.exitTime();
    for (std::size_t index = 0; index < status.prediction.size(); ++index) {
        const double time = static_cast<double>(index + 1) / static_cast<double>(status.prediction.size());
        const pose::GroundMove ahead = controller.predict(time);
        status.prediction[index] = {time, placement.position + motion::raised(motion::flat(ahead)),
                                    placement.heading +
                                        motion::wrapped(ahead.turn - placement.heading * degree) / degree};
    }
    return status;
}

LocomotionChoice Character::locomotionChoice() const {
    constexpr std::array<std::string_view, 4> refusals{"", "its angle is too far off", "its speed does not fit",
                                                       "its feet are out of step"};
    const CharacterState state(*this);
    if (!state.definition.locomotion.hasTakes()) {
        return {};
    }
    const motion::Choice& own = state.controllerState().choice;
    LocomotionChoice choice{own.state, own.age};
    for (const motion::Weighed& each : std::span(own.best).first(own.count)) {
        const motion::Take& take = state.definition.locomotion.repertoire->takes[each.take];
        choice.candidates.push_back({{take.clip},
                                     choice.candidates.empty() && each.refusal == motion::Refusal::None,
                                     take.start + each.time,
                                     each.cost(),
                                     each.angleCost,
                                     each.poseCost,
                                     each.distanceCost,
                                     refusals[static_cast<std::size_t>(each.refusal)]});
    }
    return choice;
}

std::optional<FootStatus> Character::foot(Foot foot) const {
    const CharacterState state(*this);
    if (!state.definition.locomotion || !state.definition.locomotion.repertoire->body.hasLegs()) {
        return std::nullopt;
    }
    const std::size_t side = foot == Foot::Left ? 0 : 1;
    const motion::FootState& own = state.legs().feet[side];
    const Placement& placement = state.header().placement;
    const glm::vec3 ankle = state.models()[state.definition.locomotion.repertoire->body.legs[side].foot].position();
    const glm::dvec3 animated = state.header().isBetweenHalves != 0 ? motion::outOf(groundPlaceOf(placement), ankle) +
                                                                          glm::dvec3(0.0, placement.position.y, 0.0)
                                                                    : own.ankle;
    return FootStatus{animated + motion::raised(own.offset.value), own.isPlanted != 0, own.isLocked != 0,
                      glm::length(own.offset.value)};
}

} // namespace sinew
