#include <editor/graph/graph_layout.h>

#include <editor/graph/lane_grid.h>

#include <algorithm>
#include <numeric>

namespace sinew::editor::graph {
namespace {

/// For when no clear way is found: across, then up or down, through whatever lies between.
QPolygonF elbow(const QRectF& from, const QRectF& to) {
    const QPointF start = from.center();
    const double x = std::clamp(start.x(), to.left() + cellSize, to.right() - cellSize);
    if (start.y() >= to.top() && start.y() <= to.bottom()) {
        return {start, {start.x() < to.center().x() ? to.left() : to.right(), start.y()}};
    }
    const QPointF end(x, start.y() < to.top() ? to.top() : to.bottom());
    return x == start.x() ? QPolygonF{start, end} : QPolygonF{start, {x, start.y()}, end};
}

class ArrowRouter {
public:
    ArrowRouter(const GraphShape& shape, GraphLayout& layout)
        : shape_(shape), layout_(layout), grid_(layout.boxes.front().size()) {
        for (std::uint32_t box = 0; box < shape.boxes.size(); ++box) {
            const QRectF& rect = layout.boxes[box];
            grid_.setOwner(rect, box);
            grid_.addBorder(rect);
            grid_.block(shape.boxes[box].hasChildren() ? QRectF(rect.topLeft(), shape.boxes[box].head) : rect);
            if (shape.boxes[box].isInitial) {
                grid_.block({rect.left() - initialMarkWidth, rect.top() + cellSize, initialMarkWidth, cellSize});
            }
        }
        for (const QRectF& label : layout.labels) {
            grid_.addBorder(label);
            grid_.block(label);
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

void routeArrows(const GraphShape& shape, GraphLayout& layout, const std::stop_token& stop) {
    if (shape.links.empty()) {
        return;
    }
    ArrowRouter router(shape, layout);
    // Short links go first and get the straight lanes; long ones can afford a detour.
    std::vector<std::uint32_t> order(shape.links.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t link) { return std::pair(router.span(link), link); });
    for (const std::uint32_t link : order) {
        router.route(link, stop.stop_requested());
    }
}

} // namespace sinew::editor::graph
