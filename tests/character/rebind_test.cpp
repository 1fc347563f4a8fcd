#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>

#include <tests/character/busy_machine.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RebindTest : public QObject {
    Q_OBJECT

    static constexpr const char* machine = R"({"id": "m", "context": {"speed": 0}, "initial": "body", "states": {
        "body": {"initial": "idle", "states": {
            "idle": {"meta": {"animation": {"clip": "five"}}, "on": {"GO": "walk"}},
            "walk": {"meta": {"animation": {"clip": "ramp", "crossfade": {"duration": 0.5}}}}}}}})";

    /// The machine after a JSON Patch.
    static DefinitionPtr edited(const Character& character, const char* patch) {
        return defineMachine(character.definition()->data().model,
                             io::Json::parse(machine).patch(io::Json::parse(patch)).dump());
    }

    static Character walkingFor(int ticks) {
        Character character(defineMachine(sliderModel(), machine));
        character.set(ParameterHandle{0}, 2.0);
        character.send("GO");
        tickFor(character, ticks);
        return character;
    }

    static bool isIn(const Character& character, const char* state) {
        return character.isActive(character.definition()->findState(state));
    }

private slots:
    void anEqualDefinitionChangesNoPoseNowOrLater() {
        Character kept(busyDefinition());
        Character rebound = kept;
        Random keptInputs(6);
        Random reboundInputs(6);
        for (int tick = 0; tick < 200; ++tick) {
            rebind(rebound, kept.definition());
            tickAtRandom(kept, keptInputs);
            tickAtRandom(rebound, reboundInputs);
            QVERIFY(std::ranges::equal(std::as_bytes(kept.pose().models()), std::as_bytes(rebound.pose().models())));
            QVERIFY(std::ranges::equal(kept.actions(), rebound.actions()));
            QVERIFY(kept.placement().position == rebound.placement().position && kept.time() == rebound.time());
        }
    }

    void anEditShowsAtOnceAndTheFadeGoesOn() {
        Character character = walkingFor(2);
        rebind(character, edited(character, R"([
            {"op": "replace", "path": "/states/body/states/walk/meta/animation/clip", "value": "slow"},
            {"op": "add", "path": "/context", "value": {"first": 7, "speed": 0}}])"));
        SINEW_COMPARE_NEAR(slideOf(character), 0.6 * 5 + 0.4 * 10.4, 1e-5);
        QVERIFY(character.activeLayers()[0].fade->transition);
        QCOMPARE(character.get(character.definition()->findParameter("speed")).number(), 2.0);
        QCOMPARE(character.get(character.definition()->findParameter("first")).number(), 7.0);
    }

    void aTransitionJustTakenKeepsItsFade() {
        Character character = walkingFor(0);
        rebind(character, edited(character, "[]"));
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(character.activeLayers()[0].fade->progress, 0.2, 1e-9);
    }

    void aRemovedStateFallsBackToItsParentsInitialOne() {
        Character character = walkingFor(7);
        rebind(character, edited(character, R"([{"op": "remove", "path": "/states/body/states/walk"},
                                                {"op": "remove", "path": "/states/body/states/idle/on"}])"));
        QVERIFY(isIn(character, "m.body.idle"));
        QCOMPARE(slideOf(character), 5.0F);
    }

    void renamesAreFollowedDownTheTree() {
        Character character = walkingFor(7);
        rebind(character, edited(character, R"([{"op": "move", "from": "/states/body", "path": "/states/legs"},
                                                {"op": "replace", "path": "/initial", "value": "legs"},
                                                {"op": "move", "from": "/context/speed", "path": "/context/pace"}])"),
               {.states = {{"m.body", "m.legs"}}, .parameters = {{"speed", "pace"}}});
        QVERIFY(isIn(character, "m.legs.walk"));
        SINEW_COMPARE_NEAR(slideOf(character), 0.7, 1e-6);
        QCOMPARE(character.get(character.definition()->findParameter("pace")).number(), 2.0);
    }

    void aStateMovedToAnotherLayerKeepsItsClock() {
        Character character = walkingFor(7);
        rebind(character,
               edited(character,
                      R"([{"op": "add", "path": "/states/body/states/walk/meta/animation/layer", "value": "top"}])"));
        QCOMPARE(character.activeLayers().size(), 1U);
        QCOMPARE(character.activeLayers()[0].name, "top");
        SINEW_COMPARE_NEAR(slideOf(character), 0.7, 1e-6);
    }

    void anEndedClipThatIsMadeToLoopPlaysOn() {
        Character character = walkingFor(0);
        rebind(character,
               edited(character,
                      R"([{"op": "add", "path": "/states/body/states/walk/meta/animation/loop", "value": false}])"));
        tickFor(character, 15);
        QCOMPARE(slideOf(character), 1.0F);
        rebind(character, edited(character, "[]"));
        tickFor(character, 3);
        SINEW_COMPARE_NEAR(slideOf(character), 0.3, 1e-6);
    }

    void theMachineAndTheModelCanComeAndGo() {
        Character character = walkingFor(2);
        character.teleport({{1, 2, 3}, 45});
        rebind(character, define(sliderModel()));
        QCOMPARE(slideOf(character), 0.0F);
        rebind(character, busyDefinition());
        QVERIFY(isIn(character, "m.body.move"));
        rebind(character, defineMachine(sliderModel(), machine));
        QCOMPARE(slideOf(character), 5.0F);
        QCOMPARE(character.placement().heading, 45.0);
    }
};

SINEW_TEST(RebindTest)

} // namespace sinew::test

#include "rebind_test.moc"
