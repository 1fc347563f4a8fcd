#include <tests/motion/walkers.h>
#include <tests/support/allocations.h>
#include <tests/support/checks.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ControllerTest : public QObject {
    Q_OBJECT

    using enum LocomotionState;

    static std::string changesIn(Character& character, double seconds) {
        std::string changes;
        for (int tick = 0; tick < seconds * 60.0; ++tick) {
            character.tick(1.0 / 60.0);
            changes += statusOf(character).hasChanged() ? std::string(nameOf(statusOf(character).state)) + ' ' : "";
        }
        return changes;
    }
    static double paceOf(Character& character) {
        walkFor(character, 3.0);
        return glm::length(walkFor(character, 4.0)) / 4.0;
    }
    static constexpr auto twoSets = R"(, "machine": {"id": "hero", "initial": "calm", "states": {
        "calm": {"meta": {"animation": {"locomotion": true}}, "on": {"ARM": "armed", "REST": "rest"}},
        "armed": {"meta": {"animation": {"locomotion": "armed", "crossfade": {"duration": 0.3}}}, "on": {"locomotion.stop": "calm"}},
        "rest": {"meta": {"animation": {"clip": "Idle"}}}}})";

private slots:
    void itReportsEachChangeOfState() {
        Character character(defineWalker());
        character.move(stickAt(90));
        QCOMPARE(changesIn(character, 2.0), "start move ");
        character.move(stickAt(-80));
        QCOMPARE(changesIn(character, 2.0), "turn move ");
        character.move({});
        QCOMPARE(changesIn(character, 2.0), "stop idle ");
        character.face(10.0);
        QCOMPARE(changesIn(character, 3.0), "spin idle ");
        SINEW_COMPARE_NEAR(character.placement().heading, 10.0, 0.01);
    }

    void anInertializedFadeIntoItOrOutOfItDoesNotJump() {
        const DefinitionPtr definition = defineWalker(R"(, "machine": {"initial": "rest", "states": {
            "go": {"meta": {"animation": {"locomotion": true, "crossfade": {"duration": 0.4, "inertialize": true}}},
                   "on": {"SWAP": "rest"}},
            "rest": {"meta": {"animation": {"clip": "Idle", "crossfade": {"duration": 0.4, "inertialize": true}}},
                     "on": {"SWAP": "go"}}}})");
        // One that is seldom posed must measure against the same poses as one that always is.
        for (const std::uint16_t period : {1, 1000}) {
            Character character(definition);
            character.setDetail({.period = period, .solves = false});
            character.move(stickAt(0));
            for (int swap = 0; swap < 4; ++swap) {
                walkFor(character, 1.3);
                Character before = character;
                before.updatePose();
                character.send("SWAP");
                character.tick(1e-4);
                character.updatePose();
                for (std::uint32_t joint = 0; joint < definition->jointCount(); ++joint) {
                    SINEW_COMPARE_NEAR(glm::distance(character.pose().model({joint}).position(),
                                                     before.pose().model({joint}).position()),
                                       0.0, 0.002);
                }
            }
        }
    }

    void theSticksHorizontalLengthIsItsPush() {
        for (const auto& [stick, pace] :
             {std::pair(glm::dvec3(0, 9, 0.00009), 0.0), {{0, 0, 0.5}, 0.65}, {{0, 3, 1}, 1.3}, {{0, 0, 7}, 1.3}}) {
            Character character(defineWalker());
            character.move(stick);
            SINEW_COMPARE_NEAR(paceOf(character), pace, 0.02);
        }
    }

    void theGaitPersistsAndOneWithoutAClipHasItsTunedSpeed() {
        Character character(defineWalker(R"(, "displacement": "data", "tuning": {"speeds": {"walk": 1}})"));
        character.move(stickAt(0), runGait);
        character.move(stickAt(20));
        SINEW_COMPARE_NEAR(paceOf(character), 3.6, 0.01);
        character.useGait(sprintGait);
        SINEW_COMPARE_NEAR(paceOf(character), 5.0, 0.01);
        character.useGait(walkGait);
        SINEW_COMPARE_NEAR(paceOf(character), 1.0, 0.01);
    }

    void aSpeedBetweenTwoLoopsIsMetAndOneBeyondItsLoopIsWarnedOf() {
        Character character(defineWalker(R"(, "displacement": "animation", "tuning": {"speeds": {"run": 2.4}})"));
        character.move(stickAt(0), runGait);
        SINEW_COMPARE_NEAR(paceOf(character), 2.4, 0.03);
        const std::string fast = walkerSet + std::string(R"(, "tuning": {"speeds": {"walk": 1.8}})");
        SINEW_VERIFY_CONTAINS(describeAll(tryToDefineWalker(fast).diagnostics), "its loop reaches 1.40");
        QVERIFY(tryToDefineWalker(fast + R"(, "displacement": "data")").diagnostics.empty());
    }

    void aRunIsReachedWithinASecond() {
        Character character(defineWalker());
        character.move(stickAt(0), runGait);
        walkFor(character, 1.0);
        QVERIFY(statusOf(character).speed > 2.5);
    }

    void aMirroredStrafeServesTheOtherSide() {
        const DefinitionPtr definition = defineWalker(R"(, "strafes": [{"clip": "Left", "mirror": true}])");
        Character character(definition);
        character.move(stickAt(-55), walkGait, 0.0, true);
        SINEW_COMPARE_NEAR(paceOf(character), 1.3, 0.1);
        QCOMPARE(definition->name(statusOf(character).clip), "Left (mirrored)");
    }

    void aRunWithNoLoopForItsDirectionFallsBackOnTheWalk() {
        const DefinitionPtr definition =
            defineWalker(R"(, "strafes": ["Left", {"clip": "Back", "gait": "run", "speed": 3}])");
        Character character(definition);
        character.move(stickAt(55), runGait, 0.0, true);
        QVERIFY(paceOf(character) > 1.2);
        QCOMPARE(definition->name(statusOf(character).clip), "Left");
    }

    void matchingSetsOffWithNoStartAmongItsTakes() {
        Character character(tryToDefineWalker(R"("match": ["Idle", "Walk"])").definition);
        walkFor(character, 0.5);
        character.move(stickAt(0));
        QVERIFY(walkFor(character, 1.0).z > 0.5);
    }

    void aTapOfTheStickIsFinishedStanding() {
        Character character(defineWalker());
        character.move(stickAt(170));
        walkFor(character, 0.1);
        character.move({});
        QVERIFY(glm::length(walkFor(character, 3.0)) < 0.15);
        SINEW_COMPARE_NEAR(character.placement().heading, 170.0, 0.1);
    }

    void strafingPartsTravelFromFacingUntilTheNextMove() {
        Character character(defineWalker(walkerStrafes));
        character.move({}, {}, 45.0, true);
        QVERIFY(glm::length(walkFor(character, 2.0)) < 1e-6 && statusOf(character).state == Strafe);
        for (const double heading : {75.0, 135.0, -135.0, -10.0}) {
            character.move(stickAt(heading), {}, 45.0, true);
            walkFor(character, 2.0);
            SINEW_COMPARE_NEAR(headingOfTravel(walkFor(character, 1.0)), heading, 2.0);
            SINEW_COMPARE_NEAR(character.placement().heading, 45.0, 0.01);
        }
        character.move(stickAt(-10));
        walkFor(character, 2.0);
        QCOMPARE(statusOf(character).state, Move);
        SINEW_COMPARE_NEAR(character.placement().heading, -10.0, 0.5);
    }

    void hybridAddsNoMoreThanAdjustAndOnlyInLoops() {
        const std::string tuning = R"(, "tuning": {"speeds": {"walk": 2.5}, "adjust": 0.2})";
        Character hybrid(defineWalker(tuning));
        Character animation(defineWalker(tuning + R"(, "displacement": "animation")"));
        double most = 0.0;
        for (int tick = 0; tick < 600; ++tick) {
            const auto step = [&](Character& each) {
                each.move(stickAt(tick < 200 ? 0 : 120, tick < 400 ? 1 : 0));
                return walkFor(each, 1.0 / 60.0) * 60.0;
            };
            const double added = glm::distance(step(hybrid), step(animation));
            QVERIFY(added <= (statusOf(hybrid).state == Move ? 0.2 : 0.0) + 1e-9);
            most = std::max(most, added);
        }
        SINEW_COMPARE_NEAR(most, 0.2, 1e-6);
    }

    void underDataTheGamesVelocityMovesIt() {
        Character character(defineWalker(R"(, "displacement": "data")"));
        character.move(stickAt(0));
        character.setVelocity(glm::dvec3(0.2, 0, 1));
        SINEW_COMPARE_NEAR(glm::distance(walkFor(character, 1.0), glm::dvec3(0.2, 0, 1)), 0.0, 1e-9);
    }

    void aWallLeavesNoDebtToCatchUp() {
        Character character(defineWalker());
        character.move(stickAt(0));
        for (int tick = 0; tick < 240; ++tick) {
            character.advance(1.0 / 60.0);
            character.place(
                {glm::min(character.placement().position, glm::dvec3(9, 9, 1)), character.placement().heading});
            character.finish();
        }
        QCOMPARE(character.placement().position.z, 1.0);
        SINEW_COMPARE_NEAR(walkFor(character, 1.0).z, 1.3, 0.11);
    }

    void thePredictionLeadsWhereItGoes() {
        Character character(defineWalker(R"(, "displacement": "data")"));
        character.move(stickAt(60), runGait);
        walkFor(character, 0.1);
        const LocomotionStatus status = statusOf(character);
        QVERIFY(status.yawRate > 10.0 && !status.exitTime);
        SINEW_COMPARE_NEAR(status.yaw + status.turnRemaining, 60.0, 1e-6);
        walkFor(character, status.prediction.back().time);
        SINEW_COMPARE_NEAR(glm::distance(character.placement().position, status.prediction.back().position), 0.0, 1e-6);
    }

    void statesChooseASetAndKeepItsPhase() {
        Character character(defineWalker(
            R"(, "sets": {"armed": {"idle": "Idle", "gaits": {"walk": {"clip": "Back", "speed": 1}}}})", twoSets));
        character.move(stickAt(0));
        walkFor(character, 2.0);
        const double phase = statusOf(character).phase;
        character.send("ARM");
        character.tick(0.001);
        SINEW_COMPARE_NEAR(statusOf(character).phase, phase, 0.005);
        QCOMPARE(character.definition()->name(statusOf(character).clip), "Back");
        SINEW_COMPARE_NEAR(paceOf(character), 1.0, 0.02);
        character.move({});
        walkFor(character, 0.1);
        QVERIFY(character.isActive(character.definition()->findState("hero.calm")));
        character.send("REST");
        character.move(stickAt(0));
        QCOMPARE(paceOf(character), 0.0);
    }

    void itIsAValueAndNeverAllocates() {
        Character character(
            defineWalker(std::string(walkerStrafes) + R"(, "match": ["Take"], "feet": true, "warp": true)"));
        Character copy = character;
        character.act("Lunge");
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            QVERIFY(copy.restore(character.bytes()));
            const glm::dvec3 stick = round % 3 == 0 ? glm::vec3(0) : random.vector(-1, 1);
            const double seconds = random.between(0.0F, 0.2F);
            const std::size_t before = allocationCount();
            for (Character* each : {&character, &copy}) {
                each->move(stick, {static_cast<std::uint32_t>(round / 7 % 3)}, round * 40.0, round % 5 == 0);
                each->act("Lunge", {.rate = round % 17 == 0 ? 2.0 : 0.0});
                tickFor(*each, 6, seconds);
            }
            QCOMPARE(allocationCount(), before);
            QVERIFY(std::ranges::equal(character.bytes(), copy.bytes()));
            QVERIFY(glm::distance(jointOf(character, "foot.L"), character.placement().position) < 1.5);
        }
    }

    void itArrivesAlikeAtAnyTickRate() {
        std::vector<glm::dvec3> ends;
        for (const int rate : {60, 10, 240}) {
            Character character(defineWalker());
            for (const double heading : {0.0, 100.0}) {
                character.move(stickAt(heading));
                tickFor(character, 3 * rate, 1.0 / rate);
            }
            ends.push_back(character.placement().position);
            QVERIFY(glm::distance(ends.back(), ends.front()) < 0.15);
        }
    }
};

SINEW_TEST(ControllerTest)

} // namespace sinew::test

#include "controller_test.moc"
