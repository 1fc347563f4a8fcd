#pragma once

#include <editor/shell/keyboard_focus.h>
#include <editor/shell/session.h>

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace sinew::editor {

/// Whether the environment names a display or a Qt platform.
bool isDisplayNamed();
/// Call it before the QGuiApplication is made.
void prepareApplication();

/// A session with its window, shown and with nothing open.
class EditorWindow : public QObject {
public:
    EditorWindow();

    Session& session() { return session_; }
    QQmlEngine& engine() { return engine_; }
    /// Null if the QML did not load.
    QQuickWindow* window() const { return window_; }

private:
    Session session_; // Before the engine, so that it outlives every binding.
    QQmlApplicationEngine engine_;
    QQuickWindow* window_ = nullptr;
    std::optional<KeyboardFocus> focus_;
};

} // namespace sinew::editor
