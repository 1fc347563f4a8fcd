#include <editor/graph/graph_scene.h>

#include <algorithm>

namespace sinew::editor::graph {

std::uint32_t GraphScene::boxFor(const QString& id) const {
    const std::uint32_t state = isEmpty() ? none : content->chart->findState(id.toStdString());
    return state == none ? none : content->boxOfState[state];
}

std::uint32_t GraphScene::findState(const QString& id) const {
    const std::uint32_t box = boxFor(id);
    return box != none && content->states[box].id == id ? box : none;
}

QRectF GraphScene::title(std::uint32_t box) const {
    return {layout->boxes[box].topLeft(), QSizeF(layout->boxes[box].width(), titleHeight)};
}

QRectF GraphScene::name(std::uint32_t box) const {
    const StateContent& state = content->states[box];
    // With the padding, and the mark of an active state.
    return {layout->boxes[box].topLeft() + QPointF(toggle(box).width(), 0), QSizeF(state.nameWidth + 24, titleHeight)};
}

QRectF GraphScene::toggle(std::uint32_t box) const {
    return content->states[box].hasToggle ? QRectF(layout->boxes[box].topLeft(), QSizeF(toggleWidth, titleHeight))
                                          : QRectF();
}

QRectF GraphScene::sendButton(std::uint32_t link) const {
    const QRectF& label = layout->labels[link];
    return content->transitions[link].isSendable ? label.adjusted(label.width() - sendButtonWidth, 0, 0, 0) : QRectF();
}

QPointF GraphScene::connectHandle(std::uint32_t box) const {
    return layout->boxes[box].topRight() + QPointF(0, titleHeight / 2.0);
}

std::vector<QPointF> GraphScene::tips(std::uint32_t link) const {
    std::vector<QPointF> points;
    for (const QPolygonF& arrow : layout->routes[link].arrows) {
        points.push_back(arrow.back());
    }
    if (points.empty()) {
        points.emplace_back(layout->labels[link].right() + cellSize, layout->labels[link].center().y());
    }
    return points;
}

std::uint32_t boxAt(const GraphScene& scene, QPointF point, std::span<const std::uint32_t> ignored) {
    std::uint32_t found = none;
    for (std::uint32_t box = 0; box < scene.layout->boxes.size();) {
        const bool holds = scene.layout->boxes[box].contains(point) && std::ranges::count(ignored, box) == 0;
        found = holds ? box : found;
        box = holds ? box + 1 : scene.shape().boxes[box].end;
    }
    return found;
}

std::uint32_t neighbourOf(const GraphScene& scene, std::uint32_t box, QPoint direction) {
    const auto anchor = [&](std::uint32_t each) { return scene.layout->boxes[each].topLeft(); };
    std::uint32_t nearest = none;
    double least = std::numeric_limits<double>::infinity();
    for (std::uint32_t other = 0; other < scene.shape().boxes.size(); ++other) {
        const QPointF way = anchor(other) - anchor(box);
        const double ahead = QPointF::dotProduct(way, direction);
        // What lies to one side counts as farther away.
        const double distance = ahead + 4 * (way.manhattanLength() - ahead);
        if (ahead > 0 && distance < least && !scene.shape().boxes[other].isComment) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace sinew::editor::graph
