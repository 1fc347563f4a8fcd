#include <tests/character/busy_machine.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// What a game does with the public headers.
class CharacterApiTest : public QObject {
    Q_OBJECT

    static std::string actionsOf(const Character& character) {
        std::string names;
        for (const ActionHandle action : character.actions()) {
            names += std::string(character.definition()->name(action)) + " ";
        }
        return names;
    }

private slots:
    void handlesReadPosesSkinsAndMorphs() {
        const auto model = std::make_shared<const rig::Model>(randomModel(2, 10, 1));
        const DefinitionPtr definition = defineMachine(model, R"({"meta": {"animation": {"clip": "c0"}}})");
        const JointHandle joint = definition->findJoint("j7");
        const SkinHandle skin = definition->findSkin("j9");
        const MorphHandle morph = definition->findMorph("j9", "m4");
        QCOMPARE(definition->name(joint), "j7");
        QCOMPARE(static_cast<int>(definition->parent(joint).index), model->skeleton.joints[7].parent);

        Character character(definition);
        const PoseView pose = character.pose();
        character.tick(0.7);
        const ReferencePose locals = samplePose(*model, 0, 0.7);
        const rig::PosedModel expected = toWorld(*model, locals);
        std::vector<Affine> matrices(definition->skinSize(skin));
        QCOMPARE(pose.skinMatrices(skin, matrices), 10U);
        QVERIFY(degreesBetween(pose.local(joint).rotation, locals.locals[7].rotation) < 0.03F);
        QVERIFY(glm::distance(pose.model(joint).position(), expected.joints[7].position()) < 1e-3F);
        QVERIFY(glm::distance(matrices[3].position(), expected.skins[0][3].position()) < 1e-3F);
        SINEW_COMPARE_NEAR(pose.morphWeight(morph), locals.morphWeights[4], 1e-4);
        QCOMPARE(pose.skinMatrices(skin, std::span(matrices).first(4)), 4U);
    }

    void falseHandlesAndBadNumbersChangeNothing() {
        for (const DefinitionPtr& definition : {busyDefinition(), define(sliderModel())}) {
            Character character(definition);
            const Character untouched = character;
            QVERIFY(!definition->findJoint("?") && !definition->findSkin("?") && !definition->findMorph("j29", "?"));
            QVERIFY(!character.set(definition->findParameter("?"), 1.0));
            QVERIFY(!character.set(definition->findParameter("speed"), std::nan("")));
            QVERIFY(!character.set(definition->findParameter("speed"), "fast"));
            QVERIFY(!character.send(definition->findEvent("?")) && !character.send("?"));
            QVERIFY(!character.overrideJoint({}, {}) &&
                    !character.overrideJoint({0}, {.rotation = glm::quat(0, 0, 0, 0)}));
            QVERIFY(!character.isActive(definition->findState("?")));
            QCOMPARE(character.pose().morphWeight({}), 0.0F);
            character.seek(definition->findLayer("?"), 1.0);
            character.seek(definition->findLayer("base"), INFINITY);
            character.place({glm::dvec3(NAN), 0.0});
            for (const double dt : {-1.0, double{NAN}, double{INFINITY}}) {
                character.tick(dt);
            }
            QVERIFY(std::ranges::equal(character.bytes(), untouched.bytes()));
        }
    }

    void placingTravelsAndTeleportingDoesNot() {
        Character character(define(sliderModel()));
        character.teleport({{100, 0, 0}, 90});
        character.advance(0.1);
        character.place({{100, 0, 2}, 90});
        character.finish();
        QVERIFY(character.travel() == glm::dvec3(0, 0, 2));
        const glm::vec3 ahead = transformPoint(toAffine(character.placement()), {0, 0, 1});
        QVERIFY(glm::distance(ahead, glm::vec3(101, 0, 2)) < 1e-5F);
        character.tick(0.1);
        QVERIFY(character.travel() == glm::dvec3(0));
    }

    void aLateOverrideReachesThePoseInTheSameTick() {
        Character character(defineMachine(sliderModel(), R"({"meta": {"animation": {"clip": "five"}}})"));
        const auto modelX = [&](const char* joint) {
            return character.pose().model(character.definition()->findJoint(joint)).position().x;
        };
        character.advance(0.1);
        QCOMPARE(modelX("arm"), 15.0F);
        QVERIFY(character.overrideJoint(character.definition()->findJoint("spine"), {.translation = {1, 0, 0}}, 0.5F));
        character.finish();
        QCOMPARE(modelX("arm"), 13.0F);
        QCOMPARE(modelX("leg"), 10.0F);
        character.tick(0.1);
        QCOMPARE(modelX("arm"), 15.0F);
    }

    void overridesAreLimitedInNumber() {
        Character character(busyDefinition());
        for (std::uint32_t joint = 0; joint < Character::maxJointOverrides; ++joint) {
            QVERIFY(character.overrideJoint({joint}, {}));
        }
        QVERIFY(!character.overrideJoint({20}, {}));
        QVERIFY(character.overrideJoint({3}, {}));
    }

    void actionsBelongToOneTick() {
        Character character(defineMachine(sliderModel(), R"({"initial": "a", "states": {
            "a": {"entry": "hello", "exit": "bye", "on": {"GO": "b"}}, "b": {"on": {"LATE": {"actions": "late"}}}}})"));
        QCOMPARE(actionsOf(character), "hello ");
        character.send("GO");
        QCOMPARE(actionsOf(character), "hello ");
        character.advance(0.1);
        QCOMPARE(actionsOf(character), "bye ");
        character.send("LATE");
        character.finish();
        QCOMPARE(actionsOf(character), "bye late ");
        character.tick(0.1);
        QCOMPARE(actionsOf(character), "");
    }

    void parametersSetTogetherAreSeenTogether() {
        Character character(defineMachine(sliderModel(), R"({"id": "m", "context": {"a": 0, "b": 0}, "initial": "equal",
            "states": {"equal": {"always": {"guard": "a != b", "target": "torn"}}, "torn": {}}})"));
        QVERIFY(character.set(std::array{ParameterValue{{0}, 1}, ParameterValue{{1}, 1}}));
        QVERIFY(!character.set(std::array{ParameterValue{{0}, 2}, ParameterValue{{1}, "two"}}));
        QVERIFY(character.isActive(character.definition()->findState("m.equal")));
        QCOMPARE(character.get({0}).number(), 1.0);
    }
};

SINEW_TEST(CharacterApiTest)

} // namespace sinew::test

#include "character_api_test.moc"
