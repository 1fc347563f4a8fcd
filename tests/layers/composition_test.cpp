#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test {

/// Layers over one another. sliderModel() says what each clip's X is.
class CompositionTest : public QObject {
    Q_OBJECT

    static std::string parallel(std::initializer_list<std::string_view> animations) {
        std::vector<std::string> regions;
        for (const std::string_view animation : animations) {
            regions.push_back(fmt::format(R"("r{}": {{"meta": {{"animation": {}}}}})", regions.size(), animation));
        }
        return fmt::format(R"({{"id": "m", "type": "parallel", "states": {{{}}}}})", fmt::join(regions, ", "));
    }

    static Character overFive(std::string_view animation) {
        return Character(defineMachine(sliderModel(), parallel({R"({"clip": "five"})", animation})));
    }

    static std::vector<float> slides(const Character& character) {
        return {slideOf(character, "hips"), slideOf(character, "spine"), slideOf(character, "arm"),
                slideOf(character, "leg")};
    }

private slots:
    void withNoLayerPlayingThePoseIsAtRest() {
        for (const char* project : {"{}", R"({"machine": {"initial": "a", "states": {"a": {}}}})"}) {
            Character character(define(sliderModel(), project));
            character.tick(0.5);
            QCOMPARE(slideOf(character), 0.0F);
            QVERIFY(character.activeLayers().empty());
        }
    }

    void weightMovesPartOfTheWayFromThePoseBelow() {
        QCOMPARE(slideOf(overFive(R"({"clip": "nine", "layer": "top", "weight": 0.25})")), 6.0F);
        QCOMPARE(slideOf(Character(defineMachine(sliderModel(), parallel({R"({"clip": "nine", "weight": 0.5})"})))),
                 4.5F);
    }

    void aMaskNamesSubtreesAndExcludeWins() {
        const auto masked = [](std::string_view mask) {
            return slides(overFive(fmt::format(R"({{"clip": "nine", "layer": "top", "boneMask": {}}})", mask)));
        };
        QCOMPARE(masked(R"({"include": ["spine"]})"), (std::vector<float>{5, 9, 9, 5}));
        QCOMPARE(masked(R"({"exclude": ["spine"]})"), (std::vector<float>{9, 5, 5, 9}));
        QCOMPARE(masked(R"({"include": ["arm", "leg"], "exclude": ["spine"]})"), (std::vector<float>{5, 5, 5, 9}));
        QCOMPARE(masked("{}"), (std::vector<float>{9, 9, 9, 9}));
    }

    void aMaskNameMatchesEveryJointThatHasIt() {
        rig::Model model = *sliderModel();
        model.skeleton.joints[2] = {"limb", "#2", 1};
        model.skeleton.joints[3] = {"limb", "#3", 0};
        const Character character(defineMachine(std::make_shared<const rig::Model>(model),
                                                parallel({R"({"clip": "nine", "boneMask": {"include": ["limb"]}})"})));
        QCOMPARE(character.activeLayers()[0].jointWeights, (std::vector<float>{0, 0, 1, 1}));
    }

    void additiveAddsItsDifferenceFromAReference() {
        Character own = overFive(R"({"clip": "slow", "layer": "top", "blendMode": "additive", "weight": 0.5})");
        QCOMPARE(slideOf(own), 5.0F);
        own.tick(1.0);
        QCOMPARE(slideOf(own), 5.5F);
        const Character other = overFive(
            R"({"clip": "nine", "layer": "top", "blendMode": "additive", "reference": {"clip": "slow", "time": 1}})");
        QCOMPARE(slideOf(other), 3.0F);
    }

    void layersComposeInTheProjectsOrderElseBaseFirst() {
        const std::string machine = parallel(
            {R"({"clip": "five", "layer": "a"})", R"({"clip": "nine", "layer": "b"})", R"({"clip": "still"})"});
        QCOMPARE(slideOf(Character(defineMachine(sliderModel(), machine))), 9.0F);
        const std::string ordered = R"({"layers": ["b", "base", "a"], "machine": )" + machine + "}";
        QCOMPARE(slideOf(Character(define(sliderModel(), ordered))), 5.0F);
    }

    void aStackMatchesTheScalarReference() {
        const auto model = std::make_shared<const rig::Model>(randomModel(11, 40, 3));
        Character character(define(
            model,
            R"({"scale": 0.5, "machine": )" +
                parallel({R"({"clip": "c0"})",
                          R"({"clip": "c1", "layer": "a", "weight": 0.7, "boneMask": {"exclude": ["j2", "j20"]}})",
                          R"({"clip": "c2", "layer": "b", "weight": 0.4, "blendMode": "additive"})"}) +
                "}"));
        character.tick(0.9);
        const std::vector<float> mask = character.activeLayers()[1].jointWeights;
        QVERIFY(std::ranges::count(mask, 0.0F) > 1 && std::ranges::count(mask, 1.0F) > 1);
        const ReferencePose below =
            blendPoses(*model, samplePose(*model, 0, 0.9), samplePose(*model, 1, 0.9), 0.7F, mask);
        const PoseErrors errors =
            compareWithReference(*character.definition(), character.pose(),
                                 addPose(*model, below, samplePose(*model, 2, 0.9), samplePose(*model, 2, 0.0), 0.4F));
        QVERIFY2(errors.degrees < 0.05F && errors.localValues < 1e-4F && errors.matrices < 1e-3F,
                 errors.text().c_str());
    }

    void everyFaultIsReportedAtOnceAtItsState() {
        const DefinitionResult result = tryToDefine(sliderModel(), R"({"machine": {"id": "m", "type": "parallel",
            "context": {"speed": 0, "name": "x"}, "states": {
            "a": {"meta": {"animation": {"clip": "rmap"}}},
            "b": {"meta": {"animation": {"clip": "five", "layer": "b", "boneMask": {"include": ["spien"]}}}},
            "c": {"meta": {"animation": {"layer": "c", "blendTree": {"parameter": "sped", "children": [{"clip": "five", "threshold": 0}]}}}},
            "d": {"meta": {"animation": {"clip": "legs", "layer": "d", "boneMask": {"include": ["spine"]}}}},
            "e": {"meta": {"animation": {"clip": "five", "layer": "e", "weight": 2, "blendMode": "add", "lopp": false}}},
            "f": {"meta": {"animation": {"layer": "f", "blendTree": {"parameter": "name", "children": [{"clip": "five"}, {"clip": "nine", "threshold": 1}]}}}}}}})");
        QVERIFY(!result.definition);
        const std::string text = describeAll(result.diagnostics);
        SINEW_VERIFY_CONTAINS(text, R"(m.a: error: the model has no clip "rmap"; did you mean "ramp"?)");
        SINEW_VERIFY_CONTAINS(
            text, R"(m.b: error: the bone mask names "spien", and the model has no such bone; did you mean "spine"?)");
        SINEW_VERIFY_CONTAINS(text, R"("sped" is not in the machine's context; did you mean "speed"?)");
        SINEW_VERIFY_CONTAINS(text, "m.d: error: the bone mask removes every track");
        SINEW_VERIFY_CONTAINS(text, R"(m.e: error: "meta.animation.weight" must be from 0 to 1)");
        SINEW_VERIFY_CONTAINS(text, R"(must be "override" or "additive", not "add")");
        SINEW_VERIFY_CONTAINS(text, R"(did you mean "loop"?)");
        SINEW_VERIFY_CONTAINS(text, R"("meta.animation.blendTree.children[0].threshold" is missing)");
        SINEW_VERIFY_CONTAINS(text, R"(m.f: error: the blend tree's parameter "name" is text)");
    }

    void twoStatesOnOneLayerAreNamedTogether() {
        const auto faults = [](const std::string& machine) {
            return describeAll(tryToDefine(sliderModel(), R"({"machine": )" + machine + "}").diagnostics);
        };
        SINEW_VERIFY_CONTAINS(faults(parallel({R"({"clip": "five"})", R"({"clip": "nine"})"})),
                              R"("m.r0" and "m.r1" can both be active on the layer "base")");
        SINEW_VERIFY_CONTAINS(faults(R"({"id": "m", "meta": {"animation": {"clip": "five"}}, "initial": "a",
                                         "states": {"a": {"meta": {"animation": {"clip": "nine"}}}}})"),
                              R"("m" and "m.a" can both be active)");
    }

    void moreLayersThanAProgramHoldsAreRefused() {
        std::vector<std::string> regions;
        regions.reserve(60);
        for (int index = 0; index < 60; ++index) {
            regions.push_back(
                fmt::format(R"("r{0}": {{"meta": {{"animation": {{"clip": "five", "layer": "l{0}"}}}}}})", index));
        }
        const DefinitionResult result =
            tryToDefine(sliderModel(), fmt::format(R"({{"machine": {{"type": "parallel", "states": {{{}}}}}}})",
                                                   fmt::join(regions, ",")));
        SINEW_VERIFY_CONTAINS(describeAll(result.diagnostics), "use fewer layers");
    }
};

SINEW_TEST(CompositionTest)

} // namespace sinew::test

#include "composition_test.moc"
