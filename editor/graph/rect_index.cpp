#include <editor/graph/rect_index.h>

#include <editor/graph/graph_shape.h>

#include <limits>

namespace sinew::editor::graph {
namespace {

constexpr std::int64_t mostSquares = 32;

QRect squaresOf(const QRect& rect) {
    constexpr int shift = 8;
    return {QPoint(rect.left() >> shift, rect.top() >> shift), QPoint(rect.right() >> shift, rect.bottom() >> shift)};
}

std::int64_t countOf(const QRect& squares) {
    return std::int64_t{squares.width()} * squares.height();
}

} // namespace

void RectIndex::add(const QRect& rect) {
    const std::uint32_t index = rects_.size();
    rects_.push_back(rect);
    const QRect squares = squaresOf(rect);
    if (countOf(squares) > mostSquares) {
        large_.push_back(index);
        return;
    }
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        for (int x = squares.left(); x <= squares.right(); ++x) {
            squares_[keyOfPoint({x, y})].push_back(index);
        }
    }
}

const QRect* RectIndex::find(const QRect& area, const Filter& filter) const {
    const auto counts = [&](std::uint32_t index) { return overlap(rects_[index], area) && (!filter || filter(index)); };
    const auto findAmong = [&](const std::vector<std::uint32_t>& indices) {
        const auto found = std::ranges::find_if(indices, counts);
        return found == indices.end() ? nullptr : &rects_[*found];
    };
    const QRect squares = squaresOf(area);
    if (countOf(squares) * 8 > std::ssize(rects_)) {
        for (std::uint32_t index = 0; index < rects_.size(); ++index) {
            if (counts(index)) {
                return &rects_[index];
            }
        }
        return nullptr;
    }
    const QRect* found = findAmong(large_);
    for (int y = squares.top(); y <= squares.bottom() && found == nullptr; ++y) {
        for (int x = squares.left(); x <= squares.right() && found == nullptr; ++x) {
            const auto square = squares_.find(keyOfPoint({x, y}));
            found = square == squares_.end() ? nullptr : findAmong(square->second);
        }
    }
    return found;
}

QRect RectIndex::nearestFree(QRect wanted, int gap, QPoint least) const {
    wanted.moveTo(std::max(wanted.x(), least.x()), std::max(wanted.y(), least.y()));
    QRect best;
    int shortest = std::numeric_limits<int>::max();
    const auto slide = [&](QRect rect, bool toTheRight) {
        while (rect.x() >= least.x() && rect.y() >= least.y()) {
            const int distance = (rect.topLeft() - wanted.topLeft()).manhattanLength();
            if (distance >= shortest) {
                return;
            }
            const QRect* obstacle = find(rect.adjusted(-gap, -gap, gap, gap));
            if (obstacle == nullptr) {
                shortest = distance;
                best = rect;
            } else if (toTheRight) {
                rect.moveLeft(obstacle->right() + 1 + gap);
            } else {
                rect.moveRight(obstacle->left() - 1 - gap);
            }
        }
    };
    for (int rise = 0; rise < shortest; rise += cellSize) {
        for (const int sign : {1, -1}) {
            slide(wanted.translated(0, sign * rise), true);
            slide(wanted.translated(0, sign * rise), false);
        }
    }
    return best;
}

} // namespace sinew::editor::graph
