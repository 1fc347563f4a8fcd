#pragma once

#include <sinew/chart/chart.h>
#include <sinew/core/result.h>

namespace sinew::chart {

/// The keys between its dots. A backslash makes the next character part of a key.
std::vector<std::string> splitPath(std::string_view path);

/// Each of these finds a state as XState does. A failure's message gives the cause and the nearest name.

/// "#id", or keys from `base` down; either can go on with ".key". A backslash makes a dot part of a key.
Result<std::uint32_t> resolvePath(const Chart& chart, std::uint32_t base, std::string_view path);
/// "sibling", ".child" or "#id".
Result<std::uint32_t> resolveTarget(const Chart& chart, std::uint32_t source, std::string_view target);

} // namespace sinew::chart
