#include <tests/debug/planted_faults.h>
#include <tests/editor/debug/debug_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RewindPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultIsRewoundToFixedAndGone() {
        const ScratchFolder folder;
        DebugFixture editor(writePlantedFaults(folder));
        editor.stage().setParameter("speed", 2.9);
        editor.run(75);
        editor.stage().sendEvent("STOP");
        const int stop = editor.recording().tick();
        editor.run(60);
        editor.click("debugPage1");
        QTRY_VERIFY(editor.text("finding0").contains("no fade"));
        editor.use("finding0");
        const int tick = editor.recording().tick();
        QVERIFY(editor.recording().isRewound() && tick >= stop && tick <= stop + 2);
        QCOMPARE(editor.selection().state(), "mannequin.body.idle");
        typeInto(editor, "stateFadeDuration", "0.3");
        QTRY_VERIFY(editor.isShown("noFaults"));
        QVERIFY(editor.recording().tick() == tick && editor.recording().ghost() != nullptr);
        QCOMPARE(editor.recording().differenceTick(), stop);
        QVERIFY(editor.text("recordingRemark").contains(QString("tick %1").arg(stop)));
        editor.document().undo();
        QTRY_VERIFY(editor.isShown("finding0"));
        QCOMPARE(editor.recording().differenceTick(), -1);
    }

    void draggingBackShowsThatTickAndResumingGoesOnFromIt() {
        DebugFixture editor(sampleFile("mannequin.sinew"));
        editor.run(100);
        const Character early = *editor.stage().character();
        const int before = editor.recording().tick();
        editor.stage().sendEvent("STOP");
        editor.stage().setParameter("speed", 2.0);
        editor.run(100);
        const int end = editor.recording().tick();
        const QPointF middle = editor.centre("recordingTrack");
        editor.drag("recordingTrack", middle, {middle.x() * 0.3, middle.y()});
        QVERIFY(editor.recording().isRewound() && editor.recording().tick() < before);
        editor.recording().goToTick(before + 1);
        QVERIFY(editor.isActive("mannequin.body.idle"));
        editor.press(Qt::Key_Left);
        QCOMPARE(editor.recording().tick(), before);
        QVERIFY(std::ranges::equal(editor.stage().character()->bytes(), early.bytes()));
        QCOMPARE(editor.stage().parameter("speed").toDouble(), 1.3);
        editor.stage().sendEvent("WAVE");
        editor.run(5);
        QVERIFY(!editor.recording().isRewound() && editor.isActive("mannequin.arms.wave") &&
                editor.isActive("mannequin.body.move"));
        QCOMPARE(editor.recording().history()->lastTick(), before + 6);
        editor.chooseFromMenu("showOldRun");
        QCOMPARE(editor.recording().history()->lastTick(), end);
    }

    void aBonesClipLeadsToItsFrameAndAStateSaysWhyItWasNotEntered() {
        const ScratchFolder folder;
        DebugFixture editor(writePlantedFaults(folder));
        editor.stage().sendEvent("LEAP");
        editor.stage().sendEvent("WAVE");
        editor.run(45);
        editor.selection().setState("mannequin.body.leap");
        QTRY_VERIFY(editor.rows("why").contains("its source idle was inactive"));
        editor.selection().setJoint(static_cast<int>(editor.document().jointLabels().indexOf("thigh.L")));
        QTRY_VERIFY(editor.text("whyTitle").contains("thigh.L"));
        int row = 0;
        while (editor.isShown(QString("why%1").arg(row + 1)) &&
               editor.item(QString("why%1").arg(row))->property("clipName") != "Wave") {
            ++row;
        }
        editor.use(QString("why%1").arg(row));
        QCOMPARE(editor.transport().clipName(), "Wave");
        QVERIFY(!editor.stage().showsMachine() && std::abs(editor.transport().time() - 0.75) < 0.03);
    }

    void aConditionPausesTheMachineAndABadOneIsRefused() {
        DebugFixture editor(sampleFile("mannequin.sinew"));
        editor.click("debugPage2");
        typeInto(editor, "breakCondition", "sped > 3");
        QVERIFY(editor.text("breakRefusal").contains("speed"));
        typeInto(editor, "breakCondition", "speed > 3");
        editor.transport().play();
        editor.run(5);
        QVERIFY(editor.transport().isPlaying());
        editor.stage().setParameter("speed", 3.5);
        QTRY_VERIFY(!editor.transport().isPlaying());
        QVERIFY(editor.text("recordingRemark").contains("speed > 3"));
    }

    void aSavedTestFailsAfterAnEditUntilItIsAcceptedAndOpensAlone() {
        const ScratchFolder folder;
        DebugFixture editor(copySample(folder));
        editor.run(30);
        editor.stage().sendEvent("STOP");
        const int stop = editor.recording().tick();
        editor.run(30);
        editor.click("debugPage3");
        typeInto(editor, "takeName", "stop");
        editor.use("saveAsTest");
        const auto resultIs = [&](const char* result) {
            return QTest::qWaitFor(
                [&] {
                    return editor.isShown("test0") && editor.item("test0")->property("result") == result &&
                           !editor.text("takeRange").endsWith(u'…');
                },
                20'000);
        };
        QVERIFY(resultIs(""));
        editor.document().setValue(editor.document().statePointer("mannequin.body.idle") +
                                       "/meta/animation/crossfade/duration",
                                   0.1, "Set Fade");
        editor.use("runTests");
        QVERIFY(resultIs("failed"));
        editor.use("test0");
        QTRY_VERIFY(editor.recording().isRewound() && editor.recording().ghost() != nullptr);
        QCOMPARE(editor.recording().tick(), stop + 1);
        editor.use("test0:accept");
        QVERIFY(resultIs("passed"));
        editor.relaunch(folder.path("mannequin.tests/stop.sinewtake"));
        QVERIFY(editor.recording().isRewound() && editor.isShown("recordingTrack"));
        QCOMPARE(editor.recording().history()->lastTick(), stop + 30);
    }

    void exploringListsWhatItCouldNotReach() {
        const ScratchFolder folder;
        DebugFixture editor(writePlantedFaults(folder));
        editor.click("debugPage1");
        editor.use("explore");
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.rows("finding").contains("within a second") && editor.rows("gap").count('\n') == 1, 60'000);
        QVERIFY(editor.rows("gap").contains("speed > 3 && speed < 2"));
    }
};

SINEW_TEST(RewindPanelTest)

} // namespace sinew::test

#include "rewind_panel_test.moc"
