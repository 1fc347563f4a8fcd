#include <sinew/character/definition_data.h>
#include <sinew/load.h>

#include <tests/layers/switchboard.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <ranges>

namespace sinew::test {

class AimOffsetTest : public QObject {
    Q_OBJECT

    /// `below` on the base layer, and an animation with the keys `above` over it.
    static Character stacked(const rig::ModelPtr& model, const std::string& below, const std::string& above) {
        return Character(defineMachine(model, fmt::format(R"({{"initial": "a", "context": {{"pitch": 0}},
            "meta": {{"animation": {{"clip": "{}"}}}},
            "states": {{"a": {{"meta": {{"animation": {{"layer": "top", {}}}}}}}}}}})",
                                                          below, above)));
    }

    /// In model space, leaving scale out.
    static glm::quat turnOf(const Character& character, JointHandle joint) {
        return joint ? turnOf(character, character.definition()->parent(joint)) * character.pose().local(joint).rotation
                     : Transform().rotation;
    }

private slots:
    void maskedJointsTakeTheClipsRotationInModelSpace() {
        // More joints than one tile of the kernels holds.
        const auto model = std::make_shared<const rig::Model>(randomModel(3, 130, 2));
        const std::size_t top = 1 + std::ranges::max(std::views::iota(0U, 60U), {}, [&](std::size_t joint) {
                                    return model->skeleton.subtreeEnd(joint + 1) - joint;
                                });
        Character character = stacked(
            model, "c0", fmt::format(R"("clip": "c1", "space": "model", "boneMask": {{"include": ["j{}"]}})", top));
        Character below = switching({R"({"clip": "c0"})"}, "", model);
        Character above = switching({R"({"clip": "c1"})"}, "", model);
        for (Character* each : {&character, &below, &above}) {
            each->tick(0.7);
        }
        for (JointHandle joint{0}; joint.index < 130; ++joint.index) {
            const bool isMasked = joint.index >= top && joint.index < model->skeleton.subtreeEnd(top);
            SINEW_COMPARE_NEAR(degreesBetween(turnOf(character, joint), turnOf(isMasked ? above : below, joint)), 0.0,
                               0.01);
        }
    }

    void aDifferenceTurnsThePoseBelowInModelSpace() {
        rig::Model turning = randomModel(4, 20, 3);
        // An additive clip adds nothing where it has no curve, so this one gets them all.
        std::vector<rig::Curve>& curves = turning.clips[1].curves;
        for (std::uint32_t joint = 0; joint < 20; ++joint) {
            const glm::quat rest = turning.skeleton.joints[joint].rest.rotation;
            if (std::ranges::none_of(
                    curves, [&](const rig::Curve& curve) { return curve.joint == joint && curve.width == 4; })) {
                curves.push_back({joint,
                                  rig::Channel::Rotation,
                                  rig::Interpolation::Linear,
                                  4,
                                  {0.0F},
                                  {rest.x, rest.y, rest.z, rest.w}});
            }
        }
        const auto model = std::make_shared<const rig::Model>(std::move(turning));
        Character character = stacked(model, "c0", R"("clip": "c1", "space": "model", "blendMode": "additive",
            "reference": {"clip": "c2", "time": 0.7})");
        character.tick(0.7);
        std::vector<Character> alone;
        for (const char* clip : {"c0", "c1", "c2"}) {
            alone.push_back(switching({fmt::format(R"({{"clip": "{}"}})", clip)}, "", model));
            alone.back().tick(0.7);
        }
        for (JointHandle joint{0}; joint.index < 20; ++joint.index) {
            const glm::quat wanted =
                turnOf(alone[1], joint) * glm::conjugate(turnOf(alone[2], joint)) * turnOf(alone[0], joint);
            SINEW_COMPARE_NEAR(degreesBetween(turnOf(character, joint), wanted), 0.0, 0.01);
        }
    }

    void theMannequinAimsSteadilyOverAJog() {
        SINEW_SKIP_WITHOUT_DATA();
        const rig::ModelPtr model =
            loadDefinition(dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf"))
                .definition->data()
                .model;
        const std::string tree = R"("blendTree": {"parameter": "pitch", "children": [
            {"clip": "Pistol_Aim_Down", "threshold": -1}, {"clip": "Pistol_Aim_Neutral", "threshold": 0},
            {"clip": "Pistol_Aim_Up", "threshold": 1}]}, "boneMask": {"include": ["DEF-spine.001"]})";
        const auto wander = [&](const std::string& space, double pitch, const char* pose) {
            Character character = stacked(model, "Jog_Fwd_Loop", fmt::format(R"({}, "space": "{}")", tree, space));
            Character standing = switching({fmt::format(R"({{"clip": "{}"}})", pose)}, "", model);
            const JointHandle hand = character.definition()->findJoint("DEF-hand.R");
            setNumber(character, "pitch", pitch);
            float widest = 0.0F;
            for (int tick = 0; tick < 60; ++tick) {
                character.tick(1.0 / 60.0);
                standing.tick(1.0 / 60.0);
                widest = std::max(widest, degreesBetween(turnOf(character, hand), turnOf(standing, hand)));
            }
            return widest;
        };
        for (const auto& [pitch, pose] :
             {std::pair(-1.0, "Pistol_Aim_Down"), {0.0, "Pistol_Aim_Neutral"}, {1.0, "Pistol_Aim_Up"}}) {
            qInfo("%s: %g° in model space, %g° in local", pose, wander("model", pitch, pose),
                  wander("local", pitch, pose));
            SINEW_COMPARE_NEAR(wander("model", pitch, pose), 0.0, 0.01);
            QVERIFY(wander("local", pitch, pose) > 5.0F);
        }
    }
};

SINEW_TEST(AimOffsetTest)

} // namespace sinew::test

#include "aim_offset_test.moc"
