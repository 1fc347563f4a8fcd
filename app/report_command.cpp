#include <app/recordings.h>

#include <sinew/debug/report.h>

namespace sinew::app {

Run declareReport(CLI::App& parser) {
    auto options = std::make_shared<std::pair<std::string, std::string>>();
    parser.add_option("RECORDING", options->first, "A take")->required();
    parser.add_option("-o,--output", options->second, "The folder for run.sinewtake, run.mp4 and summary.txt")
        ->type_name("FOLDER")
        ->required();
    return [options] {
        const auto& [file, folder] = *options;
        const std::optional<trace::Take> take = loadTake(file);
        if (!take) {
            return ExitStatus::BadContent;
        }
        const Result<Diagnostics> warnings = debug::writeReport(*take->file, folder);
        return reportFor(file, warnings ? *warnings : Diagnostics{warnings.error()});
    };
}

} // namespace sinew::app
