#include <app/recordings.h>

#include <sinew/io/files.h>
#include <sinew/io/pack_file.h>

namespace sinew::app {

std::optional<trace::Take> loadTake(const std::string& file) {
    Result<trace::Take> take = trace::readTake(file);
    if (!take) {
        report({&take.error(), 1});
        return std::nullopt;
    }
    return std::move(*take);
}

trace::HistoryPtr replayAndReport(const trace::Take& take, const std::string& file, const std::string& project) {
    const DefinitionPtr definition = project.empty() ? take.definition : loadAndReport(project).definition;
    if (!definition) {
        return nullptr;
    }
    const trace::Replay played = trace::replay(take);
    reportFor(file, played.warnings);
    return project.empty() ? played.history : trace::simulateAgain(played.history, definition);
}

std::string packedTextOfFile(const std::string& file) {
    return io::packedTextOf(io::projectJsonOf(file).value_or(io::Json()));
}

ExitStatus statusOf(const Result<void>& result) {
    return result ? ExitStatus::Done : fail(result.error().file, result.error().message);
}

ExitStatus concludeTests(const std::string& suite, std::span<const debug::TestCase> cases, const std::string& file) {
    const ExitStatus written =
        file.empty() ? ExitStatus::Done : statusOf(io::writeFileAtomically(file, debug::toJUnit(suite, cases)));
    return std::ranges::all_of(cases, [](const debug::TestCase& each) { return each.failures.empty(); })
               ? written
               : ExitStatus::BadContent;
}

void declareTolerance(CLI::App& parser, double& metres) {
    parser.add_option("--tolerance", metres, "How far a joint may be from where it was, in metres (0.001)")
        ->type_name("M")
        ->check(finiteNumber())
        ->check(CLI::NonNegativeNumber);
}

} // namespace sinew::app
