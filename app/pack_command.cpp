#include <app/command.h>

#include <sinew/io/pack_file.h>

namespace sinew::app {
namespace {

struct PackOptions {
    std::string file;
    std::string output;
};

ExitStatus runPack(const PackOptions& options) {
    const DefinitionPtr definition = loadAndReport(options.file).definition;
    if (!definition) {
        return ExitStatus::BadContent;
    }
    const Result<void> written = io::projectJsonOf(options.file).and_then([&](const io::Json& project) {
        return io::writePack(*definition, project, options.output);
    });
    return written ? ExitStatus::Done : fail(written.error().file, written.error().message);
}

} // namespace

Run declarePack(CLI::App& parser) {
    auto options = std::make_shared<PackOptions>();
    parser.add_option("PROJECT", options->file, "A project, or a model by itself")->required();
    // The extension is how commands know a pack, and it keeps a slip from replacing the project or the model.
    parser.add_option("-o,--output", options->output, "The pack to write")
        ->type_name("OUT.sinewpack")
        ->required()
        ->check([](const std::string& name) {
            return io::isPackFile(name) && !io::isTakeFile(name) ? "" : "the name must end in .sinewpack";
        });
    return [options] { return runPack(*options); };
}

} // namespace sinew::app
