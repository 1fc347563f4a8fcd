#pragma once

#include <sinew/chart/program.h>

#include <algorithm>
#include <array>
#include <bit>

namespace sinew::chart {

/// A set of states as a bit each, in words that belong to someone else.
template <class Word>
struct StateBits {
    Word* words;

    bool contains(std::uint32_t state) const { return ((words[state / 64] >> (state % 64)) & 1U) != 0; }
    void insert(std::uint32_t state) const { words[state / 64] |= std::uint64_t{1} << (state % 64); }
    void erase(std::uint32_t state) const { words[state / 64] &= ~(std::uint64_t{1} << (state % 64)); }

    /// The first member from `from` on, or `end` if there is none before that.
    std::uint32_t first(std::uint32_t from, std::uint32_t end) const {
        for (; from < end; from = (from / 64 + 1) * 64) {
            if (const std::uint64_t rest = words[from / 64] >> (from % 64)) {
                return std::min<std::uint32_t>(from + std::countr_zero(rest), end);
            }
        }
        return end;
    }

    /// The last member before `end`, or `none`.
    std::uint32_t last(std::uint32_t end) const {
        for (; end > 0; end = (end - 1) / 64 * 64) {
            if (const std::uint64_t rest = words[(end - 1) / 64] << (63 - (end - 1) % 64)) {
                return end - 1 - std::countl_zero(rest);
            }
        }
        return none;
    }

    bool hasAny(std::uint32_t from, std::uint32_t end) const { return first(from, end) != end; }

    /// In document order.
    template <class Visit>
    void forEach(std::uint32_t from, std::uint32_t end, Visit visit) const {
        for (std::uint32_t state = first(from, end); state != end; state = first(state + 1, end)) {
            visit(state);
        }
    }
};

/// An empty set on the stack. It clears only the words that the chart needs.
class StateSet : public StateBits<std::uint64_t> {
public:
    explicit StateSet(const Layout& layout) : StateBits{nullptr} {
        words = storage_.data();
        storage_[0] = 0;
        std::fill_n(words + 1, layout.setWords - 1, 0);
    }
    StateSet(const StateSet&) = delete;
    StateSet& operator=(const StateSet&) = delete;

private:
    std::array<std::uint64_t, project::maxStates / 64> storage_;
};

} // namespace sinew::chart
