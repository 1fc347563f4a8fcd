#pragma once

#include <editor/inspector/json_field.h>

#include <QJsonValue>

namespace sinew::editor {

/// A JsonField for what the rigging holds: maps of names, points and rotations. Its edits leave an entry in place even
/// if that is then empty, since `{}` is a socket or a prop too.
class RigField : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant keys READ keys NOTIFY changed)
    /// X, Y and Z of a point, or of its offset from the node that it follows. The fallback can be such a list.
    Q_PROPERTY(QVariant vector READ vector NOTIFY changed)
    /// The same for a rotation, as Euler angles in degrees.
    Q_PROPERTY(QVariant angles READ angles NOTIFY changed)
    /// What it follows. Empty if it is a world value.
    Q_PROPERTY(QString node READ node NOTIFY changed)

public:
    using JsonField::JsonField;

    QStringList keys() const;
    QVariantList vector() const;
    QVariantList angles() const { return {angles_.x, angles_.y, angles_.z}; }
    QString node() const;

    // The calls of each up to Document::endMerge are one step.
    Q_INVOKABLE void setComponent(int axis, double number);
    Q_INVOKABLE void setAngle(int axis, double degrees);

    /// Undefined removes it.
    Q_INVOKABLE void put(const QJsonValue& json);
    /// The same for one of its members. A map that this leaves empty goes.
    Q_INVOKABLE void putMember(const QString& key, const QJsonValue& json);

private:
    void refresh() override;
    const nlohmann::ordered_json& numbers() const;
    glm::dvec3 point() const;
    void dragNumbers(const nlohmann::ordered_json& list);

    glm::dvec3 angles_{0.0};
};

} // namespace sinew::editor
