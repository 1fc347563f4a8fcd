#include <sinew/io/project/json.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class StageTest : public QObject {
    Q_OBJECT

    static std::filesystem::path sample() { return sampleFile("mannequin.sinew"); }

private slots:
    void theStageShowsWhatAGameWouldPlay() {
        SessionFixture editor(sample());
        QVERIFY(editor.stage.showsMachine() && editor.transport.isPlaying());
        editor.stage.restart();
        Character game(editor.document.definition());
        editor.transport.setSpeed(0.5);
        for (int beat = 0; beat < 10; ++beat) {
            editor.transport.advance(0.0625);
            game.tick(0.03125);
        }
        for (std::uint32_t joint = 0; joint < game.definition()->jointCount(); ++joint) {
            QCOMPARE(editor.stage.frame()->pose.joints[joint].position(), game.pose().model({joint}).position());
        }
    }

    void aPausedMachineStepsBothWaysAndOtherwiseRests() {
        SessionFixture editor(sample());
        editor.transport.pause();
        const double paused = editor.stage.machineTime();
        const QSignalSpy frames(&editor.stage, &editor::Stage::frameChanged);
        QTest::qWait(100);
        QCOMPARE(frames.size(), 0);
        editor.transport.step(1);
        QCOMPARE(editor.stage.machineTime(), paused + 1.0 / editor.transport.fps());
        editor.transport.step(-1);
        QCOMPARE(editor.stage.machineTime(), paused);
        QVERIFY(editor.stage.sendEvent("WAVE"));
        QCOMPARE(editor.stage.caption(), "Machine · paused");
    }

    void anEditAppliesWhileItRuns() {
        SessionFixture editor(sample());
        editor.stage.sendEvent("WAVE");
        editor.transport.advance(0.5);
        const double time = editor.stage.machineTime();
        editor.document.setValue(editor.document.statePointer("mannequin.arms.wave") + "/meta/animation/weight", 0.25,
                                 "Set Weight");
        editor.transport.advance(0.5);
        const ActiveLayer upper = editor.stage.activeLayers().at(1);
        QCOMPARE(upper.stateId, "mannequin.arms.wave");
        QCOMPARE(upper.weight, 0.25);
        QCOMPARE(upper.clips.at(0).time, 1.0);
        QCOMPARE(editor.stage.machineTime(), time + 0.5);
    }

    void scrubbingShowsTheClipAndAnInputTheMachine() {
        SessionFixture editor(sample());
        editor.transport.beginScrub();
        editor.transport.endScrub();
        QCOMPARE(editor.stage.caption(), "Clip · Idle");
        QVERIFY(!editor.stage.setParameter("absent", 1.0) && !editor.stage.setParameter("speed", "fast"));
        QVERIFY(!editor.stage.showsMachine());
        QVERIFY(editor.stage.setParameter("speed", 2.0));
        QCOMPARE(editor.stage.caption(), "Machine");
        editor.stage.showClip(0);
        QCOMPARE(editor.stage.caption(), "Clip · Idle");
        QVERIFY(editor.stage.sendEvent("STOP"));
        QCOMPARE(editor.stage.caption(), "Machine");
        QCOMPARE(editor.stage.parameter("speed"), QVariant(2.0));
        editor.stage.restart();
        QCOMPARE(editor.stage.parameter("speed"), QVariant(1.3));
    }

    void aPublishedFrameNeverChanges() {
        SessionFixture editor(sample());
        const std::uint32_t hand = editor.document.definition()->findJoint("hand.L").index;
        const editor::StageFramePtr kept = editor.stage.frame();
        const glm::vec3 position = kept->pose.joints.at(hand).position();
        editor.transport.advance(0.3);
        QVERIFY(editor.stage.frame()->pose.joints.at(hand).position() != position);
        editor.document.close();
        QCOMPARE(kept->pose.joints.at(hand).position(), position);
        QCOMPARE(kept->model->skeleton.joints.size(), kept->pose.joints.size());
    }

    void aFaultWhileRunningIsListedUntilARestart() {
        SessionFixture editor(sample());
        editor.document.setValue("/machine/states/breathing/states/winded/always/guard", "speed > 9", "Make Endless");
        QCOMPARE(editor.document.problems()->count(), 0);
        editor.stage.setParameter("speed", 10.0);
        QCOMPARE(editor.document.problems()->count(), 1);
        editor.stage.restart();
        QCOMPARE(editor.document.problems()->count(), 0);
    }
};

SINEW_TEST(StageTest)

} // namespace sinew::test

#include "stage_test.moc"
