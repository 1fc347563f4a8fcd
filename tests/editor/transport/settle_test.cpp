#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class SettleTest : public QObject {
    Q_OBJECT

    static void waitOutTheQuiet() { QTest::qWait(2 * editor::Transport::quietMilliseconds); }
    /// The first call is the read.
    static int writes(const SessionFixture& editor) { return editor.document.hostCalls() - 1; }

    ScratchFolder folder_;
    std::filesystem::path model_ = writeSliderModel(folder_, {{"A", 2400}, {"B", 48}});

private slots:
    void playingWritesNothingAndAPauseOnce() {
        SessionFixture editor(model_);
        editor.transport.step(1);
        editor.transport.play();
        waitOutTheQuiet();
        QVERIFY(editor.transport.frame() > 1);
        QCOMPARE(writes(editor), 0);
        editor.transport.pause();
        QCOMPARE(editor.transport.hostFrame(), editor.transport.frame());
        waitOutTheQuiet();
        QCOMPARE(writes(editor), 1);
    }

    void aDragWritesOnlyAtItsReleaseHoweverLongItRests() {
        SessionFixture editor(model_);
        editor.transport.play();
        editor.transport.advance(1.0);
        editor.transport.beginScrub();
        editor.transport.goToFrame(30);
        editor.transport.step(1);
        waitOutTheQuiet();
        QCOMPARE(writes(editor), 0);
        editor.transport.endScrub();
        QCOMPARE(editor.transport.hostFrame(), 31);
        waitOutTheQuiet();
        QCOMPARE(writes(editor), 1);
    }

    void stepsWriteOnceAfterTheQuiet() {
        SessionFixture editor(model_);
        for (int step = 0; step < 10; ++step) {
            editor.transport.step(1);
        }
        QCOMPARE(writes(editor), 0);
        QTRY_COMPARE(editor.transport.hostFrame(), 10);
        waitOutTheQuiet();
        QCOMPARE(writes(editor), 1);
    }

    void anUnchangedFrameIsNotWritten() {
        SessionFixture editor(model_);
        editor.transport.beginScrub();
        editor.transport.goToFrame(30);
        editor.transport.goToFrame(0);
        editor.transport.endScrub();
        editor.transport.play();
        editor.transport.pause();
        editor.transport.step(1);
        editor.transport.step(-1);
        waitOutTheQuiet();
        QCOMPARE(writes(editor), 0);
    }

    void eachClipKeepsItsFrameAndSwitchingIsFree() {
        SessionFixture editor(model_);
        editor.transport.goToFrame(30);
        editor.stage.showClip(1); // Before the quiet has passed.
        QCOMPARE(editor.transport.frame(), 0);
        editor.transport.goToFrame(7);
        for (const auto& [clip, frame] : {std::pair{0, 30}, {1, 7}, {0, 30}}) {
            editor.stage.showClip(clip);
            QCOMPARE(shownFrame(editor.stage), frame);
        }
        waitOutTheQuiet();
        QCOMPARE(writes(editor), 2);
    }

    void reopeningReturnsToTheClipAndFrame() {
        SessionFixture editor(model_);
        editor.stage.showClip(1);
        editor.transport.play();
        editor.transport.advance(0.5);
        editor.document.close();
        QVERIFY(!editor.stage.frame() && !editor.transport.isPlaying());
        QVERIFY(editor.open(model_));
        QCOMPARE(editor.transport.clipName(), "B");
        QCOMPARE(shownFrame(editor.stage), 12.0);
        QCOMPARE(writes(editor), 0);
    }

    void aBookmarkBeyondAShortenedClipGivesItsEnd() {
        const ScratchFolder folder;
        SessionFixture editor(writeSliderModel(folder, {{"A", 48}}));
        editor.transport.goToFrame(40);
        QVERIFY(editor.open(writeSliderModel(folder, {{"A", 24}})));
        QCOMPARE(editor.transport.frame(), 24);
    }

    void theRunningMachineWritesNothing() {
        SessionFixture editor(sampleFile("mannequin.sinew"));
        const int reads = editor.document.hostCalls();
        editor.transport.advance(1.0);
        editor.transport.pause();
        editor.transport.step(1);
        waitOutTheQuiet();
        QCOMPARE(editor.document.hostCalls(), reads);
    }
};

SINEW_TEST(SettleTest)

} // namespace sinew::test

#include "settle_test.moc"
