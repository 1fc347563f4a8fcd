#include <sinew/memory.h>

#include <atomic>

namespace sinew {
namespace {

std::atomic<std::pmr::memory_resource*> chosenAllocator = nullptr;

} // namespace

void setAllocator(std::pmr::memory_resource* resource) {
    chosenAllocator = resource;
}

std::pmr::memory_resource* allocator() {
    std::pmr::memory_resource* chosen = chosenAllocator;
    return chosen != nullptr ? chosen : std::pmr::new_delete_resource();
}

} // namespace sinew
