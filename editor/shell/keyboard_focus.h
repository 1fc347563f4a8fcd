#pragma once

#include <QObject>

class QQuickItem;
class QQuickWindow;

namespace sinew::editor {

class Workspace;

/// Keeps the keyboard and the mouse out of each other's way in a window.
///
/// What Tab reaches is scrolled into view, and its panel counts as the one under the pointer. A click elsewhere, or
/// Escape, gives the keys back to the shortcuts.
class KeyboardFocus : public QObject {
public:
    KeyboardFocus(QQuickWindow& window, Workspace& workspace);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void followFocus();
    void releaseControl() const;

    QQuickWindow& window_;
    Workspace& workspace_;
    bool isTabbing_ = false;
};

} // namespace sinew::editor
