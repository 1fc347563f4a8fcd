#pragma once

#include <editor/document/live_rows.h>
#include <editor/viewport/scene_view.h>

namespace sinew::editor {

/// What a driven character is doing and why, in words. It is worked out only while driving.
class DriveReport : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::SceneView* view MEMBER view_ REQUIRED)
    /// Roles: key, label, words.
    Q_PROPERTY(sinew::editor::LiveRows* facts MEMBER facts_ CONSTANT)
    Q_PROPERTY(QString clip MEMBER clip_ NOTIFY changed)
    /// It strafes, and has no clips for that.
    Q_PROPERTY(bool lacksStrafes MEMBER lacksStrafes_ NOTIFY changed)
    /// What the candidates were for and when, or why there are none.
    Q_PROPERTY(QString reason MEMBER reason_ NOTIFY changed)
    /// Which loops blend, and for what speed and direction. Empty while none plays.
    Q_PROPERTY(QString loops MEMBER loops_ NOTIFY changed)
    /// Best first. Roles: name, cost, why, wasChosen.
    Q_PROPERTY(sinew::editor::LiveRows* candidates MEMBER candidates_ CONSTANT)
    /// The slide of the last few footprints. Roles: words, pixel, tint.
    Q_PROPERTY(sinew::editor::LiveRows* footprints MEMBER footprints_ CONSTANT)
    /// Roles: words, tint, bars.
    Q_PROPERTY(sinew::editor::LiveRows* legend MEMBER legend_ CONSTANT)

public:
    explicit DriveReport(QObject* parent = nullptr);

signals:
    void changed();

private:
    void classBegin() override {}
    void componentComplete() override;

    void read();
    void readChoice(const Character& character);
    void labelFootprints();

    SceneView* view_ = nullptr;
    LiveRows* facts_;
    LiveRows* candidates_;
    LiveRows* footprints_;
    LiveRows* legend_;
    QString clip_;
    QString reason_;
    QString loops_;
    bool lacksStrafes_ = false;
};

} // namespace sinew::editor
