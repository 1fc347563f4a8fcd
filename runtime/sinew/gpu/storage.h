#pragma once

#include <sinew/gpu/object.h>

#include <initializer_list>

namespace sinew::gpu {

/// A buffer that only grows, so that a steady frame allocates nothing.
class Storage {
public:
    unsigned name() const { return buffer_.name(); }
    /// True if it had to grow, which loses what it held.
    bool reserve(std::size_t bytes);
    /// Within what has been reserved.
    void write(std::size_t offset, std::span<const std::byte> bytes) const;

    template <class List>
    void assign(const List& list) {
        reserve(std::span(list).size_bytes());
        write(0, std::as_bytes(std::span(list)));
    }

private:
    Buffer buffer_;
    std::size_t capacity_ = 0;
};

/// Runs the program in use over these buffers, bound in order from 0, and lets any later command see what it wrote.
void dispatch(std::initializer_list<unsigned> buffers, std::size_t groups, std::size_t rows = 1);

/// For shaders with this many threads a group, one for each item.
constexpr std::size_t groupsForItems(std::size_t items) {
    return (items + 63) / 64;
}

/// Along one axis of a dispatch, on any device.
constexpr std::size_t mostGroups = 65535;

} // namespace sinew::gpu
