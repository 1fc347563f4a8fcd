#pragma once

#include <editor/viewport/scene_view.h>

#include <QQuickItem>
#include <QSet>

namespace sinew::editor {

/// Turns keys and the mouse into a Driver's controls. It lies over the canvas, and while driving it has the window's
/// keyboard wherever the focus is, unless that is in a text field, a menu or a dialog.
class DriveInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::SceneView* view MEMBER view_ REQUIRED)
    /// The pointer aims with no button held.
    Q_PROPERTY(bool alwaysAims MEMBER alwaysAims_ NOTIFY alwaysAimsChanged)

public:
    explicit DriveInput(QQuickItem* parent = nullptr);

signals:
    void alwaysAimsChanged();

private:
    void componentComplete() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { mouseUngrabEvent(); }
    void mouseUngrabEvent() override;

    Driver& driver() const { return *view_->stage().driver(); }
    void followSwitch();
    bool isKeyboardElsewhere() const;
    bool press(const QKeyEvent& event);
    void releaseAll();
    std::optional<double> aim() const;
    void steer();

    SceneView* view_ = nullptr;
    QSet<int> held_; ///< Keys.
    std::optional<QPointF> pointer_;
    bool isButtonHeld_ = false;
    bool alwaysAims_ = false;
};

} // namespace sinew::editor
