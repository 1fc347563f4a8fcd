#include <editor/graph/graph_layout.h>

#include <editor/graph/rect_index.h>

#include <algorithm>

namespace sinew::editor::graph {
namespace {

/// How far a rectangle has moved. Nothing if it is new, or has changed its size.
using Shift = std::optional<QPointF>;

Shift shiftOf(const QRectF& now, const QRectF& before) {
    return now.size() == before.size() ? Shift(now.topLeft() - before.topLeft()) : Shift();
}

/// Clear of the corners, which are rounded.
bool liesOnBorder(QPointF point, const QRectF& rect) {
    const QRectF inner = rect.adjusted(cellSize, cellSize, -cellSize, -cellSize);
    const bool isOnASide = point.x() == rect.left() || point.x() == rect.right();
    const bool isOnAnEnd = point.y() == rect.top() || point.y() == rect.bottom();
    return (isOnASide && point.y() > inner.top() && point.y() < inner.bottom()) ||
           (isOnAnEnd && point.x() > inner.left() && point.x() < inner.right());
}

/// A route moves with its label. It stays good if its ends moved alike, and so did all that it now passes through.
class RouteKeeper {
public:
    RouteKeeper(const GraphShape& shape, const GraphLayout& layout, const GraphShape& oldShape, const GraphLayout& old)
        : shape_(shape), layout_(layout), old_(old), oldLinks_(counterparts(shape.links, oldShape.links)) {
        const std::vector<std::uint32_t> oldBoxes = counterparts(shape.boxes, oldShape.boxes);
        for (std::uint32_t box = 0; box < shape.boxes.size(); ++box) {
            const BoxShape& now = shape.boxes[box];
            const QRectF& rect = layout.boxes[box];
            const bool isNew = oldBoxes[box] == none;
            const BoxShape before = isNew ? BoxShape() : oldShape.boxes[oldBoxes[box]];
            const QRectF oldRect = isNew ? QRectF() : old.boxes[oldBoxes[box]];
            boxShifts_.push_back(shiftOf(rect, oldRect));
            add(solidPart(now, rect), shiftOf(solidPart(now, rect), solidPart(before, oldRect)));
            if (now.hasChildren()) {
                add(rect, boxShifts_.back(), box);
            }
            if (now.isInitial) {
                add(initialMark(rect), shiftOf(initialMark(rect), before.isInitial ? initialMark(oldRect) : QRectF()));
            }
        }
        for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
            add(layout.labels[link], labelShift(link));
        }
    }

    /// Rough if there is none to keep.
    Route keep(std::uint32_t index) const {
        const Shift shift = labelShift(index);
        if (!shift || old_.routes[oldLinks_[index]].isRough) {
            return {};
        }
        Route route = old_.routes[oldLinks_[index]];
        route.bounds.translate(*shift);
        route.approach.translate(*shift);
        for (QPolygonF& arrow : route.arrows) {
            arrow.translate(*shift);
        }
        const LinkShape& link = shape_.links[index];
        const auto isClear = [&](const QPolygonF& line) { return isClearOfChanges(link, line, *shift); };
        const bool isGood = layout_.boxes.front().contains(route.bounds) && joinsItsEnds(link, route, *shift) &&
                            isClear(route.approach) && std::ranges::all_of(route.arrows, isClear);
        return isGood ? route : Route();
    }

private:
    struct Obstacle {
        Shift shift;
        std::uint32_t container = none; ///< Only lines that have no end inside it must keep out of it.
    };

    void add(const QRectF& rect, Shift shift, std::uint32_t container = none) {
        index_.add(rect.toRect().adjusted(2, 2, -2, -2));
        obstacles_.push_back({shift, container});
    }

    Shift labelShift(std::uint32_t link) const {
        return oldLinks_[link] == none ? Shift() : shiftOf(layout_.labels[link], old_.labels[oldLinks_[link]]);
    }

    bool joinsItsEnds(const LinkShape& link, const Route& route, QPointF shift) const {
        // A container that has only grown elsewhere keeps its lines.
        const auto stillMeets = [&](std::uint32_t box, QPointF point) {
            return shape_.boxes[box].hasChildren() && liesOnBorder(point, layout_.boxes[box]);
        };
        const auto isReached = [&](std::uint32_t box) {
            return boxShifts_[box] == shift || std::ranges::any_of(route.arrows, [&](const QPolygonF& each) {
                       return stillMeets(box, each.back());
                   });
        };
        return route.approach.empty() == (shape_.labelHost(link) == none) &&
               std::ranges::all_of(link.targets, isReached) &&
               (boxShifts_[link.source] == shift ||
                (!route.approach.empty() && stillMeets(link.source, route.approach.front())));
    }

    bool isClearOfChanges(const LinkShape& link, const QPolygonF& line, QPointF shift) const {
        const auto isInTheWay = [&](std::uint32_t index) {
            const Obstacle& obstacle = obstacles_[index];
            const auto isInside = [&](std::uint32_t end) { return shape_.isWithin(end, obstacle.container); };
            return obstacle.shift != shift &&
                   (obstacle.container == none ||
                    (!isInside(link.source) && std::ranges::none_of(link.targets, isInside)));
        };
        const RectIndex::Filter filter = std::cref(isInTheWay);
        for (qsizetype index = 1; index < line.size(); ++index) {
            if (index_.find(QRect::span(line[index - 1].toPoint(), line[index].toPoint()), filter) != nullptr) {
                return false;
            }
        }
        return true;
    }

    const GraphShape& shape_;
    const GraphLayout& layout_;
    const GraphLayout& old_;
    std::vector<std::uint32_t> oldLinks_;
    std::vector<Shift> boxShifts_;
    std::vector<Obstacle> obstacles_;
    RectIndex index_;
};

} // namespace

void reuseRoutes(const GraphShape& shape, GraphLayout& layout, const GraphShape& oldShape, const GraphLayout& old) {
    const RouteKeeper keeper(shape, layout, oldShape, old);
    for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
        layout.routes[link] = keeper.keep(link);
    }
}

} // namespace sinew::editor::graph
