#include <tests/ik/ik_rigs.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

namespace sinew::test::ik {

class LookAtTest : public QObject {
    Q_OBJECT

    static Character looker(const std::string& more = "") {
        return Character(
            defineGunner(R"("ik": {"gaze": {"type": "lookAt", "bone": "head", "axis": [0, 0, 1])" + more + "}}"));
    }

    /// Round the head, from straight ahead towards the left.
    static void lookAt(Character& character, float degrees, float height = 0.0F) {
        const float angle = glm::radians(degrees);
        character.setTarget(character.findChain("gaze"),
                            glm::vec3(2 * std::sin(angle), 1.6F + height, 2 * std::cos(angle)));
        character.tick(1.0 / 60.0);
    }

    static float turnOf(const Character& character, const char* joint) {
        return degreesBetween(worldOf(character, joint).rotation, {1, 0, 0, 0});
    }

private slots:
    void itLooksAlongItsAxisUpToTheLimit() {
        Character character = looker();
        QCOMPARE(statusOf(character, "gaze").error, 0.0F);
        lookAt(character, 50);
        SINEW_COMPARE_NEAR(turnOf(character, "head"), 50.0, 0.05);
        SINEW_COMPARE_NEAR(statusOf(character, "gaze").error, 0.0, 0.01);
        lookAt(character, -100);
        SINEW_COMPARE_NEAR(turnOf(character, "head"), 80.0, 0.05);
        SINEW_COMPARE_NEAR(statusOf(character, "gaze").error, 20.0, 0.01);
        changeChain(character, "gaze", [](Chain& chain) { chain.weight = 0.25F; });
        lookAt(character, 40);
        SINEW_COMPARE_NEAR(turnOf(character, "head"), 10.0, 0.05);

        const Character usual(
            defineGunner(R"("ik": {"gaze": {"type": "lookAt", "bone": "head", "target": [1, 1.6, -1]}})"));
        SINEW_COMPARE_NEAR(
            glm::distance(worldOf(usual, "head").rotation * glm::vec3(0, 0, -1), glm::normalize(glm::vec3(1, 0, -1))),
            0.0, 1e-5);
    }

    void theTurnSpreadsAndStillLandsOnTheTarget() {
        Character character = looker(R"(, "spread": {"neck": 0.3, "spine": 0.2})");
        lookAt(character, 60);
        SINEW_COMPARE_NEAR(turnOf(character, "spine"), 12.0, 0.05);
        SINEW_COMPARE_NEAR(turnOf(character, "neck"), 30.0, 0.05);
        lookAt(character, 30, -1.5F);
        QVERIFY(glm::distance(placeOf(character, "head"), glm::vec3(0, 1.6, 0)) > 0.05F);
        SINEW_COMPARE_NEAR(statusOf(character, "gaze").error, 0.0, 0.01);
    }

    void aHeadThatLooksAsideAndDownStaysLevel() {
        for (const char* more : {"", R"(, "spread": {"neck": 0.4})"}) {
            Character character = looker(more);
            lookAt(character, 60, -1.2F);
            SINEW_COMPARE_NEAR(statusOf(character, "gaze").error, 0.0, 0.01);
            SINEW_COMPARE_NEAR((worldOf(character, "head").rotation * glm::vec3(1, 0, 0)).y, 0.0, 1e-3);
        }
    }

    void aTargetThatPassesBehindCausesNoSnap() {
        for (const char* more : {"", R"(, "limit": 150, "spread": {"neck": 0.4})"}) {
            for (const float height : {0.0F, 0.05F, -1.0F}) {
                Character character = looker(more);
                lookAt(character, 0, height);
                for (int degrees = 2; degrees <= 480; degrees += 2) {
                    const glm::quat before = worldOf(character, "head").rotation;
                    lookAt(character, static_cast<float>(std::min(degrees, 360)), height);
                    QVERIFY(degreesBetween(before, worldOf(character, "head").rotation) < 5.0F);
                    QVERIFY(turnOf(character, "head") < character.chain({0})->limit + 1.0F);
                }
                SINEW_COMPARE_NEAR(statusOf(character, "gaze").error, 0.0, 0.01);
            }
        }
    }

    void aTargetBehindIsLookedAtOverOneShoulder() {
        Character character = looker();
        for (int tick = 0; tick < 120; ++tick) {
            lookAt(character, 180.0F - 6.0F * std::cos(static_cast<float>(tick) / 5.0F), -0.3F);
            const glm::vec3 facing = worldOf(character, "head").rotation * glm::vec3(0, 0, 1);
            QVERIFY(facing.x > 0.9F && facing.y > -0.2F);
        }
    }

    void aTargetThatJumpsAcrossBehindCausesNoSnap() {
        Character character = looker();
        lookAt(character, 170);
        const glm::quat before = worldOf(character, "head").rotation;
        lookAt(character, -100);
        QVERIFY(degreesBetween(before, worldOf(character, "head").rotation) < 5.0F);
        tickFor(character, 10);
        SINEW_COMPARE_NEAR(statusOf(character, "gaze").error, 20.0, 0.01);
    }

    void aChainIsSolvedAfterThoseThatMoveIt() {
        const Character character(defineGunner(R"("ik": {
            "reach": {"bone": "hand", "skip": "twist", "target": [0.3, 1.3, 0.2]},
            "gaze": {"type": "lookAt", "bone": "head", "axis": [0, 0, 1], "target": [2, 1, 2], "spread": {"body": 0.5}}})"));
        QVERIFY(turnOf(character, "body") > 20.0F);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"), glm::vec3(0.3, 1.3, 0.2)), 0.0, 1e-5);
    }
};

SINEW_TEST(LookAtTest)

} // namespace sinew::test::ik

#include "look_at_test.moc"
