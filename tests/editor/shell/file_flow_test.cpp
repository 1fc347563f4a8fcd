#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

#include <QScopeGuard>
#include <QSemaphore>
#include <QThreadPool>

namespace sinew::test {

class FileFlowTest : public QObject {
    Q_OBJECT

    static bool hasScale(const std::filesystem::path& file) { return io::readJsonFile(file)->contains("scale"); }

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
        editor.type("hero\n");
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

    void aSaveAsksBeforeItDropsAnotherProgramsChanges() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        EditorFixture editor(project);
        editor.transport().pause();
        editor.document().setValue("/scale", 2, "Set Scale");
        std::filesystem::last_write_time(project, std::filesystem::last_write_time(project) + std::chrono::seconds(5));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.click("replaceCancel");
        QVERIFY(!hasScale(project) && editor.document().isModified());
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.click("replaceConfirm");
        QVERIFY(hasScale(project));
    }

    void aSavedSampleKeepsItsFrames() {
        const ScratchFolder folder;
        EditorFixture editor;
        const auto settleOn = [&](const QString& clip, int frame) {
            editor.stage().showClip(static_cast<int>(editor.document().clipNames().indexOf(clip)));
            editor.transport().goToFrame(frame);
            QTRY_COMPARE(editor.transport().hostFrame(), frame);
        };
        settleOn("Walk", 16);
        QVERIFY(editor.document().saveAs(folder.path("hero.sinew").c_str()));
        settleOn("Run", 17);
        editor.relaunch();
        QCOMPARE(editor.text("frameStatus"), "frame 17, host 17");
        QVERIFY(editor.document().host()->frame("Walk") == 16);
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
        editor.chooseFromMenu("saveAs");
        editor.type("other\n");
        editor.click("replaceCancel");
        QVERIFY(io::readJsonFile(other)->empty());
        editor.chooseFromMenu("saveAs");
        editor.type("other.sinew");
        editor.click("saveConfirm");
        editor.click("replaceConfirm");
        QVERIFY(io::readJsonFile(other)->contains("machine"));
    }

    void anUntitledProjectIsNamedBeforeItCloses() {
        const ScratchFolder folder;
        EditorFixture editor(writeSliderModel(folder, {{"A", 24}}));
        editor.document().setValue("/scale", 2, "Set Scale");
        editor.chooseFromMenu("close");
        editor.click("unsavedSave");
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.isShown("saveName") && editor.document().isModified());
        editor.chooseFromMenu("close");
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Return);
        QVERIFY(!editor.document().isOpen() && hasScale(folder.path("slider.sinew")));
    }

    void theOpenDialogStartsBesideTheDocument() {
        const ScratchFolder folder;
        EditorFixture editor(copySample(folder));
        editor.chooseFromMenu("open");
        editor.chooseInDialog(1); // Below ball.glb.
        QTRY_COMPARE(editor.text("documentTitle"), "Untitled (mannequin.glb)");
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.transport().frame(), 1);
    }

    void aSlowFileShowsItselfAndCanBeCancelled() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        // With every worker busy, the read waits for as long as the test wants.
        QSemaphore gate;
        QThreadPool& workers = editor::FileHost::readers();
        for (int worker = 0; worker < workers.maxThreadCount(); ++worker) {
            workers.start([&] { gate.acquire(); });
        }
        const auto release = qScopeGuard([&] {
            gate.release(workers.maxThreadCount());
            workers.waitForDone();
        });
        editor.session().files()->openSample();
        editor.click("cancelOpening");
        editor.press(Qt::Key_Right);
        QVERIFY(!editor.isShown("cancelOpening"));
        QCOMPARE(editor.transport().frame(), 1);
    }

    void errorsShowThemselvesUntilAReloadMendsThem() {
        const ScratchFolder folder;
        writeSliderModel(folder, {{"A", 24}});
        io::Json project = {{"sinew", 1}, {"model", "slider.gltf"}, {"scale", "large"}};
        EditorFixture editor(folder.write("p.sinew", project.dump()));
        QVERIFY(editor.isShown("problem0"));
        project["scale"] = 1;
        folder.write("p.sinew", project.dump());
        editor.press(Qt::Key_F5);
        QTRY_COMPARE(editor.text("problemCount"), "No problems");
        QVERIFY(!editor.isShown("problemsPanel"));
    }

    void anExportedPackOpensUntitled() {
        const ScratchFolder folder;
        EditorFixture editor(writeSliderModel(folder, {{"Idle", 24}, {"Jump", 24}}));
        editor.document().createMachine();
        editor.transport().pause();
        editor.document().setValue("/imports", {{{"file", "gone.bvh"}}}, "Import");
        waitForOpening(editor.document());
        editor.chooseFromMenu("exportPack");
        editor.type("hero\n");
        QVERIFY(editor.text("messageText").contains("has errors"));
        editor.click("messageClose");
        editor.document().undo();
        editor.chooseFromMenu("exportPack");
        editor.type("hero\n");
        QVERIFY(editor.document().isModified());
        editor.relaunch(folder.path("hero.sinewpack"));
        QCOMPARE(editor.text("documentTitle"), "Untitled (hero.sinewpack)");
        QVERIFY(editor.stage().sendEvent("JUMP"));
    }

    void furtherArgumentsAreImported() {
        const ScratchFolder folder;
        const QString model = QString::fromStdString(writeSliderModel(folder, {{"Idle", 24}}).string());
        const ScratchFolder other;
        SessionFixture editor;
        editor.session.files()->start(
            {model, QString::fromStdString(writeSliderModel(other, {{"Jump", 24}}).string())});
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.clipNames(), (QStringList{"Idle", "Jump"}), 20'000);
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
