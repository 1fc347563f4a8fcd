#include <sinew/debug/breakpoint.h>

#include <tests/support/checks.h>
#include <tests/support/registry.h>
#include <tests/trace/recorded_runs.h>

namespace sinew::test {

class SurveyTest : public QObject {
    Q_OBJECT

    static Character recorded(const DefinitionPtr& definition) {
        Character character(definition);
        character.keepHistory(60.0);
        return character;
    }

private slots:
    void aTransitionThatLostSaysWhichWon() {
        Character character = recorded(defineMachine(
            sliderModel(),
            R"({"id": "m", "initial": "a", "states": {"a": {"on": {"GO": ["b", "c"]}}, "b": {}, "c": {}}})"));
        character.send("GO");
        tickFor(character, 2);
        debug::Survey survey(CharacterState::historyOf(character), {});
        const chart::Chart& chart = character.definition()->data().chart;
        const debug::Verdict* lost = survey.finish().verdictOn(debug::keyOf(chart, 1), 2);
        QVERIFY(lost != nullptr && lost->kind == debug::Verdict::Kind::Outranked &&
                survey.hasFired(debug::keyOf(chart, 0)));
        SINEW_VERIFY_CONTAINS(lost->text, debug::labelOf(chart, 0));
    }

    void eachKindOfBreakpointIsHitOnItsTickAlone() {
        Character character = recorded(everythingWalker());
        tickFor(character, 3);
        character.send("WAVE");
        tickFor(character, 2);
        character.set(ParameterHandle{0}, 0.9);
        tickFor(character, 4);
        using Kind = debug::Breakpoint::Kind;
        const auto hits = [&](Kind kind, const char* text) {
            debug::Breakpoint point(kind, text);
            std::vector<std::int64_t> ticks;
            for (debug::Survey survey(CharacterState::historyOf(character), {}); survey.step();) {
                ticks.insert(ticks.end(), point.isHit(survey) ? 1 : 0, survey.player().tick());
            }
            return ticks;
        };
        QCOMPARE(hits(Kind::State, "m.arms.wave"), std::vector<std::int64_t>{4});
        QCOMPARE(hits(Kind::Event, "WAVE"), std::vector<std::int64_t>{4});
        QCOMPARE(hits(Kind::Condition, "speed > 0.5"), std::vector<std::int64_t>{6});
        QVERIFY(!debug::Breakpoint(Kind::Condition, "sped > 1").prepare(character.definition()));
    }

    void aMissedTargetAndASunkenFootAreFoundUnlessTheirThresholdsAllowThem() {
        Character character = recorded(defineWalker("", R"(, "ik": {"reach": {"bone": "hand.L", "target": [3, 1, 0]}},
            "machine": {"id": "m", "meta": {"animation": {"clip": "Idle"}}})"));
        for (int tick = 0; tick < 60; ++tick) {
            character.advance(1.0 / 60.0);
            character.setGround(Foot::Left, Ground{{0.0, 0.1, 0.0}, {0.0, 1.0, 0.0}});
            character.finish();
        }
        const auto found = [&](const project::Detectors& thresholds) {
            debug::Survey survey(CharacterState::historyOf(character), thresholds);
            std::set<std::string> names;
            for (const debug::Finding& each : survey.finish().findings()) {
                names.insert(std::string(nameOf(each.kind)) + ' ' + each.bone.back());
            }
            return names;
        };
        QCOMPARE(found({}), (std::set<std::string>{"ikMiss L", "underGround L"}));
        QVERIFY(found({.underGround = 0.2, .ikMiss = 0.0}).empty());
    }

    void aValueThatIsNotFiniteIsFound() {
        Character character =
            recorded(defineMachine(sliderModel(), R"({"id": "m", "meta": {"animation": {"clip": "ramp"}}})"));
        character.advance(0.1);
        for (const std::uint32_t joint : {0U, 1U, 2U}) {
            character.overrideJoint({joint}, {.scale = glm::vec3(1e30F)});
        }
        character.finish();
        debug::Survey survey(CharacterState::historyOf(character), {});
        QCOMPARE(std::ranges::count(survey.finish().findings(), debug::Finding::Kind::NotFinite, &debug::Finding::kind),
                 1);
    }
};

SINEW_TEST(SurveyTest)

} // namespace sinew::test

#include "survey_test.moc"
