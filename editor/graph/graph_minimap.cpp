#include <editor/graph/graph_minimap.h>

#include <editor/style/theme.h>

#include <QPainter>

namespace sinew::editor {

GraphMinimap::GraphMinimap(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
}

void GraphMinimap::componentComplete() {
    QQuickPaintedItem::componentComplete();
    const auto repaint = [this] { update(); };
    connect(view_, &GraphView::sceneChanged, this, repaint);
    connect(view_, &GraphView::looksChanged, this, repaint);
    connect(view_, &GraphView::sceneChanged, this, &GraphMinimap::proportionChanged);
    connect(view_, &GraphView::cameraChanged, this, &GraphMinimap::frameChanged);
    connect(this, &QQuickItem::widthChanged, this, &GraphMinimap::frameChanged);
    connect(this, &QQuickItem::heightChanged, this, &GraphMinimap::frameChanged);
}

graph::GraphCamera GraphMinimap::camera() const {
    graph::GraphCamera camera;
    camera.fit(view_->scene().bounds(), size());
    return camera;
}

QRectF GraphMinimap::frame() const {
    if (view_ == nullptr) {
        return {};
    }
    return camera().toView(QRectF(view_->camera().toScene({}), view_->size() / view_->zoom()));
}

double GraphMinimap::proportion() const {
    const QRectF bounds = view_ == nullptr ? QRectF() : view_->scene().bounds();
    return bounds.isEmpty() ? 1.0 : bounds.height() / bounds.width();
}

void GraphMinimap::paint(QPainter* painter) {
    const graph::GraphScene& scene = view_->scene();
    const graph::GraphCamera small = camera();
    for (std::uint32_t box = 0; box < scene.layout->boxes.size(); ++box) {
        const graph::StateLook& look = view_->looks().states[box];
        const QRect rect = small.toView(scene.layout->boxes[box]).toAlignedRect();
        QColor color = scene.isOpen(box) ? Theme::line : Theme::textDisabled;
        if (look.emphasis == graph::Emphasis::Selected || look.problem == Severity::Error) {
            color = look.emphasis == graph::Emphasis::Selected ? Theme::accent : Theme::error;
        } else if (look.isActive && !scene.isOpen(box)) {
            color = Theme::text;
        }
        if (scene.isOpen(box)) {
            painter->setPen(color);
            painter->drawRect(rect.adjusted(0, 0, -1, -1));
        } else {
            painter->fillRect(rect, color);
        }
    }
}

void GraphMinimap::mousePressEvent(QMouseEvent* event) {
    grip_ = frame().contains(event->position()) ? event->position() - frame().center() : QPointF();
    mouseMoveEvent(event);
}

void GraphMinimap::mouseMoveEvent(QMouseEvent* event) {
    const QPointF inside(std::clamp(event->position().x(), 0.0, width()),
                         std::clamp(event->position().y(), 0.0, height()));
    view_->centreOn(camera().toScene(inside - grip_));
}

} // namespace sinew::editor
