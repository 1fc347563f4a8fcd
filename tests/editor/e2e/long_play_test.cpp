#include <tests/editor/support/session_fixture.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <malloc.h>

namespace sinew::test {

class LongPlayTest : public QObject {
    Q_OBJECT

    static std::size_t heapBytes() {
        const struct mallinfo2 heap = mallinfo2();
        return heap.uordblks + heap.hblkhd;
    }

    static void playMinutes(SessionFixture& editor, int minutes, Random& random) {
        constexpr std::array events{"WAVE", "STOP", "GO", "DRIVE"};
        for (int second = 0; second < 60 * minutes; ++second) {
            editor.stage.sendEvent(events.at(random.below(events.size())));
            editor.stage.setParameter("speed", random.between(0.0F, 3.6F));
            editor.stage.drive([&](Character& character) { character.move(random.vector(-1.0F, 1.0F)); });
            for (int tick = 0; tick < 60; ++tick) {
                emit editor.transport.machineAdvanced(1.0 / 60.0);
            }
            editor.transport.pause();
            QCoreApplication::processEvents();
        }
    }

private slots:
    /// In the Debug workspace, where the editor keeps the most.
    void anHourTakesNoMoreMemoryThanTheFirstQuarter() {
#ifdef SINEW_SANITIZED
        QSKIP("A sanitizer has a heap of its own, which cannot be measured so");
#endif
        SessionFixture editor(sampleFile("mannequin.sinew"));
        editor.session.workspace()->setCurrent(editor::Workspace::Debug);
        Random random(1);
        const std::size_t atFirst = heapBytes();
        std::array<std::size_t, 4> peaks{};
        for (int minute = 0; minute < 60; ++minute) {
            playMinutes(editor, 1, random);
            peaks.at(minute / 15) = std::max(peaks.at(minute / 15), heapBytes());
        }
        qInfo("Bytes at first: %zu. Most in each quarter: %zu, %zu, %zu, %zu", atFirst, peaks[0], peaks[1], peaks[2],
              peaks[3]);
        QVERIFY(editor.stage.machineTime() > 3599.0 && peaks.front() > atFirst);
        // A leak of eight bytes a tick would be 1.3 MB.
        QVERIFY(peaks.back() < peaks.front() + 1'000'000);
    }
};

SINEW_TEST(LongPlayTest)

} // namespace sinew::test

#include "long_play_test.moc"
