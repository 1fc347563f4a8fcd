#include <sinew/trace/snapshot.h>

#include <tests/support/registry.h>
#include <tests/trace/pack_fixture.h>
#include <tests/trace/recorded_runs.h>

namespace sinew::test {

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void everyTickOfARealRunIsAccepted() {
        for (const auto& [definition, step] : {std::pair(everythingWalker(), &walkAtRandom),
                                               {everythingWalker(R"(, "match": ["Take"])"), &walkAtRandom},
                                               {wholeDefinition(), &playAtRandom}}) {
            Character own(definition);
            for (const tape::Bytes& bytes : RecordedRun(definition, 3, 1500, step).bytes) {
                QVERIFY(trace::restoreUntrusted(own, bytes));
                QVERIFY(std::ranges::equal(own.bytes(), bytes));
            }
        }
    }

    void aWordThatIsOutOfRangeIsRefusedOrHarmless() {
        const RecordedRun run(everythingWalker(), 5, 200);
        int refused = 0;
        for (std::size_t offset = 0; offset < run.bytes.back().size(); offset += sizeof(std::uint32_t)) {
            tape::Bytes bytes = run.bytes.back();
            std::fill_n(&bytes[offset], sizeof(std::uint32_t), std::byte{0x7F});
            Character own = run.character;
            if (trace::restoreUntrusted(own, bytes)) {
                own.tick(0.02);
                own.activeLayers();
            } else {
                QVERIFY(std::ranges::equal(own.bytes(), run.bytes.back()));
                ++refused;
            }
        }
        QVERIFY(refused > 200);
    }
};

SINEW_TEST(SnapshotTest)

} // namespace sinew::test

#include "snapshot_test.moc"
