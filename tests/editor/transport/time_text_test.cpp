#include <editor/transport/time_text.h>
#include <tests/support/registry.h>

namespace sinew::test {

class TimeTextTest : public QObject {
    Q_OBJECT

    static constexpr double ntsc = 30000.0 / 1001;
    static constexpr double film = 24000.0 / 1001;

private slots:
    void dropFrameSkipsTwoNumbersInNineMinutesOfTen() {
        QCOMPARE(editor::timecodeOf(1799, ntsc), "00:00:59;29");
        QCOMPARE(editor::timecodeOf(1800, ntsc), "00:01:00;02");
        QCOMPARE(editor::timecodeOf(17'982, ntsc), "00:10:00;00");
        QCOMPARE(editor::timecodeOf(107'892, 29.97), "01:00:00;00");
        QCOMPARE(editor::timecodeOf(3600, 2 * ntsc), "00:01:00;04");
        QCOMPARE(editor::timecodeOf(1800, 30.0), "00:01:00:00");
        QCOMPARE(editor::timecodeOf(86'400, film), "01:00:00:00");
        QCOMPARE(editor::timeText(86'400, editor::TimeUnit::Seconds, film), "3603.600 s");
    }

    void everyFrameIsReadBackFromItsText() {
        for (const double fps : {film, 25.0, ntsc, 2 * ntsc, 120.0}) {
            for (const auto unit : {editor::TimeUnit::Frames, editor::TimeUnit::Seconds, editor::TimeUnit::Timecode}) {
                for (int frame = -50; frame < 40'000; frame += frame < 3700 ? 1 : 37) {
                    const auto read = editor::parseTime(editor::timeText(frame, unit, fps), unit, fps);
                    QCOMPARE(std::lround(read.value_or(0.5 + frame + 1)), frame);
                }
            }
        }
    }

    void whatIsNoTimeIsRefused() {
        for (const char* text : {"", "soon", "1:2:3:4:5", "0:30", "61:00", "00:01:00;01", "nan", "inf", "1e999s"}) {
            QVERIFY2(!editor::parseTime(text, editor::TimeUnit::Timecode, ntsc), text);
        }
        QCOMPARE(editor::parseTime(" 12F", editor::TimeUnit::Seconds, 24.0).value_or(0.0), 12.0);
        QCOMPARE(editor::parseTime("1,5 s", editor::TimeUnit::Frames, 24.0).value_or(0.0), 36.0);
    }
};

SINEW_TEST(TimeTextTest)

} // namespace sinew::test

#include "time_text_test.moc"
