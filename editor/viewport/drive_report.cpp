#include <editor/viewport/drive_report.h>

#include <editor/transport/blend_text.h>
#include <editor/viewport/drive_scenery.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

QString inWords(std::string_view name) {
    return QString::fromUtf8(QByteArrayView(name));
}

QString inFigures(double value, int decimals) {
    return QString::number(value, 'f', decimals);
}

QString clipInWords(const Definition& definition, ClipHandle clip, double time) {
    return DriveReport::tr("%1 · %2 s").arg(inWords(definition.name(clip)), inFigures(time, 1));
}

QString turnInWords(double degrees) {
    const QString size = inFigures(std::abs(degrees), 0);
    return size == "0" ? "0°" : (degrees > 0.0 ? DriveReport::tr("%1° left") : DriveReport::tr("%1° right")).arg(size);
}

QString costsInWords(const Candidate& candidate) {
    QStringList parts;
    for (const auto& [name, cost] : {std::pair(DriveReport::tr("angle"), candidate.angleCost),
                                     {DriveReport::tr("pose"), candidate.poseCost},
                                     {DriveReport::tr("path"), candidate.distanceCost}}) {
        if (cost >= 0.005) {
            parts.append(name + ' ' + inFigures(cost, 2));
        }
    }
    return parts.isEmpty() ? DriveReport::tr("it fits exactly") : parts.join(", ");
}

QString loopsInWords(std::span<const ActiveLayer> layers, const LocomotionStatus& status) {
    const auto layer = std::ranges::find_if(layers, [&](const ActiveLayer& each) {
        return std::ranges::count(each.clips, status.clip, &ActiveClip::clip) > 0;
    });
    if (layer == layers.end() || status.isMatching || status.exitTime || status.speed < 0.005) {
        return {};
    }
    const double aside =
        std::remainder(glm::degrees(std::atan2(status.velocity.x, status.velocity.z)) - status.yaw, 360.0);
    const QString text = DriveReport::tr("%1, for %2 m/s").arg(blendText(*layer), inFigures(status.speed, 1));
    return status.state == LocomotionState::Strafe ? DriveReport::tr("%1 at %2").arg(text, turnInWords(aside)) : text;
}

} // namespace

DriveReport::DriveReport(QObject* parent)
    : QObject(parent), facts_(new LiveRows({"key", "label", "words"}, this)),
      candidates_(new LiveRows({"name", "cost", "why", "wasChosen"}, this)),
      footprints_(new LiveRows({"words", "pixel", "tint"}, this)),
      legend_(new LiveRows({"words", "tint", "bars"}, this)) {
    legend_->assign({{tr("to %1").arg(slideGrades[0].most), slideGrades[0].color, 0},
                     {tr("to %1").arg(slideGrades[1].most), slideGrades[1].color, 1},
                     {tr("more"), slideGrades[2].color, 2}});
}

void DriveReport::componentComplete() {
    connect(&view_->stage(), &Stage::machineChanged, this, &DriveReport::read);
    connect(view_, &SceneView::sceneChanged, this, &DriveReport::labelFootprints);
}

void DriveReport::read() {
    const Driver& driver = *view_->stage().driver();
    const Character* character = view_->stage().character();
    const std::optional<LocomotionStatus> status = driver.isOn() ? character->locomotion() : std::nullopt;
    if (!status) {
        return;
    }
    const Definition& definition = *character->definition();
    const MeanSlide& slide = driver.tracks().slide();
    facts_->assign({{"state", tr("State"), inWords(nameOf(status->state))},
                    {"gait", tr("Gait"), inWords(definition.name(status->gait))},
                    {"speed", tr("Speed"), tr("%1 m/s").arg(inFigures(status->speed, 2))},
                    {"turn", tr("Turn"), turnInWords(status->turnRemaining)},
                    {"phase", tr("Phase"), inFigures(status->phase, 2)},
                    {"slide", tr("Slide"),
                     slide.seconds > 0.0 ? tr("%1 cm/s").arg(inFigures(slide.centimetresASecond(), 1)) : "–"}});
    clip_ = status->clip ? clipInWords(definition, status->clip, status->clipTime) : "–";
    lacksStrafes_ = status->state == LocomotionState::Strafe && !status->isMatching &&
                    std::ranges::none_of(definition.data().locomotion.repertoire->sets, &motion::MoveSet::hasStrafes);
    loops_ = loopsInWords(view_->stage().activeLayers(), *status);
    readChoice(*character);
    emit changed();
}

void DriveReport::readChoice(const Character& character) {
    const LocomotionChoice choice = character.locomotionChoice();
    QList<QVariantList> rows;
    for (const Candidate& each : choice.candidates) {
        const bool isRefused = !each.refusal.empty();
        rows.append({clipInWords(*character.definition(), each.clip, each.time),
                     isRefused ? "–" : inFigures(each.cost, 2), isRefused ? inWords(each.refusal) : costsInWords(each),
                     each.wasChosen});
    }
    candidates_->assign(rows);
    const bool hasWinner = std::ranges::any_of(choice.candidates, &Candidate::wasChosen);
    reason_ = rows.isEmpty() ? tr("No choice so far: loops blend by speed and direction")
                             : (hasWinner ? tr("Chosen for “%1”, %2 s ago") : tr("None fitted “%1”, %2 s ago"))
                                   .arg(inWords(nameOf(choice.state)), inFigures(choice.age, 0));
}

void DriveReport::labelFootprints() {
    constexpr qsizetype mostLabels = 4;
    const Driver& driver = *view_->stage().driver();
    const std::deque<Footprint>& prints = driver.tracks().footprints();
    const ViewCamera& camera = view_->camera();
    const bool isShown = driver.isOn() && view_->options()->showsFootprints();
    QList<QVariantList> rows;
    std::vector<glm::vec2> taken;
    for (auto print = prints.rbegin(); isShown && print != prints.rend() && rows.size() < mostLabels; ++print) {
        const double outward = (print->foot == Foot::Left ? 0.2 : -0.2) * driver.course().size();
        const std::optional<glm::vec2> pixel = camera.camera().toPixel(
            print->ground.point + outward * glm::dvec3(print->forward.y, 0.0, -print->forward.x), camera.size());
        const auto isInTheWay = [&](glm::vec2 other) {
            return glm::all(glm::lessThan(glm::abs(other - *pixel), glm::vec2(30.0F, 16.0F)));
        };
        if (pixel && !print->isDown && std::ranges::none_of(taken, isInTheWay)) {
            const double slide = print->slide.centimetresASecond();
            taken.push_back(*pixel);
            rows.append({inFigures(slide, slide < 10.0 ? 1 : 0), QPointF(pixel->x, pixel->y),
                         slideGrades[gradeOf(print->slide)].color});
        }
    }
    footprints_->assign(rows);
}

} // namespace sinew::editor
