#include <tests/support/allocations.h>

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocationsOnThread = 0;

void* countAllocation(void* memory) {
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    ++allocationsOnThread;
    return memory;
}

} // namespace

std::size_t sinew::test::allocationCount() {
    return allocationsOnThread;
}

// The array and no-throw forms call these.

void* operator new(std::size_t size) {
    return countAllocation(std::malloc(size == 0 ? 1 : size));
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    return countAllocation(std::aligned_alloc(step, (size / step + 1) * step));
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
