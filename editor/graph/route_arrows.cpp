#include <editor/graph/graph_layout.h>

#include <editor/graph/lane_grid.h>

#include <algorithm>

namespace sinew::editor::graph {
namespace {

/// For when no clear way is found: across, then up or down, through whatever lies between.
QPolygonF elbow(const QRectF& from, const QRectF& to) {
    const QPointF start = from.center();
    const double inset = std::min<double>(cellSize, to.width() / 4);
    const double x = std::clamp(start.x(), to.left() + inset, to.right() - inset);
    if (start.y() >= to.top() && start.y() <= to.bottom()) {
        return {start, {start.x() < to.center().x() ? to.left() : to.right(), start.y()}};
    }
    const QPointF end(x, start.y() < to.top() ? to.top() : to.bottom());
    return x == start.x() ? QPolygonF{start, end} : QPolygonF{start, {x, start.y()}, end};
}

class ArrowRouter {
public:
    ArrowRouter(const GraphShape& shape, GraphLayout& layout, std::int64_t mostSteps)
        : shape_(shape), layout_(layout), grid_(layout.boxes.front(), mostSteps) {
        for (std::uint32_t box = 0; box < shape.boxes.size(); ++box) {
            const QRectF& rect = layout.boxes[box];
            if (shape.boxes[box].hasChildren()) {
                grid_.setOwner(rect, box);
            }
            grid_.addBorder(rect);
            grid_.block(solidPart(shape.boxes[box], rect));
            if (shape.boxes[box].isInitial) {
                grid_.block(initialMark(rect));
            }
        }
        for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
            grid_.addBorder(layout.labels[link]);
            grid_.block(layout.labels[link]);
            if (const Route& route = layout.routes[link]; !route.isRough) {
                grid_.occupy(route.approach);
                std::ranges::for_each(route.arrows, std::bind_front(&LaneGrid::occupy, &grid_));
            }
        }
    }

    void route(std::uint32_t index, bool inHaste) {
        const LinkShape& link = shape_.links[index];
        const QRectF& label = layout_.labels[index];
        const std::uint32_t host = shape_.labelHost(link);
        // A row inside a plain state has no free side, so its arrow leaves from the state's border.
        const bool isEnclosed = host == none && !shape_.boxes[link.source].hasChildren();
        const QRectF start = isEnclosed ? layout_.boxes[link.source] : label;
        const std::uint32_t around = host == none ? link.source : host;
        const auto lineTo = [&](std::uint32_t end) {
            const auto isForeign = [&](std::uint32_t box) {
                return !shape_.isWithin(end, box) && !shape_.isWithin(around, box);
            };
            const Destination destination{layout_.boxes[end], shape_.isWithin(around, end)};
            const QPolygonF line = inHaste ? QPolygonF() : grid_.connect(start, destination, isForeign);
            return line.empty() ? elbow(start, destination.rect) : line;
        };

        Route route{.bounds = label};
        for (const std::uint32_t target : link.targets) {
            if (host != none || target != link.source) {
                route.arrows.push_back(lineTo(target));
                route.bounds |= route.arrows.back().boundingRect();
            }
        }
        if (host != none) {
            route.approach = lineTo(link.source);
            std::ranges::reverse(route.approach);
            route.bounds |= route.approach.boundingRect();
        }
        route.isRough = inHaste || grid_.isSpent();
        layout_.routes[index] = std::move(route);
    }

    double span(std::uint32_t index) const {
        const LinkShape& link = shape_.links[index];
        const std::uint32_t target = link.targets.empty() ? link.source : link.targets.front();
        return (layout_.boxes[link.source].center() - layout_.boxes[target].center()).manhattanLength();
    }

private:
    const GraphShape& shape_;
    GraphLayout& layout_;
    LaneGrid grid_;
};

} // namespace

QRectF solidPart(const BoxShape& box, const QRectF& rect) {
    return box.hasChildren() ? QRectF(rect.topLeft(), box.head) : rect;
}

QRectF initialMark(const QRectF& box) {
    return {box.left() - initialMarkWidth, box.top() + cellSize, initialMarkWidth, cellSize};
}

void routeArrows(const GraphShape& shape, GraphLayout& layout, std::int64_t mostSteps, const std::stop_token& stop) {
    std::vector<std::uint32_t> order;
    for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
        if (layout.routes[link].isRough) {
            order.push_back(link);
        }
    }
    if (order.empty()) {
        return;
    }
    ArrowRouter router(shape, layout, mostSteps);
    // Short links go first and get the straight lanes; long ones can afford a detour.
    std::ranges::sort(order, {}, [&](std::uint32_t link) { return std::pair(router.span(link), link); });
    for (const std::uint32_t link : order) {
        router.route(link, stop.stop_requested());
    }
}

} // namespace sinew::editor::graph
