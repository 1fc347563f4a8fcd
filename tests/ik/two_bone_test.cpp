#include <tests/ik/ik_rigs.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

namespace sinew::test::ik {

class TwoBoneTest : public QObject {
    Q_OBJECT

    static constexpr auto reach = R"("ik": {"reach": {"type": "twoBone", "bone": "hand", "skip": ["twist"]}})";

    /// The gunner with its arm in any shape, under a body that is turned, mirrored or scaled unevenly.
    static Character randomArm(Random& random, bool isUneven) {
        rig::Model model = gunner();
        for (const int joint : {0, 1, 2, 3, 4}) {
            model.skeleton.joints[joint].rest.rotation = random.rotation(180);
        }
        model.skeleton.joints[4].rest.translation *= random.between(0.5F, 1.5F);
        const glm::vec3 scale = isUneven ? random.vector(0.5F, 2.0F) : glm::vec3(random.between(0.3F, 3.0F));
        model.skeleton.joints[0].rest.scale = scale * glm::vec3(random.oneIn(4) ? -1 : 1, 1, 1);
        Character character(define(std::make_shared<const rig::Model>(model), std::string("{") + reach + "}"));
        character.place({random.vector(-20, 20), random.between(-360, 360)});
        character.tick(0.1);
        return character;
    }

    static glm::vec2 lengthsOf(const Character& character) {
        return {glm::distance(placeOf(character, "arm"), placeOf(character, "elbow")),
                glm::distance(placeOf(character, "elbow"), placeOf(character, "hand"))};
    }

    static void aim(Character& character, glm::vec3 target) {
        character.setTarget(character.findChain("reach"), target);
        character.tick(0.01);
    }

private slots:
    void aReachableTargetIsMetInTheTickInWhichItMovesAndLengthsHold() {
        Random random(7);
        for (int round = 0; round < 1500; ++round) {
            const bool isUneven = round % 3 == 0;
            Character character = randomArm(random, isUneven);
            const glm::vec2 lengths = lengthsOf(character);
            const glm::quat animated = worldOf(character, "hand").rotation;
            // Where some pose of the limb puts the hand.
            Character posed = character;
            posed.advance(0.0);
            for (const char* name : {"arm", "elbow"}) {
                Transform local = posed.pose().local(posed.definition()->findJoint(name));
                local.rotation = random.rotation(180);
                posed.overrideJoint(posed.definition()->findJoint(name), local);
            }
            posed.finish();
            const glm::vec3 target = placeOf(posed, "hand");

            character.advance(0.01);
            changeChain(character, "reach", [&](Chain& chain) {
                chain.target = ChainPoint::at(target);
                chain.pole = random.oneIn(2) ? ChainPoint::at(target + random.vector(-2, 2)) : ChainPoint();
            });
            character.finish();
            SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"), target), 0.0, 1e-4);
            SINEW_COMPARE_NEAR(statusOf(character, "reach").error, 0.0, 1e-4);
            if (!isUneven) {
                SINEW_COMPARE_NEAR(glm::distance(lengthsOf(character), lengths), 0.0, 2e-5);
                SINEW_COMPARE_NEAR(degreesBetween(worldOf(character, "hand").rotation, animated), 0.0, 0.05);
            }
        }
    }

    void noWeightAndNoTargetChangeNothing() {
        Random random(8);
        for (int round = 0; round < 200; ++round) {
            Character character = randomArm(random, round % 2 == 0);
            const std::vector before(character.pose().models().begin(), character.pose().models().end());
            changeChain(character, "reach", [&](Chain& chain) {
                chain.target = ChainPoint::at(random.vector(-1, 1));
                chain.pole = ChainPoint::at(random.vector(-1, 1));
                chain.rotation = ChainRotation::of(random.rotation(180));
                chain.enabled = round % 4 < 2;
                chain.weight = chain.enabled ? 0.0F : 1.0F;
            });
            character.tick(0.1);
            QVERIFY(std::ranges::equal(before, character.pose().models(), {}, &Affine::rows, &Affine::rows));
            QCOMPARE(statusOf(character, "reach").error, 0.0F);
        }
    }

    void onlyTheJointsBelowTheChainAreComposedAgain() {
        Character character(defineGunner(reach));
        character.setTarget(character.findChain("reach"), {0.2, 1.2, 0.3});
        character.advance(0.1);
        const std::span<const Affine> models = character.pose().models();
        constexpr float mark = 12345.0F;
        for (std::size_t joint = 5; joint < models.size(); ++joint) {
            const_cast<Affine&>(models[joint]).rows[0].w = mark;
        }
        character.finish();
        QVERIFY(std::abs(glm::distance(models[5].position(), models[4].position()) - 0.1F) < 1e-6F);
        QVERIFY(
            std::ranges::all_of(models.subspan(6), [&](const Affine& model) { return model.position().x == mark; }));
    }

    void theElbowPointsAtThePoleEvenFromAStraightLimb() {
        rig::Model model = gunner();
        model.skeleton.joints[4].rest.translation = {0, -0.3, 0};
        for (const glm::vec3 side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
            Character character(define(std::make_shared<const rig::Model>(model), std::string("{") + reach + "}"));
            const glm::vec3 shoulder = placeOf(character, "arm");
            changeChain(character, "reach", [&](Chain& chain) { chain.pole = ChainPoint::at(shoulder + side); });
            aim(character, shoulder - glm::vec3(0, 0.36, 0));
            SINEW_COMPARE_NEAR(
                glm::distance(placeOf(character, "elbow"), shoulder + 0.24F * side - glm::vec3(0, 0.18, 0)), 0.0, 1e-5);
            // It swings there, and does not twist.
            SINEW_COMPARE_NEAR(degreesBetween(worldOf(character, "arm").rotation, {1, 0, 0, 0}), 53.13, 0.05);
        }
    }

    void aTargetOutOfReachOrOnTheRootGivesNoStretchOrFlip() {
        Character character(defineGunner(reach));
        const glm::vec3 shoulder = placeOf(character, "arm");
        const glm::vec3 way = glm::normalize(placeOf(character, "hand") - shoulder);
        glm::vec3 elbow = placeOf(character, "elbow");
        for (int step = 0; step <= 200; ++step) {
            aim(character, shoulder + way * 0.42F * static_cast<float>(200 - step) / 200.0F);
            QVERIFY(glm::distance(std::exchange(elbow, placeOf(character, "elbow")), placeOf(character, "elbow")) <
                    0.01F);
            SINEW_COMPARE_NEAR(glm::distance(lengthsOf(character), glm::vec2(0.3F)), 0.0, 1e-5);
        }
        SINEW_COMPARE_NEAR(statusOf(character, "reach").error, 0.0, 1e-4);
        for (const float distance : {0.6F, 2.0F, 1e30F}) {
            aim(character, shoulder + glm::vec3(0, 0, distance));
            SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"), shoulder + glm::vec3(0, 0, 0.6)), 0.0, 1e-5);
        }
        aim(character, shoulder + glm::vec3(0, 0, 2));
        SINEW_COMPARE_NEAR(statusOf(character, "reach").error, 1.4, 1e-5);
    }

    void softnessTakesTheSnapOutOfFullReach() {
        const auto fastestElbow = [](float softness) {
            Character character(defineGunner(reach));
            changeChain(character, "reach", [&](Chain& chain) { chain.softness = softness; });
            float fastest = 0.0F;
            glm::vec3 elbow(0.0F);
            for (int step = 0; step < 200; ++step) {
                aim(character, placeOf(character, "arm") + glm::vec3(0, 0, 0.5F + 0.001F * static_cast<float>(step)));
                const float moved =
                    glm::distance(std::exchange(elbow, placeOf(character, "elbow")), placeOf(character, "elbow"));
                fastest = std::max(fastest, step == 0 ? 0.0F : moved);
            }
            return fastest;
        };
        QVERIFY(fastestElbow(0.0F) > 0.01F && fastestElbow(0.1F) < 0.0015F);
    }

    void weightsGoPartOfTheWayAndValuesFollowNodes() {
        Character character(
            defineGunner(R"("ik": {"reach": {"bone": "hand", "skip": "twist", "weight": 0.5, "rotationWeight": 0.5,
            "target": {"node": "gun", "offset": [0, 0.1, 0]}, "rotation": {"node": "gun", "offset": [0, 1, 0, 1]}}})"));
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"), glm::vec3(0.01, 1.15, 0.195)), 0.0, 1e-5);
        SINEW_COMPARE_NEAR(degreesBetween(worldOf(character, "hand").rotation, {1, 0, 0, 0}), 22.5, 0.05);

        Character swaying(
            defineGunner(R"("ik": {"reach": {"bone": "hand", "skip": "twist", "target": "gun", "rotation": "gun"}})",
                         R"("meta": {"animation": {"clip": "sway"}})"));
        for (int tick = 0; tick < 20; ++tick) {
            swaying.tick(0.05);
            SINEW_COMPARE_NEAR(glm::distance(placeOf(swaying, "hand"), placeOf(swaying, "gun")), 0.0, 1e-5);
            SINEW_COMPARE_NEAR(degreesBetween(worldOf(swaying, "hand").rotation, worldOf(swaying, "gun").rotation), 0.0,
                               0.05);
        }
    }

    void aLimbWhoseOwnBonesAreScaledUnevenlyStillArrives() {
        rig::Model model = gunner();
        model.skeleton.joints[1].rest.scale = {0.9, 1.2, 0.9};
        Character character(define(std::make_shared<const rig::Model>(model), std::string("{") + reach + "}"));
        aim(character, {0.3, 1.3, 0.3});
        SINEW_COMPARE_NEAR(statusOf(character, "reach").error, 0.0, 1e-4);
    }
};

SINEW_TEST(TwoBoneTest)

} // namespace sinew::test::ik

#include "two_bone_test.moc"
