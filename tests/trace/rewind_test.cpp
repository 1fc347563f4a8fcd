#include <sinew/trace/outcome.h>

#include <tests/character/busy_machine.h>
#include <tests/support/registry.h>
#include <tests/trace/recorded_runs.h>

namespace sinew::test {

class RewindTest : public QObject {
    Q_OBJECT

private slots:
    void anyTickHasItsBytesAgainAndRunsOnAlike() {
        for (const std::uint32_t seed : {1U, 2U, 3U}) {
            const RecordedRun run =
                seed == 3 ? RecordedRun(busyDefinition(), seed, 600, tickAtRandom)
                          : RecordedRun(everythingWalker(seed == 2 ? R"(, "match": ["Take"])" : ""), seed, 600);
            for (std::int64_t tick = 0; tick <= 600; ++tick) {
                QVERIFY2(run.matches(trace::Player(run.history(), tick)), qPrintable(QString::number(tick)));
            }
            for (const std::int64_t tick : {0, 97, 255, 256, 511}) {
                QCOMPARE(run.matchesUntil(trace::Player(run.history(), tick)), 600);
            }
        }
    }

    void aResumedCharacterRunsAsTheFirstDidWithTheSameInputs() {
        const DefinitionPtr definition = everythingWalker();
        const RecordedRun run(definition, 4, 500);
        Character scratch(definition);
        Random inputs(4);
        for (int tick = 0; tick < 300; ++tick) {
            walkAtRandom(scratch, inputs);
        }
        Character resumed = trace::Player(run.history(), 300).character();
        for (int tick = 301; tick <= 500; ++tick) {
            walkAtRandom(resumed, inputs);
            QVERIFY(std::ranges::equal(resumed.bytes(), run.bytes[tick]));
        }
        QCOMPARE(run.history()->lastTick(), 500);
    }

    void itKeepsWhatWasAskedForAndLittleMore() {
        Character character(busyDefinition());
        character.keepHistory(10.0);
        const trace::HistoryPtr history = CharacterState::historyOf(character);
        tickFor(character, 2000, 0.02);
        const std::size_t early = history->bytes();
        tickFor(character, 10'240, 0.02);
        const double kept = history->endTime() - history->startTime();
        QVERIFY(kept >= 10.0 && kept < 10.0 + 2 * 0.02 * History::ticksPerChunk);
        QVERIFY(history->bytes() < early * 3 / 2);
        QCOMPARE(trace::Player(history, 0).tick(), history->firstTick());
    }

    void theSameInputsUnderAnEditDifferFirstWhereItMatters() {
        const auto withGuard = [](const std::string& guard) {
            return defineMachine(sliderModel(), R"({"id": "m", "initial": "a", "context": {"x": 1}, "states": {
                "a": {"on": {"GO": {"target": "b", "guard": ")" +
                                                    guard + R"("}}}, "b": {}}})");
        };
        Character character(withGuard("x > 0"));
        character.keepHistory(60.0);
        tickFor(character, 300);
        character.send("GO");
        tickFor(character, 5);
        const trace::HistoryPtr history = CharacterState::historyOf(character);
        QVERIFY(!trace::firstDifference(history, trace::simulateAgain(history, withGuard("x < 2"))));
        const trace::Difference difference =
            trace::firstDifference(history, trace::simulateAgain(history, withGuard("x > 2"))).value();
        QCOMPARE(difference.tick, 301);
        QCOMPARE(difference.kind, trace::Difference::Kind::States);
    }

    void anEditOrARestoreDuringPlayIsRewoundThroughToo() {
        RecordedRun run(busyDefinition(), 5, 50, tickAtRandom);
        Random random(6);
        for (int tick = 0; tick < 90; ++tick) {
            if (tick == 30) {
                rebind(run.character, busyDefinition());
            } else if (tick == 60) {
                QVERIFY(run.character.restore(run.bytes[10]));
            }
            tickAtRandom(run.character, random);
            run.bytes.emplace_back(run.character.bytes().begin(), run.character.bytes().end());
        }
        QCOMPARE(run.matchesUntil(trace::Player(run.history(), 0)), 140);
    }
};

SINEW_TEST(RewindTest)

} // namespace sinew::test

#include "rewind_test.moc"
