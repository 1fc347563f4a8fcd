#include <tests/support/allocations.h>

#include <cstdlib>
#include <new>

#ifdef __clang__
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SINEW_SANITIZER_ALLOCATES
#endif
#endif

namespace {

thread_local std::size_t allocationsOnThread = 0;

} // namespace

std::size_t sinew::test::allocationCount() {
    return allocationsOnThread;
}

#ifdef SINEW_SANITIZER_ALLOCATES

// The sanitizer keeps its own operators, which check each other, and calls this from them.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
    ++allocationsOnThread;
}

#else

namespace {

void* countAllocation(void* memory) {
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    ++allocationsOnThread;
    return memory;
}

} // namespace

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

#endif
