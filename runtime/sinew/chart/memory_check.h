#pragma once

#include <sinew/chart/memory.h>

namespace sinew::chart {

/// Whether a machine of this chart can run on from those bytes, whatever they are.
bool isSoundMemory(const Chart& chart, ConstMemory memory);

} // namespace sinew::chart
