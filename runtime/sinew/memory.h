#pragma once

#include <memory_resource>

namespace sinew {

/// Where characters and compiled clips get their memory from now on. Null goes back to `operator new`, which all else
/// uses. Each block returns to the resource that gave it, so that must outlive it, and bear calls from every thread
/// that makes characters or compiles clips. With null, a crowd's characters lie side by side in blocks of 2 MiB.
void setAllocator(std::pmr::memory_resource* resource);

/// Never null.
std::pmr::memory_resource* allocator();

} // namespace sinew
