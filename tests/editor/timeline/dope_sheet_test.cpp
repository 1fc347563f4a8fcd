#include <tests/editor/support/slider_model.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class DopeSheetTest : public QObject {
    Q_OBJECT

    static constexpr int marker = 1; ///< Its joint and its row.
    using Frames = TimelineFixture::Frames;

    ScratchFolder folder_;
    std::filesystem::path model_ = writeSliderModel(folder_, {{"A", 48}, {"B", 24}});

private slots:
    void aDraggedKeyShowsInThePoseAndIsOneStepOnRelease() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(9));
        QCOMPARE(editor.shownX(marker), 9.0);
        const QPoint to = editor.inWindow("timelineTrack", editor.onRow(marker, 9.3));
        QTest::mousePress(editor.window(), Qt::LeftButton, {},
                          editor.inWindow("timelineTrack", editor.onRow(marker, 6)));
        QTest::mouseMove(editor.window(), to);
        QCOMPARE(editor.shownX(marker), 6.0);
        QCOMPARE(editor.document().history().count(), 0);
        QTest::mouseRelease(editor.window(), Qt::LeftButton, {}, to);
        QCOMPARE(editor.keyFrames(marker), Frames({0, 9, 18}));
        QCOMPARE(editor.selectedFrames(marker), Frames({9}));
        QCOMPARE(editor.shownX(marker), 6.0);
        QCOMPARE(editor.selection().joint(), marker);
        QCOMPARE(editor.document().undoText(), "Move Keys");

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.selectedFrames(marker), Frames({6}));
        QCOMPARE(editor.json("/clips"), "null");
        editor.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(editor.selectedFrames(marker), Frames({9}));
        editor.dragTo(editor.onRow(marker, 9), editor.onRow(marker, 10.5), Qt::ControlModifier);
        QVERIFY(std::abs(editor.keyFrames(marker)[1] - 10.5) < 0.1);
    }

    void keysAreSelectedByClickBoxAndCommand() {
        TimelineFixture editor(model_);
        const QImage unselected = editor.grab("timelineTrack");
        editor.clickAt(editor.onRow(-1, 6));
        QCOMPARE(editor.selectedFrames(0), Frames({6}));
        QVERIFY(differingPixels(unselected, editor.grab("timelineTrack")) > 60);
        editor.clickAt(editor.onRow(marker, 18), Qt::ShiftModifier);
        QCOMPARE(editor.selectedFrames(marker), Frames({6, 18}));
        editor.clickAt(editor.onRow(marker, 6), Qt::ShiftModifier);
        QCOMPARE(editor.selectedFrames(marker), Frames({18}));
        editor.clickAt(editor.onRow(marker, 18));
        QCOMPARE(editor.selectedFrames(0), Frames());

        editor.dragTo(editor.onRow(3, 4.5), editor.onRow(0, 7.5));
        QCOMPARE(editor.selectedFrames(0), Frames({5, 6, 7}));
        QCOMPARE(editor.selectedFrames(marker), Frames({6}));
        editor.press(Qt::Key_B);
        editor.dragTo(editor.onRow(0, 9.8), editor.onRow(marker, 11.5));
        QCOMPARE(editor.selectedFrames(0), Frames({10, 11}));
        editor.press(Qt::Key_A);
        QCOMPARE(editor.selectedFrames(0).size(), 49);
        QCOMPARE(editor.track().editor().selected().part({0}).spans.size(), 1U);
        editor.press(Qt::Key_A, Qt::AltModifier);
        QVERIFY(!editor.track().editor().hasSelection());
    }

    void oneKeyIsPickedAndMovedByKeyboard() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(6));
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.type("marker\n");
        editor.press(Qt::Key_A, Qt::ShiftModifier);
        editor.type("g2\n");
        QCOMPARE(editor.keyFrames(marker), Frames({0, 8, 18}));
        QCOMPARE(editor.keyFrames(0).size(), 49);
    }

    void movedKeysStopAtZeroAndPassOthersWithoutSelectingThem() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRow(marker, 0));
        editor.clickAt(editor.onRow(marker, 6), Qt::ShiftModifier);
        editor.press(Qt::Key_G);
        editor.clickAt(editor.onRow(marker, 21));
        QCOMPARE(editor.keyFrames(marker), Frames({15, 18, 21}));
        QCOMPARE(editor.selectedFrames(marker), Frames({15, 21}));
        editor.type("g-40\n");
        QCOMPARE(editor.keyFrames(marker), Frames({0, 6, 18}));
        editor.type("g50\n");
        QCOMPARE(editor.transport().lastFrame(), 56);
    }

    void keysAreScaledAboutThePlayheadAndDuplicated() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(6));
        editor.dragTo(editor.onRow(3, 3), editor.onRow(marker, 20));
        editor.pointAt(editor.onRow(marker, 18));
        editor.press(Qt::Key_S);
        editor.clickAt(editor.onRow(marker, 30));
        QCOMPARE(editor.keyFrames(marker), Frames({0, 6, 30}));
        editor.press(Qt::Key_D, Qt::ShiftModifier);
        editor.clickAt(editor.onRow(marker, 34));
        QCOMPARE(editor.keyFrames(marker), Frames({0, 6, 10, 30, 34}));
        QCOMPARE(editor.selectedFrames(marker), Frames({10, 34}));
        // Turned round, the last would go before 0.
        editor.type("s-1\n");
        QCOMPARE(editor.selectedFrames(marker), Frames({0, 5}));
        QCOMPARE(undoAll(editor), 3);
    }

    void escapeCancelsAndNoOtherKeyActsMeanwhile() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(9));
        editor.clickAt(editor.onRow(marker, 6));
        editor.press(Qt::Key_G);
        editor.pointAt(editor.onRow(marker, 9));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.shownX(marker), 6.0);
        QVERIFY(editor.text("gestureStatus").startsWith("Frames 3"));
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.shownX(marker), 9.0);
        QCOMPARE(editor.document().history().count(), 0);
        QCOMPARE(editor.selectedFrames(marker), Frames({6}));
    }

    void deleteTakesKeysAndNeverTheClip() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRow(marker, 6));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.keyFrames(marker), Frames({0, 18}));
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_X);
        editor.hover("viewportPanel");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.document().clipNames(), QStringList({"A", "B"}));
        QCOMPARE(editor.document().history().count(), 1);
        editor.click("clip:A");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.document().clipNames(), QStringList({"B"}));
    }

    void anEaseChangesTheWayBetweenKeys() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(12));
        editor.clickAt(editor.onRow(marker, 6));
        editor.press(Qt::Key_T);
        editor.click("menuItem:easeStep");
        QCOMPARE(editor.shownX(marker), 6.0);
        editor.chooseFromMenu("easeLinear");
        QCOMPARE(editor.shownX(marker), 12.0);
    }

    void theFilterChangesWhatIsDrawnAndEditedButNotWhatPlays() {
        TimelineFixture editor(model_);
        editor.clickAt(editor.onRuler(12));
        editor.click("keyRow:marker:toggle");
        QVERIFY(editor.isShown("keyRow:marker:Position"));
        editor.click("keySearch");
        editor.type("mark\n");
        QVERIFY(!editor.isShown("keyRow:slider"));
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.shownX(0), 13.0);
        editor.type("ag2\n");
        QCOMPARE(editor.keyFrames(marker), Frames({2, 8, 20}));
        QCOMPARE(editor.keyFrames(0).front(), 0.0);

        editor.click("keySearchClear");
        editor.click("keyRow:slider");
        QCOMPARE(editor.selection().joint(), 0);
        editor.click("onlySelectedBonesButton");
        QVERIFY(editor.isShown("keyRow:slider") && !editor.isShown("keyRow:marker"));
        QCOMPARE(editor.shownX(marker), 11.0);
    }

    void keyJumpsFollowTheSelectedBone() {
        TimelineFixture editor(model_);
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.transport().frame(), 1);
        editor.click("keyRow:marker");
        for (const auto& [key, frame] :
             {std::pair{Qt::Key_Up, 6}, {Qt::Key_Up, 18}, {Qt::Key_Up, 18}, {Qt::Key_Down, 6}, {Qt::Key_Down, 0}}) {
            editor.press(key);
            QCOMPARE(editor.transport().frame(), frame);
        }
    }

    void theHeaderPicksACorrectionAndTurnsOnAutoKey() {
        TimelineFixture editor(model_);
        project::EditStack stack;
        stack.edits.push_back(std::make_shared<const project::Edit>(
            project::Edit{project::Correction{.name = "Lift", .keys = {{{"marker"}, {{0.5, {1, 0, 0}}}}}}}));
        editor.session().clipEditor()->setStack(stack, "Add Correction");
        pickFrom(editor, "keyLayer", "Lift");
        QVERIFY(!editor.isShown("keyRow:slider"));
        editor.dragTo(editor.onRow(0, 12), editor.onRow(0, 20));
        QCOMPARE(editor.keyFrames(marker), Frames({20}));
        pickFrom(editor, "keyLayer", "Clip keys");
        QCOMPARE(editor.keyFrames(marker), Frames({0, 6, 18}));
        editor.click("autoKeyButton");
        QVERIFY(editor.session().poser()->autoKey());
    }
};

SINEW_TEST(DopeSheetTest)

} // namespace sinew::test

#include "dope_sheet_test.moc"
