#include <app/workload/standard_workload.h>

#include <sinew/io/import_model.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

#include <set>

namespace sinew::test {

/// What `sinew bench` times must be the real work.
class StandardWorkloadTest : public QObject {
    Q_OBJECT

    static void checkEveryCharacter(const World& world, const rig::Model& model, std::set<double>& timesSeen) {
        PoseErrors worst;
        for (const Character& character : world.characters()) {
            const std::vector<ActiveClip> clips = character.activeLayers().at(0).clips;
            const ReferencePose expected = blendPoses(model, samplePose(model, clips.at(0).clip.index, clips[0].time),
                                                      samplePose(model, clips.at(1).clip.index, clips[1].time), 0.6F);
            worst.include(compareWithReference(*character.definition(), character.pose(), expected));
            timesSeen.insert(clips[0].time);
        }
        qInfo("Largest errors: %s", worst.text().c_str());
        // An entry is a direction's component or metres, so this is 0.1 mm.
        QVERIFY(worst.matrices < 1e-4F);
    }

    static void checkWorkload(const std::filesystem::path& file, const char* first, const char* second,
                              std::size_t count) {
        const auto model = std::make_shared<const rig::Model>(io::importModel(file).value().model);
        // What compression may lose has a test of its own.
        project::Project lossless;
        lossless.playback.compression = {0.0, 0.0};
        app::StandardWorkload workload(app::StandardWorkload::compile(model, first, second, lossless).definition, count,
                                       2);
        std::set<double> timesSeen;
        const Character& one = workload.world().characters()[0];
        workload.play();
        SINEW_COMPARE_NEAR(one.time(), 1.0 / 60, 1e-12);
        checkEveryCharacter(workload.world(), *model, timesSeen);
        workload.seek();
        checkEveryCharacter(workload.world(), *model, timesSeen);
        QCOMPARE(timesSeen.size(), 2 * count);
    }

private slots:
    void theSamplesMatricesMatchTheScalarReference() { checkWorkload(sampleFile("mannequin.glb"), "Walk", "Run", 50); }

    void theStandardMatricesMatchTheScalarReference() {
        SINEW_SKIP_WITHOUT_DATA()
        checkWorkload(dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf"), "Walk_Loop",
                      "Jog_Fwd_Loop", 1000);
    }
};

SINEW_TEST(StandardWorkloadTest)

} // namespace sinew::test

#include "standard_workload_test.moc"
