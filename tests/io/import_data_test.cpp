#include <tests/io/import_checks.h>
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
        QCOMPARE(errorText(imported), "imported");
        QCOMPARE(brokenInvariant(imported->model), "");
        const std::string differences =
            differencesFromExpected(file.toStdString(), imported->model, referenceWorldPose);
        QVERIFY2(differences.empty(), differences.c_str());
        // One file lacks its texture.
        for (const Diagnostic& warning : imported->warnings) {
            QVERIFY2(warning.place == "texture \"l.jpg\"", describe(warning).c_str());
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

    void everyCaptureLoadsAtItsRateAndSize() {
        int count = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(dataFile("mocap"))) {
            if (entry.is_regular_file()) {
                const bool isBvh = entry.path().extension() == ".bvh";
                const io::ImportedModel result = imported(io::importModel(entry.path()));
                QCOMPARE(warningText(result), "");
                QCOMPARE(result.model.findClip(entry.path().stem().string()), 0U);
                QCOMPARE(result.model.clips[0].fps, isBvh ? 30.0 : 60.0);
                QCOMPARE(result.model.skeleton.joints.size(), isBvh ? 22U + 5U : 181U);
                const float hips = jointAt(result.model, isBvh ? "Hips" : "C_pelvis_JNT", 0.5).position().y;
                const float metres = isBvh ? hips / 100 : hips;
                QVERIFY2(metres > 0.3F && metres < 1.2F, entry.path().c_str());
                ++count;
            }
        }
        QCOMPARE(count, 60);
    }

    void filesWithoutExpectedPosesOpenOrSayWhyNot() {
        const auto read = [](const char* file) { return io::importModel(dataFile("rigs") / file); };
        SINEW_VERIFY_HOLDS(errorText(read("fbx/maya_game_sausage_6100_binary_wiggle.fbx")), "FBX 6.1");
        QCOMPARE(imported(read("dae/library_animation_clips.dae")).model.clipNames(),
                 (std::vector<std::string>{"bend", "turn"}));
    }

    void texturesAreDecoded() {
        for (const char* file : {"gltf/CesiumMan-Draco/CesiumMan.gltf", "fbx/Fox-embedded.fbx", "dae/Fox/Fox.dae"}) {
            const rig::Model model = imported(io::importModel(dataFile("rigs") / file)).model;
            QCOMPARE(model.images.at(model.materials.at(0).baseColorTexture.image).width, 1024U);
        }
    }
};

SINEW_TEST(ImportDataTest)

} // namespace sinew::test

#include "import_data_test.moc"
