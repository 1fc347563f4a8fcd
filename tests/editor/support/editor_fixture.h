#pragma once

#include <editor/shell/editor_window.h>
#include <tests/editor/support/private_home.h>

#include <QImage>
#include <QQuickItem>
#include <QQuickWindow>

namespace sinew::test {

/// The real editor window, with settings and bookmarks of its own, driven by mouse and keyboard. Run it under Xvfb.
///
/// Items are found by objectName. Any QML warning fails the test, and so does an item that is not there. Positions are
/// in the named item's coordinates.
///
///     EditorFixture editor(sampleFile("mannequin.sinew"));
///     editor.click("clip:Walk");
///     QCOMPARE(editor.stage().caption(), "Clip · Walk");
class EditorFixture {
public:
    /// Starts as `sinew FILE` does, or as plain `sinew` with an empty path, and waits for the file to open.
    /// To test saving, pass a copy of the file: see copySample.
    explicit EditorFixture(const std::filesystem::path& file = {});

    /// Quits without asking, and starts again with the same settings and bookmarks.
    void relaunch(const std::filesystem::path& file = {});

    editor::Session& session() { return editor_->session(); }
    editor::Document& document() { return *session().document(); }
    editor::Selection& selection() { return *session().selection(); }
    editor::Transport& transport() { return *session().transport(); }
    editor::Stage& stage() { return *session().stage(); }
    QQuickWindow* window() { return editor_->window(); }

    /// The first visible item of that name, after waiting a little for it. If there is none the test fails, and this
    /// returns the window's root item so that the test can go on.
    QQuickItem* item(const QString& name);
    /// Does not wait, and does not fail.
    bool isShown(const QString& name);
    /// The item's `text` property.
    QString text(const QString& name) { return item(name)->property("text").toString(); }
    QPoint inWindow(const QString& name, QPointF position) { return item(name)->mapToScene(position).toPoint(); }
    QPointF centre(const QString& name) { return item(name)->boundingRect().center(); }

    void hover(const QString& name) { QTest::mouseMove(window(), inWindow(name, centre(name))); }
    void click(const QString& name) { click(name, centre(name)); }
    void click(const QString& name, QPointF position, Qt::MouseButton button = Qt::LeftButton);
    void drag(const QString& name, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    /// Positive notches turn the wheel away from the user.
    void wheel(const QString& name, int notches);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(window(), key, modifiers); }
    /// ASCII text, to whatever has the keyboard. "\n" is Enter.
    void type(const QString& text);
    /// Opens the Command's menu and clicks its entry.
    void chooseFromMenu(const QString& commandName);
    /// Clicks that row of Qt's own file dialog, and presses Enter.
    void chooseInDialog(int row);
    /// Clicks the accepting button of Qt's own file or folder dialog.
    void acceptDialog();
    /// Drops the file on the window, and waits for any opening or import to end.
    void drop(const std::filesystem::path& file) { drop({file}, {}); }
    /// On the middle of the named item, or of the window.
    void drop(const std::vector<std::filesystem::path>& files, const QString& name);

    /// What the item shows on the screen now.
    QImage grab(const QString& name);

private:
    /// Runs pending events and layouts, so that items are where they will be seen.
    void catchUp();
    /// Xvfb has no window manager to give the keyboard back when a dialog's own window closes.
    void returnFromDialog();

    PrivateHome home_;
    std::optional<editor::EditorWindow> editor_;
};

/// Copies the sample's project and model into the folder, and returns the project's path.
std::filesystem::path copySample(const ScratchFolder& folder);
/// How many pixels differ by more than two grabs of one picture do.
int differingPixels(const QImage& a, const QImage& b);

} // namespace sinew::test
