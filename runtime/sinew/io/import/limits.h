#pragma once

#include <cstddef>

/// Far above real use. A file past one of these is refused before the memory is asked for.
namespace sinew::io::limits {

constexpr std::size_t fileBytes = std::size_t{2} << 30U;
constexpr std::size_t decodedBytes = std::size_t{2} << 30U; ///< Of all vertices and keys together.
constexpr std::size_t nesting = 256;                        ///< Of JSON values and FBX records.
constexpr std::size_t jointDepth = 1000;                    ///< For the formats that Assimp reads by recursion.
constexpr int imageSide = 16'384;
constexpr double clipSeconds = 24 * 60 * 60;

} // namespace sinew::io::limits
