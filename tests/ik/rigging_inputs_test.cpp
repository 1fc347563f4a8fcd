#include <tests/ik/ik_rigs.h>
#include <tests/support/allocations.h>
#include <tests/support/checks.h>
#include <tests/support/pose_errors.h>
#include <tests/support/registry.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/script/script_file.h>
#include <sinew/io/script/trace_json.h>
#include <sinew/pack.h>
#include <sinew/trace/pack/pack_content.h>

namespace sinew::test::ik {

class RiggingInputsTest : public QObject {
    Q_OBJECT

    static constexpr auto states = R"("initial": "idle", "states": {
        "idle": {"on": {"GO": "reload"}, "meta": {"animation": {"clip": "sway", "speed": 0, "crossfade": {"duration": 0.4, "inertialize": true}}}},
        "reload": {"on": {"GO": "idle"}, "meta": {"props": {"gun": {"visible": false}},
            "animation": {"clip": "hold", "crossfade": {"duration": 0.4}, "ik": {"reach": 0.2}}}}})";
    static constexpr auto rigging = R"("ik": {"reach": {"bone": "hand", "skip": "twist", "target": [0.3, 1.3, 0.3]},
                                              "gaze": {"type": "lookAt", "bone": "head", "target": "hand", "spread": {"neck": 0.3}}},
        "sockets": {"a": {"bone": "gun", "points": {"grip": {}}}, "b": {"bone": "gun", "prop": "tail", "points": {"grip": {"node": "mag"}}}},
        "props": {"gun": {}, "tail": {}, "clip": {"node": "mag", "on": {"out": {"bone": "hand", "position": [0, 0, 0.05]}}}},
        "springs": {"tail": {"bone": "tail", "gravity": 2, "colliders": ["hip"]}}, "colliders": {"hip": {"bone": "body"}},
        "clips": {"hold": {"events": [{"time": 0.15, "end": 0.55, "name": "out"}]}})";

    static std::string traceOf(const DefinitionPtr& definition, const char* steps) {
        Diagnostics faults;
        const trace::Script script =
            io::parseScript(io::Json::parse(std::string(R"({"duration": 1, "rate": 10, "steps": )") + steps + "}"),
                            *definition, faults);
        std::string text = describeAll(faults);
        Character character(definition);
        trace::runScript(script, character, [&](std::int64_t tick) {
            text += io::traceLine(character, tick, 0.0, true).dump() + '\n';
            return !hasErrors(faults);
        });
        return text;
    }

private slots:
    void aGameAddsChangesAndRemovesChainsWithoutAllocating() {
        Character character(defineGunner(R"("scale": 0.5)"));
        const Chain chain{.bone = character.definition()->findJoint("elbow"),
                          .target = ChainPoint::at({0.15, 0.65, 0.05})};
        const std::size_t before = allocationCount();
        const ChainHandle first = character.addChain("one", chain);
        const float unsolved = character.status(first).error;
        character.tick(0.1);
        const bool tookBadOnes = character.addChain("one", chain) || character.addChain("", chain) ||
                                 character.addChain("short", {.bone = {1}}) ||
                                 character.setTarget(first, glm::dvec3(NAN)) ||
                                 character.setChain(first, {.bone = {99}});
        QCOMPARE(allocationCount(), before);
        QVERIFY(unsolved == 0.0F && !tookBadOnes &&
                glm::distance(placeOf(character, "elbow"), glm::vec3(chain.target.value)) < 1e-5F);
        QVERIFY(character.removeChain(first) && !character.removeChain(first));
        for (std::size_t index = 0; index <= Character::maxAddedChains; ++index) {
            QCOMPARE(static_cast<bool>(character.addChain(std::to_string(index), chain)),
                     index < Character::maxAddedChains);
        }
        QVERIFY(!character.chain(first) && character.name(character.chains().front()) == "0");
    }

    void aStatesWeightFadesWithIt() {
        Character character(defineGunner(rigging, states));
        character.send("GO");
        character.tick(0.1);
        SINEW_COMPARE_NEAR(statusOf(character, "reach").weight, 0.8, 1e-6);
        tickFor(character, 4);
        SINEW_COMPARE_NEAR(statusOf(character, "reach").weight, 0.2, 1e-6);
        character.send("GO");
        character.tick(0.1);
        QVERIFY(statusOf(character, "reach").weight > 0.25F && statusOf(character, "reach").weight < 0.95F);
        tickFor(character, 4);
        QCOMPARE(statusOf(character, "reach").weight, 1.0F);
    }

    void statesEventsAndTheLiveSetShowAndMoveProps() {
        Character character(defineGunner(rigging, states));
        const Definition& definition = *character.definition();
        QVERIFY(character.isVisible(definition.findProp("gun")) && !character.isVisible(definition.findJoint("tail3")));
        character.useSockets(definition.findSocketSet("b"));
        character.send("GO");
        const std::size_t before = allocationCount();
        tickFor(character, 2);
        QCOMPARE(allocationCount(), before);
        QVERIFY(!character.isVisible(definition.findProp("clip")) && character.isVisible(definition.findProp("tail")));
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "mag"),
                                         glm::mix(placeOf(character, "hand"), placeOf(character, "finger"), 0.5F)),
                           0.0, 1e-5);
        SINEW_COMPARE_NEAR(
            glm::distance(character.socket(definition.findSocket("grip"))->translation, placeOf(character, "mag")), 0.0,
            1e-6);
        tickFor(character, 4);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "mag"), glm::vec3(0, 1, 0.15)), 0.0, 1e-5);
        QVERIFY(character.setProp(definition.findProp("gun"), {PropChange::Showing::Shown}) &&
                character.isVisible(definition.findProp("gun")));
        QVERIFY(!character.setProp(definition.findProp("gun"), {.bone = definition.findJoint("mag")}));
    }

    void anEditKeepsWhatTheGameChangedUnlessItChangesThatChain() {
        Character character(defineGunner(rigging, states));
        character.setTarget(character.findChain("reach"), {0.2, 1.2, 0.3});
        character.removeChain(character.findChain("gaze"));
        character.addChain("own", {.type = ChainType::LookAt, .bone = character.definition()->findJoint("neck")});
        character.useSockets({1});
        rebind(character, defineGunner(std::string(rigging) + R"(, "eventWeight": 0.5)", states));
        QVERIFY(!character.findChain("gaze") && character.findChain("own") && character.liveSockets().index == 1);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"), glm::vec3(0.2, 1.2, 0.3)), 0.0, 1e-5);
        rebind(character,
               defineGunner(R"("ik": {"reach": {"bone": "hand", "skip": "twist", "target": [0.1, 1.3, 0.3]}})"));
        SINEW_COMPARE_NEAR(glm::distance(placeOf(character, "hand"), glm::vec3(0.1, 1.3, 0.3)), 0.0, 1e-5);
    }

    void aScriptChangesOnlyTheFieldsThatItNamesAndAPackPlaysTheSame() {
        const DefinitionPtr definition = defineGunner(rigging, states);
        const char* steps =
            R"([{"at": 0.5, "late": true, "ik": {"reach": {"weight": 0.5}}, "nudge": {"other": {"position": [0, 0.1, 0]}}},
            {"at": 0.1, "ik": {"reach": {"target": [0.2, 1.4, 1.6]}, "gaze": null}, "liveSockets": "b", "props": {"gun": {"visible": false}}},
            {"at": 0.7, "send": "GO", "ik": {"new": {"type": "lookAt", "bone": "neck"}}}])";
        const std::string text = traceOf(definition, steps);
        std::vector<io::Json> lines;
        for (const QString& line : QString::fromStdString(text).split('\n', Qt::SkipEmptyParts)) {
            lines.push_back(io::Json::parse(line.toStdString()));
        }
        SINEW_COMPARE_NEAR(lines[2]["ik"]["reach"]["error"].get<double>(), 1.0, 1e-5);
        QVERIFY(lines[1]["ik"].contains("gaze") && !lines[2]["ik"].contains("gaze") && lines[8]["ik"].contains("new"));
        QVERIFY(lines[6]["ik"]["reach"]["weight"] == 0.5 && lines[6]["ik"]["reach"]["error"] > 1.0 &&
                lines[2]["props"]["gun"]["visible"] == false);
        SINEW_COMPARE_NEAR(lines[6]["sockets"]["grip"]["position"][1].get<double>() -
                               lines[7]["sockets"]["grip"]["position"][1].get<double>(),
                           0.1, 1e-5);

        const trace::Bytes pack =
            trace::encodePack(*definition->data().model, definition->data().project, "{}").value();
        QVERIFY(traceOf(loadPack(pack).definition, steps) == text);
        SINEW_VERIFY_CONTAINS(traceOf(definition, R"([{"ik": {"raech": {"weight": 1}}}])"), R"(did you mean "reach"?)");
        SINEW_VERIFY_CONTAINS(traceOf(definition, R"([{"liveSockets": "c"}])"), R"(no socket set "c")");
    }
};

SINEW_TEST(RiggingInputsTest)

} // namespace sinew::test::ik

#include "rigging_inputs_test.moc"
