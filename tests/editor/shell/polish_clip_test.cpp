#include <sinew/io/import_model.h>
#include <sinew/io/project/json.h>

#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// An animator's whole job, by mouse and keyboard alone.
class PolishClipTest : public QObject {
    Q_OBJECT

    static void cutALoop(TimelineFixture& editor) {
        editor.drop({dataFile("mocap/accad_female1/Female1_B03_Walk1.bvh")}, "outlinerPanel");
        QTRY_COMPARE_WITH_TIMEOUT(editor.stage().caption(), "Clip · Female1_B03_Walk1", 60'000);
        editor.chooseFromMenu("makeLoop");
        editor.click("toolApply");
        editor.click("clip:Female1_B03_Walk1 loop");
        editor.press(Qt::Key_F2);
        editor.type("Stroll\n");
        QCOMPARE(editor.stage().caption(), "Clip · Stroll");
    }

    static void raiseTheArm(TimelineFixture& editor, int frame) {
        editor.click("addCorrectionLayer");
        editor.clickAt(editor.onRuler(frame));
        editor.click("outlinerSearch");
        editor.type("upper_arm.L");
        editor.click("joint:upper_arm.L");
        editor.hover("viewport");
        editor.type("rz120\n");
        editor.press(Qt::Key_I);
        QCOMPARE(editor.text("edit:3:detail"), "upper_arm.L");
    }

    static void addMarks(TimelineFixture& editor) {
        for (const auto& [frame, name] : {std::pair(4, "footLeft"), {22, "footRight"}}) {
            editor.clickAt(editor.onRuler(frame));
            editor.type(QString("e%1\n").arg(name));
        }
        editor.clickAt(editor.onRuler(15));
        editor.press(Qt::Key_M, Qt::ShiftModifier);
        editor.type("Check the wave\n");
    }

    static void undoAndRedoAll(TimelineFixture& editor) {
        const io::Json finished = editor.document().json();
        const int steps = editor.document().history().count();
        for (int step = 0; step < steps; ++step) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(!editor.document().isModified());
        QCOMPARE(editor.document().clipNames().size(), 8);
        for (int step = 0; step < steps; ++step) {
            editor.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        }
        QVERIFY(editor.document().json() == finished);
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().clipNames().contains("Stroll"), 60'000);
    }

private slots:
    void aWalkIsLoopedCorrectedMarkedAndExported() {
        SINEW_SKIP_WITHOUT_DATA();
        const ScratchFolder folder;
        TimelineFixture editor(copySample(folder));
        cutALoop(editor);
        raiseTheArm(editor, 15);
        addMarks(editor);
        undoAndRedoAll(editor);
        QCOMPARE(editor.document().problems()->count(), 0);
        editor.chooseFromMenu("exportGlb");
        editor.click("glbName");
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.type("hero\n");
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(folder.path("hero.glb")), 120'000);

        const rig::Model model = io::importModel(folder.path("hero.glb")).value().model;
        const std::size_t index = model.findClip("Stroll").value_or(-1);
        const rig::Clip& clip = model.clips.at(index);
        const auto place = [&](const char* joint, double time) {
            return toWorld(model, samplePose(model, index, time))
                .joints[model.skeleton.findAll(joint).at(0)]
                .position();
        };
        QVERIFY(!model.meshes.empty() && clip.duration > 1.0 && clip.duration < 3.0);
        for (const char* joint : {"hips", "hand.L", "hand.R", "foot.L", "foot.R"}) {
            SINEW_COMPARE_NEAR(glm::distance(place(joint, 0.0), place(joint, clip.duration)), 0.0, 1e-3);
        }
        QVERIFY(glm::distance(place("foot.L", 0.0), place("foot.L", 0.6)) > 0.1F);
        QVERIFY(place("hand.L", 0.5).y > place("upper_arm.L", 0.5).y);
        QVERIFY(place("hand.L", 1.1).y < place("upper_arm.L", 1.1).y - 0.4F);
        QCOMPARE(clip.marks.events.size(), 2);
        QVERIFY(clip.marks.events[1].name == "footRight" && std::abs(clip.marks.events[1].time - 22.0 / 30.0) < 1e-4);
        QVERIFY(clip.marks.bookmarks.size() == 1 && clip.marks.bookmarks[0].name == "Check the wave");
    }
};

SINEW_TEST(PolishClipTest)

} // namespace sinew::test

#include "polish_clip_test.moc"
