#pragma once

#include <QPolygonF>
#include <QRectF>

#include <cstdint>
#include <functional>
#include <vector>

namespace sinew::editor::graph {

/// Where a line must end: on a rectangle's border, arriving from outside or from inside.
struct Destination {
    QRectF rect;
    bool fromInside = false;
};

/// The cells that arrows run through, with what lies in each. It finds the cheapest way between two rectangles: short,
/// with few bends and crossings, and along no border and no other line.
class LaneGrid {
public:
    /// The scene's part from the origin to that corner.
    explicit LaneGrid(QSizeF size);

    /// No line passes here.
    void block(const QRectF& rect);
    /// Lines keep from running along this rectangle's border.
    void addBorder(const QRectF& rect);
    /// Notes which box these cells are in. A later call covers an earlier one.
    void setOwner(const QRectF& rect, std::uint32_t box);

    /// A line from the border of `start`, which is then an obstacle to later ones. It avoids the boxes that
    /// `isForeign`. Empty if there is no way, or it takes too long to find.
    QPolygonF connect(const QRectF& start, const Destination& destination,
                      const std::function<bool(std::uint32_t)>& isForeign);

private:
    enum Flag : std::uint8_t { Blocked = 1, BorderAcross = 2, BorderDown = 4, LineAcross = 8, LineDown = 16 };

    struct Cell {
        std::uint16_t owner = 0;
        std::uint8_t flags = 0;
    };

    class Search;

    template <class Visit>
    void forEachCell(const QRect& cells, Visit visit);
    Cell& at(QPoint cell) { return cells_[static_cast<std::size_t>(cell.y()) * bounds_.width() + cell.x()]; }
    void occupy(const QPolygonF& line);

    QRect bounds_; ///< In cells. Empty if the scene is too large to route.
    std::vector<Cell> cells_;
    std::size_t totalSteps_ = 0;
};

} // namespace sinew::editor::graph
