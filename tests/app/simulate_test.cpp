#include <tests/app/slider_files.h>
#include <tests/support/checks.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

namespace sinew::test {

class SimulateTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    const std::string project_ = writeSlideProject(folder_, R"("machine": {
        "id": "m", "context": {"speed": 0, "hits": 0}, "initial": "rest",
        "on": {"HIT": {"actions": {"type": "assign", "params": {"hits": "hits * 10 + event.force"}}}},
        "states": {
          "rest": {"entry": "ready", "on": {"GO": {"target": "slide", "guard": "speed > 1"}}},
          "slide": {"entry": "off", "meta": {"animation": {"clip": "slide", "crossfade": {"duration": 0.2},
                                                           "boneMask": {"exclude": ["Head"]}}}}}})");

    ProgramRun simulate(const char* script, std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), {"simulate", project_, "--script", folder_.write("script.json", script).string()});
        return runSinew(flags);
    }

private slots:
    void lineZeroIsTheStartedCharacter() {
        const std::vector<io::Json> lines = simulate(R"({"duration": 0.5})").jsonLines();
        QCOMPARE(lines.size(), 31U);
        QCOMPARE(lines[0].dump(),
                 R"({"tick":0,"time":0,"states":["m.rest"],"context":{"speed":0,"hits":0},)"
                 R"("actions":["ready"],"events":[],"layers":[],"root":{"position":[0,0,0],"heading":0},"ik":{}})");
        QVERIFY(lines[30]["time"] == 0.5 && lines[30]["actions"].empty());
    }

    void aStepIsAppliedBeforeTheFirstTickThatStartsAtItsTime() {
        const std::vector<io::Json> lines =
            simulate(R"({"duration": 0.5, "rate": 10, "steps": [{"at": 0.3, "send": "GO", "set": {"speed": 2}}]})")
                .jsonLines();
        QVERIFY(lines[3]["states"][0] == "m.rest");
        QVERIFY(lines[4]["actions"][0] == "off");
        QCOMPARE(
            lines[4]["layers"].dump(),
            R"([{"layer":"base","state":"m.slide","weight":1,"blendMode":"override","boneMask":{"exclude":["Head"]},)"
            R"("clips":[{"name":"slide","time":0.1,"weight":0.5}]}])");
    }

    void stepsOfOneTickKeepTheScriptsOrderAndLateOnesComeLast() {
        const ProgramRun run = simulate(R"({"duration": 0.2, "rate": 10, "steps": [
            {"at": 0.01, "late": true, "send": {"type": "HIT", "force": 4}},
            {"at": 0.09, "send": {"type": "HIT", "force": 2}}, {"at": 0.02, "send": {"type": "HIT", "force": 3}},
            {"at": 0, "send": {"type": "HIT", "force": 1}}]})");
        QCOMPARE(run.jsonLines().back()["context"]["hits"].get<int>(), 1234);
    }

    void aScriptPlaysClipsAndTheTraceHasTheirEventsAndTravel() {
        const ScratchFolder folder;
        const std::string project = writeSlideProject(folder, R"("layers": ["base", "upper"], "clipSets": {"spare": {}},
            "clips": {"slide": {"events": [{"time": 0.6, "name": "step", "value": 3}]}})");
        const auto run = [&](const char* script) {
            return runSinew({"simulate", project, "--script", folder.write("script.json", script).string()});
        };
        const std::vector<io::Json> lines = run(R"({"duration": 1, "rate": 10, "steps": [
            {"play": "slide", "layer": "upper", "window": [0.5, 1], "fadeIn": 0, "rootMotion": true, "clipSet": "spare"},
            {"at": 0.7, "stop": "upper", "fadeOut": 0}, {"at": 0.8, "playLoop": "slide", "seek": 0.25}]})")
                                                .jsonLines();
        QCOMPARE(lines[1]["events"].dump(), R"(["step"])");
        QVERIFY(lines[1]["eventDetails"][0]["value"] == 3 && lines[1]["clipSet"] == "spare");
        QVERIFY(lines[1]["layers"][0]["layer"] == "upper" && lines[1]["layers"][0]["state"].is_null());
        QCOMPARE(lines[5]["ended"].dump(), R"([{"play":1,"playedThrough":true}])");
        SINEW_COMPARE_NEAR(lines[7]["root"]["position"][0].get<double>(), 5.0, 1e-5);
        QVERIFY(lines[8]["layers"].empty());
        SINEW_COMPARE_NEAR(lines[9]["layers"][0]["clips"][0]["time"].get<double>(), 0.35, 1e-9);

        const ProgramRun wrong =
            run(R"({"duration": 1, "steps": [{"play": "slied", "layer": "uper", "clipSet": "sprae"}]})");
        QCOMPARE(wrong.status, 1);
        for (const char* nearest : {"slide", "upper", "spare"}) {
            SINEW_VERIFY_CONTAINS(wrong.err, std::string("did you mean \"") + nearest);
        }
    }

    void jointsAreInWorldSpace() {
        const ProgramRun run = simulate(R"({"duration": 0.5, "rate": 10, "steps": [
            {"set": {"speed": 2}, "send": "GO", "teleport": {"position": [1, 0, 0], "heading": 90}}]})",
                                        {"--joints"});
        const io::Json last = run.jsonLines().back();
        const auto head = last["joints"]["Head"].get<std::vector<double>>();
        SINEW_COMPARE_NEAR(head[0], 1.0, 1e-5);
        SINEW_COMPARE_NEAR(head[2], -5.0, 1e-5);
        SINEW_COMPARE_NEAR(last["rotations"]["Head"][1].get<double>(), std::sqrt(0.5), 1e-6);
        QVERIFY(last["root"]["heading"] == 90);
    }

    void aBadScriptPrintsEveryFaultAndNoTrace() {
        const ProgramRun run = simulate(R"({"rate": 0, "steps": [{"set": {"sped": 1, "hits": "many"}}, {"send": 3},
            {"move": [0, 0, 1]}, {"send": "G0"}, 7]})");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "");
        for (const char* part :
             {R"("duration" is missing)", R"("rate" must be from)",
              R"(steps[0]: error: the machine's context has no "sped")", R"("hits" must be a number, not text)",
              "steps[1]: error", R"(cannot apply "move")",
              R"(warning: no transition takes the event "G0"; did you mean "GO"?)", "steps[4]: error"}) {
            SINEW_VERIFY_CONTAINS(run.err, part);
        }
    }
};

SINEW_TEST(SimulateTest)

} // namespace sinew::test

#include "simulate_test.moc"
