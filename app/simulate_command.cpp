#include <app/command.h>

#include <sinew/io/script/pose_json.h>
#include <sinew/io/script/script_file.h>
#include <sinew/io/script/trace_json.h>

namespace sinew::app {
namespace {

struct SimulateOptions {
    std::string file;
    std::string script;
    bool joints = false;
};

std::optional<trace::Script> loadScript(const std::string& file, const Definition& definition) {
    const Result<io::Json> json = io::readJsonFile(file);
    if (!json) {
        report(std::span(&json.error(), 1));
        return std::nullopt;
    }
    Diagnostics diagnostics;
    trace::Script script = io::parseScript(*json, definition, diagnostics);
    attributeTo(file, diagnostics);
    report(diagnostics);
    return hasErrors(diagnostics) ? std::nullopt : std::optional(std::move(script));
}

ExitStatus runSimulate(const SimulateOptions& options) {
    const DefinitionPtr definition = loadAndReport(options.file).definition;
    const std::optional<trace::Script> script = definition ? loadScript(options.script, *definition) : std::nullopt;
    if (!script) {
        return ExitStatus::BadContent;
    }
    Character character(definition);
    trace::runScript(*script, character, [&](std::int64_t tick) {
        const double time = static_cast<double>(tick) / script->rate;
        std::cout << io::toLine(io::traceLine(character, tick, time, options.joints));
        return std::cout.good();
    });
    Diagnostics faults = character.faults();
    attributeTo(options.file, faults);
    report(faults);
    return hasErrors(faults) ? ExitStatus::BadContent : ExitStatus::Done;
}

} // namespace

Run declareSimulate(CLI::App& parser) {
    auto options = std::make_shared<SimulateOptions>();
    parser.add_option("PROJECT", options->file, "A project")->required();
    parser.add_option("--script", options->script, "The inputs to apply, as JSON")->type_name("S.json")->required();
    parser.add_flag("--joints", options->joints, "Add each joint's world position and rotation to each line");
    return [options] { return runSimulate(*options); };
}

} // namespace sinew::app
