#include <sinew/io/files.h>
#include <sinew/io/project/json.h>

#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class ClipToolsTest : public QObject {
    Q_OBJECT

    using Tools = editor::ClipTools;

    static double durationOf(const editor::Document& document, const std::string& name) {
        return document.model()->clips.at(document.model()->findClip(name).value_or(-1)).duration;
    }

private slots:
    void aToolAppliesToManyClipsInOneStep() {
        const ScratchFolder folder;
        EditorFixture editor(
            writeSliderModel(folder, {{"Walk", 48}, {"Walk back", 24}, {"Jump", 24}, {"Walk stop", 4}}));
        editor.chooseFromMenu("trimClip");
        editor.click("toolFirst");
        editor.type("12\n");
        editor.click("toolClipsSearch");
        editor.type("walk");
        editor.click("toolClipsAll");
        QCOMPARE(editor.text("toolApply"), "Apply to 3 Clips");
        editor.click("toolApply");
        QCOMPARE(durationOf(editor.document(), "Walk"), 1.5);
        QCOMPARE(durationOf(editor.document(), "Walk back"), 0.5);
        QCOMPARE(durationOf(editor.document(), "Jump"), 1.0);
        QCOMPARE(editor.text("refusalText"), "Trim did not change Walk stop: none of it lies between those frames");
        QCOMPARE(editor.document().history().count(), 1);

        editor.click("edit:0:last");
        editor.type("36\n");
        QCOMPARE(durationOf(editor.document(), "Walk"), 1.0);
        editor.click("edit:0:mute");
        QCOMPARE(durationOf(editor.document(), "Walk"), 2.0);
        editor.click("edit:0:mute");
        editor.click("muteAllEdits");
        QCOMPARE(durationOf(editor.document(), "Walk"), 2.0);
        editor.click("revertAllEdits");
        QVERIFY(!editor.document().json()["clips"].contains("Walk"));
        QCOMPARE(durationOf(editor.document(), "Walk back"), 0.5);
    }

    void everyToolRunsFromItsMenuAndLeavesTheSourceAlone() {
        const ScratchFolder folder;
        EditorFixture editor(copySample(folder));
        const auto source = io::readFile(folder.path("mannequin.glb"));
        editor.stage().showClip(0);
        editor.transport().goToFrame(150);
        const QStringList tools{"splitClip",   "trimClip",    "retimeClip", "reverseClip", "mirrorClip",
                                "extractRoot", "makeInPlace", "makeLoop",   "smoothClip",  "reduceKeys"};
        for (const QString& tool : tools) {
            editor.chooseFromMenu(tool);
            editor.click("toolApply");
            QCOMPARE(editor.document().history().count(), tools.indexOf(tool) + 1);
            QCOMPARE(editor.document().problems()->rowCount({}), 0);
        }
        QCOMPARE(editor.stage().caption(), "Clip · Idle loop");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.document().isModified() &&
                io::readFile(folder.path("mannequin.glb")).value() == source.value());
    }

    void aSplitSharesOutTheFramesAndTheEvents() {
        const ScratchFolder folder;
        SessionFixture editor(writeSliderModel(folder, {{"Take", 48}}));
        editor.document.setValue("/clips/Take/events",
                                 io::Json::parse(R"([{"time": 0.25, "name": "a"}, {"time": 1.5, "name": "b"}])"),
                                 "Set");
        editor.transport.goToFrame(36);
        const float x = editor.stage.frame()->pose.joints[0].position().x;
        QVERIFY(editor.session.clipTools()->apply(Tools::Split, {{"first", 12}}, {0}));
        QCOMPARE(editor.document.clipNames(), (QStringList{"Take", "Take part 2"}));
        QCOMPARE(durationOf(editor.document, "Take"), 0.5);
        QVERIFY(editor.document.json()["clips"]["Take part 2"]["events"] ==
                io::Json::parse(R"([{"time": 1, "name": "b"}])"));
        editor.stage.showClip(1);
        editor.transport.goToFrame(24);
        SINEW_COMPARE_NEAR(editor.stage.frame()->pose.joints[0].position().x, x, 1e-4);
        QVERIFY(!editor.session.clipTools()->apply(Tools::Split, {{"first", 12}}, {0}));
    }

    void editsSurviveAReloadAndARename() {
        const ScratchFolder folder;
        SessionFixture editor(writeSliderModel(folder, {{"Take", 48}}));
        editor.session.clipTools()->apply(Tools::Retime, {{"speed", 2.0}}, {0});
        editor.session.clipTools()->addClip("Take", 12, 24.0);
        QCOMPARE(editor.session.library()->renameClip(0, "Fast"), "");
        QCOMPARE(editor.session.library()->renameClip(1, "Blank"), "");
        editor.session.library()->duplicateClip(1);
        writeSliderModel(folder, {{"Other", 5}, {"Take", 96}});
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.clipNames(), (QStringList{"Other", "Fast", "Blank", "Blank copy"}),
                                  20'000);
        QCOMPARE(durationOf(editor.document, "Fast"), 2.0);
        editor.session.library()->removeClip(2);
        QCOMPARE(durationOf(editor.document, "Blank copy"), 0.5);
        QCOMPARE(editor.document.problems()->rowCount({}), 0);
    }

    void rootMotionAddsTheRootThatItNeeds() {
        SINEW_SKIP_WITHOUT_DATA();
        SessionFixture editor(dataFile("mocap/accad_female1/Female1_B03_Walk1.bvh"));
        editor.transport.goToFrame(90);
        const glm::vec3 hips = editor.stage.frame()->pose.joints[0].position();
        QVERIFY(editor.session.clipTools()->apply(Tools::ExtractRoot, {{"heading", 2}}, {0}));
        QCOMPARE(editor.document.jointLabels().first(), "root");
        const float size = glm::length(hips);
        SINEW_COMPARE_NEAR(glm::distance(editor.stage.frame()->pose.joints[1].position(), hips) / size, 0.0, 1e-3);
        QVERIFY(editor.document.assembly().diagnostics.empty());
    }
};

SINEW_TEST(ClipToolsTest)

} // namespace sinew::test

#include "clip_tools_test.moc"
