#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sinew {

/// `; did you mean "Walk"?` for the candidate nearest to a misspelt name, or nothing if none is near.
std::string suggestion(std::string_view name, std::span<const std::string> candidates);

} // namespace sinew
