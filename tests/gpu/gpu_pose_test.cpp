#include <sinew/load.h>

#include <tests/gpu/gpu_checks.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/expected_poses.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// One clip at one time, as `pose --backend gpu` gives it.
class GpuPoseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { testDevice(); }

    void realFilesMeetTheExpectedPoses() {
        SINEW_SKIP_WITHOUT_DATA()
        int checked = 0;
        for (const std::filesystem::path& file : filesWithExpectedPoses()) {
            if (file.extension() == ".dae" || (file.extension() == ".fbx" && file.stem() != "Fox-embedded")) {
                continue;
            }
            const DefinitionPtr definition = loadDefinition(file).definition;
            QVERIFY2(definition, file.c_str());
            const auto posed = [&](const rig::Model&, std::optional<std::size_t> clip, double time) {
                return gpu::poseClip(*definition, {static_cast<std::uint32_t>(clip.value_or(ClipHandle::none))}, time)
                    .value();
            };
            const std::string differences = differencesFromExpected(file, *definition->data().model, posed);
            QVERIFY2(differences.empty(), (file.string() + ": " + differences).c_str());
            ++checked;
        }
        QVERIFY(checked > 20);
    }

    void skeletonsOfAnySizeMatchTheCpu() {
        // Beyond 256 a thread has several joints, and beyond 680 they leave shared memory.
        for (const std::size_t joints : {1, 33, 100, 300, 700}) {
            const DefinitionPtr definition =
                define(std::make_shared<const rig::Model>(randomModel(5, joints, 1, 9.0F)));
            ClipSampler sampler(definition);
            for (const double time : {0.0, 1.37, 4.0, 99.0}) {
                sampler.sample({0}, time);
                const rig::PosedModel wanted = capturePose(*definition, sampler.pose());
                const rig::PosedModel posed = gpu::poseClip(*definition, {0}, time).value();
                SINEW_COMPARE_NEAR(gapBetween(posed.joints, wanted.joints), 0.0, 2e-5);
                SINEW_COMPARE_NEAR(gapBetween(posed.skins[0], wanted.skins[0]), 0.0, 2e-5);
                SINEW_COMPARE_NEAR(posed.morphWeights[4], wanted.morphWeights[4], 1e-5);
            }
        }
    }

    void theCommandsNameTheRenderer() {
        const std::string file = sampleFile("mannequin.glb");
        const io::Json onCpu = runSinew({"pose", file, "--clip", "Run", "--time", "0.3", "--json"}).json();
        const io::Json onGpu =
            runSinew({"pose", file, "--clip", "Run", "--time", "0.3", "--json", "--backend", "gpu"}).json();
        QVERIFY(!onCpu.contains("renderer") && onGpu["renderer"] == testDevice().renderer);
        SINEW_COMPARE_NEAR(onGpu["joints"]["hand.L"][2].get<double>(), onCpu["joints"]["hand.L"][2].get<double>(),
                           1e-5);
        const io::Json bench =
            runSinew({"bench", file, "--clips", "Walk,Run", "--characters", "20", "--backend", "gpu", "--json"}).json();
        QVERIFY(bench["renderer"] == onGpu["renderer"] && bench["playNs"] > 0 && bench["frameMs"]["pose"] > 0);
    }

    void withoutComputeShadersTheCommandsFailAndSayWhy() {
        if (!testDevice().renderer.starts_with("llvmpipe")) {
            QSKIP("Only Mesa can be made to offer an older OpenGL");
        }
        const std::string file = sampleFile("mannequin.glb");
        qputenv("MESA_GL_VERSION_OVERRIDE", "3.3");
        const std::array runs{runSinew({"pose", file, "--backend", "gpu"}),
                              runSinew({"bench", file, "--clips", "Walk,Run", "--backend", "gpu"})};
        qunsetenv("MESA_GL_VERSION_OVERRIDE");
        for (const ProgramRun& run : runs) {
            QVERIFY(run.status == 1 && run.out.empty());
            SINEW_VERIFY_CONTAINS(run.err, "needs OpenGL 4.3");
        }
    }
};

SINEW_TEST(GpuPoseTest)

} // namespace sinew::test

#include "gpu_pose_test.moc"
