#include <editor/host/bookmark_store.h>
#include <sinew/io/files.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class PreferencesTest : public QObject {
    Q_OBJECT

    static QString stored(const char* name) {
        return io::readFile(sourceDirectory() / "tests/formats/version1" / name).value().c_str();
    }

    static void putFile(const std::filesystem::path& file, const QString& text) {
        std::filesystem::create_directories(file.parent_path());
        QVERIFY(io::writeFileAtomically(file, text.toStdString()));
    }

    static void findShortcut(EditorFixture& editor, const QString& words) {
        editor.chooseFromMenu("shortcuts");
        editor.item("shortcutSearch");
        editor.type(words);
    }

private slots:
    void recentFilesOpenFromTheMenuAndTheWelcomePage() {
        const ScratchFolder folder;
        EditorFixture editor(copySample(folder));
        editor.drop(folder.path("ball.glb"));
        editor.relaunch();
        QCOMPARE(editor.text("documentTitle"), "Untitled (ball.glb)");
        editor.press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        editor.type("mann\n");
        QTRY_COMPARE(editor.text("documentTitle"), "mannequin.sinew");
        editor.chooseFromMenu("close");
        editor.click("recent:ball.glb");
        QTRY_COMPARE(editor.text("documentTitle"), "Untitled (ball.glb)");
        QCOMPARE(editor::RecentFiles::entries().size(), 2);
        editor.chooseFromMenu("preferences");
        editor.click("forgetRecent");
        QVERIFY(editor::RecentFiles::entries().isEmpty());
    }

    void theChoicesApplyAtTheNextLaunch() {
        EditorFixture editor;
        const std::filesystem::path settings = QSettings().fileName().toStdString();
        std::filesystem::create_directories(settings.parent_path() / "translations");
        std::filesystem::copy_file(sourceDirectory() / "tests/formats/version1/sinew_de.qm",
                                   settings.parent_path() / "translations/sinew_de.qm");
        editor.press(Qt::Key_Comma, Qt::ControlModifier);
        editor.click("atLaunch2");
        editor.click("interfaceScale2");
        pickFrom(editor, "language", "Deutsch");
        editor.relaunch();
        QVERIFY(editor.isShown("welcomeOpen") && editor.isShown("menu:Datei"));
        editor::Preferences::applyScale();
        QCOMPARE(qgetenv("QT_SCALE_FACTOR"), "1.5");
        qunsetenv("QT_SCALE_FACTOR");
    }

    void aShortcutIsTakenFromAnotherKeptAndReset() {
        EditorFixture editor;
        findShortcut(editor, "maximise");
        editor.click("shortcut:maximisePanel");
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.text("shortcut:maximisePanel:detail"), "Ctrl+Space");
        editor.click("shortcut:maximisePanel");
        editor.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(editor.text("shortcutsPromptText").contains("taken from: Loop"));

        editor.relaunch();
        QCOMPARE(editor.item("viewportPanelMaximise")->property("toolTip"), "Maximise Panel (Ctrl+L)");
        const QVariant loops = editor.transport().property("loop");
        QVERIFY(loops.isValid());
        editor.press(Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(editor.session().workspace()->maximised(), "");
        editor.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(editor.session().workspace()->maximised() != "" && editor.transport().property("loop") == loops);

        findShortcut(editor, "");
        editor.click("resetShortcuts");
        editor.click("shortcutsClose");
        editor.press(Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(editor.session().workspace()->maximised(), "");
    }

    void whatAReleaseKeptForItsUserIsStillRead() {
        const ScratchFolder folder;
        copySample(folder);
        EditorFixture editor;
        const QString here = folder.path().c_str();
        QSettings().sync();
        putFile(QSettings().fileName().toStdString(), stored("sinew.conf").replace("FOLDER/", here));
        const std::filesystem::path state = editor::stateFolder().toStdString();
        putFile(state / "unsaved/a.json", stored("unsaved.json").replace("FOLDER/", here));
        std::filesystem::remove_all(state / "frames");
        const editor::BookmarkStore frames(here + "mannequin.glb");
        QVERIFY(frames.store("Idle", 0));
        putFile(*std::filesystem::directory_iterator(state / "frames"), stored("frames.json"));
        QCOMPARE(frames.load().frames.at("Run"), 7);

        editor.relaunch();
        editor.click("recoveryAccept");
        QTRY_COMPARE(editor.text("documentTitle"), "mannequin.sinew *");
        QCOMPARE(jsonText(editor, "/scale"), "2");
        QCOMPARE(editor.session().workspace()->current(), editor::Workspace::Animate);
        QCOMPARE(editor.item("outlinerPanel")->width(), 300.0);
        QCOMPARE(editor::RecentFiles::entries().size(), 2);
        QCOMPARE(editor.item("searchCommandsButton")->property("toolTip"), "Search Commands… (Ctrl+K)");
    }
};

SINEW_TEST(PreferencesTest)

} // namespace sinew::test

#include "preferences_test.moc"
