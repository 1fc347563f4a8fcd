#pragma once

#include <sinew/definition.h>
#include <sinew/gpu.h>
#include <sinew/gpu/headless_context.h>
#include <sinew/trace/script.h>

#include <CLI/CLI.hpp>

#include <functional>
#include <optional>

namespace sinew::app {

enum class ExitStatus { Done = 0, BadContent = 1, WrongUsage = 2 };

/// Declares a command's arguments on `parser`, and returns what runs it once they are parsed.
using Run = std::function<ExitStatus()>;
using DeclareCommand = Run (*)(CLI::App& parser);

Run declareInfo(CLI::App& parser);
Run declarePose(CLI::App& parser);
Run declareCheck(CLI::App& parser);
Run declareSimulate(CLI::App& parser);
Run declareReplay(CLI::App& parser);
Run declareDiagnose(CLI::App& parser);
Run declareWhy(CLI::App& parser);
Run declareTest(CLI::App& parser);
Run declareReport(CLI::App& parser);
Run declareRender(CLI::App& parser);
Run declareExport(CLI::App& parser);
Run declarePack(CLI::App& parser);
Run declareLocomotion(CLI::App& parser);
Run declareBench(CLI::App& parser);

/// To standard error.
void report(std::span<const Diagnostic> diagnostics);
/// The same, with `file` for those that name none. BadContent if one is an error.
ExitStatus reportFor(const std::string& file, Diagnostics diagnostics);
/// Reports an error, and returns BadContent.
ExitStatus fail(const std::string& file, const std::string& message);

/// Adds a warning if the model's size or axes look wrong.
void warnOfSpace(const DefinitionData& data, Diagnostics& diagnostics);

/// Reports the file's errors and warnings. The definition is null if there was an error.
DefinitionResult loadAndReport(const std::string& file);
/// Nothing, after reporting it, if the script has an error.
std::optional<trace::Script> loadScript(const std::string& file, const Definition& definition);

/// `--clip NAME | --clip-index N`.
struct ClipChoice {
    void declare(CLI::App& parser);
    /// A false handle if no clip was asked for. Nothing, after reporting it, if the file has no such clip.
    std::optional<ClipHandle> resolve(const Definition& definition, const std::string& file) const;

    std::optional<std::string> name;
    std::optional<std::size_t> index;
};

/// `--backend cpu|gpu`.
struct BackendChoice {
    void declare(CLI::App& parser);
    /// Makes a context current for the GPU. False, after reporting it, if it cannot pose. There is no falling back.
    bool start();

    std::string name = "cpu";
    std::shared_ptr<gpu::HeadlessContext> context; ///< Null for the CPU.
    gpu::Device device;
};

/// Refuses "nan" and "inf", which parse as numbers.
CLI::Validator finiteNumber();

} // namespace sinew::app
