#include <sinew/character/clip_solver.h>
#include <tests/ik/ik_rigs.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

namespace sinew::test::ik {

class AnchorTest : public QObject {
    Q_OBJECT

    static constexpr auto swaying = R"("meta": {"animation": {"clip": "sway"}})";

    static Transform handFrom(const Character& character, const char* socket, const char* set) {
        const Definition& definition = *character.definition();
        const Transform own = character.socket(definition.findSocket(socket), definition.findSocketSet(set)).value();
        return decompose(toAffine(glm::inverse(toMat4(toAffine(own)))) *
                         character.pose().model(definition.findJoint("hand")));
    }

    /// Metres: of the hand itself, or of a point 17 cm from it.
    static float gap(const Transform& a, const Transform& b) {
        return std::max(glm::distance(a.translation, b.translation),
                        glm::distance(a.rotation * glm::vec3(0.1), b.rotation * glm::vec3(0.1)));
    }

    /// Between where the clip has the hand on the donor, and where the solved pose has it on the live set.
    static float tickAndCompare(Character& character, const char* socket, double seconds = 0.02) {
        character.advance(seconds);
        const Transform wanted = handFrom(character, socket, "rifle");
        character.finish();
        return gap(wanted, handFrom(character, socket, "smg"));
    }

private slots:
    void theHandKeepsItsOffsetOnAnotherWeaponThroughTheGamesAim() {
        Character character(defineGunner(armed("smg"), swaying));
        Random random(3);
        for (int tick = 0; tick < 100; ++tick) {
            character.overrideJoint(character.definition()->findJoint("other"), {{-0.2, 0.4, 0}, random.rotation(12)});
            SINEW_COMPARE_NEAR(tickAndCompare(character, "grip"), 0.0, 1e-4);
        }
        character.advance(0.0);
        const Transform before = worldOf(character, "hand");
        character.finish();
        SINEW_COMPARE_NEAR(statusOf(character, "support").anchorDistance,
                           glm::distance(before.translation, placeOf(character, "hand")), 1e-6);
        SINEW_COMPARE_NEAR(statusOf(character, "support").anchorAngle, 22.62, 0.05);
    }

    void aPropThatTheHandTakesFromItsSocketDoesNotMoveTheHand() {
        Character character(defineGunner(R"("ik": {"support": {"bone": "hand", "skip": "twist", "anchor": "ammo"}},
            "sockets": {"smg": {"points": {"ammo": {"node": "mag"}}}, "rifle": {"bone": "gun", "points": {"ammo": {}}}},
            "donorSockets": "rifle", "props": {"mag": {}})"));
        const Definition& definition = *character.definition();
        const Transform before = worldOf(character, "hand");
        QVERIFY(statusOf(character, "support").anchorDistance > 0.01F);
        QVERIFY(character.setProp(definition.findProp("mag"), {.bone = definition.findJoint("hand")}));
        character.tick(0.02);
        SINEW_COMPARE_NEAR(gap(before, worldOf(character, "hand")), 0.0, 1e-5);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "mag"), placeOf(character, "hand")), 0.0, 1e-5);
    }

    void equalSetsWithNoPinChangeNothing() {
        Character character(defineGunner(armed("rifle"), swaying));
        Random random(4);
        for (int tick = 0; tick < 300; ++tick) {
            character.place({random.vector(-500, 500), random.between(0, 360)});
            character.advance(random.between(0, 0.1F));
            const std::vector before(character.pose().models().begin(), character.pose().models().end());
            character.finish();
            QVERIFY(std::ranges::equal(before, character.pose().models(), {}, &Affine::rows, &Affine::rows));
            QVERIFY(statusOf(character, "support").anchorDistance == 0.0F &&
                    statusOf(character, "support").anchorAngle == 0.0F);
        }
    }

    void aPinPullsTheHandOntoTheSocketWhateverTheLayersDo() {
        Character character(
            defineGunner(armed("smg", R"(, "anchorPin": 1)") + R"(, "layers": ["base", "top"])", swaying));
        character.play({1}, character.definition()->findClip("lift"));
        for (int tick = 0; tick < 40; ++tick) {
            character.tick(0.02);
            SINEW_COMPARE_NEAR(gap(handFrom(character, "grip", "smg"), {}), 0.0, 1e-4);
        }
        Character half(defineGunner(armed("rifle", R"(, "anchorPin": 0.5, "rotationWeight": 0)")));
        SINEW_COMPARE_NEAR(glm::distance(handFrom(half, "grip", "rifle").translation, glm::vec3(0.01, 0, -0.005)), 0.0,
                           1e-5);
        half.useSockets(half.definition()->findSocketSet("smg"));
        tickFor(half, 20);
        SINEW_COMPARE_NEAR(statusOf(half, "support").anchorAngle, 0.0, 0.05);
        QVERIFY(statusOf(half, "support").anchorDistance > 0.02F);
        changeChain(half, "support", [](Chain& chain) {
            chain.anchor = {};
            chain.target = ChainPoint::at({0.2, 1.2, 0.3});
        });
        half.tick(0.1);
        QVERIFY(statusOf(half, "support").anchorDistance == 0.0F &&
                glm::distance(placeOf(half, "hand"), glm::vec3(0.2, 1.2, 0.3)) < 1e-5F);
    }

    void spansChangeTheSocketByASpring() {
        const char* spans = R"([{"from": 0.1, "to": 0.55, "socket": "ammo"}, {"from": 0.55, "to": 1, "socket": ""}])";
        Character character(defineGunner(armed("smg", R"(, "anchorTime": 0.03, "anchorPin": 1)", spans),
                                         R"("meta": {"animation": {"clip": "hold", "loop": false}})"));
        const glm::vec3 onGrip = placeOf(character, "hand");
        const glm::vec3 onAmmo(0.02, 1.3, 0.24);
        character.tick(0.0999);
        // A critically damped spring has gone 1 - (1 + 2 ln 2) / 4 of the way after its halflife.
        tickFor(character, 30, 0.001);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"), onGrip) / glm::distance(onAmmo, onGrip), 0.4034,
                           0.002);
        SINEW_COMPARE_NEAR(tickAndCompare(character, "ammo", 0.4), 0.0, 1e-4);
        character.tick(2.0);
        QCOMPARE(statusOf(character, "support").anchorDistance, 0.0F);
    }

    void aClipAloneShowsTheSpringAsPlayingDoes() {
        const char* spans = R"([{"from": 0.1, "to": 0.2, "socket": "ammo"}, {"from": 0.26, "to": 1, "socket": ""}])";
        Character character(defineGunner(armed("smg", R"(, "anchorPin": 1)", spans)));
        ClipSolver alone(character.definition());
        for (int step = 1; step < 15; ++step) {
            tickFor(character, 300, 0.0001);
            rig::LocalPose pose = rig::restPose(gunner());
            alone.apply(pose, character.definition()->findClip("hold"), step * 0.03, true);
            const glm::vec3 hand = alone.solver().pose().position(character.definition()->findJoint("hand").index);
            SINEW_COMPARE_NEAR(glm::distance(hand, placeOf(character, "hand")), 0.0, 5e-4);
        }
    }

    void theHandEasesOffAClearedAnchorAndBackOn() {
        Character character(defineGunner(armed("smg", R"(, "anchorPin": 1)")));
        const glm::vec3 held = placeOf(character, "hand");
        const float distance = statusOf(character, "support").anchorDistance;
        const auto isAway = [&](float share) {
            return std::abs(glm::distance(placeOf(character, "hand"), held) / distance - share) < 0.002F;
        };
        changeChain(character, "support", [](Chain& chain) { chain.anchor = {}; });
        character.tick(0.05);
        QVERIFY(isAway(0.4034F) && statusOf(character, "support").anchorDistance == 0.0F);
        character.tick(2.0);
        QVERIFY(isAway(1.0F) && statusOf(character, "support").weight == 0.0F);
        changeChain(character, "support",
                    [&](Chain& chain) { chain.anchor = character.definition()->findSocket("grip"); });
        character.tick(0.05);
        QVERIFY(isAway(1.0F - 0.4034F));
    }

    void spansOfBlendedClipsBlendByWeight() {
        Character character(defineGunner(
            armed("smg", "", R"([{"from": 0, "to": 1, "socket": "ammo", "pin": 1}])"),
            R"("context": {"mix": 0.25}, "meta": {"animation": {"speed": 0, "blendTree": {"parameter": "mix", "children": [
                {"clip": "hold", "threshold": 0}, {"clip": "lift", "threshold": 1}]}}})"));
        // "lift" names no donor, so its quarter leaves the hand where it is.
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"),
                                         glm::mix(glm::vec3(0, 1.2, 0.15), glm::vec3(0.02, 1.1, 0.24), 0.25F)),
                           0.0, 1e-5);
    }

    void theLiveSetChangesDuringPlay() {
        Character character(defineGunner(armed("rifle"), swaying));
        character.useSockets(character.definition()->findSocketSet("smg"));
        QVERIFY(tickAndCompare(character, "grip") > 0.02F);
        tickFor(character, 10);
        SINEW_COMPARE_NEAR(tickAndCompare(character, "grip"), 0.0, 1e-4);
    }

    void everyFaultIsAnErrorBeforePlay() {
        const std::string text = describeAll(tryToDefine(std::make_shared<const rig::Model>(gunner()), R"({
            "sockets": {"rifle": {"bone": "gnu", "points": {"grip": {}}}, "smg": {"bone": "gun", "points": {"ammo": {"rotation": [0, 0, 0, 0]}}}},
            "ik": {"a": {"bone": "hnad"}, "b": {"bone": "arm"}, "c": {"bone": "hand", "anchor": "girp"}, "d": {"bone": "hand", "anchor": "ammo"},
                   "e": {"type": "lookAt", "bone": "head", "spread": {"gun": 0.5}, "target": [1, 2]}, "f": {"bone": "hand", "skip": "neck"},
                   "g": {"bone": "hand", "target": "finger"}},
            "springs": {"tail": {"bone": "tail", "colliders": ["hip"]}, "tip": {"bone": "tail2"}},
            "props": {"gun": {"bone": "mag"}},
            "clips": {"hold": {"anchors": {"hand": {"donor": "rifel", "spans": [
                {"from": 0, "to": 0.5, "socket": "grip"}, {"from": 0.4, "to": 0.6, "socket": "amo"}, {"from": 0.9, "to": 0.8, "socket": ""}]}}}},
            "machine": {"id": "m", "meta": {"animation": {"clip": "hold", "ik": {"z": 1}}, "props": {"gum": {}}}}})")
                                                 .diagnostics);
        for (const char* part :
             {R"(sockets.rifle: error: the model has no bone "gnu")", "cannot be all zeros", R"(did you mean "hand"?)",
              "ik.b: error: the chain is too short", R"(no socket "girp"; did you mean "grip"?)",
              R"(the live set "rifle" has no socket "ammo")", "the turn cannot spread", "must be three numbers",
              "cannot be skipped", R"(no collider "hip")", R"(in the springs "tail" too)", "which is a part of it",
              R"(no donor socket set "rifel")", R"(no socket "amo")", "overlap", "must end after it starts",
              R"(m: error: there is no IK chain "z")", R"(no prop "gum")", R"(moves with "hand" itself)"}) {
            SINEW_VERIFY_CONTAINS(text, part);
        }
    }
};

SINEW_TEST(AnchorTest)

} // namespace sinew::test::ik

#include "anchor_test.moc"
