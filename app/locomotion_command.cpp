#include <app/command.h>

#include <sinew/author/set_builder.h>
#include <sinew/character/definition_data.h>
#include <sinew/core/suggestion.h>
#include <sinew/io/files.h>
#include <sinew/io/project/locomotion_edits.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/project/project_sources.h>

#include <fmt/format.h>

namespace sinew::app {
namespace {

struct LocomotionOptions {
    std::string file;
    std::vector<std::filesystem::path> takes;
    std::vector<std::string> clips;
    std::string set;
    std::string output;
    bool asJson = false;
};

void printProposal(const author::SetProposal& proposal, bool asJson) {
    io::Json json{{"locomotion", io::Json::object()}, {"coverage", io::Json::array()}, {"unused", proposal.unused}};
    io::writeMoveSet(json, proposal.set);
    for (const author::Coverage& each : proposal.coverage) {
        json["coverage"].push_back(
            {{"move", each.label}, {"clip", each.clip.empty() ? io::Json() : io::Json(each.clip)}});
        if (!asJson) {
            fmt::print("{:<32}{}\n", each.label, each.clip.empty() ? "(not covered) " + each.effect : each.clip);
        }
    }
    if (asJson) {
        fmt::print("{}\n", json.dump(-1, ' ', false, io::Json::error_handler_t::replace));
    }
}

/// The project, or one around the model, with the takes among its imports.
Result<io::Json> projectWithTakes(const LocomotionOptions& options) {
    const std::filesystem::path file = options.file;
    return (io::isProjectFile(file) ? io::readProjectFile(file) : io::newProject(file.filename().string()))
        .map([&](io::Json json) {
            io::addImports(json, file.parent_path(), options.takes);
            return json;
        });
}

DefinitionPtr loadWithTakes(const LocomotionOptions& options, const io::Json& json) {
    if (options.takes.empty()) {
        return loadAndReport(options.file).definition;
    }
    Diagnostics diagnostics;
    project::Project project = io::parseProject(json, diagnostics);
    const DefinitionResult loaded = io::loadProject(std::move(project), options.file, std::move(diagnostics));
    report(loaded.diagnostics);
    return loaded.definition;
}

Result<void> writeWithSet(const LocomotionOptions& options, io::Json json, const project::MoveSet& set) {
    const std::filesystem::path output = options.output;
    io::writeMoveSet(json, set);
    const std::filesystem::path folder = std::filesystem::path(options.file).parent_path();
    return io::writeFileAtomically(output,
                                   io::formatJson(io::relocateProject(std::move(json), folder, output.parent_path())));
}

ExitStatus runLocomotion(const LocomotionOptions& options) {
    const Result<io::Json> json = projectWithTakes(options);
    if (!json) {
        return reportFor(options.file, {json.error()});
    }
    const DefinitionPtr definition = loadWithTakes(options, *json);
    if (!definition) {
        return ExitStatus::BadContent;
    }
    Diagnostics advice;
    warnOfSpace(definition->data(), advice);
    reportFor(options.file, advice);
    const motion::Body body = author::locomotionBody(*definition);
    if (!body.hasLegs()) {
        return fail(options.file,
                    R"(two legs were not found, so no steps can be measured. Name them in the project's "bones")");
    }
    std::vector<std::string> all = body.model->clipNames();
    // An image goes when the entry that asks for it is replaced.
    for (const std::string& clip : project::mirroredTakes(definition->data().project.locomotion)) {
        std::erase(all, project::mirroredName(clip));
    }
    for (const std::string& clip : options.clips) {
        if (!definition->findClip(clip)) {
            return fail(options.file, fmt::format(R"(there is no clip "{}"{})", clip, suggestion(clip, all)));
        }
    }
    author::SetProposal proposal = author::proposeSet(body, options.clips.empty() ? all : options.clips);
    proposal.set.name = options.set;
    printProposal(proposal, options.asJson);
    if (!proposal.set.idle || proposal.set.gaits.empty()) {
        return fail(
            options.file,
            fmt::format("no clip has {}, so there is no set. Check the project's scale, or import one that does",
                        proposal.set.idle ? "two even steps straight ahead" : "half a second of standing"));
    }
    const Result<void> written = options.output.empty() ? Result<void>() : writeWithSet(options, *json, proposal.set);
    return written ? ExitStatus::Done : fail(written.error().file, written.error().message);
}

} // namespace

Run declareLocomotion(CLI::App& parser) {
    auto options = std::make_shared<LocomotionOptions>();
    parser.add_option("PROJECT", options->file, "A project, or a model by itself")->required();
    parser.add_option("--takes", options->takes, "Import this file, or all in this folder, first")
        ->type_name("PATH")
        ->allow_extra_args(false)
        ->check(CLI::ExistingPath);
    parser.add_option("--clips", options->clips, "Look only in these clips")->type_name("A,B")->delimiter(',');
    parser.add_option("--set", options->set, "Make it a named set, and not the project's first")->type_name("NAME");
    parser.add_option("-o,--output", options->output, "Write the project with the set in it")
        ->type_name("OUT.sinew")
        ->check([](const std::string& name) { return io::isProjectFile(name) ? "" : "the name must end in .sinew"; });
    parser.add_flag("--json", options->asJson, "Print the set and its coverage as JSON");
    return [options] { return runLocomotion(*options); };
}

} // namespace sinew::app
