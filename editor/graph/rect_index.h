#pragma once

#include <QRect>

#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

namespace sinew::editor::graph {

/// As QRect::intersects, for rectangles that are not empty, but inline.
inline bool overlap(const QRect& a, const QRect& b) {
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
}

inline std::uint64_t keyOfPoint(QPoint point) {
    return std::uint64_t{static_cast<std::uint32_t>(point.x())} << 32 | static_cast<std::uint32_t>(point.y());
}

/// Rectangles, sorted into squares of the plane so that those in one place are quick to find.
class RectIndex {
public:
    using Filter = std::function<bool(std::uint32_t)>;

    /// They are numbered from 0 in the order in which they are added.
    void add(const QRect& rect);
    /// One that overlaps the area and passes the filter, if there is a filter. Null if there is none.
    const QRect* find(const QRect& area, const Filter& filter = {}) const;
    /// The rectangle moved the least way, in whole cells, to be `gap` clear of all and not left of or above `least`.
    QRect nearestFree(QRect wanted, int gap, QPoint least) const;

private:
    std::vector<QRect> rects_;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> squares_;
    std::vector<std::uint32_t> large_; ///< Those that would lie in too many squares.
};

} // namespace sinew::editor::graph
