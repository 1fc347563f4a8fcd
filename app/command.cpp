#include <app/command.h>

#include <sinew/author/space_advice.h>
#include <sinew/character/definition_data.h>
#include <sinew/core/suggestion.h>
#include <sinew/io/project/fault_lines.h>
#include <sinew/io/script/script_file.h>
#include <sinew/load.h>

#include <fmt/format.h>

#include <cmath>

namespace sinew::app {

void report(std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::cerr << describe(diagnostic) << '\n';
    }
}

ExitStatus reportFor(const std::string& file, Diagnostics diagnostics) {
    attributeTo(file, diagnostics);
    report(diagnostics);
    return hasErrors(diagnostics) ? ExitStatus::BadContent : ExitStatus::Done;
}

ExitStatus fail(const std::string& file, const std::string& message) {
    report(Diagnostics{{Severity::Error, file, {}, message}});
    return ExitStatus::BadContent;
}

void warnOfSpace(const DefinitionData& data, Diagnostics& diagnostics) {
    for (const author::SpaceAdvice& advice : author::adviseOnSpace(*data.model, data.project.space)) {
        diagnostics.push_back(author::asWarning(advice, data.project, rig::absent));
    }
}

DefinitionResult loadAndReport(const std::string& file) {
    DefinitionResult loaded = loadDefinition(file);
    report(loaded.diagnostics);
    return loaded;
}

std::optional<trace::Script> loadScript(const std::string& file, const Definition& definition) {
    const Result<io::Json> json = io::readJsonFile(file);
    if (!json) {
        report(std::span(&json.error(), 1));
        return std::nullopt;
    }
    Diagnostics diagnostics;
    trace::Script script = io::parseScript(*json, definition, diagnostics);
    attributeTo(file, diagnostics);
    io::addFaultLines(file, diagnostics);
    report(diagnostics);
    return hasErrors(diagnostics) ? std::nullopt : std::optional(std::move(script));
}

void ClipChoice::declare(CLI::App& parser) {
    CLI::Option* byName = parser.add_option("--clip", name, "The clip's name")->type_name("NAME");
    parser.add_option("--clip-index", index, "The clip's place in the file, from 0")
        ->type_name("N")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
        ->excludes(byName);
}

std::optional<ClipHandle> ClipChoice::resolve(const Definition& definition, const std::string& file) const {
    if (index && *index >= definition.clipCount()) {
        fail(file,
             fmt::format("there is no clip {}: the file has {}, numbered from 0", *index, definition.clipCount()));
        return std::nullopt;
    }
    if (name && !definition.findClip(*name)) {
        const std::string nearest = suggestion(*name, definition.data().model->clipNames());
        fail(file,
             fmt::format(R"(there is no clip "{}"{})", *name, nearest.empty() ? "; `sinew info` lists them" : nearest));
        return std::nullopt;
    }
    return index ? ClipHandle{static_cast<std::uint32_t>(*index)} : definition.findClip(name.value_or(""));
}

void BackendChoice::declare(CLI::App& parser) {
    parser.add_option("--backend", name, "Where poses are computed")->check(CLI::IsMember({"cpu", "gpu"}));
}

bool BackendChoice::start() {
    if (name == "cpu") {
        return true;
    }
    context = gpu::HeadlessContext::create();
    device = context ? gpu::currentDevice()
                     : gpu::Device{.problem = fmt::format("there is no OpenGL; {}", gpu::HeadlessContext::advice)};
    if (!device.computes()) {
        fail("", device.problem + ". Use --backend cpu");
    }
    return device.computes();
}

CLI::Validator finiteNumber() {
    const auto check = [](const std::string& text) {
        double number = 0.0;
        return CLI::detail::lexical_cast(text, number) && std::isfinite(number) ? "" : text + " is not a finite number";
    };
    return {check, ""};
}

} // namespace sinew::app
