#pragma once

#include <tests/author/derived_rigs.h>

namespace sinew::test {

/// Skeletons with the names and branching that well-known tools give them, by the tool's name.
const std::map<std::string, DescribedRig>& rigConventions();

} // namespace sinew::test
