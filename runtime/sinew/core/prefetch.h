#pragma once

#include <hwy/cache_control.h>

#include <cstddef>

namespace sinew {

constexpr std::size_t cacheLine = 64;

/// Into the second-level cache only: the first has too few buffers for all that a crowd has on its way from memory.
[[gnu::always_inline]] inline void prefetch(const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 0, 2);
#else
    hwy::Prefetch(static_cast<const std::byte*>(address));
#endif
}

[[gnu::always_inline]] inline void prefetch(const void* start, std::size_t bytes) {
    for (std::size_t offset = 0; offset < bytes; offset += cacheLine) {
        prefetch(static_cast<const std::byte*>(start) + offset);
    }
}

} // namespace sinew
