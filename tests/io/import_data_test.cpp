#include <sinew/io/files.h>
#include <sinew/io/import_model.h>

#include <tests/support/expected_poses.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ImportDataTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SINEW_SKIP_WITHOUT_DATA(); }

    void posesAsOtherReadersDo_data() {
        QTest::addColumn<QString>("file");
        for (const std::filesystem::path& file : filesWithExpectedPoses()) {
            QTest::newRow(file.filename().c_str()) << file.c_str();
        }
    }

    void posesAsOtherReadersDo() {
        QFETCH(QString, file);
        const Result<io::ImportedModel> imported = io::importModel(file.toStdString());
        QVERIFY2(imported, imported ? "" : describe(imported.error()).c_str());
        const std::string differences =
            differencesFromExpected(file.toStdString(), imported->model, referenceWorldPose);
        QVERIFY2(differences.empty(), differences.c_str());
        // One file lacks its texture. Another squashes its skin in samples whose bounds the other readers dispute.
        for (const Diagnostic& warning : imported->warnings) {
            QVERIFY2(warning.place == "texture \"l.jpg\"" || warning.message.starts_with("every joint is in its place"),
                     describe(warning).c_str());
        }
    }

    void charactersHaveTheirClipsAndRates_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("clips");
        QTest::addColumn<double>("fps");
        QTest::newRow("mannequin") << "quaternius_ual/AnimationLibrary_Godot_Standard.gltf" << 46 << 24.0;
        QTest::newRow("rogue") << "kaykit_rogue/Rogue.glb" << 76 << 30.0;
    }

    void charactersHaveTheirClipsAndRates() {
        QFETCH(QString, file);
        QFETCH(int, clips);
        QFETCH(double, fps);
        const io::ImportedModel imported = io::importModel(dataFile("characters/" + file.toStdString())).value();
        QVERIFY(imported.warnings.empty());
        QCOMPARE(std::ssize(imported.model.clips), clips);
        for (const rig::Clip& clip : imported.model.clips) {
            QCOMPARE(clip.fps, fps);
        }
    }
};

SINEW_TEST(ImportDataTest)

} // namespace sinew::test

#include "import_data_test.moc"
