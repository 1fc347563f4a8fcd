#pragma once

#include <sinew/diagnostic.h>

#include <tl/expected.hpp>

#include <utility>

namespace sinew {

/// A value, or the one error that prevented it.
template <class T>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> failure(std::string file, std::string message, std::string place = {}) {
    return tl::unexpected(Diagnostic{Severity::Error, std::move(file), std::move(place), std::move(message)});
}

inline void addError(Diagnostics& diagnostics, std::string place, std::string message) {
    diagnostics.push_back({Severity::Error, {}, std::move(place), std::move(message)});
}

inline void addWarning(Diagnostics& diagnostics, std::string place, std::string message) {
    diagnostics.push_back({Severity::Warning, {}, std::move(place), std::move(message)});
}

/// Gives the file's name to the diagnostics that have none yet.
void attributeTo(const std::string& file, Diagnostics& diagnostics);

} // namespace sinew
