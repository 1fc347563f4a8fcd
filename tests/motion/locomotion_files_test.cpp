#include <tests/motion/walkers.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/project/locomotion_edits.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/script/script_file.h>
#include <sinew/io/script/trace_json.h>
#include <sinew/pack.h>
#include <sinew/trace/pack/pack_content.h>

namespace sinew::test {

class LocomotionFilesTest : public QObject {
    Q_OBJECT

    static constexpr auto everything =
        R"(, "strafes": [{"clip": "Left", "gait": "walk", "angle": 60, "path": "feet", "phase": 0.3, "speed": 1.2,
        "contacts": {"left": [[0, 0.6]], "right": [[0.5, 1.1]]}}], "turns": [{"clip": "Take", "window": [4, 9]}],
        "match": [{"clip": "Take", "mirror": true}], "feet": true, "warp": {"stride": [0.9, 1.1], "orientation": 10, "step": {"lift": 1.5}},
        "tuning": {"speeds": {"run": 3}, "blend": 0.2, "adjust": 0.3, "halflives": {"walk": 0.1, "run": 0.2, "face": 0.3, "stop": 0.25}})";

    static std::vector<io::Json> traceOf(const DefinitionPtr& definition, const std::string& steps,
                                         std::string* faults = nullptr) {
        Diagnostics diagnostics;
        const trace::Script script = io::parseScript(
            io::Json::parse(R"({"duration": 6, "rate": 20, "steps": )" + steps + "}"), *definition, diagnostics);
        std::vector<io::Json> lines;
        Character character(definition);
        trace::runScript(script, character, [&](std::int64_t tick) {
            lines.push_back(io::traceLine(character, tick, 0.0, true));
            return true;
        });
        if (faults != nullptr) {
            *faults = describeAll(diagnostics);
        }
        return lines;
    }

private slots:
    void aScriptSteersAndAPackPlaysAlike() {
        const std::string steps =
            R"([{"move": [0, 0, 1], "gait": "run"}, {"at": 1, "gait": "walk"}, {"at": 1.5, "move": [1, 0, 0]},
            {"at": 2.5, "move": [1, 0, 0], "face": [0, 0, 1], "strafe": true, "ground": {"left": 0.05, "right": null}},
            {"at": 3, "act": "Lunge", "direction": 90, "start": 0.5}, {"at": 3.2, "move": null},
            {"at": 4, "act": {"clip": "Lunge", "at": 0.5, "rate": 2, "travel": {"share": 0, "at": 0.75}}}, {"at": 5, "face": 170}])";
        const DefinitionPtr definition = defineWalker(everything);
        std::string faults;
        const std::vector<io::Json> lines = traceOf(definition, steps, &faults);
        QCOMPARE(faults, "");
        for (const auto& [line, state] :
             {std::pair(0, "idle"), {29, "move"}, {55, "strafe"}, {65, "action"}, {95, "idle"}, {103, "spin"}}) {
            QCOMPARE(lines[line]["locomotion"]["state"].get<std::string>(), state);
        }
        QVERIFY(lines[15]["locomotion"]["gait"] == "run" && lines[55]["feet"]["right"]["locked"] == false);
        SINEW_COMPARE_NEAR(
            lines[95]["root"]["position"][0].get<double>() - lines[80]["root"]["position"][0].get<double>(), 0.5, 0.01);
        const trace::Bytes pack =
            trace::encodePack(*definition->data().model, definition->data().project, "{}").value();
        QVERIFY(traceOf(loadPack(std::span(pack.data(), pack.size())).definition, steps) == lines);
    }

    void aBadStepSaysWhatIsWrong() {
        std::string faults;
        traceOf(defineWalker(),
                R"([{"gait": "rnu"}, {"act": "Lunga"}, {"face": "north"}, {"act": "Lunge", "rate": 0}])", &faults);
        for (const char* part :
             {"no gait \"rnu\"", "did you mean \"Lunge\"", "a heading in degrees", "\"rate\" must be"}) {
            SINEW_VERIFY_CONTAINS(faults, part);
        }
    }

    void aBadSetSaysWhatIsWrong() {
        const std::string set = walkerSet;
        for (const auto& [keys, more, part] : std::initializer_list<std::tuple<std::string, const char*, const char*>>{
                 {R"("gaits": {"walk": "Walk"})", "", "needs an \"idle\""},
                 {R"("idle": "Idle")", "", "needs a clip in \"gaits\""},
                 {R"("idle": "Idle", "gaits": {"walk": "Wlak"})", "", "did you mean \"Walk\""},
                 {R"("idle": "Idle", "gaits": {"walk": "Wave"})", "", "Give it a \"speed\""},
                 {set + R"(, "starts": [3])", "", "must be a clip's name"},
                 {set + R"(, "stops": [{"clip": "Take", "gait": "jog"}])", "", "names no gait"},
                 {set + R"(, "warp": {"stride": [2, 1]})", "", "the least and the greatest"},
                 {set, R"(, "machine": {"meta": {"animation": {"locomotion": "armed"}}})",
                  "no locomotion set \"armed\""},
                 {set, R"(, "machine": {"meta": {"animation": {"locomotion": true, "clip": "Idle"}}})",
                  "leave out \"clip\""}}) {
            const DefinitionResult result = tryToDefineWalker(keys, more);
            QVERIFY2(!result.definition, part);
            SINEW_VERIFY_CONTAINS(describeAll(result.diagnostics), part);
        }
    }

    void aSetIsWrittenAsItIsReadAndFollowsItsClips() {
        const project::MoveSet set = defineWalker(everything)->data().project.locomotion.value().sets.front();
        io::Json json = io::newProject("a.glb");
        io::writeMoveSet(json, set);
        Diagnostics faults;
        QVERIFY(io::parseProject(json, faults).locomotion.value().sets.front() == set && faults.empty());
        const std::vector<std::string> clips = walkerModel()->clipNames();
        QVERIFY(io::renameClip(json, clips, "Take", "Session") && io::removeClip(json, clips, "Run"));
        QVERIFY(json["locomotion"]["turns"][0]["clip"] == "Session" && json["locomotion"]["gaits"].size() == 1);
    }

    void theCommandWritesAProjectThatWalks() {
        const ScratchFolder folder;
        const std::string project = folder.path("hero.sinew").string();
        const ProgramRun built =
            runSinew({"locomotion", sampleFile("mannequin.glb").string(), "--json", "-o", project});
        io::Json set = built.json()["locomotion"];
        QCOMPARE(set["strafes"].size(), 3U);
        set.erase("strafes");
        QVERIFY(set == io::Json::parse(std::string("{") + walkerSet + "}"));
        const std::string script =
            folder.write("walk.json", R"({"duration": 2, "steps": [{"move": [0, 0, 1]}]})").string();
        QVERIFY(runSinew({"simulate", project, "--script", script}).jsonLines().back()["root"]["position"][2] > 2);
        const ProgramRun lacking = runSinew({"locomotion", project, "--clips", "Idle"});
        QCOMPARE(lacking.status, 1);
        SINEW_VERIFY_CONTAINS(lacking.err, "two even steps");
    }

    void theCommandImportsAFolderOfTakes() {
        const ScratchFolder folder;
        std::filesystem::create_directory(folder.path("takes"));
        std::filesystem::copy_file(sampleFile("mannequin.glb"), folder.path("takes/session.glb"));
        const std::string bare =
            folder.write("bare.sinew", io::Json({{"sinew", 1}, {"model", sampleFile("mannequin.glb").string()}}).dump())
                .string();
        const std::string project = folder.path("hero.sinew").string();
        const ProgramRun built =
            runSinew({"locomotion", bare, "--takes", folder.path("takes").string(), "--json", "-o", project});
        QVERIFY(built.json()["unused"].size() >= 8);
        QVERIFY(io::readJsonFile(project).value()["imports"] == io::Json::parse(R"([{"file": "takes/session.glb"}])"));
        QCOMPARE(runSinew({"check", project}).status, 0);
        QCOMPARE(runSinew({"locomotion", bare, "--takes", folder.path("none").string()}).status, 2);
    }

    void aClipInTheWrongListIsAWarning() {
        const std::string text = describeAll(
            tryToDefine(walkerModel(), std::string(R"({"locomotion": {)") + walkerSet +
                                           R"(, "starts": ["Walk", "Idle"], "stops": ["Run"], "turns": ["Walk"]}})")
                .diagnostics);
        for (const char* part : {"begins at full pace", "never sets off", "ends at full pace", "turns by only 0°"}) {
            SINEW_VERIFY_CONTAINS(text, part);
        }
    }
};

SINEW_TEST(LocomotionFilesTest)

} // namespace sinew::test

#include "locomotion_files_test.moc"
