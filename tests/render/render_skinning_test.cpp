#include <sinew/io/import_model.h>
#include <sinew/render/box.h>
#include <sinew/render/mesh_envelope.h>

#include <tests/render/test_scenes.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test::scenes {

/// The GPU's morphing and skinning, against the CPU's.
class RenderSkinningTest : public QObject {
    Q_OBJECT

    static rig::Model posedOnCpu(const rig::Model& model, const rig::PosedModel& pose) {
        rig::Model still;
        for (const rig::MeshInstance& instance : model.instances) {
            for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
                const std::vector<glm::vec3> positions = rig::posedPositions(pose, instance, primitive);
                addRigid(still, {.positions = positions, .indices = primitive.indices}, unlit(glm::vec4(1)));
            }
        }
        return still;
    }

    /// The pixels that the model covers at least half of.
    static std::vector<bool> silhouette(rig::Model model, const ReferencePose& pose, const render::Camera& camera) {
        for (rig::Material& material : model.materials) {
            material = {.baseColor = glm::vec4(1), .doubleSided = true, .unlit = true};
        }
        render::Scene scene = frontView(model, pose);
        scene.camera = camera;
        const rig::Image picture = pictureOf(scene);
        std::vector<bool> covered;
        for (std::size_t red = 0; red < picture.rgba.size(); red += 4) {
            covered.push_back(picture.rgba[red] > 140);
        }
        return covered;
    }

    static void verifyAgreement(const rig::Model& model, const ReferencePose& pose) {
        const rig::PosedModel world = toWorld(model, pose);
        const rig::Bounds exact = rig::meshBounds(model, world);
        const rig::Bounds envelope = render::MeshEnvelope(model).bounds(world);
        QVERIFY(render::diagonalOf(render::unite(envelope, exact)) <= 1.0001F * render::diagonalOf(envelope));

        render::Camera camera;
        camera.frame(exact, pictureSize);
        const rig::Model still = posedOnCpu(model, world);
        const std::vector<bool> expected = silhouette(still, restPose(still), camera);
        const auto differences = [&](const ReferencePose& drawn) {
            return std::inner_product(expected.begin(), expected.end(), silhouette(model, drawn, camera).begin(), 0,
                                      std::plus(), std::not_equal_to());
        };
        QVERIFY(std::ranges::count(expected, true) > 500);
        QVERIFY(differences(pose) <= 3);
        QVERIFY(differences(restPose(model)) > 100);
    }

    static ReferencePose curled(const rig::Model& model) {
        ReferencePose pose = restPose(model);
        for (Transform& local : pose.locals) {
            local.rotation = glm::quat(glm::vec3(0, 0, 2.0F / pose.locals.size()));
        }
        return pose;
    }

private slots:
    void anyNumberOfJointsAndInfluences() {
        for (const auto& [bones, influences] : {std::pair(3, 1), {12, 9}, {1500, 4}}) {
            const rig::Model model = strip(bones, influences);
            verifyAgreement(model, curled(model));
        }
    }

    void morphsComeBeforeSkinning() {
        rig::Model model = strip(4, 2);
        rig::Primitive& primitive = model.meshes[0].primitives[0];
        primitive.targets.resize(3);
        for (const glm::vec3& position : primitive.positions) {
            primitive.targets[0].positions.emplace_back(5, 5, 5);
            primitive.targets[1].positions.emplace_back(position.x * position.y, 0, 0);
            primitive.targets[2].positions.emplace_back(0, 0.5F * position.x, 0.2F);
        }
        model.meshes[0].targetNames = {"unused", "flare", "slant"};
        model.restMorphWeights.assign(3, 0);
        ReferencePose pose = curled(model);
        pose.morphWeights = {0, 1.5F, -1};
        verifyAgreement(model, pose);
    }

    void aPoseFarFromRestIsNotCulled() {
        const rig::Model model = strip(3, 1);
        ReferencePose pose = restPose(model);
        pose.locals[0].translation = {40, 7, -90};
        verifyAgreement(model, pose);
    }

    void realCharacters() {
        SINEW_SKIP_WITHOUT_DATA();
        for (const char* name : {"Fox-8weights-extras.glb", "CesiumMan.glb", "RobotExpressive.glb"}) {
            const rig::Model model = io::importModel(dataFile("rigs/gltf") / name).value().model;
            verifyAgreement(model, samplePose(model, 0, 0.8));
        }
    }
};

SINEW_TEST(RenderSkinningTest)

} // namespace sinew::test::scenes

#include "render_skinning_test.moc"
