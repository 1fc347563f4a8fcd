#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/load.h>

#include <tests/gpu/gpu_checks.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

#include <set>

namespace sinew::test {

/// Compiled clips against the source curves, by the scalar reference, on the skin itself.
class CompressionTest : public QObject {
    Q_OBJECT

    /// Every vertex, or with no mesh points 3 cm from each joint.
    static std::vector<glm::vec3> skinOf(const rig::Model& model, const rig::PosedModel& pose) {
        std::vector<glm::vec3> points;
        for (const rig::MeshInstance& instance : model.instances) {
            for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
                std::ranges::copy(rig::posedPositions(pose, instance, primitive), std::back_inserter(points));
            }
        }
        for (const Affine& joint : std::span(pose.joints).first(points.empty() ? pose.joints.size() : 0)) {
            for (int axis = 0; axis < 3; ++axis) {
                points.push_back(transformPoint(joint, 0.03F * glm::mat3(1.0F)[axis]));
            }
        }
        return points;
    }

    /// At the keys, and at quarter points between them.
    static pose::PoseError measuredError(const DefinitionPtr& definition, std::uint32_t clip) {
        const rig::Model& model = *definition->data().model;
        std::set<float> keys;
        for (const rig::Curve& curve : model.clips[clip].curves) {
            keys.insert(curve.times.begin(), curve.times.end());
        }
        ClipSampler sampler(definition);
        pose::PoseError worst;
        float last = *keys.begin();
        for (const float key : keys) {
            for (const float time :
                 {key, std::lerp(last, key, 0.25F), std::lerp(last, key, 0.5F), std::lerp(last, key, 0.75F)}) {
                sampler.sample({clip}, time);
                const rig::PosedModel played = capturePose(*definition, sampler.pose());
                const ReferencePose exact = samplePose(model, clip, time);
                const std::vector<glm::vec3> wanted = skinOf(model, toWorld(model, exact));
                for (std::size_t index = 0; const glm::vec3 point : skinOf(model, played)) {
                    worst.include({glm::distance(point, wanted[index++]), 0.0F});
                }
                worst.include({0.0F, glm::radians(compareWithReference(*definition, sampler.pose(), exact).degrees)});
            }
            last = key;
        }
        return worst;
    }

    static void checkBound(const DefinitionPtr& definition, std::uint32_t clip, double metres, double degrees) {
        const pose::PoseError measured = measuredError(definition, clip);
        const pose::PoseError stated = definition->data().clips->errorOf(clip);
        SINEW_COMPARE_NEAR(measured.metres, 0.0, metres);
        SINEW_COMPARE_NEAR(glm::degrees(measured.radians), 0.0, degrees);
        // What the editor shows is never less than the truth, but for the rounding of floats.
        SINEW_COMPARE_NEAR(measured.metres, 0.0, stated.metres + 3e-6);
    }

private slots:
    void stepsSplinesAndScalesKeepTheDefault() {
        for (std::uint32_t seed = 1; seed <= 6; ++seed) {
            rig::Model model = randomSkinnedModel(seed, 24, 2);
            model.instances.resize(seed % 2 == 0 ? 2 : 1);
            model.meshes[0].primitives.resize(seed % 2 == 0 ? 1 : 0);
            const DefinitionPtr definition = define(std::make_shared<const rig::Model>(std::move(model)));
            checkBound(definition, 0, 1e-4, 0.05);
            checkBound(definition, 1, 1e-4, 0.05);
        }
    }

    void aProjectAndAClipSetTheirOwnBounds() {
        const rig::ModelPtr model = loadDefinition(sampleFile("mannequin.glb")).definition->data().model;
        const DefinitionPtr usual = define(model);
        const DefinitionPtr loose = define(model, R"({"compression": {"error": 0.01, "angle": 2},
            "clips": {"Walk": {"compression": {"error": 0.00002}}}})");
        const auto bytes = [](const DefinitionPtr& own, const char* clip) {
            return own->data().clips->compileWhole(own->findClip(clip).index);
        };
        QVERIFY(bytes(loose, "Run") < bytes(usual, "Run") && bytes(loose, "Walk") > bytes(usual, "Walk"));
        checkBound(loose, loose->findClip("Run").index, 0.01, 2.0);
        checkBound(loose, loose->findClip("Walk").index, 2e-5, 2.0);
        SINEW_VERIFY_CONTAINS(describeAll(tryToDefine(model, R"({"compression": {"error": -1}})").diagnostics),
                              "compression");
    }

    void aSmallModelKeepsAHundredthOfAPercent() {
        const rig::ModelPtr model = loadDefinition(sampleFile("mannequin.glb")).definition->data().model;
        const DefinitionPtr tiny = define(model, R"({"scale": 0.01})");
        const float height = rig::meshBounds(*model, capturePose(*tiny, ClipSampler(tiny).pose())).max.y;
        SINEW_COMPARE_NEAR(tiny->data().clips->errorOf(tiny->findClip("Run").index).metres, 0.0, 1.01e-4 * height);
    }

    void theStandardClipsKeepTheDefaultInTwiceThePeersBytes() {
        SINEW_SKIP_WITHOUT_DATA()
        const DefinitionPtr definition =
            loadDefinition(dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf")).definition;
        std::size_t bytes = 0;
        for (std::size_t clip = 0; clip < definition->clipCount(); ++clip) {
            bytes += definition->data().clips->compileWhole(clip);
            QVERIFY(definition->data().clips->errorOf(clip).metres <= 1e-4F);
        }
        QVERIFY(definition->clipCount() == 46 && bytes < std::size_t{2} * 339'000);
        checkBound(definition, definition->findClip("Jog_Fwd_Loop").index, 1e-4, 0.05);
    }
};

SINEW_TEST(CompressionTest)

} // namespace sinew::test

#include "compression_test.moc"
