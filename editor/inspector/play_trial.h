#pragma once

#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// Calls play, playLoop and stop on the running character as a game would, and follows the last handle.
class PlayTrial : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList layerNames MEMBER layerNames_ NOTIFY refreshed)
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY statusChanged)
    /// What the handle says, in words. Empty before the first call.
    Q_PROPERTY(QString status MEMBER status_ NOTIFY statusChanged)

public:
    using InspectorPart::InspectorPart;

    Q_INVOKABLE double durationOf(const QString& clip) const;
    /// `options` has any of PlayOptions' start, end, speed, fadeIn, fadeOut and rootMotion.
    Q_INVOKABLE void play(const QString& layer, const QString& clip, bool loops, const QVariantMap& options);
    Q_INVOKABLE void stop(const QString& layer, double fadeOut);

signals:
    void statusChanged();

private:
    void follow() override;
    void refresh() override;
    void showStatus();

    QStringList layerNames_;
    PlayHandle handle_;
    bool loops_ = false;
    double progress_ = 0.0;
    QString status_;
};

} // namespace sinew::editor
