#include <app/recordings.h>

#include <sinew/io/script/pose_json.h>
#include <sinew/io/script/trace_json.h>

namespace sinew::app {
namespace {

struct ReplayOptions {
    std::string file;
    std::string project;
    bool joints = false;
    bool check = false;
    bool json = false;
    double tolerance = trace::usualTolerance;
};

ExitStatus checkTake(const trace::Take& take, const ReplayOptions& options) {
    const DefinitionPtr today = options.project.empty() ? take.definition : loadAndReport(options.project).definition;
    if (!today) {
        return ExitStatus::BadContent;
    }
    const trace::Check check = trace::check(take, today, options.tolerance);
    reportFor(options.file, check.warnings);
    if (options.json) {
        std::cout << io::toLine({{"difference", check.difference ? debug::toJson(*check.difference) : io::Json()}});
    } else if (check.difference) {
        std::cout << describe(*check.difference) << '\n';
    }
    return check.difference ? ExitStatus::BadContent : ExitStatus::Done;
}

ExitStatus runReplay(const ReplayOptions& options) {
    const std::optional<trace::Take> take = loadTake(options.file);
    if (take && options.check) {
        return checkTake(*take, options);
    }
    const trace::HistoryPtr history = take ? replayAndReport(*take, options.file, options.project) : nullptr;
    if (!history) {
        return ExitStatus::BadContent;
    }
    trace::Player player(history, 0);
    for (bool hasTick = true; hasTick && std::cout.good(); hasTick = player.step()) {
        const double time =
            take->info.rate > 0.0 ? static_cast<double>(player.tick()) / take->info.rate : player.time();
        std::cout << io::toLine(io::traceLine(player.character(), player.tick(), time, options.joints));
    }
    return reportFor(options.file, player.character().faults());
}

} // namespace

Run declareReplay(CLI::App& parser) {
    auto options = std::make_shared<ReplayOptions>();
    parser.add_option("RECORDING", options->file, "A take")->required();
    parser.add_option("--project", options->project, "Run its inputs over this project, and not its own")
        ->type_name("P");
    parser.add_flag("--joints", options->joints, "Add each joint's world position and rotation to each line");
    CLI::Option* check = parser.add_flag("--check", options->check,
                                         "Print only the first difference from the take, and fail if there is one");
    parser.add_flag("--json", options->json, "Print that difference as JSON")->needs(check);
    declareTolerance(parser, options->tolerance);
    return [options] { return runReplay(*options); };
}

} // namespace sinew::app
