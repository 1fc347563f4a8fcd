#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sinew::io {

/// JSON as people write it, made strict. Each character keeps its line and column, so that errors point at the
/// original.
struct TidyText {
    /// Takes a byte order mark, UTF-16, comments, trailing commas, and single backslashes in a project's paths.
    explicit TidyText(std::string bytes);

    struct Mistake {
        std::size_t offset;
        std::string cause;
    };

    std::string text;
    bool hadComments = false;
    std::vector<std::size_t> keys;  ///< Where each one starts, in order.
    std::optional<Mistake> mistake; ///< The first of those that a JSON parser would explain badly.
};

/// "line 3, column 14". Bytes count from 1.
std::string lineAndColumn(std::string_view text, std::size_t byte);

} // namespace sinew::io
