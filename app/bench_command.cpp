#include <app/command.h>
#include <app/workload/standard_workload.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/script/pose_json.h>

#include <fmt/format.h>

#include <chrono>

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

/// Rounds run for a fixed time, so a large crowd takes no longer than a small one.
double medianNanoseconds(const std::function<void()>& round) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t warmUpRounds = 3;
    constexpr std::size_t leastRounds = 9;
    constexpr std::chrono::milliseconds leastTime(500);
    for (std::size_t count = 0; count < warmUpRounds; ++count) {
        round();
    }
    std::vector<double> times;
    for (const Clock::time_point end = Clock::now() + leastTime; times.size() < leastRounds || Clock::now() < end;) {
        const Clock::time_point start = Clock::now();
        round();
        times.push_back(std::chrono::duration<double, std::nano>(Clock::now() - start).count());
    }
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return *middle;
}

DefinitionPtr compileCrowd(const BenchOptions& options) {
    const DefinitionPtr loaded = options.backend.isAvailable() ? loadAndReport(options.file).definition : nullptr;
    const auto exists = [&](const std::string& name) {
        return ClipChoice{name, std::nullopt}.resolve(*loaded, options.file).has_value();
    };
    if (!loaded || !std::ranges::all_of(options.clips, exists)) {
        return nullptr;
    }
    const DefinitionResult crowd = StandardWorkload::compile(loaded->data().model, options.clips[0], options.clips[1]);
    report(crowd.diagnostics);
    return crowd.definition;
}

ExitStatus runBench(const BenchOptions& options) {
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
    const auto count = static_cast<double>(options.characters);
    const double play = medianNanoseconds([&] { workload.play(); }) / count;
    const double seek = medianNanoseconds([&] { workload.seek(); }) / count;
    if (options.json) {
        std::cout << io::toLine({{"playNs", play}, {"seekNs", seek}, {"clipBytes", clipBytes}});
    } else {
        std::cout << fmt::format("Characters: {}   Joints: {}   Threads: {}\nPlay   {:.0f} ns a character\n"
                                 "Seek   {:.0f} ns a character\nClips  {} bytes for all {}\n",
                                 options.characters, definition->jointCount(), options.threads, play, seek, clipBytes,
                                 definition->clipCount());
    }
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
