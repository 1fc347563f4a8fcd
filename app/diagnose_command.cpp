#include <app/recordings.h>

#include <sinew/character/character_state.h>
#include <sinew/debug/explore.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/script/pose_json.h>
#include <sinew/trace/take_writer.h>

namespace sinew::app {
namespace {

struct DiagnoseOptions {
    std::string file;
    std::string project;
    std::string script;
    std::optional<double> explore;
    std::uint32_t seed = 1;
    std::string record;
    std::string junit;
    bool needsCoverage = false;
    bool json = false;
};

trace::HistoryPtr runToDiagnose(const DiagnoseOptions& options) {
    constexpr double usualSeconds = 120.0;
    if ((io::isTakeFile(options.file) || trace::isTake(options.file)) && options.script.empty() && !options.explore) {
        const std::optional<trace::Take> take = loadTake(options.file);
        return take ? replayAndReport(*take, options.file, options.project) : nullptr;
    }
    const DefinitionPtr definition = loadAndReport(options.file).definition;
    if (definition && options.script.empty()) {
        return debug::explore(definition, options.explore.value_or(usualSeconds), options.seed);
    }
    const std::optional<trace::Script> script = definition ? loadScript(options.script, *definition) : std::nullopt;
    if (!script) {
        return nullptr;
    }
    Character character(definition);
    character.keepHistory(std::numeric_limits<double>::infinity());
    trace::runScript(*script, character, [](std::int64_t /*tick*/) { return true; });
    return CharacterState::historyOf(character);
}

ExitStatus runDiagnose(const DiagnoseOptions& options) {
    if (!options.project.empty() && !io::isTakeFile(options.file) && !trace::isTake(options.file)) {
        fail(options.file, "--project runs a take's inputs over a project, and this is not a take");
        return ExitStatus::WrongUsage;
    }
    const trace::HistoryPtr history = runToDiagnose(options);
    if (!history) {
        return ExitStatus::BadContent;
    }
    const DefinitionPtr definition = history->chunk(history->lastSerial()).definition;
    if (!options.record.empty()) {
        const Result<void> saved =
            trace::encodeTake(history, definition,
                              packedTextOfFile(options.project.empty() ? options.file : options.project), {})
                .and_then([&](const trace::Bytes& take) { return trace::saveTake(take, options.record); });
        if (!saved) {
            return statusOf(saved);
        }
    }
    const io::Json summary = debug::summaryOf(debug::Survey(history, debug::thresholdsOf(*definition)).finish());
    std::cout << (options.json ? io::toLine(summary) : debug::summaryText(summary));
    return concludeTests(std::filesystem::path(options.file).stem().string(),
                         debug::testCasesOf(summary, options.needsCoverage), options.junit);
}

} // namespace

Run declareDiagnose(CLI::App& parser) {
    constexpr double mostSeconds = 7200.0;
    auto options = std::make_shared<DiagnoseOptions>();
    parser.add_option("FILE", options->file, "A take, or a project")->required();
    CLI::Option* script =
        parser.add_option("--script", options->script, "Look at this script's run")->type_name("S.json");
    CLI::Option* explore = parser
                               .add_option("--explore", options->explore,
                                           "Send random inputs for this long, steered toward what is not covered")
                               ->type_name("S")
                               ->check(finiteNumber())
                               ->check(CLI::Range(0.1, mostSeconds))
                               ->excludes(script);
    parser.add_option("--project", options->project, "Run a take's inputs over this project")
        ->type_name("P")
        ->excludes(script)
        ->excludes(explore);
    parser.add_option("--seed", options->seed, "Of those inputs (1)");
    parser.add_option("--record", options->record, "Write the run as a take")->type_name("OUT.sinewtake");
    parser.add_flag("--require-coverage", options->needsCoverage,
                    "Fail too for a state or a transition that was never reached");
    parser.add_flag("--json", options->json, "Print JSON");
    parser.add_option("--junit", options->junit, "Write JUnit XML")->type_name("OUT.xml");
    parser.footer("A project with no script is explored for 120 s. The status is 1 if a fault is found.");
    return [options] { return runDiagnose(*options); };
}

} // namespace sinew::app
