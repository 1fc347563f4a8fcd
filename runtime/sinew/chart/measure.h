#pragma once

#include <sinew/chart/program.h>

#include <limits>

namespace sinew::chart {

/// The functions through which an expression reads one of Chart::subjects, as in progress('upper').
constexpr std::array<std::string_view, 4> readingNames{"time", "progress", "remaining", "cycles"};

/// What the machine's owner has measured of a subject. It holds until the state's visit ends.
struct Measure {
    std::array<double, readingNames.size()> readings{0.0, 0.0, std::numeric_limits<double>::infinity(), 0.0};
    std::uint32_t state = none;
    std::uint32_t entryCount = 0;
};

} // namespace sinew::chart
