#include <editor/transport/driver.h>

#include <editor/document/document.h>
#include <editor/transport/drive_route.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>
#include <sinew/character/definition_data.h>

#include <QRegularExpression>

namespace sinew::editor {
namespace {

QString likeliestAction(const QStringList& clips) {
    for (const char* pattern : {"roll|dodge|lunge|dash", "jump|leap", "attack|punch|kick", "wave"}) {
        const QStringList found = clips.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
        if (!found.isEmpty()) {
            return found.front();
        }
    }
    return {};
}

} // namespace

Driver::Driver(Document& document, Transport& transport, Stage& stage, std::optional<Character>& character)
    : QObject(&stage), document_(document), transport_(transport), stage_(stage), character_(character) {
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        stop();
        gait_.clear();
        action_.clear();
    });
    const auto giveWay = [this] {
        if (!stage_.showsMachine() || stage_.preview()->isShown()) {
            stop();
        }
    };
    connect(&stage, &Stage::modeChanged, this, giveWay);
    connect(stage.preview(), &TransitionPreview::shownChanged, this, giveWay);
    connect(&stage, &Stage::activeStatesChanged, this, &Driver::advise);
}

bool Driver::canDrive() const {
    return character_ && character_->definition()->data().locomotion.hasTakes();
}

void Driver::start() {
    if (isOn_ || !document_.isOpen()) {
        return;
    }
    if (!canDrive()) {
        emit document_.refused(
            document_.hasErrors() ? tr("The project has errors, so it cannot be driven. Problems lists them.")
            : document_.definition()->data().locomotion.hasTakes()
                ? tr("Only named sets have clips, and no state plays one. Create a machine, and give a state that set.")
                : tr("There is no locomotion to drive. Choose Locomotion > Build Locomotion from Clips."));
        return;
    }
    stage_.drive([this](Character&) {
        isOn_ = true;
        readDefinition();
        followRestart();
    });
    transport_.play();
    emit switched();
}

void Driver::stop() {
    if (!std::exchange(isOn_, false)) {
        return;
    }
    controls_ = {};
    if (character_) {
        character_->move(glm::dvec3(0.0));
        body_.land(*character_, DriveCourse(true, 1.0));
        if (stage_.showsMachine() && !stage_.preview()->isShown()) {
            stage_.drive([](Character&) {});
        }
    }
    advise();
    emit switched();
}

QStringList Driver::gaits() const {
    return isOn_ ? toStringList(character_->definition()->data().locomotion.repertoire->gaits) : QStringList();
}

void Driver::setGait(const QString& gait) {
    if (gaits().contains(gait)) {
        gait_ = gait;
        emit changed();
    }
}

void Driver::setAction(const QString& clip) {
    action_ = clip;
    emit changed();
}

void Driver::act() {
    constexpr double longestHold = 3.0; // Seconds. A raw take would keep the stick from the user for minutes.
    if (isOn_ && action_.isEmpty()) {
        emit document_.refused(tr("Choose the action's clip first, under the picture."));
    } else if (isOn_) {
        character_->act(action_.toStdString(),
                        {.direction = glm::dvec3(controls_.stick.x, 0.0, controls_.stick.y), .exit = longestHold});
    }
}

void Driver::setFlat(bool isFlat) {
    if (std::exchange(isFlat_, isFlat) == isFlat) {
        return;
    }
    if (isOn_) {
        course_ = DriveCourse(isFlat_, course_.size());
        tracks_ = {};
        stage_.drive([this](Character& character) { body_.land(character, course_); });
        advise();
    }
    emit changed();
}

void Driver::tick(double seconds) {
    GaitHandle gait = character_->definition()->findGait(gait_.toStdString());
    if (controls_.hurries) {
        gait = gait == runGait || gait == sprintGait ? sprintGait : runGait;
    }
    // A strafe runs out as a strafe. One who then stands turns to the aim by the set's spins.
    const bool isMoving = character_->locomotion().value_or(LocomotionStatus()).speed > 0.1 * course_.size();
    strafes_ = controls_.aim && (controls_.stick != glm::dvec2(0.0) || (strafes_ && isMoving));
    character_->move({controls_.stick.x, 0.0, controls_.stick.y}, gait,
                     controls_.aim ? Bearing(*controls_.aim) : Bearing(), strafes_);
    body_.tick(*character_, course_, seconds);
    tracks_.record(*character_, course_, seconds,
                   !body_.isFalling() && playsLocomotion(*character_) && !isFadingIntoLocomotion(*character_));
}

void Driver::readDefinition() {
    course_ = DriveCourse(isFlat_, character_->definition()->data().locomotion.repertoire->body.size);
    gait_ = gaits().contains(gait_) ? gait_ : gaits().front();
    const QStringList clips = document_.clipNames();
    action_ = clips.contains(action_) ? action_ : likeliestAction(clips);
    emit changed();
}

void Driver::followDefinition() {
    if (isOn_ && !canDrive()) {
        stop();
    } else if (isOn_) {
        const double size = course_.size();
        readDefinition();
        if (size != course_.size()) {
            body_.land(*character_, course_);
        }
        tracks_.startMeasuring();
        advise();
    }
}

void Driver::enterLocomotion() {
    for (const RouteStep& step : routeToLocomotion(*character_).value_or(std::vector<RouteStep>())) {
        step.apply(*character_);
    }
}

void Driver::followRestart() {
    if (isOn_) {
        enterLocomotion();
        followTeleport();
        advise();
    }
}

void Driver::followTeleport() {
    if (isOn_) {
        tracks_ = {};
        body_.land(*character_, course_);
        emit teleported();
    }
}

} // namespace sinew::editor
