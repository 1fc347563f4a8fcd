#include <editor/timeline/key_rows.h>
#include <tests/support/registry.h>

#include <numeric>

namespace sinew::test {

class KeyMarksTest : public QObject {
    Q_OBJECT

private slots:
    void framesAndPixelsMapBothWays() {
        const editor::TimeScale scale(101, 151, 20, 520);
        QCOMPARE(scale.xOf(111), 120.0);
        QCOMPARE(scale.frameAt(125), 111.5);
        QCOMPARE(editor::roundStep(1), 1.0);
        QCOMPARE(editor::roundStep(0.21), 0.5);
        QCOMPARE(editor::roundStep(10.1), 20.0);
        QVERIFY(std::isfinite(editor::TimeScale(0, 0, 20, -20).frameAt(5)));
    }

    void onlyVisibleKeysAreMarkedAndCloseOnesJoin() {
        const std::vector<float> frames{-50, 10, 20, 21, 22, 40, 500};
        const std::vector<editor::KeyMark> marks = editor::keyMarks(frames, {0, 100, 0, 200}, 200, 4);
        QCOMPARE(marks.size(), 3U);
        QCOMPARE(marks[0].left, marks[0].right);
        QCOMPARE(marks[1].left, 40.0);
        QCOMPARE(marks[1].right, 44.0);
    }

    void aLongTakeIsOneBar() {
        std::vector<float> frames(72'001);
        std::iota(frames.begin(), frames.end(), 0.0F);
        const std::vector<editor::KeyMark> marks = editor::keyMarks(frames, {0, 72'000, 10, 1010}, 1020, 4);
        QCOMPARE(marks.size(), 1U);
        QCOMPARE(marks[0].right, 1010.0);
    }
};

SINEW_TEST(KeyMarksTest)

} // namespace sinew::test

#include "key_marks_test.moc"
