#pragma once

#include <sinew/io/fbx/take.h>

#include <set>

namespace sinew::io::fbx {

/// Warns of each constraint that would move a node which the take has no keys for. `moving` has the nodes with changing
/// curves of their own.
void warnOfUnbakedConstraints(const Document& document, const Take& take, const std::set<const Object*>& moving,
                              Diagnostics& warnings);

} // namespace sinew::io::fbx
