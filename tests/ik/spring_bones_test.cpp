#include <tests/ik/ik_rigs.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

namespace sinew::test::ik {

class SpringBonesTest : public QObject {
    Q_OBJECT

    static Character tailed(const std::string& spring, const std::string& more = "", const char* clip = "hold") {
        return Character(defineGunner(R"("springs": {"tail": {"bone": "tail")" + spring + "}}" + more,
                                      std::string(R"("meta": {"animation": {"clip": ")") + clip + "\"}}"));
    }

    static float swingOf(const Character& character, const char* joint) {
        return degreesBetween(character.pose().local(character.definition()->findJoint(joint)).rotation, {1, 0, 0, 0});
    }

private slots:
    void theyTrailASuddenMoveAndComeToRest() {
        Character character = tailed("");
        character.place({{0.1, 0, 0}});
        character.tick(1.0 / 60.0);
        QVERIFY(placeOf(character, "tail2").x < 0.06F);
        tickFor(character, 400, 1.0 / 60.0);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "tail3"), glm::vec3(0.1, 1, -0.5)), 0.0, 1e-4);
    }

    void gravityBendsThemAgainstTheirStiffnessAndWithinTheLimit() {
        Character character = tailed(R"(, "gravity": 9.8, "stiffness": 100)");
        tickFor(character, 60);
        SINEW_COMPARE_NEAR(swingOf(character, "tail"), glm::degrees(std::atan(9.8 / (100 * 0.2))), 0.2);
        Character limp = tailed(R"(, "gravity": 9.8, "stiffness": 0, "limit": 20)");
        tickFor(limp, 60);
        SINEW_COMPARE_NEAR(swingOf(limp, "tail"), 20.0, 0.1);
        SINEW_COMPARE_NEAR(swingOf(limp, "tail2"), 20.0, 0.1);
    }

    void theyLieOnSpheresAndCapsules() {
        for (const char* shape :
             {R"("position": [0, -0.2, -0.3])", R"("position": [-1, -0.2, -0.3], "end": [1, -0.2, -0.3])"}) {
            Character character =
                tailed(R"(, "gravity": 9.8, "stiffness": 1, "radius": 0.02)",
                       std::string(R"(, "colliders": {"hip": {"bone": "body", "radius": 0.1, )") + shape + "}}");
            float nearest = 1.0F;
            for (int tick = 0; tick < 120; ++tick) {
                character.tick(1.0 / 60.0);
                nearest = std::min(nearest, glm::distance(placeOf(character, "tail2"), glm::vec3(0, 0.8, -0.3)));
            }
            SINEW_COMPARE_NEAR(nearest, 0.12, 0.001);
        }
    }

    void theyMoveAlikeFrom15To240TicksASecond() {
        const auto pathAt = [](int rate, const char* spring) {
            Character character = tailed(spring, "", "sway");
            std::vector<glm::vec3> path;
            for (int second = 0; second < 60; ++second) {
                tickFor(character, rate / 15, 1.0 / rate);
                path.push_back(placeOf(character, "tail3"));
            }
            return path;
        };
        for (const char* spring : {R"(, "gravity": 3)", R"(, "stiffness": 1000000, "damping": 0)",
                                   R"(, "stiffness": 20, "damping": 10000)"}) {
            const std::vector<glm::vec3> finest = pathAt(240, spring);
            for (const int rate : {15, 30, 60, 120}) {
                QVERIFY2(std::ranges::equal(pathAt(rate, spring), finest,
                                            [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 0.04F; }),
                         spring);
            }
        }
    }

    void aTeleportRestsThemAndTheyArePartOfTheValue() {
        Character character = tailed("", "", "sway");
        // The body has just turned back.
        tickFor(character, 6);
        QVERIFY(swingOf(character, "tail") > 2.0F);
        Character copy(character.definition());
        QVERIFY(copy.restore(character.bytes()));
        Character edited = character;
        rebind(edited, tailed(R"(, "limit": 70)", "", "sway").definition());
        SINEW_COMPARE_NEAR(swingOf(edited, "tail"), swingOf(character, "tail"), 0.05);
        tickFor(character, 3);
        tickFor(copy, 3);
        QVERIFY(std::ranges::equal(copy.bytes(), character.bytes()));
        character.teleport({{5000, 0, 0}, 90});
        character.tick(0.02);
        SINEW_COMPARE_NEAR(swingOf(character, "tail"), 0.0, 1.5);
    }
};

SINEW_TEST(SpringBonesTest)

} // namespace sinew::test::ik

#include "spring_bones_test.moc"
