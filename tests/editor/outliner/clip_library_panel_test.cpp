#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/editor/support/walker_take.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ClipLibraryPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aDropImportsByItsPlaceOrItsKind() {
        const ScratchFolder folder;
        const ScratchFolder takes;
        EditorFixture editor(writeWalkerTake(folder, "model.bvh"));
        editor.drop({writeWalkerTake(folder, "one.bvh")}, "outlinerPanel");
        QCOMPARE(editor.text("importStatus:one.bvh"), "1 clip · by name");
        QCOMPARE(editor.stage().caption(), "Clip · one");
        editor.drop({folder.write("junk.fbx", "junk"), folder.write("notes.txt", "no clips")}, "timelinePanel");
        QCOMPARE(editor.text("importStatus:junk.fbx"), "failed");
        writeWalkerTake(takes, "two.bvh");
        editor.drop(takes.path());
        QCOMPARE(editor.document().clipNames(), (QStringList{"model", "one", "two"}));

        editor.click("removeImport:junk.fbx");
        QCOMPARE(editor.document().problems()->errorCount(), 0);
        editor.click("import:one.bvh");
        editor.click("sourceScale");
        editor.type("0.5\n");
        QCOMPARE(editor.document().project().imports.at(0).space.scale, 0.5);
        editor.chooseFromMenu("removeImport");
        QCOMPARE(editor.selection().importIndex(), -1);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.type("hero\n");
        editor.relaunch();
        QCOMPARE(editor.document().clipNames(), (QStringList{"model", "two"}));
    }

    void theDialogsImportAFileAndAFolder() {
        const ScratchFolder folder;
        writeWalkerTake(folder, "a.Bvh");
        EditorFixture editor(writeWalkerTake(folder, "model.bvh"));
        editor.click("importClipsButton");
        editor.chooseInDialog(0);
        QTRY_COMPARE(editor.stage().caption(), "Clip · a");

        writeWalkerTake(folder, "b.bvh");
        editor.chooseFromMenu("importFolder");
        editor.acceptDialog();
        QTRY_COMPARE(editor.document().clipNames(), (QStringList{"model", "a", "b"}));
    }

    void theFolderDialogShowsWhichFolderItTakes() {
        const ScratchFolder folder;
        std::filesystem::create_directories(folder.path("takes/inner"));
        writeWalkerTake(folder, "takes/a.bvh");
        EditorFixture editor(writeWalkerTake(folder, "model.bvh"));
        editor.chooseFromMenu("importFolder");
        const auto isLit = [&] { return editor.item("folderDialogDelegate0")->property("highlighted").toBool(); };
        QTRY_VERIFY(!isLit());
        editor.click("folderDialogDelegate0");
        QVERIFY(isLit());
        QTest::mouseDClick(editor.item("folderDialogDelegate0")->window(), Qt::LeftButton, {},
                           editor.inWindow("folderDialogDelegate0", editor.centre("folderDialogDelegate0")));
        QTRY_COMPARE(editor.item("folderDialogDelegate0")->property("fileName"), "inner");
        QTRY_VERIFY(!isLit());
        editor.acceptDialog();
        QTRY_COMPARE(editor.document().clipNames(), (QStringList{"model", "a"}));
    }

    void clipsAreRenamedCopiedAndRemoved() {
        const ScratchFolder folder;
        EditorFixture editor(writeSliderModel(folder, {{"Idle", 24}, {"Jump", 24}}));
        editor.document().createMachine();
        editor.transport().pause();
        editor.click("clip:Jump");
        editor.transport().goToFrame(5);
        editor.press(Qt::Key_F2);
        editor.type("Idle\n");
        QVERIFY(editor.item("clipName")->property("refusal").toString().contains("already"));
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.type("Hop\n");
        QCOMPARE(editor.stage().caption(), "Clip · Hop");
        QCOMPARE(shownFrame(editor.stage()), 5.0);
        QVERIFY(!editor.document().hasErrors() && !editor.isShown("clipName"));

        editor.click("clip:Hop", editor.centre("clip:Hop"), Qt::RightButton);
        editor.click("menuItem:duplicateClip");
        QCOMPARE(editor.stage().caption(), "Clip · Hop copy");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.document().clipNames(), (QStringList{"Idle", "Hop"}));
        editor.chooseFromMenu("removeClip");
        QVERIFY(editor.text("inUseText").contains("jump"));
        editor.click("inUseRemove");
        QCOMPARE(editor.document().clipNames(), QStringList{"Idle"});
        QVERIFY(!editor.document().hasErrors());

        QTest::mouseDClick(editor.window(), Qt::LeftButton, {},
                           editor.inWindow("clip:Idle", editor.centre("clip:Idle")));
        QCOMPARE(editor.text("clipName"), "Idle");
        editor.type("Dropped");
        editor.press(Qt::Key_Escape);
        for (int step = 0; step < 4; ++step) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(editor.document().clipNames(), (QStringList{"Idle", "Jump"}));
    }

    void aHiddenMeshStaysListed() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        const rig::ModelPtr whole = editor.document().model();
        const std::string label = whole->skeleton.joints[whole->instances.front().joint].label;
        editor.click("meshesHeader");
        const QImage before = editor.grab("viewport");
        editor.click("mesh:" + QString::fromStdString(label));
        QVERIFY(editor.document().project().hidden == std::vector{label});
        QVERIFY(differingPixels(before, editor.grab("viewport")) > 100);
        editor.click("mesh:" + QString::fromStdString(label));
        QVERIFY(!editor.document().json().contains("hidden"));
        QCOMPARE(editor.document().model()->instances.size(), whole->instances.size());
    }
};

SINEW_TEST(ClipLibraryPanelTest)

} // namespace sinew::test

#include "clip_library_panel_test.moc"
