#include <app/recordings.h>

#include <sinew/debug/take_tests.h>
#include <sinew/io/script/pose_json.h>

#include <fmt/format.h>

namespace sinew::app {
namespace {

struct TestOptions {
    std::string file;
    std::vector<std::string> takes;
    double tolerance = trace::usualTolerance;
    bool accepts = false;
    bool json = false;
    std::string junit;
};

/// Adds it to both lists.
void runOneTest(const std::filesystem::path& take, const DefinitionPtr& today, const TestOptions& options,
                std::vector<debug::TestCase>& cases, io::Json& list) {
    const Result<trace::Check> check = debug::runTest(take, today, options.tolerance);
    std::string fault = !check ? check.error().message : check->difference ? describe(*check->difference) : "";
    const char* result = fault.empty() ? "passed" : "failed";
    if (!fault.empty() && options.accepts) {
        const Result<void> accepted = debug::acceptResult(take, today, packedTextOfFile(options.file));
        result = accepted ? "accepted" : result;
        fault = accepted ? "" : accepted.error().message;
    }
    cases.push_back({take.stem().string(), std::vector(fault.empty() ? 0 : 1, fault)});
    list.push_back({{"name", cases.back().name},
                    {"file", take.string()},
                    {"result", result},
                    {"difference", check && check->difference ? debug::toJson(*check->difference) : io::Json()},
                    {"error", check ? io::Json() : io::Json(check.error().message)}});
    std::cout << (options.json
                      ? ""
                      : fmt::format("{:8} {}{}{}\n", result, cases.back().name, fault.empty() ? "" : ": ", fault));
}

ExitStatus runTests(const TestOptions& options) {
    const DefinitionPtr today = loadAndReport(options.file).definition;
    if (!today) {
        return ExitStatus::BadContent;
    }
    const std::filesystem::path folder = debug::testFolderOf(options.file);
    const std::vector<std::filesystem::path> takes =
        options.takes.empty() ? debug::takesIn(folder)
                              : std::vector<std::filesystem::path>(options.takes.begin(), options.takes.end());
    if (takes.empty()) {
        return fail(folder.string(), "there is no take here to test with. Save one from the editor's Debug panel, or "
                                     "with `sinew simulate --record`");
    }
    std::vector<debug::TestCase> cases;
    io::Json list = io::Json::array();
    for (const std::filesystem::path& take : takes) {
        runOneTest(take, today, options, cases, list);
    }
    std::cout << (options.json ? io::toLine({{"tests", list}}) : "");
    return concludeTests(folder.stem().string(), cases, options.junit);
}

} // namespace

Run declareTest(CLI::App& parser) {
    auto options = std::make_shared<TestOptions>();
    parser.add_option("PROJECT", options->file, "A project")->required();
    parser.add_option("TAKE", options->takes, "By default, all in NAME.tests beside the project");
    declareTolerance(parser, options->tolerance);
    parser.add_flag("--accept", options->accepts, "Make today's result the expected one, in each take that differs");
    parser.add_flag("--json", options->json, "Print JSON");
    parser.add_option("--junit", options->junit, "Write JUnit XML")->type_name("OUT.xml");
    return [options] { return runTests(*options); };
}

} // namespace sinew::app
