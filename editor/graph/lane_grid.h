#pragma once

#include <QPolygonF>
#include <QRectF>

#include <array>
#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

namespace sinew::editor::graph {

/// Where a line must end: on a rectangle's border, arriving from outside or from inside.
struct Destination {
    QRectF rect;
    bool fromInside = false;
};

/// The cells that arrows run through, with what lies in each. It finds the cheapest way between two rectangles: short,
/// with few bends and crossings, and along no border and no other line. Cells are filled in only where a search
/// goes, so a short line in a large scene costs little.
class LaneGrid {
public:
    /// All searches together take at most that many steps.
    LaneGrid(const QRectF& area, std::int64_t mostSteps);

    bool isSpent() const { return stepsLeft_ <= 0; }

    /// No line passes here.
    void block(const QRectF& rect);
    /// Lines keep from running along this rectangle's border.
    void addBorder(const QRectF& rect);
    /// Notes which box these cells are in. A later call covers an earlier one.
    void setOwner(const QRectF& rect, std::uint32_t box);
    /// Later lines keep from crossing it, and from running along it.
    void occupy(const QPolygonF& line);

    /// A line from the border of `start`, which is then an obstacle to later ones. It avoids the boxes that
    /// `isForeign`. Empty if there is no way, or it takes too long to find.
    QPolygonF connect(const QRectF& start, const Destination& destination,
                      const std::function<bool(std::uint32_t)>& isForeign);

private:
    enum Flag : std::uint8_t { Blocked = 1, BorderAcross = 2, BorderDown = 4, LineAcross = 8, LineDown = 16 };

    static constexpr int chunkSide = 32;

    struct Cell {
        std::uint16_t owner = 0;
        std::uint8_t flags = 0;
        std::uint32_t search = 0;      ///< The one that `cheapest` is from.
        std::array<int, 4> cheapest{}; ///< The cost of getting here, by heading.
    };
    struct Chunk {
        QRect area;
        std::array<Cell, std::size_t{chunkSide} * chunkSide> cells;
    };
    /// Adds flags to cells or, without any, sets their owner.
    struct Mark {
        QRect cells;
        std::uint8_t flags = 0;
        std::uint16_t owner = 0;
    };

    class Search;

    Cell& at(QPoint cell);
    void add(const Mark& mark);
    static void apply(const Mark& mark, Chunk& chunk);

    QRect bounds_; ///< In cells.
    std::vector<Mark> marks_;
    std::unordered_map<std::uint64_t, Chunk> chunks_;
    Chunk* lastChunk_ = nullptr;
    std::uint32_t searches_ = 0;
    std::int64_t stepsLeft_;
};

} // namespace sinew::editor::graph
