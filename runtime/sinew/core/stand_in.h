#pragma once

#include <string_view>

namespace sinew {

/// What the bytes are, as a clause with advice, if they are a usual stand-in for a wanted file; else empty.
std::string_view describeStandIn(std::string_view bytes);

} // namespace sinew
