#include <tests/author/motion_measures.h>
#include <tests/author/rig_conventions.h>
#include <tests/resources/mannequin.h>
#include <tests/support/checks.h>
#include <tests/support/random_model.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RootBoneTest : public QObject {
    Q_OBJECT

    static bool hasRoot(const rig::Model& model) { return author::hasRootBone(model, automaticMap(model)); }

private slots:
    void aRootIsNamedSoOrLiesWellBelowTheHips() {
        QVERIFY(hasRoot(mannequin::model()));
        QVERIFY(hasRoot(withoutNames(mannequin::model())));
        QVERIFY(hasRoot(rigConventions().at("HumanIK").model));
        QVERIFY(!hasRoot(rigConventions().at("Mixamo").model));
        QVERIFY(!hasRoot(rigConventions().at("Biped").model));
        QVERIFY(!hasRoot({}));
    }

    void anAddedRootFollowsTheHipsOverTheGround() {
        const project::Space space{0.01, project::Axis::PlusZ, project::Axis::MinusY};
        for (const char* tool : {"Mixamo", "Biped", "Acclaim"}) {
            rig::Model model = rigConventions().at(tool).model;
            model.clips = {
                {.name = "go", .duration = 1, .curves = {{.times = {0, 1}, .values = {0, 1, 0, 2, 0.8F, 5}}}}};
            model = transformed(model, {{}, toZUp(), glm::vec3(100)});
            author::addRootBone(model, space, automaticMap(model));
            QVERIFY(hasRoot(model));
            QCOMPARE(model.skeleton.joints[0].name, tool == std::string("Acclaim") ? "root_2" : "root");
            const rig::PosedModel pose =
                toWorld(model, samplePose(model, 0, 0.5), toAffine(project::toModelSpace(space)));
            SINEW_COMPARE_NEAR(glm::distance(pose.joints[0].position(), glm::vec3(1, 0, 2.5)), 0.0, 1e-4);
            SINEW_COMPARE_NEAR(glm::distance(pose.joints[1].position(), glm::vec3(1, 0.9, 2.5)), 0.0, 1e-4);
        }
    }

    void nothingElseMovesWhereverItIsAdded() {
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            const rig::Model before = randomModel(seed, 12, 2);
            author::HumanoidMap map{std::vector(author::humanoidRoles().size(), rig::absent)};
            map.joints[0] = static_cast<std::int32_t>(seed % 12);
            rig::Model after = before;
            author::addRootBone(after, {}, map);
            const std::size_t root = after.skeleton.findAll("root").at(0);
            QCOMPARE(after.skeleton.subtreeEnd(root), before.skeleton.subtreeEnd(root) + 1);
            QCOMPARE(after.skeleton.joints[after.instances[0].joint].name,
                     before.skeleton.joints[before.instances[0].joint].name);

            const rig::PosedModel was = toWorld(before, samplePose(before, seed % 2, 0.77));
            const rig::PosedModel is = toWorld(after, samplePose(after, seed % 2, 0.77));
            for (std::size_t joint = 0; joint < was.joints.size(); ++joint) {
                const glm::vec3 position = is.joints[joint + (joint >= root ? 1 : 0)].position();
                SINEW_COMPARE_NEAR(glm::distance(position, was.joints[joint].position()), 0.0, 1e-4);
            }
            SINEW_COMPARE_NEAR(glm::distance(rig::meshBounds(after, is).max, rig::meshBounds(before, was).max), 0.0,
                               1e-4);
        }
    }
};

SINEW_TEST(RootBoneTest)

} // namespace sinew::test

#include "root_bone_test.moc"
