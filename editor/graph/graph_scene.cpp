#include <editor/graph/graph_scene.h>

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

std::uint32_t nearestRoute(const GraphLayout& layout, QPointF point, double reach) {
    std::uint32_t nearest = none;
    for (std::uint32_t index = 0; index < layout.routes.size(); ++index) {
        double distance = distanceTo(layout.routes[index].approach, point);
        for (const QPolygonF& arrow : layout.routes[index].arrows) {
            distance = std::min(distance, distanceTo(arrow, point));
        }
        if (distance < reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace

QRectF GraphScene::sendButton(std::uint32_t transition) const {
    const QRectF& label = layout->labels[transition];
    return content->transitions[transition].isSendable ? label.adjusted(label.width() - sendButtonWidth, 0, 0, 0)
                                                       : QRectF();
}

std::uint32_t GraphScene::findState(const QString& id) const {
    const auto found = std::ranges::find(content->states, id, &StateContent::id);
    return found == content->states.end() ? none : found - content->states.begin();
}

Hit hitTest(const GraphScene& scene, QPointF point, double reach) {
    const GraphLayout& layout = *scene.layout;
    for (std::uint32_t index = 0; index < layout.labels.size(); ++index) {
        if (layout.labels[index].contains(point)) {
            return {scene.sendButton(index).contains(point) ? Hit::Kind::SendButton : Hit::Kind::Transition, index};
        }
    }
    Hit state;
    for (std::uint32_t index = 0; index < layout.boxes.size(); ++index) {
        if (layout.boxes[index].contains(point)) {
            state = {Hit::Kind::State, index};
        }
    }
    if (state.index != none && !scene.content->shape.boxes[state.index].hasChildren()) {
        return state;
    }
    const std::uint32_t route = nearestRoute(layout, point, reach);
    return route == none ? state : Hit{Hit::Kind::Transition, route};
}

} // namespace sinew::editor::graph
