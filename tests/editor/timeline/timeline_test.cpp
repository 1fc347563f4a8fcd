#include <tests/editor/support/slider_model.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class TimelineTest : public QObject {
    Q_OBJECT

    static QPointF onRuler(EditorFixture& editor, int frame) {
        return {qobject_cast<editor::TimelineTrack*>(editor.item("timelineTrack"))->xOfFrame(frame), 10.0};
    }

    ScratchFolder folder_;
    std::filesystem::path model_ = writeSliderModel(folder_, {{"A", 48}, {"B", 24}});

private slots:
    void aDragThrough200PositionsChangesThePictureAndCallsTheHostOnce() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        editor.click("clip:Run");
        const int calls = editor.document().hostCalls();
        const QPoint start = editor.inWindow("timelineTrack", onRuler(editor, 0));
        const QPoint end = editor.inWindow("timelineTrack", onRuler(editor, editor.transport().lastFrame() - 1));
        QImage picture = editor.grab("viewportPanel");
        int pictures = 0;

        QTest::mousePress(editor.window(), Qt::LeftButton, {}, start);
        for (int position = 1; position <= 200; ++position) {
            const int before = editor.transport().frame();
            QTest::mouseMove(editor.window(), start + (end - start) * position / 200);
            if (editor.transport().frame() != before) {
                const QImage next = editor.grab("viewportPanel");
                QVERIFY2(differingPixels(picture, next) > 500, qPrintable(editor.text("frameStatus")));
                picture = next;
                ++pictures;
            }
            QCOMPARE(editor.document().hostCalls(), calls);
        }
        QCOMPARE(pictures, editor.transport().lastFrame() - 1);
        QTest::qWait(2 * editor::Transport::quietMilliseconds);
        QCOMPARE(editor.document().hostCalls(), calls);

        QTest::mouseRelease(editor.window(), Qt::LeftButton, {}, end);
        QTest::qWait(2 * editor::Transport::quietMilliseconds);
        QCOMPARE(editor.text("hostCallStatus"), QString("host calls %1").arg(calls + 1));
        QCOMPARE(editor.text("frameStatus"), QString("frame %1, host %1").arg(pictures));
    }

    void theKeyboardWorksFromTheStart() {
        EditorFixture editor(model_);
        QVERIFY(editor.item("timelineTrack")->hasActiveFocus());
        const std::vector<std::tuple<Qt::Key, Qt::KeyboardModifier, double>> steps{
            {Qt::Key_Right, Qt::NoModifier, 1},   {Qt::Key_Up, Qt::KeypadModifier, 2},
            {Qt::Key_End, Qt::NoModifier, 48},    {Qt::Key_Right, Qt::NoModifier, 48},
            {Qt::Key_Left, Qt::NoModifier, 47},   {Qt::Key_Down, Qt::NoModifier, 46},
            {Qt::Key_Left, Qt::ShiftModifier, 0}, {Qt::Key_Right, Qt::ShiftModifier, 48},
            {Qt::Key_Home, Qt::NoModifier, 0}};
        for (const auto& [key, modifier, frame] : steps) {
            editor.press(key, modifier);
            QCOMPARE(shownFrame(editor.stage()), frame);
        }
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(editor.transport().frame() > 0);
        editor.click("playButton");
        QVERIFY(!editor.transport().isPlaying());
    }

    void aTextFieldKeepsItsKeysUntilAClickElsewhere() {
        EditorFixture editor(model_);
        editor.click("timelineTrack", onRuler(editor, 10));
        editor.click("outlinerSearch");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_Right, Qt::Key_Up, Qt::Key_End, Qt::Key_Home}) {
            editor.press(key);
        }
        QCOMPARE(editor.text("outlinerSearch"), " ");
        QCOMPARE(editor.transport().frame(), 10);
        QVERIFY(!editor.transport().isPlaying());
        editor.click("frameStatus");
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.transport().frame(), 11);
    }

    void aFrameIsTypedWheeledAndDraggedPastTheEnd() {
        TimelineFixture editor(model_);
        editor.click("frameField");
        editor.type("30\n");
        QCOMPARE(editor.text("frameStatus"), "frame 30, host 30");
        editor.wheelAt(editor.onRuler(3), -2, Qt::AltModifier);
        editor.wheelAt(editor.onRuler(3), -1, Qt::AltModifier);
        QCOMPARE(editor.text("frameStatus"), "frame 33, host 30");
        QTRY_COMPARE(editor.text("frameStatus"), "frame 33, host 33");
        editor.drag("timelineTrack", onRuler(editor, 40), onRuler(editor, 0) - QPointF(150, 0));
        QCOMPARE(editor.text("frameStatus"), "frame 0, host 0");
        QCOMPARE(editor.document().hostCalls(), 4);
    }

    void theMachineShowsItsLayersUntilTheRulerIsDragged() {
        EditorFixture editor;
        QVERIFY(editor.isShown("lane:base") && !editor.isShown("frameField") && !editor.isShown("lane:upper"));
        editor.stage().sendEvent("WAVE");
        editor.transport().advance(0.5);
        QTRY_VERIFY(editor.isShown("lane:upper"));
        editor.transport().pause();
        const ActiveClip wave = editor.stage().activeLayers().at(1).clips.back();
        const double progress = wave.time / editor.document().definition()->duration(wave.clip);
        const double ruler =
            std::lerp(onRuler(editor, 0).x(), onRuler(editor, editor.transport().lastFrame()).x(), progress);
        QVERIFY(std::abs(editor.inWindow("lane:upper:head", {1, 0}).x() -
                         editor.inWindow("timelineTrack", {ruler, 0}).x()) <= 1);
        editor.drag("timelineTrack", onRuler(editor, 5), onRuler(editor, 20));
        QVERIFY(!editor.isShown("lane:base"));
        QCOMPARE(editor.item("stageSwitch")->property("currentIndex").toInt(), 0);
        QCOMPARE(editor.transport().frame(), 20);
        editor.click("stageSwitch1");
        QVERIFY(editor.stage().showsMachine() && editor.transport().isPlaying());
    }

    void atRestNothingRedraws() {
        EditorFixture editor;
        editor.click("playButton");
        editor.hover("frameStatus");
        QVERIFY(!editor.transport().isPlaying());
        QSignalSpy drawn(editor.window(), &QQuickWindow::afterAnimating);
        constexpr int quiet = 1200; // Longer than a cursor's blink or a tooltip's delay.
        QVERIFY(QTest::qWaitFor([&] { return !drawn.wait(quiet); }, 20'000));
    }
};

SINEW_TEST(TimelineTest)

} // namespace sinew::test

#include "timeline_test.moc"
