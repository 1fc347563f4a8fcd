#include <editor/viewport/bone_edit.h>
#include <tests/support/registry.h>

namespace sinew::test {

class BoneEditTest : public QObject {
    Q_OBJECT

    /// A parent with that scale, a bone and its tip, in a project of centimetres with Z up.
    struct Arm {
        Arm(glm::vec3 parentScale, bool ignoresScale) {
            skeleton.joints = {{.rest = {{10, 20, 30}, glm::quat(glm::vec3(0.4F, -0.9F, 1.3F)), parentScale}},
                               {.parent = 0,
                                .rest = {{5, 12, -3}, glm::quat(glm::vec3(-0.7F, 0.2F, 0.5F))},
                                .ignoresParentScale = ignoresScale},
                               {.parent = 1, .rest = {{3, 25, 4}}}};
        }

        std::vector<Transform> locals(const editor::BoneEdit::Locals& changed = {}) const {
            std::vector all{skeleton.joints[0].rest, skeleton.joints[1].rest, skeleton.joints[2].rest};
            for (const auto& [joint, local] : changed) {
                all[joint] = local;
            }
            return all;
        }
        glm::vec3 place(int joint, const editor::BoneEdit::Locals& changed = {}) const {
            return skeleton.worldMatrices(locals(changed), root)[joint].position();
        }
        editor::BoneEdit edit(const std::vector<int>& joints = {1}) const {
            return {skeleton, locals(), skeleton.worldMatrices(locals(), root), root, joints};
        }

        rig::Skeleton skeleton;
        Affine root = toAffine(Transform{{}, glm::quat(glm::radians(glm::vec3(-90, 0, 0))), glm::vec3(0.01F)});
    };

    static std::vector<Arm> everyArm() {
        std::vector<Arm> arms;
        for (const glm::vec3 scale : {glm::vec3(1), {3, 3, 3}, {-2, 2, 2}, {1, 2.5F, 0.6F}, {1, -2.5F, 0.6F}}) {
            arms.emplace_back(scale, false);
            arms.emplace_back(scale, true);
        }
        return arms;
    }

    static float angleAbout(glm::vec3 axis, glm::vec3 from, glm::vec3 to) {
        return std::atan2(glm::dot(axis, glm::cross(from, to)),
                          glm::dot(from, to) - glm::dot(from, axis) * glm::dot(to, axis));
    }

private slots:
    void aMoveIsTheWorldsUnderAnyParent() {
        for (const Arm& arm : everyArm()) {
            const glm::vec3 offset(0.2F, -0.1F, 0.05F);
            QVERIFY(glm::distance(arm.place(1, arm.edit().moved(offset, false)), arm.place(1) + offset) < 1e-5F);
            QVERIFY(glm::distance(arm.place(1, arm.edit().moved({0, 0.3F, 0}, true)),
                                  arm.place(1) + 0.3F * arm.edit().localAxes()[1]) < 1e-5F);
        }
    }

    void aTurnSwingsTheBoneByItsAngleUnderAnyParent() {
        for (const Arm& arm : everyArm()) {
            const glm::vec3 from = arm.place(2) - arm.place(1);
            const glm::vec3 across = glm::normalize(glm::cross(from, glm::vec3(1, 2, 3)));
            std::vector axes{across, glm::normalize(across + 0.3F * glm::normalize(from))};
            // Under a stretched parent, a bone that is near the axis has directions that it cannot reach.
            if (const glm::vec3 scale = glm::abs(arm.skeleton.joints[0].rest.scale); scale.x == scale.y) {
                axes.insert(axes.end(), {{1, 0, 0}, {0, 1, 0}, {0, 0.6F, -0.8F}});
            }
            for (const glm::vec3 axis : axes) {
                const glm::vec3 to = arm.place(2, arm.edit().turned(axis, 0.8F)) - arm.place(1);
                QVERIFY(std::abs(glm::dot(to - from, axis)) < 1e-5F);
                QVERIFY(std::abs(angleAbout(axis, from, to) - 0.8F) < 1e-4F);
            }
        }
    }

    void aLocalTurnGoesRoundTheDrawnAxisInAMirrorToo() {
        for (const float side : {2.0F, -2.0F}) {
            const Arm arm({side, 2, 2}, false);
            const glm::vec3 to = arm.place(2, arm.edit().turnedLocally(0, 0.8F)) - arm.place(1);
            QVERIFY(std::abs(angleAbout(arm.edit().localAxes()[0], arm.place(2) - arm.place(1), to) - 0.8F) < 1e-4F);
        }
    }

    void aChainMovesOnceAndCurls() {
        const Arm arm(glm::vec3(1), false);
        const editor::BoneEdit both = arm.edit({0, 1});
        QVERIFY(glm::distance(arm.place(1, both.moved({1, 0, 0}, false)), arm.place(1) + glm::vec3(1, 0, 0)) < 1e-5F);
        QCOMPARE(both.stretched(glm::vec3(2)).size(), 1U);
        QCOMPARE(both.turnedLocally(0, 1).size(), 2U);
    }

    void aCollapsedParentGivesFiniteNumbers() {
        const Arm arm({0, 1, 0}, false);
        QVERIFY(std::isfinite(glm::length(arm.place(2, arm.edit().moved({1, 1, 1}, true)))));
        QVERIFY(std::isfinite(glm::length(arm.place(2, arm.edit().turned({0, 1, 0}, 1)))));
    }
};

SINEW_TEST(BoneEditTest)

} // namespace sinew::test

#include "bone_edit_test.moc"
