#include <sinew/character/definition_data.h>
#include <sinew/load.h>

#include <tests/layers/switchboard.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// sliderModel() says what each clip's X is.
class RootMotionTest : public QObject {
    Q_OBJECT

    /// A root that wanders, turns and tilts, under a parent that is turned and scaled, with a limb.
    static rig::Model wanderer(std::uint32_t seed) {
        Random random(seed);
        rig::Model model;
        model.skeleton.joints = {
            {"rig", "rig", rig::absent, {{0.0F, 0.0F, 0.0F}, random.rotation(20.0F), glm::vec3(2.0F)}},
            {"root", "root", 0},
            {"limb", "limb", 1, {{0.1F, 0.3F, 0.2F}}}};
        rig::Curve way{1, rig::Channel::Translation,
                       seed % 3 == 2 ? rig::Interpolation::Step : rig::Interpolation::Linear};
        rig::Curve turn{1, rig::Channel::Rotation, rig::Interpolation::Linear, 4};
        for (int key = 0; key < 5; ++key) {
            const glm::vec3 place = random.vector(-0.5F, 0.5F) * static_cast<float>(key);
            const glm::quat facing =
                glm::angleAxis(0.4F * static_cast<float>(key), glm::vec3(0.0F, 1.0F, 0.0F)) * random.rotation(25.0F);
            way.times.push_back(0.5F * static_cast<float>(key));
            way.values.insert(way.values.end(), {place.x, place.y, place.z});
            turn.values.insert(turn.values.end(), {facing.x, facing.y, facing.z, facing.w});
        }
        turn.times = way.times;
        model.clips.push_back({.name = "c0", .duration = 2.0, .curves = {way, turn}});
        return model;
    }

    /// In the world, of the joints from `top` down.
    static double farthestApart(const Character& a, const Character& b, std::string_view top = "root") {
        const std::uint32_t first = a.definition()->findJoint(top).index;
        float farthest = 0.0F;
        for (JointHandle joint{first}; joint.index < a.definition()->data().model->skeleton.subtreeEnd(first);
             ++joint.index) {
            farthest = std::max(farthest, glm::distance((toAffine(a.placement()) * a.pose().model(joint)).position(),
                                                        (toAffine(b.placement()) * b.pose().model(joint)).position()));
        }
        return farthest;
    }

private slots:
    void travelLeavesThePoseAndMovesTheCharacter() {
        Character character = switching({R"({"clip": "ramp", "rootMotion": true})"});
        character.teleport({{0.0, 2.0, 0.0}, 90.0});
        tickFor(character, 25);
        SINEW_COMPARE_NEAR(slideOf(character), 0.0, 1e-6);
        SINEW_COMPARE_NEAR(slideOf(character, "leg"), 0.5, 1e-6);
        SINEW_COMPARE_NEAR(character.rootMotion().translation.x, 0.1, 1e-9);
        SINEW_COMPARE_NEAR(character.travel().z, -0.1, 1e-9);
        SINEW_COMPARE_NEAR(glm::distance(character.placement().position, {0.0, 2.0, -2.5}), 0.0, 1e-9);
    }

    void theWorldPoseIsTheClipsOwn() {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            const std::string space = seed % 2 == 0 ? R"("scale": 1)" : R"("scale": 0.5, "up": "+z")";
            const auto model = std::make_shared<const rig::Model>(wanderer(seed));
            Character moving = switching({R"({"clip": "c0", "loop": false, "rootMotion": true})"}, space, model);
            Character fixed = switching({R"({"clip": "c0", "loop": false})"}, space, model);
            for (int tick = 0; tick < 30; ++tick) {
                moving.tick(0.071);
                fixed.tick(0.071);
                SINEW_COMPARE_NEAR(farthestApart(moving, fixed), 0.0, 2e-3);
            }
            QVERIFY(glm::length(moving.placement().position) > 0.01 && moving.placement().heading != 0.0);
        }
    }

    void aTurningLoopComesToTheSamePlaceAtAnyRateAndBackAgain() {
        const auto model = std::make_shared<const rig::Model>(wanderer(1));
        std::vector<Placement> ends;
        for (const int ticks : {1, 7, 500}) {
            Character character = switching({R"({"clip": "c0", "rootMotion": true, "speed": "a"})"}, "", model);
            setNumber(character, "a", 1.0);
            tickFor(character, ticks, 11.3 / ticks);
            ends.push_back(character.placement());
            SINEW_COMPARE_NEAR(glm::distance(ends.back().position, ends.front().position), 0.0, 1e-7);
            SINEW_COMPARE_NEAR(ends.back().heading, ends.front().heading, 1e-6);
            setNumber(character, "a", -1.0);
            tickFor(character, 3, 11.3 / 3);
            SINEW_COMPARE_NEAR(glm::length(character.placement().position), 0.0, 1e-7);
        }
        QVERIFY(std::abs(ends.front().heading) > 30.0);
    }

    void itBlendsThroughTreesFadesAndLayers() {
        Character tree = switching({R"({"rootMotion": true, "blendTree": {"parameter": "a", "children": [
            {"clip": "five", "threshold": 0}, {"clip": "ramp", "threshold": 1}]}})"});
        setNumber(tree, "a", 0.25);
        tickFor(tree, 20);
        SINEW_COMPARE_NEAR(tree.placement().position.x, 0.5, 1e-9);

        for (const int ticks : {1, 10}) {
            Character faded = switching(
                {R"({"clip": "ramp", "rootMotion": true})", R"({"clip": "five", "crossfade": {"duration": 0.4}})"});
            faded.send("1");
            tickFor(faded, ticks, 1.0 / ticks);
            SINEW_COMPARE_NEAR(faded.placement().position.x, 0.2, 1e-9);
        }

        for (const auto& [top, distance] : {std::pair(R"("weight": 0.25)", 0.75),
                                            {R"("boneMask": {"include": ["spine"]})", 1.0},
                                            {R"("blendMode": "additive", "rootMotion": true, "weight": 0.5)", 1.5}}) {
            Character layered(defineMachine(sliderModel(), fmt::format(R"({{"initial": "a",
                "meta": {{"animation": {{"clip": "ramp", "rootMotion": true}}}},
                "states": {{"a": {{"meta": {{"animation": {{"clip": "ramp", "layer": "top", {}}}}}}}}}}})",
                                                                       top)));
            tickFor(layered, 10);
            SINEW_COMPARE_NEAR(layered.placement().position.x, distance, 1e-9);
        }
    }

    void aTakeThatStartsFarAwayIsCentredAndAGameCanPlayIt() {
        Character character(define(sliderModel()));
        character.play({0}, character.definition()->findClip("slow"),
                       {.start = 0.5, .fadeIn = 0.0, .rootMotion = true});
        tickFor(character, 30);
        SINEW_COMPARE_NEAR(slideOf(character), 0.0, 1e-5);
        SINEW_COMPARE_NEAR(character.placement().position.x, 1.5, 1e-6);
    }

    void hipsThatOnlySwayGiveNone() {
        const rig::ModelPtr model = loadDefinition(sampleFile("mannequin.glb")).definition->data().model;
        Character character = switching({R"({"clip": "Walk", "rootMotion": true})"}, "", model);
        tickFor(character, 3);
        QVERIFY(character.placement().position == glm::dvec3(0.0));
        Character named = switching({R"({"clip": "Walk", "rootMotion": true})"}, R"("rootBone": "hips")", model);
        tickFor(named, 3);
        QVERIFY(named.placement().position != glm::dvec3(0.0));
    }

    void realTakesKeepTheirWorldPose() {
        SINEW_SKIP_WITHOUT_DATA();
        const rig::ModelPtr model =
            loadDefinition(dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf"))
                .definition->data()
                .model;
        for (const char* clip : {"Roll_RM", "Sword_Attack_RM"}) {
            Character moving =
                switching({fmt::format(R"({{"clip": "{}", "loop": false, "rootMotion": true}})", clip)}, "", model);
            Character fixed = switching({fmt::format(R"({{"clip": "{}", "loop": false}})", clip)}, "", model);
            for (int tick = 0; tick < 100; ++tick) {
                moving.tick(1.0 / 60.0);
                fixed.tick(1.0 / 60.0);
                SINEW_COMPARE_NEAR(farthestApart(moving, fixed, "root"), 0.0, 1e-4);
            }
            QVERIFY2(moving.placement().position.z > 1.0, clip);
        }
    }
};

SINEW_TEST(RootMotionTest)

} // namespace sinew::test

#include "root_motion_test.moc"
