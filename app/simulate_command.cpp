#include <app/recordings.h>

#include <sinew/character/character_state.h>
#include <sinew/io/script/pose_json.h>
#include <sinew/io/script/trace_json.h>
#include <sinew/trace/take_writer.h>

namespace sinew::app {
namespace {

struct SimulateOptions {
    std::string file;
    std::string script;
    std::string record;
    std::string notes;
    bool joints = false;
};

ExitStatus runSimulate(const SimulateOptions& options) {
    const DefinitionPtr definition = loadAndReport(options.file).definition;
    const std::optional<trace::Script> script = definition ? loadScript(options.script, *definition) : std::nullopt;
    if (!script) {
        return ExitStatus::BadContent;
    }
    Character character(definition);
    std::optional<trace::TakeWriter> take;
    Result<void> recorded;
    if (!options.record.empty()) {
        character.keepHistory(1.0);
        recorded = take.emplace(CharacterState::historyOf(character), options.record)
                       .begin(packedTextOfFile(options.file), {options.notes, script->rate});
    }
    trace::runScript(*script, character, [&](std::int64_t tick) {
        recorded = recorded.and_then([&] { return take ? take->addTicks() : Result<void>(); });
        if (!recorded) {
            return false;
        }
        const double time = static_cast<double>(tick) / script->rate;
        std::cout << io::toLine(io::traceLine(character, tick, time, options.joints));
        return std::cout.good();
    });
    recorded = recorded.and_then([&] { return take ? take->end() : Result<void>(); });
    return recorded ? reportFor(options.file, character.faults()) : statusOf(recorded);
}

} // namespace

Run declareSimulate(CLI::App& parser) {
    auto options = std::make_shared<SimulateOptions>();
    parser.add_option("PROJECT", options->file, "A project")->required();
    parser.add_option("--script", options->script, "The inputs to apply, as JSON")->type_name("S.json")->required();
    parser.add_flag("--joints", options->joints, "Add each joint's world position and rotation to each line");
    CLI::Option* record = parser.add_option("--record", options->record, "Write the run as a take, a tick at a time")
                              ->type_name("OUT.sinewtake");
    parser.add_option("--notes", options->notes, "What the take is about")->needs(record);
    return [options] { return runSimulate(*options); };
}

} // namespace sinew::app
