#include <editor/inspector/locomotion_options.h>

#include <editor/editing/move_set_edits.h>
#include <editor/inspector/move_set_editor.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>

namespace sinew::editor {
namespace {

std::array<double*, 7> numbersOfWarp(project::Warp& warp) {
    return {&warp.stride.front(), &warp.stride.back(), &warp.orientation, &warp.step.stride,
            &warp.step.lift,      &warp.step.pitch,    &warp.step.slope};
}

/// With the stick pushed all the way. 0 if the definition has no such set or gait.
double compiledSpeed(const Document& document, const std::string& set, const std::string& gait) {
    if (!document.definition() || !document.definition()->data().locomotion) {
        return 0.0;
    }
    const motion::Locomotion& locomotion = document.definition()->data().locomotion;
    const auto& sets = locomotion.repertoire->source;
    const auto& gaits = locomotion.repertoire->gaits;
    const auto row = std::ranges::find(sets, set, &project::MoveSet::name);
    const auto column = std::ranges::find(gaits, gait);
    if (row == sets.end() || column == gaits.end()) {
        return 0.0;
    }
    const double speed = locomotion.speeds[row - sets.begin()][column - gaits.begin()];
    const motion::MoveSet& own = locomotion.repertoire->sets[row - sets.begin()];
    const bool isHeldToLoops = !own.levels.empty() && own.database.isEmpty() &&
                               locomotion.displacement != project::Displacement::Data &&
                               std::ranges::count(locomotion.tuning.speeds, gait, &project::GaitSpeed::gait) == 0;
    return isHeldToLoops ? std::min(speed, own.levels.back().speed) : speed;
}

} // namespace

LocomotionOptions::LocomotionOptions(QObject* parent)
    : ProjectPart(parent), speeds_(new LiveRows({"gait", "speed", "isTuned"}, this)) {}

void LocomotionOptions::follow() {
    ProjectPart::follow();
    connect(this, &LocomotionOptions::setChanged, this, &LocomotionOptions::update);
}

void LocomotionOptions::refresh() {
    const std::optional<project::Locomotion>& locomotion = document->project().locomotion;
    locksFeet_ = locomotion && locomotion->locksFeet;
    fitsFeet_ = locomotion && locomotion->fitsFeet;
    warp_ = locomotion ? locomotion->warp : project::Warp();
    QList<QVariantList> rows;
    for (const std::string& gait : gaitNames(document->json())) {
        const io::Json& tuned = at({"locomotion", "tuning", "speeds", gait});
        const double speed = numberAt(tuned, "", compiledSpeed(*document, MoveSetEditor::nameOf(set_), gait));
        rows.append(QVariantList{toQString(gait), speed, !tuned.is_null()});
    }
    speeds_->assign(rows);
}

QVariantList LocomotionOptions::warp() const {
    project::Warp copy = warp_;
    QVariantList numbers;
    for (const double* number : numbersOfWarp(copy)) {
        numbers.append(*number);
    }
    return numbers;
}

void LocomotionOptions::setFeet(bool locks, bool fits) {
    const bool locksUnasked = !allStoredMoves(*document).empty();
    put({"locomotion", "feet"},
        locks == locksUnasked && !fits ? io::Json()
        : locks == fits                ? io::Json(locks)
                                       : io::Json{{"lock", locks}, {"ik", fits}},
        tr("Set Feet"));
}

void LocomotionOptions::setWarpsStride(bool warps) {
    project::Warp warp = warp_;
    warp.stride = warps ? project::Warp::usualStride : project::Warp().stride;
    writeWarp(warp, false);
}

void LocomotionOptions::setWarpsOrientation(bool warps) {
    project::Warp warp = warp_;
    warp.orientation = warps ? project::Warp::usualOrientation : 0.0;
    writeWarp(warp, false);
}

void LocomotionOptions::setWarp(int number, double value) {
    project::Warp warp = warp_;
    *numbersOfWarp(warp).at(number) = value;
    writeWarp(warp, true);
}

void LocomotionOptions::writeWarp(const project::Warp& warp, bool merges) {
    using project::Warp;
    io::Json json;
    if (warp.stride != Warp().stride) {
        json["stride"] = warp.stride == Warp::usualStride
                             ? io::Json(true)
                             : io::Json::array({jsonOf(warp.stride.front()), jsonOf(warp.stride.back())});
    }
    if (warp.orientation > 0.0) {
        json["orientation"] = warp.orientation == Warp::usualOrientation ? io::Json(true) : jsonOf(warp.orientation);
    }
    using Step = project::StepWarp;
    for (const auto& [key, number] : {std::pair("stride", &Step::stride),
                                      {"lift", &Step::lift},
                                      {"pitch", &Step::pitch},
                                      {"slope", &Step::slope}}) {
        if (warp.step.*number != Step().*number) {
            json["step"][key] = jsonOf(warp.step.*number);
        }
    }
    const bool isUsual = warp == Warp{Warp::usualStride, Warp::usualOrientation};
    put({"locomotion", "warp"}, isUsual ? io::Json(true) : json, tr("Set Warp"), merges);
}

void LocomotionOptions::setSpeed(const QString& gait, double speed) {
    put({"locomotion", "tuning", "speeds", gait.toStdString()}, jsonOf(speed), tr("Set Gait's Speed"), true);
}

void LocomotionOptions::resetSpeed(const QString& gait) {
    put({"locomotion", "tuning", "speeds", gait.toStdString()}, {}, tr("Reset Gait's Speed"));
}

} // namespace sinew::editor
