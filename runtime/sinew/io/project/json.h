#pragma once

#include <sinew/core/result.h>

#include <nlohmann/json.hpp>

#include <filesystem>

namespace sinew::io {

/// Ordered, because the order of keys has meaning in a statechart.
using Json = nlohmann::ordered_json;

/// A syntax error comes with its line and column. `file` only names the text in that error.
Result<Json> parseJson(std::string_view text, const std::string& file);
/// The same for a file that people edit, with all that TidyText allows.
Result<Json> parseEditedJson(std::string bytes, const std::string& file);
Result<Json> readJsonFile(const std::filesystem::path& file);

/// The layout of the files that we save: indented, with short leaves on one line so that an edit makes a small diff.
std::string formatJson(const Json& json);

} // namespace sinew::io
