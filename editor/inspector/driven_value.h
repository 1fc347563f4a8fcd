#pragma once

#include <editor/inspector/json_field.h>

namespace sinew::editor {

/// A number, or a parameter times a scale, in the shortest of the forms that a project allows.
class DrivenValue : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    /// Empty for a plain number.
    Q_PROPERTY(QString parameter READ parameter NOTIFY changed)
    /// The number, or the parameter's scale.
    Q_PROPERTY(double factor READ factor NOTIFY changed)

public:
    using JsonField::JsonField;

    QString parameter() const;
    double factor() const;

    /// The number becomes its scale. A new name makes a parameter.
    Q_INVOKABLE void driveBy(const QString& parameter);
    Q_INVOKABLE void setFactor(double factor);
};

} // namespace sinew::editor
