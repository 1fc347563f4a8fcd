#include <tests/motion/walkers.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ActionTest : public QObject {
    Q_OBJECT

    struct Played {
        glm::dvec3 travel{0.0};
        double seconds = 0.0;
    };

    static Played play(Character& character, const ActOptions& options) {
        Played played;
        character.act("Lunge", options);
        for (glm::dvec3 step = walkFor(character, 1.0 / 60.0); statusOf(character).state == LocomotionState::Action;
             step = walkFor(character, 1.0 / 60.0)) {
            played = {played.travel + step, played.seconds + 1.0 / 60.0};
        }
        return played;
    }
    static Played playStanding(const ActOptions& options) {
        Character character(defineWalker());
        return play(character, options);
    }
    static double heldWeight(const Character& character) {
        const std::vector<ActiveClip> clips = character.activeLayers().front().clips;
        return clips.front().clip ? 0.0 : clips.front().weight;
    }

private slots:
    void itLandsWhereItWasSentAtAnyRate() {
        for (const double rate : {0.3, 1.0, 2.5, 20.0}) {
            for (const double heading : {0.0, 90.0, -135.0, 180.0}) {
                Character character(defineWalker());
                character.move(stickAt(40), runGait);
                walkFor(character, 2.0);
                character.move({});
                const Played played = play(character, {.direction = heading, .rate = rate});
                SINEW_COMPARE_NEAR(std::remainder(headingOfTravel(played.travel) - heading, 360.0), 0.0, 2.0);
                SINEW_COMPARE_NEAR(glm::length(played.travel), 2.0, 0.04);
                SINEW_COMPARE_NEAR(played.seconds, 1.0 / rate, 0.02);
            }
        }
    }

    void itRotatesDuringTurnAndOnlyWithADirection() {
        Character character(defineWalker());
        SINEW_COMPARE_NEAR(headingOfTravel(play(character, {}).travel), 30.0, 0.01);
        SINEW_COMPARE_NEAR(character.placement().heading, 0.0, 1e-6);
        character.act("Lunge", {.direction = glm::dvec3(1, 5, 0), .turn = 0.5});
        walkFor(character, 0.25);
        SINEW_COMPARE_NEAR(character.placement().heading, 30.0, 1.0);
        walkFor(character, 0.25);
        SINEW_COMPARE_NEAR(character.placement().heading, 60.0, 0.01);
    }

    void angleOverridesTheMeasuredDirection() {
        SINEW_COMPARE_NEAR(headingOfTravel(playStanding({.direction = 90.0, .angle = 0.0}).travel), 120.0, 0.01);
    }

    void atStartsItLater() {
        const Played played = playStanding({.at = 0.75});
        SINEW_COMPARE_NEAR(played.seconds, 0.25, 0.02);
        SINEW_COMPARE_NEAR(glm::length(played.travel), 0.5, 0.001);
    }

    void travelScalesTheDistanceAndLeavesThePose() {
        SINEW_COMPARE_NEAR(glm::length(playStanding({.travel = 1.5}).travel), 3.0, 0.001);
        SINEW_COMPARE_NEAR(glm::length(playStanding({.rate = 1.7, .travel = {0.5, 0.4, 2.0}}).travel), 0.4 + 2.4,
                           0.001);
        Character plain(defineWalker());
        Character longer = plain;
        plain.act("Lunge");
        longer.act("Lunge", {.travel = 3.0});
        QVERIFY(glm::length(walkFor(longer, 0.5)) > 2.9 * glm::length(walkFor(plain, 0.5)));
        QVERIFY(std::ranges::equal(plain.pose().models(), longer.pose().models(), {}, &Affine::rows, &Affine::rows));
    }

    void fadeAndOutAreItsBlends() {
        for (const auto& [options, fadeIn, fadeOut] :
             {std::tuple(ActOptions(), 0.3, 0.3), {{.fade = 0.1, .out = 0.6}, 0.1, 0.6}}) {
            Character character(defineWalker(R"(, "tuning": {"blend": 0.3})"));
            character.act("Lunge", options);
            for (const double seconds : {fadeIn, fadeOut}) {
                walkFor(character, 0.5 * seconds);
                QVERIFY(heldWeight(character) > 0.01);
                walkFor(character, 0.5 * seconds + 0.05);
                QCOMPARE(heldWeight(character), 0.0);
                walkFor(character, std::max(0.95 - seconds, 0.0));
            }
        }
    }

    void theStickIsIgnoredUntilExitAndForwardResumesAtOnce() {
        Character character(defineWalker());
        character.move(stickAt(10));
        SINEW_COMPARE_NEAR(play(character, {.exit = 0.4}).seconds, 0.4, 0.02);
        QCOMPARE(statusOf(character).state, LocomotionState::Move);
        QVERIFY(statusOf(character).speed > 1.0);
    }

    void anotherHeadingWaitsUntilAStartFitsTheSpeed() {
        Character character(defineWalker());
        character.move(stickAt(180));
        SINEW_COMPARE_NEAR(play(character, {.travel = {1.0, 0.7, 0.1}, .exit = 0.4}).seconds, 0.7, 0.04);
        QCOMPARE(statusOf(character).state, LocomotionState::Start);
    }

    void leftAloneItKeepsItsFinalHeading() {
        Character character(defineWalker());
        play(character, {.direction = 150.0});
        for (int tick = 0; tick < 90; ++tick) {
            QVERIFY(glm::length(walkFor(character, 1.0 / 60.0)) < 1e-9);
            QCOMPARE(statusOf(character).state, LocomotionState::Idle);
        }
        SINEW_COMPARE_NEAR(character.placement().heading, 120.0, 0.01);
    }

    void underDataItDoesNotCarryTheCharacter() {
        Character character(defineWalker(R"(, "displacement": "data")"));
        const Played played = play(character, {});
        QVERIFY(played.seconds > 0.9 && glm::length(played.travel) < 1e-9);
    }

    void anUnknownClipOrABadOptionIsRefused() {
        Character character(defineWalker());
        QVERIFY(!character.act("Lunge", {.rate = 0.0}) && !character.act("Lunge", {.travel = NAN}) &&
                character.faults().empty());
        QVERIFY(!character.act("Dodge"));
        SINEW_VERIFY_CONTAINS(describeAll(character.faults()), "no clip \"Dodge\"");
        QVERIFY(glm::length(walkFor(character, 0.5)) == 0.0);
    }
};

SINEW_TEST(ActionTest)

} // namespace sinew::test

#include "action_test.moc"
