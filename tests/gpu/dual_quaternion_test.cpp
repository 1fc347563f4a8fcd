#include <sinew/animator.h>

#include <tests/gpu/gpu_checks.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// One vertex, 1 from the axis of a limb along Y, halfway between two joints.
class DualQuaternionTest : public QObject {
    Q_OBJECT

    /// By the CPU, and then by the GPU.
    static std::array<glm::vec3, 2> skinned(const Transform& first, const Transform& second, bool isDual) {
        const rig::Primitive primitive{
            .positions = {{1.0F, 1.0F, 0.0F}}, .influencesPerVertex = 2, .influences = {{0, 0.5F}, {1, 0.5F}}};
        const rig::PosedModel pose{.skins = {{toAffine(first), toAffine(second)}}};
        gpu::Animator animator(testDevice());
        animator.setNode({1, 0, first});
        animator.setNode({2, 0, second});
        animator.setNode({3, 0, {.translation = {50.0F, 0.0F, 0.0F}, .scale = glm::vec3(3.0F)}});
        const gpu::SkinId skin = animator.addSkin(std::array<gpu::NodeId, 2>{1, 2}, std::array<Affine, 2>{}).id;
        const gpu::MeshId mesh =
            animator.addMesh({3, skin, isDual, primitive.positions, {}, std::array{0U, 1U}, std::array{0.5F, 0.5F}}).id;
        animator.tick(0.0F);
        return {rig::posedPositions(pose, {.skin = 0, .usesDualQuaternions = isDual}, primitive)[0],
                gpu::readBack<gpu::SkinnedVertex>(animator.vertices(mesh), 0, 1)[0].position};
    }

    static float missOf(const std::array<glm::vec3, 2>& both, glm::vec3 wanted) {
        return glm::distance(both[0], wanted) + glm::distance(both[1], wanted);
    }

    static glm::quat twist(float degrees) { return glm::angleAxis(glm::radians(degrees), glm::vec3(0, 1, 0)); }

private slots:
    void aTwistKeepsItsVolumeWhereALinearBlendCollapses() {
        const glm::vec3 halfway = twist(80.0F) * glm::vec3(1, 1, 0);
        SINEW_COMPARE_NEAR(missOf(skinned({}, {.rotation = twist(160.0F)}, true), halfway), 0.0, 1e-5);
        const float left = std::cos(glm::radians(80.0F));
        SINEW_COMPARE_NEAR(missOf(skinned({}, {.rotation = twist(160.0F)}, false), halfway * glm::vec3(left, 1, left)),
                           0.0, 1e-5);
    }

    void aScrewIsFollowedHalfway() {
        const Transform screw{{0.0F, 2.0F, 0.0F}, twist(120.0F)};
        SINEW_COMPARE_NEAR(missOf(skinned({}, screw, true), twist(60.0F) * glm::vec3(1, 2, 0)), 0.0, 1e-5);
    }

    void scaleIsCarried() {
        const glm::vec3 scale(2.0F, 0.5F, 2.0F);
        SINEW_COMPARE_NEAR(missOf(skinned({.scale = scale}, {.rotation = twist(160.0F), .scale = scale}, true),
                                  twist(80.0F) * glm::vec3(2, 0.5F, 0)),
                           0.0, 1e-5);
        SINEW_COMPARE_NEAR(missOf(skinned({}, {.scale = {3.0F, 1.0F, 1.0F}}, true), {2, 1, 0}), 0.0, 1e-5);
    }

    void aMirroredOrFlatJointIsBlendedLinearly() {
        for (const float x : {-1.0F, 0.0F}) {
            const Transform odd{.rotation = twist(40.0F), .scale = {x, 1.0F, 1.0F}};
            SINEW_COMPARE_NEAR(missOf(skinned({}, odd, true), skinned({}, odd, false)[0]), 0.0, 1e-5);
        }
    }
};

SINEW_TEST(DualQuaternionTest)

} // namespace sinew::test

#include "dual_quaternion_test.moc"
