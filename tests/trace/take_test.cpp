#include <sinew/take.h>
#include <sinew/trace/replay.h>

#include <tests/character/busy_machine.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>
#include <tests/trace/recorded_runs.h>

namespace sinew::test {

class TakeTest : public QObject {
    Q_OBJECT

    static trace::Bytes encoded(const RecordedRun& run, std::int64_t first = 0) {
        return trace::encodeTake(run.history(), run.character.definition(), "", {.notes = "Some notes"},
                                 {.first = first})
            .value();
    }
    static Result<trace::Take> decoded(const trace::Bytes& bytes) {
        return trace::splitTake(bytes).and_then(trace::decodeTake);
    }

private slots:
    void aTakeReplaysBitForBitFromTheStartOrTheMiddle() {
        const RecordedRun run(everythingWalker(), 7, 400);
        for (const std::int64_t first : {0, 61, 123, 250, 333}) {
            const trace::Take take = decoded(encoded(run, first)).value();
            const trace::Replay played = trace::replay(take);
            QCOMPARE(describeAll(played.warnings), "");
            QCOMPARE(take.info.notes, "Some notes");
            QCOMPARE(run.matchesUntil(trace::Player(played.history, 0), first), 400);
            const std::optional<trace::Difference> difference = trace::check(take, everythingWalker()).difference;
            QVERIFY2(!difference, describe(difference.value_or(trace::Difference())).c_str());
        }
    }

    void aTakeFromAPileOfFadesPassesOverAnotherLoadingOfItsProject() {
        const RecordedRun run(busyDefinition(), 2, 300, tickAtRandom);
        for (std::int64_t first = 10; first < 300; first += 20) {
            const trace::Take take = decoded(encoded(run, first)).value();
            QVERIFY2(!trace::check(take, busyDefinition()).difference, qPrintable(QString::number(first)));
        }
    }

    void aCutOrDamagedTakeOpensUpToItsLastWholeTick() {
        const RecordedRun run(everythingWalker(), 8, 40);
        const trace::Bytes whole = encoded(run);
        std::size_t before = 41;
        for (std::size_t lost = 1; lost < 2000; lost += 131) {
            trace::Bytes bytes(whole.begin(), whole.end() - static_cast<std::ptrdiff_t>(lost));
            const trace::Take take = decoded(bytes).value();
            QVERIFY(!take.isWhole && take.ticks.size() <= before);
            before = take.ticks.size();
            const trace::Replay played = trace::replay(take);
            SINEW_VERIFY_CONTAINS(describeAll(played.warnings), "cut short");
            QCOMPARE(run.matchesUntil(trace::Player(played.history, 0)), std::ssize(take.ticks) - 1);
            bytes = whole;
            bytes[whole.size() - lost] ^= std::byte{0x10};
            QCOMPARE(decoded(bytes).value().ticks.size(), before);
        }
        QVERIFY(before < 35);
        QVERIFY(!decoded(trace::Bytes(whole.begin(), whole.begin() + 100)));
        trace::Bytes newer = whole;
        newer[8] = std::byte{99};
        SINEW_VERIFY_CONTAINS(decoded(newer).error().message, "99");
    }

    void storedChoicesHoldWhereLocomotionWouldNowDecideOtherwise() {
        trace::Take take = decoded(encoded(RecordedRun(everythingWalker(), 9, 900))).value();
        take.definition = everythingWalker(R"(, "tuning": {"halflives": {"walk": 0.5, "run": 0.5, "stop": 0.5}})");
        const trace::Replay played = trace::replay(take);
        const auto firstOtherState = [&](const trace::HistoryPtr& history) {
            trace::Player player(history, 0);
            while (trace::outcomeOf(player.character()).locomotion == take.ticks[player.tick()].locomotion &&
                   player.step()) {
            }
            return player.tick();
        };
        QCOMPARE(firstOtherState(played.history), 900);
        QCOMPARE(played.warnings.size(), 1U);
        SINEW_VERIFY_CONTAINS(describeAll(played.warnings), "the pose drifts");
        const trace::Check check = trace::check(take, take.definition);
        QVERIFY(check.difference && firstOtherState(check.today) < 900);
    }

    void anotherReleasesSnapshotGivesWayToItsStatesAndParameters() {
        const RecordedRun run(everythingWalker(), 10, 300);
        trace::Take take = decoded(encoded(run, 200)).value();
        ++take.starts.at(0).version;
        const trace::Replay played = trace::replay(take);
        SINEW_VERIFY_CONTAINS(describeAll(played.warnings), "begin anew");
        const Character start = trace::Player(played.history, 0).character();
        const Character original = trace::Player(run.history(), 200).character();
        QCOMPARE(trace::outcomeOf(start).states, trace::outcomeOf(original).states);
        QVERIFY(start.get(ParameterHandle{0}) == original.get(ParameterHandle{0}));
        QVERIFY(glm::distance(start.placement().position, original.placement().position) < 1e-6);
    }

    void aGameWritesATakeWithOneCallOrAsItRuns() {
        const ScratchFolder folder;
        RecordedRun run(everythingWalker(), 11, 30);
        QCOMPARE(describeAll(writeTake(run.character, folder.path("a.sinewtake"))), "");
        QCOMPARE(trace::readTake(folder.path("a.sinewtake")).value().ticks.size(), 31U);
        QVERIFY(hasErrors(writeTake(Character(everythingWalker()), folder.path("b.sinewtake"))));
        QVERIFY(hasErrors(writeTake(run.character, folder.path("a.sinewtake/c.sinewtake"))));
        {
            TakeStream stream(run.character, folder.path("d.sinewtake"));
            tickFor(run.character, 5);
            stream.update();
            const trace::Take soFar = trace::readTake(folder.path("d.sinewtake")).value();
            QVERIFY(!soFar.isWhole && soFar.ticks.size() == 36);
        }
        QVERIFY(trace::readTake(folder.path("d.sinewtake")).value().isWhole);
    }
};

SINEW_TEST(TakeTest)

} // namespace sinew::test

#include "take_test.moc"
