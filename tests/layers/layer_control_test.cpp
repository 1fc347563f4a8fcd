#include <tests/layers/switchboard.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// sliderModel() says what each clip's X is.
class LayerControlTest : public QObject {
    Q_OBJECT

    static constexpr const char* sets = R"("clipSets": {"heavy": {"ramp": "slow"}}, "clips": {
        "ramp": {"events": [{"time": 0.25, "name": "light"}]}, "slow": {"events": [{"time": 0.75, "name": "heavy"}]}})";

private slots:
    void parametersDriveWeightsAndSpeeds() {
        Character character = switching({R"({"clip": "slow", "weight": "a", "speed": {"parameter": "b", "scale": 2}})"},
                                        R"("layerOptions": {"base": {"weight": "c"}})");
        setNumber(character, "a", 0.5);
        setNumber(character, "b", 1.5);
        setNumber(character, "c", 7.0);
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 10.3 / 2, 1e-5);
        setNumber(character, "b", -0.5);
        setNumber(character, "c", 0.5);
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 10.2 / 4, 1e-5);
        QCOMPARE(character.activeLayers()[0].weight, 0.25);
    }

    void aBoneCanHaveItsOwnWeight() {
        const Character character = switching({R"({"clip": "five", "boneMask": {
            "include": ["spine"], "exclude": ["leg"], "weights": {"spine": 0.4, "hips": 0.2, "leg": 1}}})"});
        QCOMPARE(character.activeLayers()[0].jointWeights, std::vector({0.2F, 0.4F, 1.0F, 0.0F}));
        SINEW_COMPARE_NEAR(slideOf(character, "spine"), 2.0, 1e-6);
    }

    void muteAndSoloLeaveClocksRunning() {
        const auto defined = [](const std::string& options) {
            return tryToDefine(sliderModel(), fmt::format(R"({{"layerOptions": {}, "machine": {{
                "meta": {{"animation": {{"clip": "five"}}}}, "initial": "a", "states": {{
                "a": {{"meta": {{"animation": {{"clip": "ramp", "layer": "top", "weight": 0.5}}}}}}}}}}}})",
                                                          options));
        };
        const DefinitionResult muted = defined(R"({"top": {"mute": true}})");
        SINEW_VERIFY_CONTAINS(describeAll(muted.diagnostics), R"(warning: the layer "top" is muted)");
        Character character(muted.definition);
        tickFor(character, 4);
        QCOMPARE(slideOf(character), 5.0F);
        rebind(character, defined(R"({"top": {"solo": true}})").definition);
        SINEW_COMPARE_NEAR(slideOf(character), 0.2, 1e-6);
        SINEW_VERIFY_CONTAINS(describeAll(defined(R"({"tpo": {}})").diagnostics),
                              R"(no layer "tpo"; did you mean "top"?)");
    }

    void smoothingIsASpringThatDoesNotDependOnTheRate() {
        const auto after = [](int ticks) {
            Character character =
                switching({R"({"clip": "nine", "weight": "a"})"}, R"("parameters": {"a": {"smoothing": 0.2}})");
            setNumber(character, "a", 1.0);
            tickFor(character, ticks, 0.3 / ticks);
            return character;
        };
        const double decay = 2.0 * std::log(2.0) / 0.2 * 0.3;
        for (const int ticks : {1, 7, 90}) {
            SINEW_COMPARE_NEAR(slideOf(after(ticks)), 9.0 * (1.0 - (1.0 + decay) * std::exp(-decay)), 1e-5);
        }
        Character character = after(3);
        QCOMPARE(character.get({0}).number(), 1.0);
        const double smoothed = character.smoothed({0});
        rebind(character, character.definition());
        QCOMPARE(character.smoothed({0}), smoothed);
        tickFor(character, 40);
        QCOMPARE(character.smoothed({0}), 1.0);
    }

    void aRangeClampsWhatIsSetOrAssigned() {
        Character character(define(sliderModel(), R"({"parameters": {"n": {"min": -1, "max": 2}}, "machine": {
            "context": {"n": 0}, "on": {"DOWN": {"actions": {"type": "assign", "params": {"n": "n - 10"}}}}}})"));
        setNumber(character, "n", 5.0);
        QCOMPARE(character.get({0}).number(), 2.0);
        character.send("DOWN");
        QCOMPARE(character.get({0}).number(), -1.0);
    }

    void aGuardLeavesAStateAtASetPoint() {
        for (const auto& [guard, tick] : {std::pair("time('base') >= 0.5", 15),
                                          {"progress('base') >= 0.75", 45},
                                          {"remaining('base') <= 0.1", 54},
                                          {"cycles('base') >= 2.5", 150}}) {
            Character character(defineMachine(sliderModel(), fmt::format(R"({{"id": "m", "initial": "a", "states": {{
                "a": {{"meta": {{"animation": {{"clip": "slow", "speed": 2}}}}, "always": {{"target": "b", "guard": "{0}"}}}},
                "b": {{"meta": {{"animation": {{"clip": "slow"}}}}, "always": {{"target": "c", "guard": "{0}"}}}},
                "c": {{}}}}}})",
                                                                         guard)));
            const StateHandle second = character.definition()->findState("m.b");
            tickFor(character, tick - 1, 1.0 / 60.0);
            QVERIFY2(!character.isActive(second), guard);
            tickFor(character, 1, 1.0 / 60.0);
            // The next state must not be judged by the time of the last.
            QVERIFY2(character.isActive(second), guard);
            rebind(character, character.definition());
            tickFor(character, 1, 1.0 / 60.0);
            QVERIFY2(character.isActive(second), guard);
        }
    }

    void aGuardOnAnEventAndItsActionsReadTheStateThatIsLeft() {
        Character character(defineMachine(sliderModel(), R"({"initial": "a", "context": {"at": 0}, "states": {
            "a": {"meta": {"animation": {"clip": "ramp", "offset": 0.2}}, "on": {"CANCEL": {"target": "b",
                "guard": "time('base') > 0.45", "actions": {"type": "assign", "params": {"at": "time('base') * 1"}}}}},
            "b": {}}})"));
        tickFor(character, 2);
        QVERIFY(!character.send("CANCEL"));
        tickFor(character, 1);
        QVERIFY(character.send("CANCEL"));
        QCOMPARE(character.get({0}).number(), 0.5);
        const DefinitionResult wrong =
            tryToDefine(sliderModel(), R"({"machine": {"always": {"guard": "time('bsae') > 1"}}})");
        SINEW_VERIFY_CONTAINS(describeAll(wrong.diagnostics), R"(no layer "bsae"; did you mean "base"?)");
    }

    void aClipSetReplacesClipsInPlace() {
        Character character = switching({R"({"clip": "ramp"})", R"({"clip": "nine"})"}, sets);
        tickFor(character, 2);
        character.useClipSet(character.definition()->findClipSet("heavy"));
        character.tick(0.0);
        SINEW_COMPARE_NEAR(slideOf(character), 0.2, 1e-6);
        SINEW_COMPARE_NEAR(character.activeLayers()[0].clips[1].time, 0.4, 1e-9);
        QCOMPARE(eventsOver(character, 4), "||heavy||");
        QCOMPARE(weightsOf(character), "slow 1");
        rebind(character,
               define(sliderModel(), switchboardProject({R"({"clip": "ramp"})", R"({"clip": "nine"})"}, sets)));
        character.send("1");
        tickFor(character, 1);
        character.playLoop({0}, character.definition()->findClip("ramp"), {.fadeIn = 0.0});
        tickFor(character, 1);
        QCOMPARE(weightsOf(character), "slow 1");
        character.useClipSet({});
        tickFor(character, 2);
        QCOMPARE(weightsOf(character), "ramp 1");
    }

    void aParameterPicksTheSet() {
        Character character(define(sliderModel(), fmt::format(R"({{{}, "clipSetParameter": "weapon", "clipSetFade": 0,
            "machine": {{"context": {{"weapon": "heavy"}}, "meta": {{"animation": {{"clip": "ramp"}}}}}}}})",
                                                              sets)));
        QCOMPARE(weightsOf(character), "slow 1");
        character.set({0}, "fists");
        tickFor(character, 1);
        QVERIFY(weightsOf(character) == "ramp 1" && !character.clipSet());
        character.useClipSet({0});
        tickFor(character, 2);
        QCOMPARE(weightsOf(character), "slow 1");
    }

    void everyClashOnALayerIsNamed() {
        const std::string text = describeAll(tryToDefine(sliderModel(), R"({"machine": {"id": "m", "initial": "a",
            "meta": {"animation": {"clip": "five"}}, "states": {
            "a": {"meta": {"animation": {"clip": "five"}}}, "b": {"meta": {"animation": {"clip": "five"}}}}}})")
                                                 .diagnostics);
        SINEW_VERIFY_CONTAINS(text, R"("m" and "m.a" can both be active)");
        SINEW_VERIFY_CONTAINS(text, R"("m" and "m.b" can both be active)");
    }

    void waitingForTheEndOfALoopIsWarnedOf() {
        const auto textFor = [](const std::string& loops) {
            return describeAll(tryToDefine(sliderModel(), R"({"machine": {"id": "m", "initial": "a", "states": {"b": {},
                "a": {"on": {"animation.done.base": "b"}, "meta": {"animation": {"clip": "five", "loop": )" +
                                                              loops + "}}}}}}")
                                   .diagnostics);
        };
        SINEW_VERIFY_CONTAINS(textFor("true"),
                              "m.a: warning: the transition on \"animation.done.base\" waits for the end");
        QVERIFY(textFor("false").empty());
    }

    void faultsOfOptionsAreAllReported() {
        const std::string text = describeAll(
            tryToDefine(
                sliderModel(),
                switchboardProject(
                    {R"({"clip": "ramp", "speed": "aa", "weight": {"scale": 2}, "space": "mdoel", "crossfade": {"easing": "easeOtu"}})"},
                    R"("parameters": {"bb": {}, "a": {"min": 3, "max": 1}}, "clipSets": {"big": {"ramp": "slwo"}},
               "clipSet": "bgi", "clipSetParameter": "a", "rootBone": "hisp")"))
                .diagnostics);
        for (const char* part :
             {R"(the speed's parameter "aa")", "name the parameter that drives it", R"(did you mean "model"?)",
              R"(did you mean "easeOut"?)", "parameters.bb: error", "more than", R"(did you mean "slow"?)",
              R"(did you mean "big"?)", R"("a" must be text)", R"(did you mean "hips"?)"}) {
            SINEW_VERIFY_CONTAINS(text, part);
        }
    }
};

SINEW_TEST(LayerControlTest)

} // namespace sinew::test

#include "layer_control_test.moc"
