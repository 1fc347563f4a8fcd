#pragma once

#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// The scale and axes of the selected import, or of the model if none is selected. An axis is one of `axes`.
class SpaceEditor : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double scale READ scale NOTIFY refreshed)
    Q_PROPERTY(QString up READ up NOTIFY refreshed)
    Q_PROPERTY(QString forward READ forward NOTIFY refreshed)
    Q_PROPERTY(QStringList axes READ axes CONSTANT)
    /// Those across `up`.
    Q_PROPERTY(QStringList levelAxes READ levelAxes NOTIFY refreshed)
    /// For an import, an index into automatic, always and never.
    Q_PROPERTY(int retargeting READ retargeting NOTIFY refreshed)

public:
    using InspectorPart::InspectorPart;

    double scale() const { return space_.scale; }
    QString up() const;
    QString forward() const;
    static QStringList axes();
    QStringList levelAxes() const;
    int retargeting() const;

    /// Calls in one drag are one step.
    Q_INVOKABLE void setScale(double scale);
    /// A forward axis that would lie along it is replaced.
    Q_INVOKABLE void setUp(const QString& axis);
    Q_INVOKABLE void setForward(const QString& axis);
    Q_INVOKABLE void setRetargeting(int choice);

private:
    void follow() override;
    void refresh() override;
    bool isOnImport() const;
    void write(const project::Space& space, const QString& step, const QString& mergeKey = {});

    project::Space space_;
    std::optional<bool> retargets_;
};

} // namespace sinew::editor
