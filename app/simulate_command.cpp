#include <app/command.h>

#include <sinew/io/script/pose_json.h>
#include <sinew/io/script/trace_json.h>

namespace sinew::app {
namespace {

struct SimulateOptions {
    std::string file;
    std::string script;
    bool joints = false;
};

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
    return reportFor(options.file, character.faults());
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
