#include <editor/inspector/rig_field.h>

#include <editor/editing/rig_values.h>
#include <sinew/author/edit/euler.h>
#include <sinew/io/edits/json_members.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace sinew::editor {
namespace {

io::Json fromScript(const QJsonValue& value) {
    return io::Json::parse(QJsonDocument(QJsonArray{value}).toJson().toStdString())[0];
}

} // namespace

QStringList RigField::keys() const {
    return toStringList(io::edits::keysOf(&value()));
}

const io::Json& RigField::numbers() const {
    return value().is_object() ? jsonAt(value(), "/offset") : value();
}

glm::dvec3 RigField::point() const {
    // Gravity can be one number, which pulls down.
    if (value().is_number()) {
        return {0.0, -number(), 0.0};
    }
    const QVariantList usual = fallback().toList();
    glm::dvec3 point(0.0);
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = numberAt(numbers(), '/' + std::to_string(axis), usual.value(axis).toDouble());
    }
    return point;
}

QVariantList RigField::vector() const {
    const glm::dvec3 own = point();
    return {own.x, own.y, own.z};
}

QString RigField::node() const {
    return textAt(value(), value().is_object() ? "/node" : "");
}

void RigField::refresh() {
    const glm::dquat rotation(numberAt(numbers(), "/3", 1.0), numberAt(numbers(), "/0"), numberAt(numbers(), "/1"),
                              numberAt(numbers(), "/2"));
    // Near to those that were typed, or a drag past 90° would make the others jump.
    angles_ = author::toEuler(glm::normalize(rotation), exists() ? angles_ : glm::dvec3(0.0));
}

void RigField::setComponent(int axis, double number) {
    glm::dvec3 own = point();
    own[std::clamp(axis, 0, 2)] = number;
    dragNumbers(vectorJson(own));
}

void RigField::setAngle(int axis, double degrees) {
    angles_[std::clamp(axis, 0, 2)] = degrees;
    dragNumbers(rotationJson(author::fromEuler(angles_)));
}

void RigField::dragNumbers(const io::Json& list) {
    io::Json project = document()->json();
    putNumbers(project, pointer().toStdString(), list);
    document()->setJson(std::move(project), step(), pointer());
}

void RigField::put(const QJsonValue& json) {
    json.isUndefined() ? document()->removeValue(pointer().toStdString(), step())
                       : document()->setValue(pointer().toStdString(), fromScript(json), step());
}

void RigField::putMember(const QString& key, const QJsonValue& json) {
    if (!json.isUndefined()) {
        write(pointerStep(key), fromScript(json), step());
    } else if (value().size() > 1 || pointer().startsWith("/machine/")) {
        write(pointerStep(key), {}, step());
    } else {
        put(json);
    }
}

} // namespace sinew::editor
