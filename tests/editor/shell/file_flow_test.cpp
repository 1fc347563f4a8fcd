#include <editor/host/qt_path.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class FileFlowTest : public QObject {
    Q_OBJECT

    static QUrl urlOf(const std::filesystem::path& file) { return QUrl::fromLocalFile(editor::fromPath(file)); }
    static bool hasScale(const std::filesystem::path& file) { return io::readJsonFile(file)->contains("scale"); }

    /// Answers Qt's own file dialog. Its items' names are Qt's.
    static void saveInDialog(EditorFixture& editor, const QString& name) {
        editor.click("fileNameTextField");
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.type(name + '\n');
    }

private slots:
    void aDropOpensAndABrokenOneLeavesTheDocument() {
        const ScratchFolder folder;
        EditorFixture editor;
        editor.drop(writeSliderModel(folder, {{"A", 24}}));
        QCOMPARE(editor.stage().caption(), "Clip · A");
        editor.press(Qt::Key_End);
        editor.drop(folder.write("broken.glb", "glTF, but no more"));
        QVERIFY(editor.text("messageText").contains("broken.glb: "));
        editor.click("messageClose");
        editor.press(Qt::Key_Left);
        QCOMPARE(shownFrame(editor.stage()), 23.0);
    }

    void aMachineIsCreatedSavedAndThereAtTheNextLaunch() {
        const ScratchFolder folder;
        EditorFixture editor(writeSliderModel(folder, {{"Idle", 24}, {"Jump", 24}}));
        editor.chooseFromMenu("createMachine");
        QVERIFY(editor.window()->title().contains('*'));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        saveInDialog(editor, "hero");
        QTRY_COMPARE(editor.text("documentTitle"), "hero.sinew");
        editor.relaunch();
        QCOMPARE(editor.text("documentTitle"), "hero.sinew");
        QVERIFY(editor.stage().showsMachine());
        QVERIFY(editor.stage().sendEvent("JUMP"));
        editor.chooseFromMenu("openSample");
        QTRY_COMPARE(editor.text("documentTitle"), "Untitled (sample)");
    }

    void theNextLaunchReturnsToTheFrame() {
        const ScratchFolder folder;
        EditorFixture editor(writeSliderModel(folder, {{"A", 24}}));
        editor.press(Qt::Key_End);
        editor.press(Qt::Key_Left);
        editor.relaunch();
        QCOMPARE(editor.text("frameStatus"), "frame 23, host 23");
        QCOMPARE(editor.text("hostCallStatus"), "host calls 1");
        QCOMPARE(shownFrame(editor.stage()), 23.0);
    }

    void unsavedWorkIsNeverDroppedWithoutAsking() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        EditorFixture editor(project);
        editor.document().setValue("/scale", 2, "Set Scale");
        editor.drop(folder.path("mannequin.glb"));
        editor.click("unsavedCancel");
        editor.press(Qt::Key_W, Qt::ControlModifier);
        editor.item("unsavedCancel");
        editor.press(Qt::Key_Escape);
        editor.chooseFromMenu("quit");
        editor.click("unsavedCancel");
        QVERIFY(editor.window()->isVisible() && editor.document().isModified());

        // A cancelled action must not come back to life with the next save.
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.window()->isVisible() && hasScale(project));

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.chooseFromMenu("close");
        editor.click("unsavedDiscard");
        QVERIFY(editor.isShown("welcomeOpen") && hasScale(project));
    }

    void quittingSavesWhenAskedTo() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        EditorFixture editor(project);
        editor.document().setValue("/scale", 2, "Set Scale");
        editor.window()->close();
        editor.click("unsavedSave");
        QTRY_VERIFY(!editor.window()->isVisible());
        QVERIFY(hasScale(project));
    }

    void aFailedSaveStopsTheQuit() {
        const ScratchFolder folder;
        EditorFixture editor(copySample(folder));
        editor.document().setValue("/scale", 2, "Set Scale");
        std::filesystem::remove_all(folder.path());
        editor.press(Qt::Key_Q, Qt::ControlModifier);
        editor.click("unsavedSave");
        QVERIFY(editor.text("messageText").contains("cannot be written"));
        QVERIFY(editor.window()->isVisible() && editor.document().isModified());
    }

    void anotherFileIsReplacedOnlyWithConsent() {
        const ScratchFolder folder;
        EditorFixture editor(copySample(folder));
        const std::filesystem::path other = folder.write("other.sinew", "{}");
        editor.session().files()->saveAs(urlOf(folder.path("other")));
        editor.click("replaceCancel");
        QVERIFY(io::readJsonFile(other)->empty());
        editor.session().files()->saveAs(urlOf(other));
        editor.click("replaceConfirm");
        QVERIFY(io::readJsonFile(other)->contains("machine"));
    }

    void aMissingArgumentIsNamedAndLeavesAWayOn() {
        const ScratchFolder folder;
        EditorFixture editor(folder.path("gone.fbx"));
        QVERIFY(editor.text("messageText").contains("gone.fbx: there is no such file"));
        editor.press(Qt::Key_Return);
        editor.click("welcomeSample");
        QTRY_VERIFY(editor.stage().showsMachine());
    }
};

SINEW_TEST(FileFlowTest)

} // namespace sinew::test

#include "file_flow_test.moc"
