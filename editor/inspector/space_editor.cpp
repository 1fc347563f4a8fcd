#include <editor/inspector/space_editor.h>

#include <sinew/io/project/library_reader.h>
#include <sinew/io/project/project_edits.h>

namespace sinew::editor {
namespace {

constexpr std::array<std::optional<bool>, 3> retargetChoices{std::nullopt, true, false};

project::Axis axisNamed(const QString& name) {
    return static_cast<project::Axis>(SpaceEditor::axes().indexOf(name));
}

bool areAcross(project::Axis a, project::Axis b) {
    return glm::dot(project::direction(a), project::direction(b)) == 0.0F;
}

} // namespace

QStringList SpaceEditor::axes() {
    return {"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
}

QString SpaceEditor::up() const {
    return axes().at(static_cast<int>(space_.up));
}

QString SpaceEditor::forward() const {
    return axes().at(static_cast<int>(space_.forward));
}

QStringList SpaceEditor::levelAxes() const {
    QStringList level = axes();
    level.removeIf([this](const QString& axis) { return !areAcross(axisNamed(axis), space_.up); });
    return level;
}

int SpaceEditor::retargeting() const {
    return static_cast<int>(std::find(retargetChoices.begin(), retargetChoices.end(), retargets_) -
                            retargetChoices.begin());
}

void SpaceEditor::setScale(double scale) {
    write({scale, space_.up, space_.forward}, tr("Set Scale"), "scale");
}

void SpaceEditor::setUp(const QString& axis) {
    if (axes().contains(axis)) {
        const project::Axis up = axisNamed(axis);
        write({space_.scale, up, areAcross(up, space_.forward) ? space_.forward : io::usualForward(up)},
              tr("Set Up Axis"));
    }
}

void SpaceEditor::setForward(const QString& axis) {
    if (levelAxes().contains(axis)) {
        write({space_.scale, space_.up, axisNamed(axis)}, tr("Set Forward Axis"));
    }
}

void SpaceEditor::setRetargeting(int choice) {
    if (!isOnImport()) {
        return;
    }
    const std::string pointer = "/imports/" + std::to_string(selection->importIndex()) + "/retarget";
    if (const std::optional<bool> retargets = retargetChoices.at(choice)) {
        document->setValue(pointer, *retargets, tr("Set Retargeting"));
    } else {
        document->removeValue(pointer, tr("Set Retargeting"));
    }
}

void SpaceEditor::follow() {
    connect(document, &Document::jsonChanged, this, &SpaceEditor::update);
    connect(selection, &Selection::importChanged, this, &SpaceEditor::update);
}

void SpaceEditor::refresh() {
    space_ = isOnImport() ? document->project().imports[selection->importIndex()].space : document->project().space;
    retargets_ = isOnImport() ? document->project().imports[selection->importIndex()].retarget : std::nullopt;
}

bool SpaceEditor::isOnImport() const {
    return selection->importIndex() >= 0 && selection->importIndex() < std::ssize(document->project().imports);
}

void SpaceEditor::write(const project::Space& space, const QString& step, const QString& mergeKey) {
    io::Json json = document->json();
    io::Json& owner = isOnImport() ? json["imports"][selection->importIndex()] : json;
    if (owner.is_object() && space != space_) {
        io::writeSpace(owner, space);
        document->setJson(std::move(json), step, mergeKey);
    }
}

} // namespace sinew::editor
