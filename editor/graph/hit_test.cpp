#include <editor/graph/graph_scene.h>

#include <QLineF>

#include <algorithm>

namespace sinew::editor::graph {
namespace {

double distanceTo(const QPolygonF& line, QPointF point) {
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QRectF step = QRectF(line[index - 1], line[index]).normalized();
        const QPointF nearest(std::clamp(point.x(), step.left(), step.right()),
                              std::clamp(point.y(), step.top(), step.bottom()));
        least = std::min(least, (point - nearest).manhattanLength());
    }
    return least;
}

class HitTester {
public:
    HitTester(const GraphScene& scene, QPointF point, double zoom)
        : scene_(scene), layout_(*scene.layout), point_(point), reach_(std::min(5 / zoom, 12.0)),
          showsDetails_(zoom >= leastDetailedZoom) {}

    Hit run(std::uint32_t selectedLink) const {
        if (const Hit end = selectedLink == none ? Hit() : endOf(selectedLink); end.isOnLink()) {
            return end;
        }
        for (std::uint32_t link = 0; link < layout_.labels.size(); ++link) {
            if (layout_.labels[link].contains(point_)) {
                const bool isButton = showsDetails_ && scene_.sendButton(link).contains(point_);
                return {isButton ? Kind::SendButton : Kind::Transition, link};
            }
        }
        for (std::uint32_t box = layout_.boxes.size(); box-- > 0;) {
            if (isNear(scene_.connectHandle(box)) && !scene_.shape().boxes[box].isComment) {
                return {Kind::Edge, box};
            }
        }
        const Hit box = partOfBox();
        const bool isSolid = box.isOnBox() && box.kind != Kind::Edge && !scene_.shape().boxes[box.index].hasChildren();
        const std::uint32_t link = isSolid || box.kind == Kind::Toggle ? none : nearestRoute();
        if (link == none) {
            return box;
        }
        const Hit end = endOf(link);
        return end.kind == Kind::Tip ? end : Hit{Kind::Transition, link};
    }

private:
    using Kind = Hit::Kind;

    bool isNear(QPointF handle) const { return QLineF(handle, point_).length() <= std::max(handleRadius + 1, reach_); }

    Hit endOf(std::uint32_t link) const {
        const QPolygonF& approach = layout_.routes[link].approach;
        if (std::ranges::any_of(scene_.tips(link), [&](QPointF tip) { return isNear(tip); })) {
            return {Kind::Tip, link};
        }
        return !approach.empty() && isNear(approach.front()) ? Hit{Kind::Tail, link} : Hit();
    }

    Hit partOfBox() const {
        const std::uint32_t box = boxAt(scene_, point_);
        if (box != none && scene_.shape().boxes[box].isComment) {
            const bool isAtCorner = (layout_.boxes[box].bottomRight() - point_).manhattanLength() < 12 + reach_;
            return {isAtCorner ? Kind::Corner : Kind::State, box};
        }
        if (box != none && showsDetails_ && scene_.toggle(box).contains(point_)) {
            return {Kind::Toggle, box};
        }
        // A border reaches less far inwards, so that a small box can still be dragged.
        constexpr double inwards = 4;
        if (box != none && !layout_.boxes[box].adjusted(inwards, inwards, -inwards, -inwards).contains(point_)) {
            return {Kind::Edge, box};
        }
        for (const std::uint32_t child : box == none ? std::vector<std::uint32_t>{0} : scene_.shape().children(box)) {
            if (layout_.boxes[child].adjusted(-reach_, -reach_, reach_, reach_).contains(point_) &&
                !scene_.shape().boxes[child].isComment) {
                return {Kind::Edge, child};
            }
        }
        if (box == none) {
            return {};
        }
        return {scene_.isOpen(box) && !scene_.title(box).contains(point_) ? Kind::Inside : Kind::State, box};
    }

    std::uint32_t nearestRoute() const {
        std::uint32_t nearest = none;
        double least = reach_;
        for (std::uint32_t link = 0; link < layout_.routes.size(); ++link) {
            const Route& route = layout_.routes[link];
            if (!route.bounds.adjusted(-reach_, -reach_, reach_, reach_).contains(point_)) {
                continue;
            }
            double distance = distanceTo(route.approach, point_);
            for (const QPolygonF& arrow : route.arrows) {
                distance = std::min(distance, distanceTo(arrow, point_));
            }
            if (distance < least) {
                least = distance;
                nearest = link;
            }
        }
        return nearest;
    }

    const GraphScene& scene_;
    const GraphLayout& layout_;
    QPointF point_;
    double reach_; ///< How far away a line or a border still counts.
    bool showsDetails_;
};

} // namespace

Hit hitTest(const GraphScene& scene, QPointF point, double zoom, std::uint32_t selectedLink) {
    return scene.isEmpty() ? Hit() : HitTester(scene, point, zoom).run(selectedLink);
}

} // namespace sinew::editor::graph
