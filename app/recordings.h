#pragma once

#include <app/command.h>

#include <sinew/debug/summary.h>
#include <sinew/trace/replay.h>

/// What the commands that work on takes share.
namespace sinew::app {

/// Nothing, after reporting it, if it cannot be read.
std::optional<trace::Take> loadTake(const std::string& file);
/// Reports its warnings. With a `project`, the inputs run over that. Null, after reporting it, if that has errors.
trace::HistoryPtr replayAndReport(const trace::Take& take, const std::string& file, const std::string& project);
/// What a take carries of the project in that file.
std::string packedTextOfFile(const std::string& file);

ExitStatus statusOf(const Result<void>& result);
/// Writes them to `file` unless that is empty. BadContent if one failed, or if the file could not be written.
ExitStatus concludeTests(const std::string& suite, std::span<const debug::TestCase> cases, const std::string& file);

void declareTolerance(CLI::App& parser, double& metres);

} // namespace sinew::app
