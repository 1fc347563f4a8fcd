#include <app/command.h>
#include <app/long_job.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/export/export_glb.h>
#include <sinew/io/files.h>
#include <sinew/io/project/project_sources.h>

namespace sinew::app {
namespace {

struct ExportRequest {
    std::string file;
    std::string output;
    std::optional<std::string> script;
    bool each = false;
    io::ExportOptions options;
};

Result<Diagnostics> writeExport(ExportRequest& request, const DefinitionPtr& definition) {
    LongJob job;
    request.options.monitor = job.monitor();
    return (request.each ? io::exportEachClip : io::exportGlb)(definition, request.output, request.options);
}

ExitStatus runExport(ExportRequest& request) {
    // The extension keeps a slip from replacing a file of another kind.
    if ((io::extensionOf(request.output) == ".glb") == request.each) {
        fail(request.output, request.each ? "with --each, -o names a folder" : "the name must end in .glb");
        return ExitStatus::WrongUsage;
    }
    const DefinitionPtr definition = loadAndReport(request.file).definition;
    if (!definition) {
        return ExitStatus::BadContent;
    }
    request.options.sources = io::sourceFiles(definition->data().project, request.file);
    if (request.script) {
        request.options.sources.emplace_back(*request.script);
        request.options.script = loadScript(*request.script, *definition);
        if (!request.options.script) {
            return ExitStatus::BadContent;
        }
    }
    const Result<Diagnostics> written = writeExport(request, definition);
    return reportFor(request.file, written ? *written : Diagnostics{written.error()});
}

} // namespace

Run declareExport(CLI::App& parser) {
    auto request = std::make_shared<ExportRequest>();
    parser.add_option("FILE", request->file, "A model, motion file or project")->required();
    parser.add_option("-o,--output", request->output, "The file to write, or with --each the folder")
        ->type_name("OUT.glb")
        ->required();
    parser.add_option("--script", request->script, "Bake this script's run as the clip `take`")->type_name("S.json");
    parser.add_option("--clip", request->options.clips, "Only this clip; repeat it for more")
        ->type_name("NAME")
        ->allow_extra_args(false);
    parser.add_flag_callback("--no-mesh", [request] { request->options.hasMeshes = false; }, "Leave out the meshes");
    parser.add_flag("--each", request->each, "Write a file for each clip, without the meshes");
    return [request] { return runExport(*request); };
}

} // namespace sinew::app
