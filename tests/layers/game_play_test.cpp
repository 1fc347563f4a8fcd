#include <tests/layers/switchboard.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// sliderModel() says what each clip's X is.
class GamePlayTest : public QObject {
    Q_OBJECT

    static constexpr LayerHandle base{0};
    static constexpr PlayOptions cut{.fadeIn = 0.0, .fadeOut = 0.0};

    static ClipHandle clip(const Character& character, std::string_view name) {
        return character.definition()->findClip(name);
    }

private slots:
    void aWindowPlaysThroughAndEndsAsTrue() {
        Character character = switching({R"({"clip": "five"})"});
        const PlayHandle handle = character.play(base, clip(character, "slow"),
                                                 {.start = 0.5, .end = 1.3, .speed = 2, .fadeIn = 0.2, .fadeOut = 0.4});
        QVERIFY(character.status(handle).busy);
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), (5.0 + 10.7) / 2, 1e-5);
        SINEW_COMPARE_NEAR(character.status(handle).progress, 0.25, 1e-9);
        QVERIFY(character.activeLayers()[0].play == handle && character.activeLayers()[0].stateId == "m.s0");
        tickFor(character, 3);
        const PlayStatus status = character.status(handle);
        QVERIFY(!status.busy && status.playedThrough && status.progress == 1.0);
        QVERIFY(character.endedPlays().size() == 1 && character.endedPlays()[0].handle == handle);
        SINEW_COMPARE_NEAR(slideOf(character), 11.3, 1e-5);
        tickFor(character, 1);
        QVERIFY(character.endedPlays().empty());
        SINEW_COMPARE_NEAR(slideOf(character), 0.75 * 11.3 + 0.25 * 5.0, 1e-5);
        tickFor(character, 3);
        QVERIFY(weightsOf(character) == "five 1" && !character.activeLayers()[0].play);
    }

    void anInterruptedOneEndsAsFalse() {
        Character character(define(sliderModel()));
        const PlayHandle first = character.play(base, clip(character, "ramp"));
        tickFor(character, 3);
        const PlayHandle second = character.play(base, clip(character, "nine"));
        QVERIFY(!character.status(first).busy && !character.status(first).playedThrough);
        SINEW_COMPARE_NEAR(character.status(first).progress, 0.3, 1e-9);
        tickFor(character, 1);
        QVERIFY(character.endedPlays().size() == 1 && character.endedPlays()[0].playedThrough == 0);
        character.stop(base, 0.0);
        tickFor(character, 1);
        QVERIFY(character.endedPlays()[0].handle == second && character.activeLayers().empty());
    }

    void aClipStartedAtTheEndBlendsFromTheFinalPose() {
        Character character = switching({R"({"clip": "five"})"});
        const PlayHandle first = character.play(base, clip(character, "ramp"), cut);
        tickFor(character, 10);
        character.play(base, clip(character, "nine"), {.fadeIn = 0.4});
        tickFor(character, 1);
        QCOMPARE(weightsOf(character), "ramp 0.75, nine 0.25");
        SINEW_COMPARE_NEAR(slideOf(character), 0.75 * 1.0 + 0.25 * 9.0, 1e-5);
        QVERIFY(character.status(first).playedThrough && character.endedPlays().empty());
    }

    void withNothingToGoBackToItFreezesUntilAStateComes() {
        Character character = switching({"", R"({"clip": "five"})"});
        character.play(base, clip(character, "ramp"), {.fadeOut = 0.2});
        tickFor(character, 30);
        QCOMPARE(slideOf(character), 1.0F);
        character.send("1");
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 3.0, 1e-5);
    }

    void itFadesBackToTheLoopWhichHasPlayedOn() {
        Character character = switching({R"({"clip": "five"})"});
        const PlayHandle loop = character.playLoop(base, clip(character, "slow"), cut);
        character.play(base, clip(character, "nine"), cut);
        tickFor(character, 11);
        SINEW_COMPARE_NEAR(slideOf(character), 11.1, 1e-5);
        tickFor(character, 10);
        QVERIFY(character.status(loop).busy);
        SINEW_COMPARE_NEAR(character.status(loop).progress, 0.05, 1e-9);
        character.stop(base, 0.2);
        tickFor(character, 1);
        QCOMPARE(weightsOf(character), "slow 0.5, five 0.5");
        QVERIFY(!character.status(loop).busy && !character.status(loop).playedThrough);
    }

    void theCoveredStateRunsOnUnseen() {
        Character character(define(sliderModel(), R"({"clips": {"ramp": {"events": [{"time": 0.5, "name": "step"}]}},
            "machine": {"initial": "a", "states": {
            "a": {"meta": {"animation": {"clip": "ramp", "loop": false}}, "on": {"animation.done.base": "b"}},
            "b": {"meta": {"animation": {"clip": "slow"}}}}}})"));
        character.playLoop(base, clip(character, "nine"), cut);
        QCOMPARE(eventsOver(character, 3, 0.5), "|||");
        QCOMPARE(slideOf(character), 9.0F);
        character.stop(base, 0.0);
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 10.6, 1e-5);
    }

    void aStateThatIsUncoveredDuringItsOwnFadeOutFiresOnce() {
        Character character =
            switching({R"({"clip": "ramp"})"}, R"("clips": {"ramp": {"events": [{"time": 0.3, "name": "step"}]}})");
        character.play(base, clip(character, "nine"), {.fadeIn = 2.0});
        tickFor(character, 1);
        character.stop(base, 2.0);
        QCOMPARE(eventsOver(character, 3), "|step||");
    }

    void backwardsThroughAWindowWithItsEventsAndTheLayersMask() {
        Character character(define(sliderModel(), R"({"layers": ["base", "upper"],
            "layerOptions": {"upper": {"boneMask": {"include": ["arm"]}}},
            "clips": {"slow": {"events": [{"time": 0.2, "name": "out"}, {"time": 0.8, "name": "in"}]}}})"));
        const PlayHandle handle = character.play({1}, clip(character, "slow"),
                                                 {.start = 0.5, .end = 1.0, .speed = -1, .fadeIn = 0, .weight = 0.5});
        QCOMPARE(eventsOver(character, 2), "|in|");
        SINEW_COMPARE_NEAR(character.status(handle).progress, 0.4, 1e-9);
        SINEW_COMPARE_NEAR(slideOf(character, "arm"), 10.8 / 2, 1e-5);
        QCOMPARE(slideOf(character, "leg"), 0.0F);
        QCOMPARE(eventsOver(character, 1, 9.0), "|");
        QVERIFY(character.status(handle).playedThrough);
    }

    void badRequestsChangeNothing() {
        Character character(define(sliderModel()));
        const Character before = character;
        QVERIFY(!character.play({}, {0}) && !character.play(base, {}) && !character.playLoop(base, {99}));
        QVERIFY(!character.play(base, {0}, {.speed = std::nan("")}) &&
                !character.play(base, {0}, {.start = 2, .end = 1}));
        character.stop({});
        QVERIFY(std::ranges::equal(character.bytes(), before.bytes()) && !character.status(PlayHandle{}).busy);
    }

    void aPlayOutlastsAnEdit() {
        Character character = switching({R"({"clip": "five"})"});
        const PlayHandle handle = character.play(base, clip(character, "slow"), cut);
        tickFor(character, 5);
        rebind(character, define(sliderModel(), switchboardProject({R"({"clip": "nine"})"})));
        SINEW_COMPARE_NEAR(slideOf(character), 10.5, 1e-5);
        tickFor(character, 16);
        QVERIFY(character.status(handle).playedThrough && slideOf(character) == 9.0F);

        const PlayHandle doomed = character.play(base, clip(character, "slow"), cut);
        rebind(character, define(sliderModel(), R"({"layers": ["other"]})"));
        tickFor(character, 1);
        QVERIFY(character.endedPlays().size() == 1 && !character.status(doomed).busy);
    }
};

SINEW_TEST(GamePlayTest)

} // namespace sinew::test

#include "game_play_test.moc"
