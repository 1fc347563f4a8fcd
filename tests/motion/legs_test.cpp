#include <tests/motion/walkers.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class LegsTest : public QObject {
    Q_OBJECT

    /// The walk as a plain state, so that its velocity is the game's.
    static Character treadmill(const std::string& locomotion, std::optional<glm::dvec3> velocity) {
        Character character(
            tryToDefineWalker(locomotion, R"(, "machine": {"meta": {"animation": {"clip": "Walk"}}})").definition);
        character.setVelocity(velocity);
        walkFor(character, 3.2);
        return character;
    }
    /// How far the left ankle ranges along each axis in a cycle.
    static glm::dvec3 sweepOf(Character character) {
        glm::dvec3 low(9.0);
        glm::dvec3 high(-9.0);
        for (int tick = 0; tick < 64; ++tick) {
            character.tick(1.0 / 60.0);
            low = glm::min(low, jointOf(character, "foot.L"));
            high = glm::max(high, jointOf(character, "foot.L"));
        }
        return high - low;
    }
    static double headingOf(const Character& character, const char* left, const char* right) {
        return headingOfTravel(jointOf(character, left) - jointOf(character, right));
    }

private slots:
    void strideFollowsTheSpeedWithinItsRange() {
        const double plain = sweepOf(treadmill(R"("warp": false)", glm::dvec3(0, 0, 2))).z;
        for (const auto& [warp, speed, factor] : {std::tuple("true", 1.43, 1.1),
                                                  {"true", 0.6, 0.85},
                                                  {"true", 3.0, 1.2},
                                                  {R"({"stride": [0.6, 1]})", 0.91, 0.7}}) {
            SINEW_COMPARE_NEAR(sweepOf(treadmill(std::string(R"("warp": )") + warp, glm::dvec3(0, 0, speed))).z / plain,
                               factor, 0.04);
        }
        SINEW_COMPARE_NEAR(sweepOf(treadmill(R"("warp": true)", std::nullopt)).z, plain, 1e-6);
    }

    void orientationTurnsTheHipsAndKeepsTheChest() {
        const Character plain = treadmill(R"("warp": false)", std::nullopt);
        for (const auto& [warp, heading, turn] :
             {std::tuple("true", 12.0, 12.0), {"true", -70.0, -20.0}, {R"({"orientation": 45})", 70.0, 45.0}}) {
            const Character warped = treadmill(std::string(R"("warp": )") + warp, stickAt(heading, 1.3));
            SINEW_COMPARE_NEAR(headingOf(warped, "thigh.L", "thigh.R") - headingOf(plain, "thigh.L", "thigh.R"), turn,
                               1.5);
            SINEW_COMPARE_NEAR(headingOf(warped, "shoulder.L", "shoulder.R"),
                               headingOf(plain, "shoulder.L", "shoulder.R"), 0.01);
        }
    }

    void stepWarpsStayInTheKneesPlane() {
        const auto with = [](const std::string& step) {
            return treadmill(R"("warp": {"step": {)" + step + "}}", stickAt(0, 1.3));
        };
        const glm::dvec3 plain = sweepOf(with(""));
        const glm::dvec3 shorter = sweepOf(with(R"("stride": 0.5)"));
        SINEW_COMPARE_NEAR(shorter.z / plain.z, 0.5, 0.05);
        SINEW_COMPARE_NEAR(shorter.x, plain.x, 0.03);
        QVERIFY(sweepOf(with(R"("lift": 3)")).y > plain.y + 0.03);
        const glm::dvec3 ankle = jointOf(with(""), "foot.L");
        QVERIFY(jointOf(with(R"("pitch": 10)"), "foot.L").z > ankle.z + 0.1);
        QVERIFY(ankle.z > 0.2 && jointOf(with(R"("slope": 20)"), "foot.L").y > ankle.y + 0.06);
    }

    void aLockedFootStaysAndIsLetGoWithoutAPop() {
        Character character(defineWalker());
        walkFor(character, 0.5);
        const glm::dvec3 planted = jointOf(character, "foot.L");
        character.place({{0.04, 0, 0}});
        walkFor(character, 0.1);
        QVERIFY(character.foot(Foot::Left).value().isLocked);
        SINEW_COMPARE_NEAR(glm::distance(jointOf(character, "foot.L"), planted), 0.0, 0.002);
        character.setGround(Foot::Left, std::nullopt);
        for (int tick = 0; tick < 60; ++tick) {
            const glm::dvec3 before = jointOf(character, "foot.L");
            character.tick(1.0 / 60.0);
            QVERIFY(!character.foot(Foot::Left).value().isLocked &&
                    glm::distance(jointOf(character, "foot.L"), before) < 0.006);
        }
        SINEW_COMPARE_NEAR(jointOf(character, "foot.L").x - planted.x, 0.04, 0.002);
    }

    void feetAndPelvisFitTheGroundUntilThereIsNone() {
        for (const auto& [feet, share] :
             {std::pair("true", 1.0), {R"({"ik": true, "lock": false})", 1.0}, {"{}", 0.0}}) {
            Character character(defineWalker(std::string(R"(, "feet": )") + feet));
            Character level = character;
            const auto rise = [&](const char* joint) { return jointOf(character, joint).y - jointOf(level, joint).y; };
            character.setGround(Foot::Left, Ground{{0, 0.1, 0}});
            character.setGround(Foot::Right, Ground{{0, -0.12, 0}});
            walkFor(character, 1.5);
            walkFor(level, 1.5);
            SINEW_COMPARE_NEAR(rise("foot.L"), 0.1 * share, 0.002);
            SINEW_COMPARE_NEAR(rise("foot.R"), -0.12 * share, 0.002);
            SINEW_COMPARE_NEAR(rise("hips"), -0.12 * share, 0.01);
            character.setGround(Foot::Left, std::nullopt);
            character.setGround(Foot::Right, std::nullopt);
            walkFor(character, 1.5);
            walkFor(level, 1.5);
            SINEW_COMPARE_NEAR(std::abs(rise("foot.L")) + std::abs(rise("hips")), 0.0, 0.002);
        }
    }

    void aFootTiltsWithARamp() {
        Character character(defineWalker(R"(, "feet": true)"));
        const auto pitch = [&] {
            return glm::degrees(
                std::asin(glm::normalize(jointOf(character, "toe.L") - jointOf(character, "foot.L")).y));
        };
        const double level = pitch();
        character.setGround(Foot::Left, Ground{{}, {0, std::cos(0.3), -std::sin(0.3)}});
        walkFor(character, 1.0);
        SINEW_COMPARE_NEAR(pitch() - level, glm::degrees(0.3), 1.0);
    }
};

SINEW_TEST(LegsTest)

} // namespace sinew::test

#include "legs_test.moc"
