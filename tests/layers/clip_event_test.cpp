#include <tests/layers/switchboard.h>
#include <tests/support/checks.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ClipEventTest : public QObject {
    Q_OBJECT

    static constexpr const char* marks = R"("clips": {"ramp": {"events": [
        {"time": 1, "name": "end"}, {"time": 0, "name": "start"}, {"time": 0.3, "name": "mid", "value": "left"}]}})";
    static constexpr const char* range = R"("clips": {"ramp": {"events": [{"time": 0.2, "end": 0.6, "name": "hit"}]}})";

private slots:
    void eachFiresInTheTickThatReachesIt() {
        Character character = switching({R"({"clip": "ramp"})"}, marks);
        QCOMPARE(eventsOf(character), "");
        QCOMPARE(eventsOver(character, 13), "start||mid|||||||end start|||mid|");
    }

    void aClipThatDoesNotLoopFiresEachOnce() {
        Character forward = switching({R"({"clip": "ramp", "loop": false})"}, marks);
        QCOMPARE(eventsOver(forward, 4, 0.5), "start mid|end|||");
        Character backward = switching({R"({"clip": "ramp", "loop": false, "speed": -1})"}, marks);
        QCOMPARE(eventsOver(backward, 4, 0.5), "end|mid start|||");
    }

    void aLongTickFiresEveryCrossingInOrder() {
        Character forward = switching({R"({"clip": "ramp"})"}, marks);
        QCOMPARE(eventsOver(forward, 1, 2.5), "start mid end start mid end start mid|");
        Character backward = switching({R"({"clip": "ramp", "speed": -1})"}, marks);
        QCOMPARE(eventsOver(backward, 1, 1.9), "end mid start end mid|");
        SINEW_COMPARE_NEAR(backward.events().back().delay, 1.7, 1e-6);
    }

    void theCountIsThatOfCrossingsWhateverTheTicksAndTheSpeed() {
        Character character = switching({R"({"clip": "slow", "speed": "a"})"}, R"("clips": {"slow": {"events": [
            {"time": 0.77, "name": "step"}]}})");
        Random random(6);
        double time = 0.0;
        for (int tick = 0; tick < 5000; ++tick) {
            const double speed = random.between(-3.0F, 3.0F);
            const double dt = random.between(0.0F, random.oneIn(10) ? 9.0F : 0.2F);
            setNumber(character, "a", speed);
            character.tick(dt);
            const double before = std::exchange(time, time + speed * dt);
            QCOMPARE(static_cast<double>(character.events().size()),
                     std::abs(std::floor((time - 0.77) / 2.0) - std::floor((before - 0.77) / 2.0)));
        }
    }

    void sixtyTicksASecondNeverDriftIntoADoubleOrAMiss() {
        Character character = switching({R"({"clip": "ramp"})"}, marks);
        for (int tick = 1; tick <= 60 * 200; ++tick) {
            character.tick(1.0 / 60.0);
            QCOMPARE(eventsOf(character), tick == 1         ? "start"
                                          : tick % 60 == 18 ? "mid"
                                          : tick % 60 == 0  ? "end start"
                                                            : "");
        }
    }

    void anOffsetAndASeekFireNothingThatTheyPass() {
        Character character = switching({R"({"clip": "ramp", "offset": 0.4})"}, marks);
        SINEW_COMPARE_NEAR(slideOf(character), 0.4, 1e-6);
        QCOMPARE(eventsOver(character, 1), "|");
        character.seek({0}, 0.1);
        QCOMPARE(eventsOver(character, 2), "|mid|");
    }

    void theMachineHearsAtTheStartOfTheNextTick() {
        Character character(define(sliderModel(), fmt::format(R"({{{}, "machine": {{
            "context": {{"got": "", "hits": 0}}, "initial": "a", "states": {{
            "a": {{"meta": {{"animation": {{"clip": "ramp"}}}}, "on": {{"clip.mid": {{"target": "b",
                "guard": "event.clip == 'ramp' && event.layer == 'base' && event.weight == 1",
                "actions": {{"type": "assign", "params": {{"got": "event.value"}}}}}}}}}},
            "b": {{}}}}}}}})",
                                                              marks)));
        const ParameterHandle got = character.definition()->findParameter("got");
        tickFor(character, 3);
        QCOMPARE(character.definition()->value(character.events()[0].event).text(), "left");
        QCOMPARE(character.get(got).text(), "");
        tickFor(character, 1);
        QCOMPARE(character.get(got).text(), "left");
    }

    void aRangeBeginsAndEndsInEitherDirection() {
        Character forward = switching({R"({"clip": "ramp"})"}, range);
        QCOMPARE(eventsOver(forward, 7), "|[hit||||hit]||");
        QCOMPARE(eventsOver(forward, 1, 1.6), "[hit hit] [hit|");
        Character backward = switching({R"({"clip": "ramp", "speed": -1})"}, range);
        QCOMPARE(eventsOver(backward, 9), "|||[hit||||hit]||");
    }

    void aRangeEndsWhenItsClipStopsAndBeginsWhereItStarts() {
        Character character = switching({R"({"clip": "ramp", "offset": 0.3})", R"({"clip": "five"})"}, range);
        QCOMPARE(eventsOver(character, 1), "[hit|");
        character.send("1");
        QCOMPARE(eventsOver(character, 2), "hit]||");
    }

    void rangesAlwaysPairUp() {
        Character character =
            switching({R"({"clip": "ramp", "speed": "a", "crossfade": {"duration": 0.3}})",
                       R"({"crossfade": {"duration": 0.5}, "blendTree": {"parameter": "a", "children": [
                {"clip": "ramp", "threshold": -1}, {"clip": "ramp", "threshold": 0, "sync": false},
                {"clip": "five", "threshold": 1}]}})",
                       ""},
                      range);
        Random random(4);
        int open = 0;
        int begun = 0;
        for (int tick = 0; tick < 3000; ++tick) {
            character.send(tick > 2900 ? "2" : std::to_string(random.below(20)));
            setNumber(character, "a", random.between(-2.0F, 2.0F));
            character.tick(random.between(0.0F, random.oneIn(20) ? 3.0F : 0.1F));
            for (const FiredEvent& fired : character.events()) {
                begun += fired.edge == EventEdge::Begin ? 1 : 0;
                open += fired.edge == EventEdge::Begin ? 1 : -1;
                QVERIFY(open >= 0);
            }
        }
        QVERIFY(open == 0 && begun > 200 && character.faults().empty());
    }

    void aClipBelowTheSetWeightFiresNone() {
        const std::string tree = R"("blendTree": {"parameter": "a", "children": [
            {"clip": "ramp", "threshold": 0}, {"clip": "five", "threshold": 1}]})";
        Character character =
            switching({fmt::format("{{{}}}", tree), fmt::format(R"({{{}, "eventWeight": 0.1}})", tree)},
                      fmt::format(R"({}, "eventWeight": 0.5)", marks));
        setNumber(character, "a", 0.6);
        QCOMPARE(eventsOver(character, 1, 1.1), "|");
        setNumber(character, "a", 0.4);
        QCOMPARE(eventsOver(character, 1, 0.5), "mid|");
        setNumber(character, "a", 0.6);
        character.send("1");
        QCOMPARE(eventsOver(character, 1, 0.5), "start mid|");
    }

    void aSideThatFadesOutFiresUntilItIsGone() {
        Character character =
            switching({R"({"clip": "ramp"})", R"({"clip": "five", "crossfade": {"duration": 0.4}})"}, marks);
        tickFor(character, 1);
        character.send("1");
        QCOMPARE(eventsOver(character, 1, 5.0), "mid|");
        SINEW_COMPARE_NEAR(character.events()[0].weight, 0.5, 1e-6);
    }

    void aSinglePoseFiresOnce() {
        Character character =
            switching({R"({"clip": "still"})"}, R"("clips": {"still": {"events": [{"time": 0, "name": "snap"}]}})");
        QCOMPARE(eventsOver(character, 3), "snap|||");
    }

    void tooManyInOneTickIsAFault() {
        Character character = switching({R"({"clip": "ramp"})"}, marks);
        character.tick(1e9);
        QCOMPARE(character.events().size(), 256U);
        SINEW_VERIFY_CONTAINS(describeAll(character.faults()), "more than 256 clip events");
    }

    void faultsOfEventsAreReported() {
        const std::string text = describeAll(tryToDefine(sliderModel(), R"({"clips": {"ramp": {"events": [
            {"name": "a"}, {"time": 0.5}, {"time": 0.5, "end": 0.2, "name": "b"}, {"time": 7, "name": "late"},
            {"time": 0.1, "name": "step", "value": []}]}},
            "machine": {"id": "m", "on": {"clip.stpe": {}, "animation.done.bsae": {}}}})")
                                                 .diagnostics);
        for (const char* part :
             {R"("events[0].time" is missing)", R"("events[1].name" must name)", R"("events[2].end" must be after)",
              R"("late" is at 7 s)", R"("events[4].value" must be)", R"(did you mean "clip.step"?)",
              R"(did you mean "animation.done.base"?)"}) {
            SINEW_VERIFY_CONTAINS(text, part);
        }
    }
};

SINEW_TEST(ClipEventTest)

} // namespace sinew::test

#include "clip_event_test.moc"
