#pragma once

#include <sinew/trace/replay.h>

namespace sinew::debug {

/// `NAME.tests`, beside `NAME.sinew`.
std::filesystem::path testFolderOf(const std::filesystem::path& project);
/// In order of name. A folder that is not there has none.
std::vector<std::filesystem::path> takesIn(const std::filesystem::path& folder);
/// A name that any file system takes, and that no file or folder there has yet.
std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view name,
                                 std::string_view extension);

/// It fails for a take that cannot be read, or that was cut short.
Result<trace::Check> runTest(const std::filesystem::path& take, const DefinitionPtr& today,
                             double tolerance = trace::usualTolerance);
/// Makes today's result the expected one. Its inputs and notes stay.
Result<void> acceptResult(const std::filesystem::path& take, const DefinitionPtr& today,
                          const std::string& projectText);

} // namespace sinew::debug
