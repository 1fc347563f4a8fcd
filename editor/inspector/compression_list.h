#pragma once

#include <editor/document/latest_job.h>
#include <editor/document/live_rows.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// Each clip's compiled size and error, and the bounds that the project and the selected clip set.
class CompressionList : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: name, figures. The figures are empty until they are measured.
    Q_PROPERTY(sinew::editor::LiveRows* clips MEMBER clips_ CONSTANT)
    Q_PROPERTY(QString total MEMBER total_ NOTIFY refreshed)
    Q_PROPERTY(QString clip MEMBER clip_ NOTIFY refreshed)
    /// With the next: "error" in millimetres and "angle" in degrees, where they are set.
    Q_PROPERTY(QVariantMap ofProject MEMBER ofProject_ NOTIFY refreshed)
    Q_PROPERTY(QVariantMap ofClip MEMBER ofClip_ NOTIFY refreshed)

public:
    explicit CompressionList(QObject* parent = nullptr);

    /// An invalid `value` removes the bound. A drag is one step.
    Q_INVOKABLE void setBound(bool isOfClip, const QString& key, const QVariant& value);

private:
    void follow() override;
    void refresh() override;
    void measure(const DefinitionPtr& definition);

    LiveRows* clips_;
    QString total_;
    QString clip_;
    QVariantMap ofProject_;
    QVariantMap ofClip_;
    QMap<QString, QString> figures_; ///< By clip. They stay until new ones come, so that the list does not flicker.
    std::shared_ptr<const void> measured_; ///< The compiled clips that they are, or are about to be, of.
    LatestJob measuring_;
};

} // namespace sinew::editor
