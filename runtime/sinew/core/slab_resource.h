#pragma once

#include <map>
#include <memory_resource>
#include <mutex>
#include <set>

namespace sinew {

/// Lays blocks of one size side by side in huge pages, once there are enough of them to fill one. With small pages, a
/// crowd waits for the translation of an address or two at every character. Any thread may call it.
class SlabResource final : public std::pmr::memory_resource {
public:
    static constexpr std::size_t slabBytes = 2 << 20;

    explicit SlabResource(std::pmr::memory_resource* upstream) : upstream_(upstream) {}

private:
    struct Slab {
        std::size_t inUse = 0;
        std::size_t everUsed = 0;
        void* freed = nullptr; ///< The first of a list that runs through the blocks.
    };
    /// The blocks of one size.
    struct Pool {
        std::size_t inUse = 0; ///< With those that are in no slab.
        std::map<std::byte*, Slab> slabs;
        std::set<std::byte*> withRoom;
    };

    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
    void release(Pool& pool, std::byte* start);

    std::pmr::memory_resource* upstream_;
    std::mutex mutex_;
    std::map<std::size_t, Pool> pools_;
};

/// The game's allocator if it has set one, else slabs.
std::pmr::memory_resource* characterAllocator();

} // namespace sinew
