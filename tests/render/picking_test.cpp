#include <sinew/render/picking.h>

#include <tests/render/test_scenes.h>
#include <tests/support/registry.h>

namespace sinew::test::scenes {

class PickingTest : public QObject {
    Q_OBJECT

    static std::int32_t pickAt(const render::Scene& scene, glm::vec3 point, bool showsSkeleton) {
        const glm::vec2 size(500, 500);
        return render::Picker(scene.model, scene.pose)
            .pick(scene.camera, scene.camera.toPixel(point, size).value(), size, showsSkeleton);
    }

    static std::vector<render::BoneSegment> segmentsOf(const rig::Model& model) {
        return render::BoneLayout(model).segments(toWorld(model, restPose(model)));
    }

private slots:
    void theNearestBoneIsPickedInItsPose() {
        rig::Model model = strip(4, 1);
        model.instances.clear();
        ReferencePose pose = restPose(model);
        pose.locals[1].rotation = glm::quat(glm::radians(glm::vec3(0, 0, -90)));
        const render::Scene scene = frontView(model, pose);
        QCOMPARE(pickAt(scene, {0.02F, 0.25F, 0}, false), 0);
        QCOMPARE(pickAt(scene, {0.75F, 0.52F, 0}, false), 2);
        QCOMPARE(pickAt(scene, {0.495F, 0.5F, 0}, false), 2); // On the joint where it starts.
        QCOMPARE(pickAt(scene, {1.06F, 0.5F, 0}, false), 3);  // A leaf.
        QCOMPARE(pickAt(scene, {0, 1.25F, 0}, false), rig::absent);
    }

    void theSkinGivesItsHeaviestJointAtAnyScale() {
        rig::Model model = strip(4, 2);
        std::vector<rig::Influence>& influences = model.meshes[0].primitives[0].influences;
        for (std::size_t i = 0; i < influences.size(); i += 2) {
            influences[i].weight = 0.2F;
            influences[i + 1].weight = 0.8F;
        }
        for (const float scale : {1e-3F, 1.0F, 100.0F}) {
            ReferencePose pose = restPose(model);
            pose.locals[0].scale = glm::vec3(scale);
            render::Scene scene = frontView(model, pose);
            scene.camera = {scale * scene.camera.target, scale * 6, 0, 0};
            QCOMPARE(pickAt(scene, scale * glm::vec3(0.25F, 0.75F, 0), true), 2);
            QCOMPARE(pickAt(scene, scale * glm::vec3(0, 0.75F, 0), true), 1);
            QCOMPARE(pickAt(scene, scale * glm::vec3(0, 0.75F, 0), false), 2);
            QCOMPARE(pickAt(scene, scale * glm::vec3(0.4F, 0.75F, 0), true), rig::absent);
        }
    }

    void aPropInFrontGivesTheBoneThatCarriesIt() {
        rig::Model model = strip(2, 1);
        addRigid(model, rectangle({-1, 0}, {1, 0.6F}, 0.3F), {});
        QCOMPARE(pickAt(frontView(model), {0.2F, 0.3F, 0.3F}, false), 3);
        model.skeleton.joints[2].parent = 1;
        model.skeleton.joints[3].parent = 2;
        model.skeleton.joints[3].rest.translation.y = -1;
        QCOMPARE(pickAt(frontView(model), {0.2F, 0.3F, 0.3F}, false), 1);
    }

    void bonesSpanPlainNodesAndLinkToSideBranches() {
        rig::Model model = strip(5, 1);
        model.skeleton.joints[1].isBone = false;
        model.skeleton.joints.back() = {.parent = 0, .rest = {{1, 0, 0}}, .isBone = true};
        const std::vector<render::BoneSegment> segments = segmentsOf(model);
        QVERIFY(!segments[0].isLink && glm::distance(segments[0].tail, {0, 0.8F, 0}) < 1e-5F);
        QVERIFY(segments[1].isLink && segments[1].tail == glm::vec3(1, 0, 0));
        // A leaf points along the rig's own axis, not away from its parent.
        QVERIFY(segments.back().tail.x == 1 && segments.back().tail.y > 0.05F);
    }

    void withoutACommonAxisALeafGoesOnFromItsParent() {
        rig::Model model = strip(14, 1);
        model.skeleton.joints[11].rest.translation.y = model.skeleton.joints[12].rest.translation.y = -0.1F;
        model.skeleton.joints[13].rest.translation = {0, 0, 0.2F};
        QVERIFY(segmentsOf(model).back().tail.z > 0.25F);
    }

    void aRootFarBelowTheHipsIsOnlyLinkedToThem() {
        rig::Model model = strip(14, 1);
        model.skeleton.joints[1].rest.translation.y = 1;
        const std::vector<render::BoneSegment> segments = segmentsOf(model);
        QVERIFY(segments[0].tail.y < 0.2F && segments[1].isLink && !segments[2].isLink);
    }
};

SINEW_TEST(PickingTest)

} // namespace sinew::test::scenes

#include "picking_test.moc"
