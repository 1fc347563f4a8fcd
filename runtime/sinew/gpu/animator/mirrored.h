#pragma once

#include <sinew/gpu/storage.h>

#include <algorithm>
#include <map>
#include <vector>

namespace sinew::gpu {

/// An array on the CPU, of which the part that was edited is uploaded.
template <class Element>
class Mirrored {
public:
    std::size_t size() const { return elements_.size(); }
    std::size_t bytes() const { return size() * sizeof(Element); }
    unsigned name() const { return storage_.name(); }
    const Element& operator[](std::size_t index) const { return elements_[index]; }
    /// For a change that the GPU makes to its own copy as well.
    std::span<Element> inStep() { return elements_; }

    /// It grows to hold them.
    std::span<Element> edit(std::size_t first, std::size_t count) {
        elements_.resize(std::max(size(), first + count));
        first_ = std::min(first_, first);
        end_ = std::max(end_, first + count);
        return std::span(elements_).subspan(first, count);
    }
    Element& edit(std::size_t index) { return edit(index, 1).front(); }

    void upload() {
        if (storage_.reserve(bytes())) {
            edit(0, size());
        }
        if (first_ < end_) {
            storage_.write(first_ * sizeof(Element),
                           std::as_bytes(std::span(elements_).subspan(first_, end_ - first_)));
        }
        first_ = SIZE_MAX;
        end_ = 0;
    }

private:
    std::vector<Element> elements_;
    Storage storage_;
    std::size_t first_ = SIZE_MAX;
    std::size_t end_ = 0;
};

/// Hands out runs of an array, taking the first gap that fits.
class Ranges {
public:
    std::uint32_t take(std::size_t count) {
        const auto gap = std::ranges::find_if(gaps_, [&](const auto& each) { return each.second >= count; });
        if (gap == gaps_.end()) {
            return static_cast<std::uint32_t>(std::exchange(end_, end_ + count));
        }
        const auto [first, length] = *gap;
        gaps_.erase(gap);
        if (length > count) {
            gaps_.emplace(first + count, length - count);
        }
        return static_cast<std::uint32_t>(first);
    }

    void release(std::size_t first, std::size_t count) {
        if (const auto next = gaps_.find(first + count); next != gaps_.end()) {
            count += gaps_.extract(next).mapped();
        }
        const auto after = gaps_.lower_bound(first);
        if (const auto before = after == gaps_.begin() ? gaps_.end() : std::prev(after);
            before != gaps_.end() && before->first + before->second == first) {
            first = before->first;
            count += gaps_.extract(before).mapped();
        }
        if (first + count == end_) {
            end_ = first;
        } else {
            gaps_.emplace(first, count);
        }
    }

    std::size_t end() const { return end_; }

private:
    std::map<std::size_t, std::size_t> gaps_; ///< Their lengths, by their starts.
    std::size_t end_ = 0;
};

} // namespace sinew::gpu
