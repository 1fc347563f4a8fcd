#include <app/command.h>

#include <sinew/character.h>
#include <sinew/character/definition_data.h>
#include <sinew/core/result.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/script/pose_json.h>
#include <sinew/load.h>

#include <fmt/format.h>

namespace sinew::app {
namespace {

struct CheckOptions {
    std::string file;
    bool json = false;
};

io::Json listBySeverity(const Diagnostics& diagnostics, Severity severity) {
    io::Json list = io::Json::array();
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == severity) {
            list.push_back({{"file", each.file}, {"place", each.place}, {"message", each.message}});
        }
    }
    return list;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

ExitStatus runCheck(const CheckOptions& options) {
    auto [definition, diagnostics] = loadDefinition(options.file);
    if (definition) {
        // Some faults, such as an endless loop, show only once the machine starts.
        std::ranges::copy(Character(definition).faults(), std::back_inserter(diagnostics));
        warnOfSpace(definition->data(), diagnostics);
        attributeTo(options.file, diagnostics);
    }
    report(diagnostics);
    const io::Json errors = listBySeverity(diagnostics, Severity::Error);
    const io::Json warnings = listBySeverity(diagnostics, Severity::Warning);
    if (options.json) {
        std::cout << io::toLine({{"errors", errors}, {"warnings", warnings}});
    } else {
        std::cout << fmt::format("{}: {}, {}\n", options.file, counted(errors.size(), "error"),
                                 counted(warnings.size(), "warning"));
    }
    return errors.empty() ? ExitStatus::Done : ExitStatus::BadContent;
}

} // namespace

Run declareCheck(CLI::App& parser) {
    auto options = std::make_shared<CheckOptions>();
    parser.add_option("PROJECT", options->file, "A project, or a model by itself")->required();
    parser.add_flag("--json", options->json, "Print JSON");
    return [options] { return runCheck(*options); };
}

} // namespace sinew::app
