#include <sinew/project/edits.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class TransportTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    std::filesystem::path model_ = writeSliderModel(folder_, {{"Second", 24}, {"Ragged", 40.3}, {"Pose", 0}});

private slots:
    void aLoopThatLeavesOutItsLastKeyStillRepeats() {
        const editor::FrameRange range{.first = 1, .last = 24, .fps = 24.0, .duration = 23.0 / 24.0, .period = 1.0};
        for (const auto& [frame, same] : {std::pair(24, 24), {25, 1}, {48, 24}, {79, 7}, {0, 24}, {-23, 1}}) {
            QCOMPARE(range.frameInFirstCycle(frame), same);
        }
    }

    void aBareModelOpensPausedOnItsFirstClip() {
        const SessionFixture editor(model_);
        QCOMPARE(editor.stage.caption(), "Clip · Second");
        QVERIFY(!editor.transport.isPlaying());
        QCOMPARE(editor.transport.frame(), 0);
        QCOMPARE(editor.transport.lastFrame(), 24);
    }

    void stepsStopAtTheEnds() {
        SessionFixture editor(model_);
        editor.transport.step(-1);
        QCOMPARE(editor.transport.frame(), 0);
        for (int step = 1; step <= 30; ++step) {
            editor.transport.step(1);
            QCOMPARE(editor.transport.frame(), std::min(step, 24));
            QCOMPARE(shownFrame(editor.stage), std::min(step, 24));
        }
    }

    void theEndOfARaggedClipIsItsFinalPose() {
        SessionFixture editor(model_);
        editor.stage.showClip(1);
        editor.transport.goToFrame(editor.transport.lastFrame());
        QCOMPARE(editor.transport.frame(), 41);
        QCOMPARE(shownFrame(editor.stage), 40.3);
        editor.transport.step(-1);
        QCOMPARE(shownFrame(editor.stage), 40.0);
    }

    void everyFrameSurvivesTheTripThroughSeconds() {
        for (const double fps : {24000.0 / 1001, 24.0, 30000.0 / 1001, 30.0, 60.0, 120.0}) {
            for (const int frames : {1, 7, 32, 1001, 72'000}) {
                const auto range = editor::FrameRange::of(rig::Clip{.duration = float(frames / fps), .fps = fps});
                QCOMPARE(range.last, frames);
                for (int frame = 0; frame <= frames; ++frame) {
                    QCOMPARE(range.frameAt(range.timeOf(frame)), frame);
                }
            }
        }
    }

    void inLoopedPlayTheNumberWrapsWithThePicture() {
        SessionFixture editor(model_);
        editor.transport.play();
        int wraps = 0;
        for (int beat = 0; beat < 200; ++beat) {
            const int before = editor.transport.frame();
            editor.transport.advance(0.013);
            wraps += static_cast<int>(editor.transport.frame() < before);
            QVERIFY(std::abs(shownFrame(editor.stage) - editor.transport.frame()) <= 0.5);
        }
        QCOMPARE(wraps, 2);
    }

    void unloopedPlayStopsAtTheEndAndStartsOver() {
        SessionFixture editor(model_);
        editor.transport.setLoop(false);
        editor.transport.setSpeed(2.0);
        editor.transport.play();
        editor.transport.advance(0.25);
        QCOMPARE(editor.transport.frame(), 12);
        editor.transport.advance(0.3);
        QVERIFY(!editor.transport.isPlaying());
        QCOMPARE(shownFrame(editor.stage), 24.0);
        QCOMPARE(editor.transport.hostFrame(), 24);
        editor.transport.play();
        QCOMPARE(editor.transport.frame(), 0);
    }

    void aPauseRestsOnAWholeFrame() {
        SessionFixture editor(model_);
        editor.transport.play();
        editor.transport.advance(0.3);
        editor.transport.pause();
        QCOMPARE(editor.transport.frame(), 7);
        QCOMPARE(shownFrame(editor.stage), 7.0);
    }

    void aClipOfNoLengthShowsItsPoseAndCannotPlay() {
        SessionFixture editor(model_);
        editor.transport.play();
        editor.stage.showClip(2);
        editor.transport.play();
        QVERIFY(!editor.transport.canPlay() && !editor.transport.isPlaying());
        editor.transport.step(1);
        QCOMPARE(editor.transport.frame(), 0);
        QCOMPARE(shownFrame(editor.stage), 0.0);
    }

    void aModelWithoutClipsRestsOnTheDefaultRuler() {
        const ScratchFolder folder;
        SessionFixture editor(writeSliderModel(folder, {}));
        QCOMPARE(editor.stage.caption(), "Rest pose");
        QCOMPARE(editor.transport.frame(), 1);
        QCOMPARE(editor.transport.lastFrame(), 250);
        QCOMPARE(editor.transport.fps(), 24.0);
        QVERIFY(!editor.transport.canPlay() && !editor.document.canCreateMachine());
        editor.transport.goToFrame(100);
        QCOMPARE(shownFrame(editor.stage), 0.0);
        QVERIFY(editor.open(folder.path("slider.gltf")));
        QCOMPARE(editor.transport.frame(), 100);
    }

    void playKeepsBetweenInAndOutInEachMode() {
        SessionFixture editor(model_);
        const auto framesPlayed = [&] {
            QList<int> frames;
            editor.transport.goToFrame(0);
            editor.transport.play();
            for (int beat = 0; beat < 5; ++beat) {
                editor.transport.advance(5.0 / 24.0);
                frames.append(editor.transport.frame());
            }
            return frames;
        };
        editor.transport.setInFrame(6);
        editor.transport.setOutFrame(18);
        QCOMPARE(framesPlayed(), QList<int>({11, 16, 9, 14, 7}));
        editor.transport.setReverse(true);
        QCOMPARE(framesPlayed(), QList<int>({13, 8, 15, 10, 17}));
        editor.transport.setLoop(false);
        QCOMPARE(framesPlayed(), QList<int>({13, 8, 6, 6, 6}));
        editor.transport.setProperty("pingPong", true);
        QCOMPARE(framesPlayed(), QList<int>({13, 8, 9, 14, 17}));
    }

    void shuttlingDoublesTheSpeedUntilItTurns() {
        SessionFixture editor(model_);
        editor.transport.goToFrame(8);
        for (const auto& [direction, frame] : {std::pair{1, 9}, {1, 11}, {1, 15}, {1, 23}, {-1, 22}, {-1, 20}}) {
            editor.transport.shuttle(direction);
            editor.transport.advance(1.0 / 24.0);
            QCOMPARE(editor.transport.frame(), frame);
        }
    }

    void aProjectOpensOnItsSceneRangeUnlessThatIsBad() {
        const auto projectWith = [&](const std::string& timeline) {
            return folder_.write("scene.sinew",
                                 "{\"sinew\": 1, \"model\": \"slider.gltf\", \"timeline\": " + timeline + "}");
        };
        SessionFixture editor(projectWith(R"({"start": 5, "end": 60})"));
        QCOMPARE(editor.transport.frame(), 5);
        QCOMPARE(editor.transport.endFrame(), 60);
        for (const char* bad : {R"({"start": 5, "end": 5})", R"({"start": "a"})", "[1, 2]"}) {
            QVERIFY(editor.open(projectWith(bad)));
            QCOMPARE(editor.transport.endFrame(), 24);
            QCOMPARE(editor.document.problems()->rowCount({}), 1);
        }
    }

    void inAndOutStayWithTheirClipAndWithinIt() {
        SessionFixture editor(model_);
        editor.transport.setInFrame(6);
        editor.transport.setOutFrame(18);
        editor.stage.showClip(1);
        QVERIFY(!editor.transport.hasInOut());
        QCOMPARE(editor.transport.outTime(), editor.transport.range().duration);
        editor.stage.showClip(0);
        const auto trimTo = [&](double end) {
            project::EditStack stack;
            stack.edits.push_back(std::make_shared<const project::Edit>(project::Edit{project::Trim{{0.0, end}}}));
            editor.session.clipEditor()->setStack(stack, "Trim");
        };
        trimTo(0.5);
        QCOMPARE(editor.transport.inTime(), 0.25);
        QCOMPARE(editor.transport.outTime(), 0.5);
        trimTo(0.25);
        QVERIFY(!editor.transport.hasInOut());
    }
};

SINEW_TEST(TransportTest)

} // namespace sinew::test

#include "transport_test.moc"
