#include <tests/layers/switchboard.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// sliderModel() says what each clip's X is.
class CrossfadeTest : public QObject {
    Q_OBJECT

private slots:
    void theStartAndACutDoNotFade() {
        Character character = switching({R"({"clip": "five", "crossfade": {"duration": 1}})", R"({"clip": "nine"})"});
        QCOMPARE(slideOf(character), 5.0F);
        character.send("1");
        character.tick(0.01);
        QCOMPARE(slideOf(character), 9.0F);
    }

    void aFadeIsLinearAndBothSidesPlayOn() {
        Character character = switching({R"({"clip": "ramp"})", R"({"clip": "slow", "crossfade": {"duration": 0.4}})"});
        tickFor(character, 2);
        character.send("1");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 0.75 * 0.3 + 0.25 * 10.1, 1e-5);
        const ActiveLayer layer = character.activeLayers()[0];
        QCOMPARE(layer.stateId, std::string("m.s1"));
        QCOMPARE(layer.clips[0].name, std::string("ramp"));
        SINEW_COMPARE_NEAR(layer.clips[0].weight, 0.75, 1e-9);
        SINEW_COMPARE_NEAR(layer.clips[1].time, 0.1, 1e-9);
        QVERIFY(layer.fade->from == character.definition()->findState("m.s0") && layer.fade->transition);
        SINEW_COMPARE_NEAR(layer.fade->progress, 0.25, 1e-9);
        tickFor(character, 3);
        QCOMPARE(character.activeLayers()[0].clips.size(), 1U);
        QVERIFY(!character.activeLayers()[0].fade);
    }

    void aClipUsedTwiceKeepsTwoClocks() {
        Character character = switching({R"({"clip": "ramp", "crossfade": {"duration": 0.2}})"});
        tickFor(character, 6);
        character.send("0");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), (0.7 + 0.1) / 2, 1e-6);
    }

    void anEmptyLayerIsFadedOntoAndOutOf() {
        Character character = switching(
            {"", R"({"clip": "nine", "crossfade": {"duration": 0.3}})", R"({"clip": "five", "fadeOut": 0.5})"});
        character.send("1");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 3.0, 1e-5);
        tickFor(character, 5);
        character.send("0");
        tickFor(character, 2);
        SINEW_COMPARE_NEAR(slideOf(character), 3.0, 1e-5);
        QVERIFY(character.activeLayers()[0].leaving);
        tickFor(character, 1);
        QVERIFY(character.activeLayers().empty());

        character.send("2");
        tickFor(character, 1);
        character.send("0");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 4.0, 1e-5);
    }

    void theTwoSidesCanDifferInMask() {
        Character character =
            switching({R"({"clip": "five", "boneMask": {"include": ["leg"]}})",
                       R"({"clip": "nine", "boneMask": {"include": ["arm"]}, "crossfade": {"duration": 0.2}})"});
        character.send("1");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character, "leg"), 2.5, 1e-5);
        SINEW_COMPARE_NEAR(slideOf(character, "arm"), 4.5, 1e-5);
        QCOMPARE(slideOf(character, "hips"), 0.0F);
    }

    void warpRampsEachSideByTheRatioOfDurations() {
        Character character =
            switching({R"({"clip": "ramp"})", R"({"clip": "slow", "crossfade": {"duration": 0.4, "warp": true}})"});
        character.send("1");
        tickFor(character, 1);
        // A quarter of the way: the outgoing time scale from 1 to 1/2, and the incoming one from 2 to 1.
        const std::vector<ActiveClip> clips = character.activeLayers()[0].clips;
        SINEW_COMPARE_NEAR(clips[0].time, 0.1 * 0.875, 1e-9);
        SINEW_COMPARE_NEAR(clips[1].time, 0.1 * 1.75, 1e-9);
    }

    void anInterruptedFadeNeverJumps() {
        const auto model = std::make_shared<const rig::Model>(randomModel(5, 20, 3));
        const DefinitionPtr definition = defineMachine(
            model,
            switchboard(
                {R"({"clip": "c0", "crossfade": {"duration": 0.5}})",
                 R"({"clip": "c1", "crossfade": {"duration": 0.9}, "boneMask": {"exclude": ["j5"]}, "weight": 0.6})",
                 R"({"clip": "c2", "crossfade": {"duration": 0.3}, "blendMode": "additive"})",
                 R"({"clip": "c2", "crossfade": {"duration": 0.7, "warp": true}})", "",
                 R"({"clip": "c1", "crossfade": {"duration": 0.6, "easing": "easeInOut"}, "space": "model",
                     "boneMask": {"include": ["j2"], "weights": {"j1": 0.4}}})",
                 R"({"clip": "c0", "crossfade": {"duration": 0.4, "inertialize": true}, "offset": 1})"}));
        Character character(definition);
        Random random(1);
        int heldTicks = 0;
        for (int step = 0; step < 400; ++step) {
            const ReferencePose before = copyPose(*definition, character.pose());
            character.send(std::to_string(random.below(7)));
            character.tick(0.0);
            const PoseErrors jump = compareWithReference(*definition, character.pose(), before);
            QVERIFY2(jump.degrees < 0.002F && jump.localValues < 1e-5F, jump.text().c_str());
            character.tick(random.between(0.001F, 0.08F));
            const std::vector<ActiveLayer> layers = character.activeLayers();
            heldTicks += !layers.empty() && layers[0].clips[0].name == "(held)" ? 1 : 0;
        }
        QVERIFY2(heldTicks > 100, "The fades must pile up for this test to mean anything");
    }

    void easingShapesTheWeight() {
        for (const auto& [easing, weight] :
             {std::pair("linear", 0.25), {"easeIn", 0.0625}, {"easeOut", 0.4375}, {"easeInOut", 0.15625}}) {
            Character character = switching(
                {R"({"clip": "five"})",
                 fmt::format(R"({{"clip": "nine", "crossfade": {{"duration": 0.4, "easing": "{}"}}}})", easing)});
            character.send("1");
            tickFor(character, 1);
            SINEW_COMPARE_NEAR(slideOf(character), 5.0 + 4.0 * weight, 1e-5);
            SINEW_COMPARE_NEAR(character.activeLayers()[0].fade->progress, 0.25, 1e-9);
        }
    }

    void aTransitionsOwnFadeReplacesTheStates() {
        Character character(defineMachine(sliderModel(), R"({"initial": "a", "states": {
            "a": {"meta": {"animation": {"clip": "five"}},
                  "on": {"SLOW": "b", "FAST": {"target": "b", "meta": {"crossfade": {"duration": 0.2}}}}},
            "b": {"meta": {"animation": {"clip": "nine", "crossfade": {"duration": 1}}},
                  "on": {"BACK": "a", "OUT": {"target": "c", "meta": {"crossfade": {"duration": 0.3}}}}},
            "c": {}}})"));
        for (const auto& [event, expected] :
             {std::pair("SLOW", 5.4), {"BACK", 5.0}, {"FAST", 7.0}, {"", 9.0}, {"OUT", 6.0}}) {
            character.send(event);
            tickFor(character, 1);
            SINEW_COMPARE_NEAR(slideOf(character), expected, 1e-5);
        }
    }

    void aSyncedFadeStartsAtTheOldSidesPhase() {
        Character character =
            switching({R"({"clip": "ramp"})", R"({"clip": "slow", "crossfade": {"duration": 0.4, "sync": true}})"});
        tickFor(character, 3);
        character.send("1");
        character.tick(0.0);
        SINEW_COMPARE_NEAR(character.activeLayers()[0].clips[1].time, 0.6, 1e-9);
    }

    void inertializationFollowsTheReferenceSpring() {
        Character character = switching(
            {R"({"clip": "ramp"})", R"({"clip": "five", "crossfade": {"duration": 0.8, "inertialize": true}})"});
        tickFor(character, 5);
        character.send("1");
        double offset = 0.5 - 5.0;
        double velocity = 1.0;
        const double damping = 2.0 * std::log(2.0) / 0.2;
        constexpr double dt = 0.01;
        for (int tick = 1; tick <= 80; ++tick) {
            const double pull = velocity + offset * damping;
            offset = std::exp(-damping * dt) * (offset + pull * dt);
            velocity = std::exp(-damping * dt) * (velocity - pull * damping * dt);
            character.tick(dt);
            // What is left of the spring is taken away as the fade ends.
            SINEW_COMPARE_NEAR(slideOf(character), 5.0 + offset,
                               5.0 * std::pow(tick / 80.0, 4) * std::abs(offset) + 1e-4);
            QVERIFY(weightsOf(character).starts_with(tick < 80 ? "(held)" : "five 1"));
        }
        QCOMPARE(slideOf(character), 5.0F);
    }

    void inertializationKeepsTheVelocityOfRotations() {
        const auto model = std::make_shared<const rig::Model>(randomModel(7, 12, 2));
        Character faded =
            switching({R"({"clip": "c0"})",
                       R"({"clip": "c1", "offset": 0.31, "crossfade": {"duration": 1, "inertialize": true}})"},
                      "", model);
        faded.tick(0.777);
        const ReferencePose before = copyPose(*faded.definition(), faded.pose());
        Character unfaded = faded;
        faded.send("1");
        faded.tick(0.002);
        unfaded.tick(0.002);
        const float step = compareWithReference(*faded.definition(), unfaded.pose(), before).degrees;
        const float apart =
            compareWithReference(*faded.definition(), faded.pose(), copyPose(*faded.definition(), unfaded.pose()))
                .degrees;
        QVERIFY2(step > 0.1F && apart < 0.1F * step, fmt::format("{} of {}", apart, step).c_str());
    }

    void aLoopsSeamFlingsNothing() {
        Character character = switching(
            {R"({"clip": "ramp"})", R"({"clip": "five", "crossfade": {"duration": 0.8, "inertialize": true}})"});
        character.tick(0.999);
        character.send("1");
        for (int tick = 0; tick < 10; ++tick) {
            tickFor(character, 1);
            QVERIFY(slideOf(character) > 0.99F && slideOf(character) <= 5.0F);
        }
    }

    void aLayerInertializesOutToNothing() {
        Character character =
            switching({R"({"clip": "nine", "crossfade": {"duration": 0.4, "inertialize": true}})", ""});
        character.send("1");
        tickFor(character, 1);
        QVERIFY(slideOf(character) > 4.0F && slideOf(character) < 6.0F);
        QVERIFY(character.activeLayers()[0].leaving && character.activeLayers()[0].stateId == "m.s0");
        tickFor(character, 3);
        QVERIFY(character.activeLayers().empty() && slideOf(character) == 0.0F);
    }

    void theOldestFadesAreHeldAndFadeAsTheyWould() {
        Character character = switching(
            {R"({"clip": "five", "crossfade": {"duration": 1}})", R"({"clip": "nine", "crossfade": {"duration": 1}})"});
        std::vector<int> ages;
        for (int tick = 0; tick < 20; ++tick) {
            if (tick < 7) {
                character.send(tick % 2 == 0 ? "1" : "0");
                ages.push_back(0);
            }
            tickFor(character, 1);
            double expected = 5.0;
            for (std::size_t index = 0; index < ages.size(); ++index) {
                expected = std::lerp(expected, index % 2 == 0 ? 9.0 : 5.0, std::min(++ages[index] / 10.0, 1.0));
            }
            // The held pose stops fading inside itself, so it can lag the whole stack by its own small weight.
            const std::vector<ActiveClip> clips = character.activeLayers()[0].clips;
            const double held = clips[0].name == "(held)" ? clips[0].weight : 0.0;
            SINEW_COMPARE_NEAR(slideOf(character), expected, 4.0 * held + 1e-5);
            QVERIFY((held > 0.0) == (tick >= 3 && tick < 12));
            double total = 0.0;
            for (const ActiveClip& clip : clips) {
                total += clip.weight;
            }
            SINEW_COMPARE_NEAR(total, 1.0, 1e-9);
        }
    }
};

SINEW_TEST(CrossfadeTest)

} // namespace sinew::test

#include "crossfade_test.moc"
