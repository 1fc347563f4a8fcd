#include <editor/graph/lane_grid.h>

#include <editor/graph/graph_shape.h>
#include <editor/graph/rect_index.h>

#include <array>
#include <cmath>
#include <queue>

namespace sinew::editor::graph {
namespace {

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

struct Effort {
    int estimatePerCell; ///< Overrating the distance that is left makes a search far quicker, and its line less neat.
    std::size_t mostSteps;
    bool entersForeignBoxes;
};

/// A careful search, a hasty one for a line that is too long for that, and a last resort.
constexpr std::array<Effort, 3> efforts{{{13, 12'000, false}, {60, 300'000, false}, {60, 100'000, true}}};

/// Opposite headings are two apart.
constexpr std::array<QPoint, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The cells that a rectangle covers or touches into.
QRect cellsOf(const QRectF& rect) {
    return QRectF(rect.topLeft() / cellSize, rect.size() / cellSize).toAlignedRect();
}

/// QRect::contains is not inline, and a search asks at every step.
bool holds(const QRect& cells, QPoint cell) {
    return cell.x() >= cells.left() && cell.x() <= cells.right() && cell.y() >= cells.top() &&
           cell.y() <= cells.bottom();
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
        entersForeignBoxes_ = effort.entersForeignBoxes;
        ++grid_.searches_;
        for (int y = start.top(); y <= start.bottom(); ++y) {
            leave(start, {start.right() + 1, y}, 0);
            leave(start, {start.left() - 1, y}, 2);
        }
        for (int x = start.left() + 1; x < start.right(); ++x) {
            leave(start, {x, start.bottom() + 1}, 1);
            leave(start, {x, start.top() - 1}, 3);
        }
        while (!open_.empty() && steps_.size() < effort.mostSteps && !grid_.isSpent()) {
            const std::size_t index = open_.top().second;
            open_.pop();
            const Step step = steps_[index];
            if (arrives(step.cell, step.heading)) {
                return lineTo(index);
            }
            if (step.cost > grid_.at(step.cell).cheapest[step.heading]) {
                continue;
            }
            for (const int turn : {0, 1, 3}) {
                const int heading = (step.heading + turn) % 4;
                const int bend = turn == 0 ? 0 : bendCost + costOf(grid_.at(step.cell), heading) - stepCost;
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

    void leave(const QRect& start, QPoint cell, int heading) {
        add(cell, heading, offCentreLabelCost * std::min(lanesOffCentre(start, cell, heading), 3), steps_.size());
    }

    /// True if one more step crosses the goal's border, and not at a corner, which is rounded.
    bool arrives(QPoint cell, int heading) const {
        const QPoint next = cell + headings[heading];
        if (holds(goal_, cell) != fromInside_ || holds(goal_, next) == fromInside_) {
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

    bool isForeign(const Cell& cell) {
        if (cell.owner != lastOwner_) {
            lastOwner_ = cell.owner;
            isLastForeign_ = isForeign_(cell.owner);
        }
        return isLastForeign_;
    }

    int costOf(const Cell& cell, int heading) {
        const bool across = heading % 2 == 0;
        const auto price = [&](int flag, int cost) { return (cell.flags & flag) != 0 ? cost : 0; };
        return stepCost + price(across ? BorderAcross : BorderDown, alongBorderCost) +
               price(across ? LineAcross : LineDown, alongLineCost) +
               price(across ? LineDown : LineAcross, crossingCost) + (isForeign(cell) ? foreignBoxCost : 0);
    }

    void add(QPoint place, int heading, int costSoFar, std::size_t previous) {
        if (!holds(grid_.bounds_, place) || holds(goal_, place) != fromInside_) {
            return;
        }
        Cell& cell = grid_.at(place);
        if ((cell.flags & Blocked) != 0 || (!entersForeignBoxes_ && isForeign(cell))) {
            return;
        }
        int cost = costSoFar + costOf(cell, heading);
        if (!fromInside_ && arrives(place, heading)) {
            cost += offCentreBoxCost * std::min(lanesOffCentre(goal_, place, heading), 8);
        }
        if (std::exchange(cell.search, grid_.searches_) != grid_.searches_) {
            cell.cheapest.fill(std::numeric_limits<int>::max());
        }
        if (cost < cell.cheapest[heading]) {
            cell.cheapest[heading] = cost;
            open_.emplace(cost + estimatePerCell_ * cellsToGo(place), steps_.size());
            --grid_.stepsLeft_;
            steps_.push_back({place, heading, cost, previous});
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
    bool entersForeignBoxes_ = false;
    QRect goal_;
    bool fromInside_;
    const std::function<bool(std::uint32_t)>& isForeign_;
    std::vector<Step> steps_;
    std::uint32_t lastOwner_ = none;
    bool isLastForeign_ = false;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
};

LaneGrid::LaneGrid(const QRectF& area, std::int64_t mostSteps) : bounds_(cellsOf(area)), stepsLeft_(mostSteps) {}

LaneGrid::Cell& LaneGrid::at(QPoint cell) {
    const QPoint corner(cell.x() & -chunkSide, cell.y() & -chunkSide);
    if (lastChunk_ == nullptr || lastChunk_->area.topLeft() != corner) {
        const auto [entry, isNew] = chunks_.try_emplace(keyOfPoint(corner));
        lastChunk_ = &entry->second;
        if (isNew) {
            lastChunk_->area = {corner, QSize(chunkSide, chunkSide)};
            for (const Mark& each : marks_) {
                apply(each, *lastChunk_);
            }
        }
    }
    return lastChunk_->cells[(cell.y() - corner.y()) * chunkSide + cell.x() - corner.x()];
}

void LaneGrid::apply(const Mark& mark, Chunk& chunk) {
    if (!overlap(mark.cells, chunk.area)) {
        return;
    }
    const QRect inside = (mark.cells & chunk.area).translated(-chunk.area.topLeft());
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            Cell& cell = chunk.cells[y * chunkSide + x];
            cell.flags |= mark.flags;
            cell.owner = mark.flags == 0 ? mark.owner : cell.owner;
        }
    }
}

void LaneGrid::add(const Mark& mark) {
    marks_.push_back(mark);
    for (auto& [key, chunk] : chunks_) {
        apply(mark, chunk);
    }
}

void LaneGrid::block(const QRectF& rect) {
    add({cellsOf(rect), Blocked});
}

void LaneGrid::addBorder(const QRectF& rect) {
    const QRect cells = cellsOf(rect);
    for (const int y : {cells.top() - 1, cells.bottom()}) {
        add({{cells.left(), y, cells.width(), 2}, BorderAcross});
    }
    for (const int x : {cells.left() - 1, cells.right()}) {
        add({{x, cells.top(), 2, cells.height()}, BorderDown});
    }
}

void LaneGrid::setOwner(const QRectF& rect, std::uint32_t box) {
    add({cellsOf(rect), 0, static_cast<std::uint16_t>(box)});
}

void LaneGrid::occupy(const QPolygonF& line) {
    for (qsizetype index = 1; index < line.size(); ++index) {
        const Flag flag = line[index - 1].y() == line[index].y() ? LineAcross : LineDown;
        add({cellsOf(QRectF(line[index - 1], line[index]).normalized()), flag});
    }
}

QPolygonF LaneGrid::connect(const QRectF& start, const Destination& destination,
                            const std::function<bool(std::uint32_t)>& isForeign) {
    QPolygonF line;
    // A careful search would run out of steps before it got this far.
    constexpr double tooFarForCare = 150 * cellSize;
    const bool isFar =
        !start.adjusted(-tooFarForCare, -tooFarForCare, tooFarForCare, tooFarForCare).intersects(destination.rect);
    for (std::size_t attempt = isFar ? 1 : 0; attempt < efforts.size() && line.empty() && !isSpent(); ++attempt) {
        line = Search(*this, destination, isForeign).run(cellsOf(start), efforts[attempt]);
    }
    occupy(line);
    return line;
}

} // namespace sinew::editor::graph
