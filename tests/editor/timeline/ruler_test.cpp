#include <tests/editor/support/slider_model.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RulerTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    std::filesystem::path model_ = writeSliderModel(folder_, {{"A", 48}, {"B", 24}});

private slots:
    void theWheelZoomsAboutThePointerFromALongTakeToSubFrames() {
        const ScratchFolder folder;
        TimelineFixture editor(writeSliderModel(folder, {{"Take", 14'400}}));
        const QPointF pointer = editor.onRuler(9000);
        editor.wheelAt(pointer, 60);
        QVERIFY(std::abs(editor.track().xOfFrame(9000) - pointer.x()) < 0.01);
        QVERIFY(editor.track().xOfFrame(9000.1) - pointer.x() > 50.0);

        editor.clickAt(editor.onRuler(9000.25));
        QCOMPARE(shownFrame(editor.stage()), 9000.0);
        editor.clickAt(editor.onRuler(9000.25), Qt::ControlModifier);
        QCOMPARE(shownFrame(editor.stage()), 9000.25);
        QCOMPARE(editor.track().playheadText(), "9000.25");
        QCOMPARE(editor.transport().hostFrame(), 9000);

        editor.dragTo({300, 100}, {200, 100}, {}, Qt::MiddleButton);
        QVERIFY(std::abs(editor.track().xOfFrame(9000) - pointer.x() + 100.0) < 0.01);
        editor.press(Qt::Key_End);
        QVERIFY(editor.isShown("playhead"));
        editor.press(Qt::Key_F, Qt::ShiftModifier);
        QCOMPARE(editor.track().xOfFrame(0), editor::TimelineTrack::margin);
    }

    void theScrollBarPansAndTheSelectionIsFramed() {
        TimelineFixture editor(model_);
        QVERIFY(!editor.isShown("timeScrollBar"));
        editor.dragTo(editor.onRow(3, 3), editor.onRow(1, 20));
        editor.press(Qt::Key_F);
        const editor::TrackView view = editor.track().view();
        QVERIFY(view.first > 5.0 && view.first < 6.0 && view.last > 18.0 && view.last < 19.0);
        const double width = editor.item("timeScrollBar")->width();
        editor.drag("timeScrollBar", {width / 4, 5}, {width / 2, 5});
        QVERIFY(std::abs(editor.track().view().first - view.first - 12.0) < 0.2);
    }

    void timeIsReadAndTypedInEachUnit() {
        TimelineFixture editor(model_);
        editor.press(Qt::Key_T, Qt::ControlModifier);
        typeInto(editor, "frameField", "1.5");
        QCOMPARE(editor.transport().frame(), 36);
        QCOMPARE(editor.track().playheadText(), "1.500 s");
        editor.click("timeUnitButton");
        typeInto(editor, "frameField", "1:06");
        QCOMPARE(editor.track().playheadText(), "00:00:01:06");
        typeInto(editor, "frameField", "1:24");
        QVERIFY(editor.text("refusalText").contains("not a time"));
        QCOMPARE(editor.transport().frame(), 30);
        editor.relaunch(model_);
        QCOMPARE(editor.track().playheadText(), "00:00:01:06");
    }

    void inAndOutAreSetDraggedAndCleared() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(12));
        editor.press(Qt::Key_BracketLeft);
        editor.clickAt(editor.onRuler(30));
        editor.press(Qt::Key_BracketRight);
        const QPointF grip(4, 14);
        editor.dragTo(editor.onRuler(30) + grip, editor.onRuler(36) + grip);
        QCOMPARE(editor.transport().inTime(), 0.5);
        QCOMPARE(editor.transport().outTime(), 1.5);
        QCOMPARE(editor.transport().frame(), 30);
        editor.dragTo(editor.onRuler(36) + grip, editor.onRuler(2) + grip);
        QCOMPARE(editor.transport().outFrame(), 13);
        editor.press(Qt::Key_P, Qt::AltModifier);
        QVERIFY(!editor.transport().hasInOut());
    }

    void theScenesRangeIsSavedAndHoldsTheEndPoses() {
        TimelineFixture editor(model_);
        editor.click("useSceneRangeButton");
        QCOMPARE(editor.transport().endFrame(), 250);
        const DefinitionPtr definition = editor.document().definition();
        typeInto(editor, "sceneEnd", "100");
        typeInto(editor, "sceneStart", "-20");
        QCOMPARE(editor.json("/timeline"), "{'start':-20,'end':100}");
        QCOMPARE(editor.document().definition(), definition);
        for (const auto& [frame, pose] : {std::pair{-10, 0.0}, {20, 20.0}, {80, 48.0}}) {
            editor.clickAt(editor.onRuler(frame));
            QCOMPARE(editor.transport().hostFrame(), frame);
            QCOMPARE(shownFrame(editor.stage()), pose);
        }
        editor.click("useSceneRangeButton");
        QCOMPARE(editor.transport().frame(), 48);
        editor.chooseFromMenu("resetSceneRange");
        QCOMPARE(editor.json("/timeline"), "null");
    }

    void jKAndLShuttle() {
        TimelineFixture editor(model_);
        editor.type("lll");
        QCOMPARE(editor.transport().shuttleRate(), 4);
        editor.type("jj");
        QCOMPARE(editor.transport().shuttleRate(), 2);
        QCOMPARE(editor.document().hostCalls(), 1);
        editor.type("k");
        QVERIFY(!editor.transport().isPlaying());
    }

    void ticksFallOnRoundNumbers() {
        const auto texts = [](double first, double last, editor::TimeUnit unit) {
            QStringList all;
            const editor::TrackView view{{500, 100}, {0, 18'000, 30000.0 / 1001, 600.6}, first, last};
            for (const editor::RulerTick& tick : editor::timeTicks(view, unit)) {
                all.append(tick.text);
            }
            all.removeAll({});
            return all.join(' ');
        };
        QCOMPARE(texts(10, 11, editor::TimeUnit::Frames), "10 10.2 10.4 10.6 10.8 11");
        QCOMPARE(texts(0, 18'000, editor::TimeUnit::Seconds), "0 s 120 s 240 s 360 s 480 s 600 s");
        QCOMPARE(texts(0, 5400, editor::TimeUnit::Timecode), "00:00:00;00 00:01:00;02 00:02:00;02 00:03:00;02");
    }
};

SINEW_TEST(RulerTest)

} // namespace sinew::test

#include "ruler_test.moc"
