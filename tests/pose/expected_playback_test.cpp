#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/load.h>

#include <tests/support/definitions.h>
#include <tests/support/expected_poses.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Real files, through compiled clips and the kernels, against poses that other readers computed.
class ExpectedPlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SINEW_SKIP_WITHOUT_DATA() }

    void matches_data() {
        QTest::addColumn<QString>("file");
        for (const std::filesystem::path& file : filesWithExpectedPoses()) {
            const bool mustMatch =
                file.extension() != ".dae" && (file.extension() != ".fbx" || file.stem() == "Fox-embedded");
            if (mustMatch) {
                QTest::newRow(file.lexically_relative(dataFile("rigs")).c_str())
                    << QString::fromStdString(file.string());
            }
        }
    }

    void matches() {
        QFETCH(QString, file);
        const DefinitionResult loaded = loadDefinition(file.toStdString());
        QVERIFY2(loaded.definition, describeAll(loaded.diagnostics).c_str());
        ClipSampler sampler(loaded.definition);
        const auto played = [&](const rig::Model&, std::optional<std::size_t> clip, double time) {
            sampler.sample({static_cast<std::uint32_t>(clip.value_or(ClipHandle::none))}, time);
            return capturePose(*loaded.definition, sampler.pose());
        };
        const std::string differences =
            differencesFromExpected(file.toStdString(), *loaded.definition->data().model, played);
        QVERIFY2(differences.empty(), differences.c_str());
    }
};

SINEW_TEST(ExpectedPlaybackTest)

} // namespace sinew::test

#include "expected_playback_test.moc"
