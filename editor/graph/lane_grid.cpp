#include <editor/graph/lane_grid.h>

#include <editor/graph/graph_shape.h>

#include <array>
#include <cmath>
#include <queue>
#include <unordered_map>

namespace sinew::editor::graph {
namespace {

constexpr double mostCells = 16e6;

// Costs, in tenths of a cell's length.
constexpr int stepCost = 10;
constexpr int bendCost = 40;
constexpr int crossingCost = 50;
constexpr int alongBorderCost = 25;
constexpr int foreignBoxCost = 40;
constexpr int alongLineCost = 150;
constexpr int lateBendCost = 200; ///< For a bend in the last cell, which leaves no room for an arrowhead.
constexpr int offCentreLabelCost = 25;
constexpr int offCentreBoxCost = 2;

/// Overrating the distance that is left makes a search far quicker, and its line less neat.
struct Effort {
    int estimatePerCell;
    std::size_t mostSteps;
};

/// A careful search, then a hasty one for a line that is too long for that.
constexpr std::array<Effort, 2> efforts{{{13, 20'000}, {45, 100'000}}};
/// Once all searches together have taken the first number of steps only hasty ones follow, and after the second none.
constexpr std::array<std::size_t, 2> mostTotalSteps{4'000'000, 12'000'000};

/// Opposite headings are two apart.
constexpr std::array<QPoint, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The cells that a rectangle covers or touches into.
QRect cellsOf(const QRectF& rect) {
    return QRectF(rect.topLeft() / cellSize, rect.size() / cellSize).toAlignedRect();
}

QPointF centreOf(QPoint cell) {
    return (QPointF(cell) + QPointF(0.5, 0.5)) * cellSize;
}

/// How many lanes a cell is from the middle of the side of `cells` that this heading crosses.
int lanesOffCentre(const QRect& cells, QPoint cell, int heading) {
    return heading % 2 == 0 ? std::abs(2 * cell.y() - cells.top() - cells.bottom()) / 2
                            : std::abs(2 * cell.x() - cells.left() - cells.right()) / 2;
}

} // namespace

/// A*, over cells and the heading with which they are entered.
class LaneGrid::Search {
public:
    Search(LaneGrid& grid, const Destination& destination, const std::function<bool(std::uint32_t)>& isForeign)
        : grid_(grid), goal_(cellsOf(destination.rect)), fromInside_(destination.fromInside), isForeign_(isForeign) {}

    QPolygonF run(const QRect& start, Effort effort) {
        estimatePerCell_ = effort.estimatePerCell;
        for (int y = start.top(); y <= start.bottom(); ++y) {
            leave(start, {start.right() + 1, y}, 0);
            leave(start, {start.left() - 1, y}, 2);
        }
        for (int x = start.left() + 1; x < start.right(); ++x) {
            leave(start, {x, start.bottom() + 1}, 1);
            leave(start, {x, start.top() - 1}, 3);
        }
        while (!open_.empty() && steps_.size() < effort.mostSteps) {
            const std::size_t index = open_.top().second;
            open_.pop();
            const Step step = steps_[index];
            if (arrives(step.cell, step.heading)) {
                return lineTo(index);
            }
            if (step.cost > cheapest_[keyOf(step.cell, step.heading)]) {
                continue;
            }
            for (const int turn : {0, 1, 3}) {
                const int heading = (step.heading + turn) % 4;
                const int bend = turn == 0 ? 0 : bendCost + costOf(step.cell, heading) - stepCost;
                if (arrives(step.cell, heading)) {
                    add(step.cell, heading, step.cost + lateBendCost, index);
                } else {
                    add(step.cell + headings[heading], heading, step.cost + bend, index);
                }
            }
        }
        return {};
    }

private:
    struct Step {
        QPoint cell;
        int heading = 0;
        int cost = 0;
        std::size_t previous = 0; ///< Its own index for a first step.
    };

    std::uint32_t keyOf(QPoint cell, int heading) const {
        return (cell.y() * grid_.bounds_.width() + cell.x()) * 4 + heading;
    }

    void leave(const QRect& start, QPoint cell, int heading) {
        add(cell, heading, offCentreLabelCost * std::min(lanesOffCentre(start, cell, heading), 3), steps_.size());
    }

    /// True if one more step crosses the goal's border, and not at a corner, which is rounded.
    bool arrives(QPoint cell, int heading) const {
        const QPoint next = cell + headings[heading];
        if (goal_.contains(cell) != fromInside_ || goal_.contains(next) == fromInside_) {
            return false;
        }
        return heading % 2 == 0 ? cell.y() > goal_.top() && cell.y() < goal_.bottom()
                                : cell.x() > goal_.left() && cell.x() < goal_.right();
    }

    int cellsToGo(QPoint cell) const {
        const int left = cell.x() - goal_.left();
        const int right = goal_.right() - cell.x();
        const int top = cell.y() - goal_.top();
        const int bottom = goal_.bottom() - cell.y();
        return fromInside_ ? std::min({left, right, top, bottom})
                           : std::max({-left, -right, 0}) + std::max({-top, -bottom, 0}) - 1;
    }

    int costOf(QPoint cell, int heading) const {
        const auto [owner, flags] = grid_.at(cell);
        const bool across = heading % 2 == 0;
        const auto price = [has = flags](int flag, int cost) { return (has & flag) != 0 ? cost : 0; };
        return stepCost + price(across ? BorderAcross : BorderDown, alongBorderCost) +
               price(across ? LineAcross : LineDown, alongLineCost) +
               price(across ? LineDown : LineAcross, crossingCost) + (isForeign_(owner) ? foreignBoxCost : 0);
    }

    void add(QPoint cell, int heading, int costSoFar, std::size_t previous) {
        if (!grid_.bounds_.contains(cell) || (grid_.at(cell).flags & Blocked) != 0 ||
            goal_.contains(cell) != fromInside_) {
            return;
        }
        int cost = costSoFar + costOf(cell, heading);
        if (!fromInside_ && arrives(cell, heading)) {
            cost += offCentreBoxCost * std::min(lanesOffCentre(goal_, cell, heading), 8);
        }
        const auto [known, isNew] = cheapest_.try_emplace(keyOf(cell, heading), cost);
        if (isNew || cost < known->second) {
            known->second = cost;
            open_.emplace(cost + estimatePerCell_ * cellsToGo(cell), steps_.size());
            ++grid_.totalSteps_;
            steps_.push_back({cell, heading, cost, previous});
        }
    }

    QPolygonF lineTo(std::size_t index) const {
        const auto halfStep = [&](std::size_t at) { return QPointF(headings[steps_[at].heading]) * cellSize / 2; };
        QPolygonF line{centreOf(steps_[index].cell) + halfStep(index)};
        for (; steps_[index].previous != index; index = steps_[index].previous) {
            const Step& before = steps_[steps_[index].previous];
            if (before.heading != steps_[index].heading) {
                line.prepend(centreOf(before.cell));
            }
        }
        line.prepend(centreOf(steps_[index].cell) - halfStep(index));
        return line;
    }

    using Candidate = std::pair<int, std::size_t>;

    LaneGrid& grid_;
    int estimatePerCell_ = 0;
    QRect goal_;
    bool fromInside_;
    const std::function<bool(std::uint32_t)>& isForeign_;
    std::vector<Step> steps_;
    std::unordered_map<std::uint32_t, int> cheapest_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
};

LaneGrid::LaneGrid(QSizeF size) {
    if (size.width() * size.height() / (cellSize * cellSize) <= mostCells) {
        bounds_ = cellsOf({{}, size});
        cells_.resize(static_cast<std::size_t>(bounds_.width()) * bounds_.height());
    }
}

template <class Visit>
void LaneGrid::forEachCell(const QRect& cells, Visit visit) {
    const QRect inside = cells & bounds_;
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            visit(at({x, y}));
        }
    }
}

void LaneGrid::block(const QRectF& rect) {
    forEachCell(cellsOf(rect), [](Cell& cell) { cell.flags |= Blocked; });
}

void LaneGrid::addBorder(const QRectF& rect) {
    const QRect cells = cellsOf(rect);
    for (const int y : {cells.top() - 1, cells.bottom()}) {
        forEachCell({cells.left(), y, cells.width(), 2}, [](Cell& cell) { cell.flags |= BorderAcross; });
    }
    for (const int x : {cells.left() - 1, cells.right()}) {
        forEachCell({x, cells.top(), 2, cells.height()}, [](Cell& cell) { cell.flags |= BorderDown; });
    }
}

void LaneGrid::setOwner(const QRectF& rect, std::uint32_t box) {
    forEachCell(cellsOf(rect), [&](Cell& cell) { cell.owner = box; });
}

void LaneGrid::occupy(const QPolygonF& line) {
    for (qsizetype index = 1; index < line.size(); ++index) {
        const Flag flag = line[index - 1].y() == line[index].y() ? LineAcross : LineDown;
        forEachCell(cellsOf(QRectF(line[index - 1], line[index]).normalized()),
                    [&](Cell& cell) { cell.flags |= flag; });
    }
}

QPolygonF LaneGrid::connect(const QRectF& start, const Destination& destination,
                            const std::function<bool(std::uint32_t)>& isForeign) {
    QPolygonF line;
    for (std::size_t attempt = 0; attempt < efforts.size() && line.empty(); ++attempt) {
        if (totalSteps_ < mostTotalSteps[attempt]) {
            line = Search(*this, destination, isForeign).run(cellsOf(start), efforts[attempt]);
        }
    }
    occupy(line);
    return line;
}

} // namespace sinew::editor::graph
