#include <app/command.h>
#include <app/workload/timings.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/script/pose_json.h>

#include <fmt/format.h>

namespace sinew::app {
namespace {

struct BenchOptions {
    std::string file;
    std::vector<std::string> clips;
    std::size_t characters = 1000;
    std::size_t threads = 1;
    BackendChoice backend;
    bool json = false;
};

DefinitionPtr compileCrowd(BenchOptions& options) {
    const DefinitionPtr loaded = options.backend.start() ? loadAndReport(options.file).definition : nullptr;
    const auto exists = [&](const std::string& name) {
        return ClipChoice{name, std::nullopt}.resolve(*loaded, options.file).has_value();
    };
    if (!loaded || !std::ranges::all_of(options.clips, exists)) {
        return nullptr;
    }
    const DefinitionResult crowd =
        StandardWorkload::compile(loaded->data().model, options.clips[0], options.clips[1], loaded->data().project);
    report(crowd.diagnostics);
    return crowd.definition;
}

ExitStatus runBench(BenchOptions& options) {
    if (options.clips.size() != 2) {
        fail("", "--clips takes two names with a comma between them");
        return ExitStatus::WrongUsage;
    }
    const DefinitionPtr definition = compileCrowd(options);
    if (!definition) {
        return ExitStatus::BadContent;
    }
    std::size_t clipBytes = 0;
    for (std::size_t clip = 0; clip < definition->clipCount(); ++clip) {
        clipBytes += definition->data().clips->compileWhole(clip);
    }
    StandardWorkload workload(definition, options.characters, options.threads);
    const Result<Timings> timings =
        options.backend.context ? timeOnGpu(workload, options.backend.device) : timeOnCpu(workload);
    if (!timings) {
        fail(options.file, timings.error().message);
        return ExitStatus::BadContent;
    }
    const auto count = static_cast<double>(options.characters);
    io::Json figures{{"playNs", timings->play / count}, {"seekNs", timings->seek / count}, {"clipBytes", clipBytes}};
    std::string text = fmt::format("Characters: {}   Joints: {}   Threads: {}\nPlay   {:.0f} ns a character\n"
                                   "Seek   {:.0f} ns a character\nClips  {} bytes for all {}\n",
                                   options.characters, definition->jointCount(), options.threads, timings->play / count,
                                   timings->seek / count, clipBytes, definition->clipCount());
    if (const std::optional<Timings::Stages>& stages = timings->stages) {
        constexpr double milli = 1e-6;
        figures["renderer"] = options.backend.device.renderer;
        figures["frameMs"] = {{"machines", stages->machines * milli},
                              {"upload", stages->upload * milli},
                              {"pose", stages->pose * milli},
                              {"whole", timings->play * milli}};
        text +=
            fmt::format("Frame  {:.3f} ms: machines {:.3f}, upload {:.3f}, pose to skin matrices {:.3f}\nOn     {}\n",
                        timings->play * milli, stages->machines * milli, stages->upload * milli, stages->pose * milli,
                        options.backend.device.renderer);
    }
    std::cout << (options.json ? io::toLine(figures) : text);
    return ExitStatus::Done;
}

} // namespace

Run declareBench(CLI::App& parser) {
    constexpr int mostCharacters = 1'000'000;
    constexpr int mostThreads = 256;
    auto options = std::make_shared<BenchOptions>();
    parser.add_option("FILE", options->file, "A model or project")->required();
    parser.add_option("--clips", options->clips, "The two clips to blend, at 0.4 and 0.6")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->required();
    parser.add_option("--characters", options->characters, "How many (1000)")->check(CLI::Range(1, mostCharacters));
    parser.add_option("--threads", options->threads, "How many (1)")->check(CLI::Range(1, mostThreads));
    options->backend.declare(parser);
    parser.add_flag("--json", options->json, "Print JSON");
    return [options] { return runBench(*options); };
}

} // namespace sinew::app
