#include <editor/viewport/scene_view.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/walker_take.h>
#include <tests/support/registry.h>

namespace sinew::test {

class SourceSettingsTest : public QObject {
    Q_OBJECT

    static glm::vec3 cameraTarget(EditorFixture& editor) {
        return editor.window()->findChild<editor::SceneView*>()->scene().camera.target;
    }

private slots:
    void adviceIsFollowedInOneClickOrDismissed() {
        const ScratchFolder folder;
        EditorFixture editor(writeWalkerTake(folder, "take.bvh"));
        QVERIFY(editor.text("adviceText").contains("centimetres"));
        QVERIFY(cameraTarget(editor).y > 50.0F);
        editor.click("adviceFix");
        QCOMPARE(editor.document().json().value("scale", 1.0), 0.01);
        QVERIFY(cameraTarget(editor).y < 2.0F && !editor.isShown("advice"));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.document().problems()->count(), 1);
        editor.click("adviceDismiss");
        QCOMPARE(editor.document().problems()->count(), 0);
        QVERIFY(!editor.isShown("advice") && !editor.document().isModified());
    }

    void importsThatAreTippedOverAreStoodUpFromProblems() {
        const ScratchFolder folder;
        EditorFixture editor(sampleFile("mannequin.glb"));
        editor.drop({writeWalkerTake(folder, "a.bvh", 5, true), writeWalkerTake(folder, "b.bvh", 5, true),
                     writeWalkerTake(folder, "sound.bvh")},
                    "outlinerPanel");
        QCOMPARE(editor.text("adviceText"), "a.bvh: Its clips play tipped over: its file seems to have +Z up.");
        QCOMPARE(editor.document().problems()->count(), 2);
        editor.click("problemCount");
        editor.click("fix0");
        const io::Json imports = editor.document().json()["imports"];
        QCOMPARE(imports[0].value("up", "") + imports[1].value("up", "") + imports[2].value("up", ""), "+z+z");
        QCOMPARE(editor.document().problems()->count(), 0);
        QVERIFY(!editor.isShown("advice"));
    }

    void anImportsRetargetingIsChosen() {
        const ScratchFolder folder;
        EditorFixture editor(writeWalkerTake(folder, "model.bvh"));
        QVERIFY(!editor.isShown("sourceRetarget"));
        editor.drop({writeWalkerTake(folder, "a.bvh")}, "outlinerPanel");
        editor.click("import:a.bvh");
        editor.click("sourceRetarget1");
        QCOMPARE(editor.text("importStatus:a.bvh"), "1 clip · retargeted");
        editor.click("sourceRetarget2");
        QCOMPARE(editor.document().json()["imports"][0]["retarget"].dump(), "false");
        QCOMPARE(editor.item("sourceRetarget")->property("currentIndex"), 2);
        editor.click("sourceRetarget0");
        QVERIFY(!editor.document().json()["imports"][0].contains("retarget"));
    }

    void axesAndARootBoneAreSet() {
        const ScratchFolder folder;
        EditorFixture editor(writeWalkerTake(folder, "take.bvh"));
        editor.click("addRoot");
        QCOMPARE(editor.document().jointLabels().first(), "root");
        editor.click("sourceUp4");
        QCOMPARE(editor.document().json().value("up", ""), "+z");
        QVERIFY(!editor.document().hasErrors() && !editor.item("sourceForward5")->isEnabled());
        editor.click("sourceForward0");
        QCOMPARE(editor.document().json().value("forward", ""), "+x");

        editor.click("joint:Hips");
        editor.chooseFromMenu("addRootBone");
        QCOMPARE(editor.document().jointLabels().first(), "Hips");
        QCOMPARE(editor.selection().joint(), 0);
        QVERIFY(!editor.isShown("sourceScale"));
        editor.chooseFromMenu("modelSettings");
        QVERIFY(editor.isShown("sourceScale"));
    }

    void aReloadKeepsTheCamera() {
        const ScratchFolder folder;
        EditorFixture editor(writeWalkerTake(folder, "take.bvh"));
        editor.drag("viewport", {40, 80}, {90, 60}, Qt::RightButton);
        const glm::vec3 target = cameraTarget(editor);
        writeWalkerTake(folder, "take.bvh", 9);
        QTRY_COMPARE_WITH_TIMEOUT(editor.transport().lastFrame(), 8, 30'000);
        QVERIFY(cameraTarget(editor) == target);
    }

    void theBoneMapIsCorrectedWhileTheClipShows() {
        const ScratchFolder folder;
        EditorFixture editor(sampleFile("mannequin.glb"));
        editor.drop({writeWalkerTake(folder, "take.bvh")}, "outlinerPanel");
        QCOMPARE(editor.text("importStatus:take.bvh"), "1 clip · retargeted");
        editor.chooseFromMenu("boneMap");
        QCOMPARE(editor.item("sourceBone:hips")->property("current"), "Hips");
        QCOMPARE(editor.item("modelBone:hips")->property("current"), "hips");

        const rig::ModelPtr before = editor.stage().frame()->model;
        editor.click("sourceBone:neck");
        QVERIFY(editor.item("sourceBone:neck:Neck")->property("highlighted").toBool());
        editor.type("no bone\n");
        QCOMPARE(editor.document().json()["imports"][0]["bones"].dump(), "{\"neck\":\"\"}");
        QVERIFY(editor.stage().frame()->model != before);
        QCOMPARE(editor.stage().caption(), "Clip · take");
        editor.click("sourceBoneReset:neck");
        QVERIFY(!editor.document().json()["imports"][0].contains("bones"));

        editor.click("modelBone:hips");
        editor.type("no bone\n");
        QCOMPARE(editor.text("modelMissing"), "1 missing");
        QVERIFY(!editor.text("importStatus:take.bvh").contains("retargeted"));
        editor.click("modelResetAll");
        QCOMPARE(editor.text("importStatus:take.bvh"), "1 clip · retargeted");
        editor.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(!editor.isShown("boneMapSheet"));
    }
};

SINEW_TEST(SourceSettingsTest)

} // namespace sinew::test

#include "source_settings_test.moc"
