#include <sinew/core/slab_resource.h>

#include <sinew/memory.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sinew {
namespace {

/// A larger block could leave over an eighth of a slab unused.
constexpr std::size_t largestSlabBlock = SlabResource::slabBytes / 8;

std::size_t strideOf(std::size_t bytes, std::size_t alignment) {
    return (std::max(bytes, sizeof(void*)) + alignment - 1) / alignment * alignment;
}

void askForHugePage([[maybe_unused]] void* slab) {
#ifdef __linux__
    madvise(slab, SlabResource::slabBytes, MADV_HUGEPAGE);
#endif
}

} // namespace

void* SlabResource::do_allocate(std::size_t bytes, std::size_t alignment) {
    const std::size_t stride = strideOf(bytes, alignment);
    const std::scoped_lock lock(mutex_);
    Pool& pool = pools_[stride];
    if (pool.withRoom.empty() && (stride > largestSlabBlock || pool.inUse < slabBytes / stride)) {
        void* loose = upstream_->allocate(bytes, alignment);
        ++pool.inUse;
        return loose;
    }
    if (pool.withRoom.empty()) {
        auto* fresh = static_cast<std::byte*>(upstream_->allocate(slabBytes, slabBytes));
        askForHugePage(fresh);
        pool.withRoom.insert(fresh);
    }
    std::byte* start = *pool.withRoom.begin();
    Slab& slab = pool.slabs[start];
    void* block = slab.freed;
    if (block != nullptr) {
        std::memcpy(static_cast<void*>(&slab.freed), block, sizeof(void*));
    } else {
        block = start + stride * slab.everUsed++;
    }
    ++pool.inUse;
    if (++slab.inUse == slabBytes / stride) {
        pool.withRoom.erase(start);
    }
    return block;
}

void SlabResource::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    const std::size_t stride = strideOf(bytes, alignment);
    const std::scoped_lock lock(mutex_);
    Pool& pool = pools_[stride];
    std::byte* start = static_cast<std::byte*>(block) - reinterpret_cast<std::uintptr_t>(block) % slabBytes;
    if (const auto found = pool.slabs.find(start); found == pool.slabs.end()) {
        upstream_->deallocate(block, bytes, alignment);
    } else {
        std::memcpy(block, static_cast<const void*>(&found->second.freed), sizeof(void*));
        found->second.freed = block;
        // One stays as a spare, or a character that comes and goes could clear a huge page each time.
        pool.withRoom.insert(start);
        if (--found->second.inUse == 0 && pool.withRoom.size() > 1) {
            release(pool, start);
        }
    }
    if (--pool.inUse == 0) {
        while (!pool.slabs.empty()) {
            release(pool, pool.slabs.begin()->first);
        }
        pools_.erase(stride);
    }
}

void SlabResource::release(Pool& pool, std::byte* start) {
    pool.slabs.erase(start);
    pool.withRoom.erase(start);
    upstream_->deallocate(start, slabBytes, slabBytes);
}

std::pmr::memory_resource* characterAllocator() {
    // Never destroyed, since a game's static characters can outlive it.
    static auto* const slabs = new SlabResource(std::pmr::new_delete_resource());
    std::pmr::memory_resource* chosen = allocator();
    return chosen == std::pmr::new_delete_resource() ? slabs : chosen;
}

} // namespace sinew
