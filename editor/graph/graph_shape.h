#pragma once

#include <sinew/chart/chart.h>

#include <QRectF>

namespace sinew::editor::graph {

using chart::none;

/// Everything sits on a grid of cells this wide, and arrows run through the cells' centres. A length that is an odd
/// number of cells therefore has a lane through its middle. In scene pixels, which are screen pixels at a zoom of 1.
constexpr int cellSize = 8;
constexpr int titleHeight = 3 * cellSize;
/// How far the mark of an initial state reaches to the left of its box.
constexpr int initialMarkWidth = 2 * cellSize;
constexpr QSize plainStateSize(13 * cellSize, 7 * cellSize);
/// Just inside a container's title and padding, with room for the initial mark.
constexpr QPoint firstChildPosition(3 * cellSize, titleHeight + cellSize);

/// The least length that is an odd number of cells.
int oddCells(double length);
/// The nearest corner of a cell.
QPoint snapped(QPointF point);

struct BoxShape {
    chart::StateKind kind = chart::StateKind::Atomic;
    std::uint32_t parent = none;
    std::uint32_t end = 0; ///< One past the last box inside it.
    bool isInitial = false;
    QSize head;          ///< What it needs for itself: all of a plain state, and the title of one with children.
    std::size_t key = 0; ///< What it is known by from one edit to the next.
    bool isComment = false;

    bool hasChildren() const { return kind == chart::StateKind::Compound || kind == chart::StateKind::Parallel; }
    bool operator==(const BoxShape&) const = default;
};

struct LinkShape {
    std::uint32_t source = 0;
    std::vector<std::uint32_t> targets;
    QSize label;
    std::size_t key = 0;

    bool operator==(const LinkShape&) const = default;
};

/// All that a layout depends on: a box for each state and comment that is shown, in document order, and a link for
/// each transition. It has no names and no metadata, so an edit of those cannot move anything.
struct GraphShape {
    std::vector<BoxShape> boxes;
    std::vector<LinkShape> links;

    /// True if `box` is `ancestor` or lies inside it.
    bool isWithin(std::uint32_t box, std::uint32_t ancestor) const {
        return box >= ancestor && box < boxes[ancestor].end;
    }
    /// True for a state that lies directly in a parallel one.
    bool isRegion(std::uint32_t box) const {
        return box != 0 && !boxes[box].isComment && boxes[boxes[box].parent].kind == chart::StateKind::Parallel;
    }
    std::vector<std::uint32_t> children(std::uint32_t box) const;
    /// The child of `ancestor` that `box` is within, or `none`.
    std::uint32_t childToward(std::uint32_t ancestor, std::uint32_t box) const;
    /// The compound state among whose children a link's label goes. `none` if the label is a row of its source's box.
    std::uint32_t labelHost(const LinkShape& link) const;

    bool operator==(const GraphShape&) const = default;
};

/// In order, without the root and without those that lie within another.
std::vector<std::uint32_t> outermostOf(const GraphShape& shape, std::vector<std::uint32_t> boxes);

} // namespace sinew::editor::graph
