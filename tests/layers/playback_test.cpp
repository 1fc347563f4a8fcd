#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test {

/// Clocks and blend trees. sliderModel() says what each clip's X is.
class PlaybackTest : public QObject {
    Q_OBJECT

    /// One state with this animation, which counts its `animation.done.base` events in `ended`.
    static Character playing(std::string_view animation) {
        return Character(defineMachine(sliderModel(), fmt::format(R"({{
            "context": {{"x": 0, "y": 0, "flag": false, "ended": 0}}, "initial": "only", "states": {{"only": {{
                "meta": {{"animation": {}}},
                "on": {{"AGAIN": {{"target": "only", "reenter": true}}, "STAY": "only",
                    "animation.done.base": {{"actions": {{"type": "assign", "params": {{"ended": "ended + 1"}}}}}}}}}}}}}})",
                                                                  animation)));
    }

    static void set(Character& character, const char* name, const Value& value) {
        QVERIFY(character.set(character.definition()->findParameter(name), value));
    }

    static double endings(const Character& character) {
        return character.get(character.definition()->findParameter("ended")).number();
    }

private slots:
    void aLoopWrapsAndNeverEnds() {
        Character character = playing(R"({"clip": "ramp"})");
        QCOMPARE(slideOf(character), 0.0F);
        tickFor(character, 13);
        SINEW_COMPARE_NEAR(slideOf(character), 0.3, 1e-6);
        character.tick(1000.25);
        SINEW_COMPARE_NEAR(character.activeLayers()[0].clips[0].time, 0.55, 1e-9);
        QCOMPARE(endings(character), 0.0);
    }

    void aWholeNumberOfCyclesIsTheFirstPose() {
        Character character = playing(R"({"clip": "ramp"})");
        tickFor(character, 10);
        SINEW_COMPARE_NEAR(slideOf(character), 0.0, 1e-6);
    }

    void aOneShotHoldsAndReportsOnceAtTheNextTick() {
        Character character = playing(R"({"clip": "ramp", "loop": false})");
        tickFor(character, 10);
        QCOMPARE(slideOf(character), 1.0F);
        QCOMPARE(endings(character), 0.0);
        tickFor(character, 1);
        QCOMPARE(endings(character), 1.0);
        tickFor(character, 30);
        QCOMPARE(slideOf(character), 1.0F);
        QCOMPARE(endings(character), 1.0);
    }

    void anEndIsNotReportedToALaterVisit() {
        Character character = playing(R"({"clip": "ramp", "loop": false})");
        tickFor(character, 10);
        character.send("AGAIN");
        tickFor(character, 2);
        QCOMPARE(endings(character), 0.0);
        SINEW_COMPARE_NEAR(slideOf(character), 0.2, 1e-6);
    }

    void onlyReenteringStartsAfresh() {
        Character character = playing(R"({"clip": "ramp"})");
        tickFor(character, 4);
        character.send("STAY");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 0.5, 1e-6);
        character.send("AGAIN");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 0.1, 1e-6);
    }

    void aStateEnteredByATimerPlaysOnlyTheTimeSince() {
        const DefinitionPtr definition = defineMachine(sliderModel(), R"({"initial": "a", "states": {
            "a": {"after": {"300": "b"}, "meta": {"animation": {"clip": "five"}}},
            "b": {"meta": {"animation": {"clip": "ramp", "crossfade": {"duration": 0.2}}}}}})");
        Character onTheTick(definition);
        tickFor(onTheTick, 3);
        QCOMPARE(onTheTick.activeLayers()[0].stateId, "(machine).b");
        SINEW_COMPARE_NEAR(slideOf(onTheTick), 5.0, 1e-6);
        Character withinATick(definition);
        withinATick.tick(0.4);
        SINEW_COMPARE_NEAR(slideOf(withinATick), (5.0 + 0.1) / 2, 1e-6);
    }

    void aSinglePoseHoldsOrEnds() {
        Character looped = playing(R"({"clip": "still"})");
        Character once = playing(R"({"clip": "still", "loop": false})");
        tickFor(looped, 3);
        tickFor(once, 3);
        QCOMPARE(slideOf(looped), 3.0F);
        QCOMPARE(endings(looped), 0.0);
        QCOMPARE(endings(once), 1.0);
    }

    void speedScalesAndReverses() {
        Character fast = playing(R"({"clip": "ramp", "speed": 2})");
        Character backward = playing(R"({"clip": "ramp", "speed": -1})");
        Character backwardOnce = playing(R"({"clip": "ramp", "speed": -1, "loop": false})");
        QCOMPARE(slideOf(backwardOnce), 1.0F);
        tickFor(fast, 2);
        tickFor(backward, 2);
        tickFor(backwardOnce, 12);
        SINEW_COMPARE_NEAR(slideOf(fast), 0.4, 1e-6);
        SINEW_COMPARE_NEAR(slideOf(backward), 0.8, 1e-6);
        QCOMPARE(slideOf(backwardOnce), 0.0F);
        QCOMPARE(endings(backwardOnce), 1.0);
    }

    void aTreeBlendsItsNeighboursAndHoldsAtItsEnds() {
        Character character = playing(R"({"blendTree": {"type": "1d", "parameter": "x", "children": [
            {"clip": "nine", "threshold": 4}, {"clip": "still", "threshold": 0}, {"clip": "five", "threshold": 2}]}})");
        for (const auto& [x, slide, clips] :
             {std::tuple(-1.0, 3.0, 1U), {0.5, 3.5, 2U}, {2.0, 5.0, 1U}, {3.5, 8.0, 2U}, {99.0, 9.0, 1U}}) {
            set(character, "x", x);
            character.tick(0.1);
            SINEW_COMPARE_NEAR(slideOf(character), slide, 1e-5);
            QCOMPARE(character.activeLayers()[0].clips.size(), clips);
        }
    }

    void aTreesChildrenShareOnePhase() {
        Character character = playing(R"({"blendTree": {"type": "1d", "parameter": "x", "children": [
            {"clip": "ramp", "threshold": 0}, {"clip": "slow", "threshold": 1}]}})");
        set(character, "x", 0.5);
        character.tick(0.75); // Half of the blended cycle of 1.5 s.
        const std::vector<ActiveClip> clips = character.activeLayers()[0].clips;
        SINEW_COMPARE_NEAR(clips[0].time, 0.5, 1e-9);
        SINEW_COMPARE_NEAR(clips[1].time, 1.0, 1e-9);
        SINEW_COMPARE_NEAR(slideOf(character), (0.5 + 11.0) / 2, 1e-5);
    }

    void aChildOutOfSyncKeepsItsOwnPaceAndSlowsNoOther() {
        Character character = playing(R"({"blendTree": {"type": "1d", "parameter": "x", "children": [
            {"clip": "slow", "threshold": 0, "sync": false}, {"clip": "ramp", "threshold": 1}]}})");
        set(character, "x", 0.25);
        character.tick(3.25);
        const std::vector<ActiveClip> clips = character.activeLayers()[0].clips;
        SINEW_COMPARE_NEAR(clips[0].time, 1.25, 1e-9);
        SINEW_COMPARE_NEAR(clips[1].time, 0.25, 1e-9);
        SINEW_COMPARE_NEAR(slideOf(character), 0.75 * 11.25 + 0.25 * 0.25, 1e-5);
    }

    void treesNestAndTakeBooleans() {
        Character character = playing(R"({"blendTree": {"type": "1d", "parameter": "x", "children": [
            {"clip": "still", "threshold": 0},
            {"threshold": 1, "blendTree": {"type": "1d", "parameter": "flag", "children": [
                {"clip": "five", "threshold": 0}, {"clip": "nine", "threshold": 2}]}}]}})");
        set(character, "x", 0.25);
        set(character, "flag", true);
        character.tick(0.1);
        SINEW_COMPARE_NEAR(slideOf(character), 0.75 * 3 + 0.125 * 5 + 0.125 * 9, 1e-5);
    }

    void seekingWrapsALoopAndClampsAOneShot() {
        Character looped = playing(R"({"clip": "slow"})");
        Character once = playing(R"({"clip": "slow", "loop": false})");
        for (Character* character : {&looped, &once}) {
            character->seek(character->definition()->findLayer("base"), 2.5);
            character->tick(0.0);
        }
        QCOMPARE(slideOf(looped), 10.5F);
        QCOMPARE(slideOf(once), 12.0F);
    }
};

SINEW_TEST(PlaybackTest)

} // namespace sinew::test

#include "playback_test.moc"
