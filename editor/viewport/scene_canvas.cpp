#include <editor/viewport/scene_canvas.h>

#include <editor/transport/crowd.h>
#include <editor/transport/driver.h>
#include <editor/viewport/canvas_renderer.h>

#include <QCursor>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QSGSimpleTextureNode>
#include <QStyleHints>

namespace sinew::editor {

SceneCanvas::SceneCanvas(QQuickItem* parent) : QQuickFramebufferObject(parent) {
    setMirrorVertically(true);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

QQuickFramebufferObject::Renderer* SceneCanvas::createRenderer() const {
    auto* renderer = new CanvasRenderer;
    connect(renderer, &CanvasRenderer::problemChanged, this, &SceneCanvas::setProblem, Qt::QueuedConnection);
    connect(renderer, &CanvasRenderer::crowdDrawn, view_->stage().crowd(), &Crowd::setReport, Qt::QueuedConnection);
    return renderer;
}

/// The picture is opaque and lies pixel on pixel, so Qt need not filter it, blend it, or fill what is behind it.
QSGNode* SceneCanvas::updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) {
    QSGNode* node = QQuickFramebufferObject::updatePaintNode(old, data);
    if (auto* picture = dynamic_cast<QSGSimpleTextureNode*>(node)) {
        picture->setFiltering(QSGTexture::Nearest);
        picture->opaqueMaterial()->setFlag(QSGMaterial::Blending, !problem_.isEmpty());
    }
    return node;
}

void SceneCanvas::componentComplete() {
    QQuickFramebufferObject::componentComplete();
    connect(view_, &SceneView::sceneChanged, this, &QQuickItem::update);
    view_->camera().resize(size());
    // Any other backend leaves this item blank without a word.
    if (window() != nullptr && window()->rendererInterface()->graphicsApi() != QSGRendererInterface::OpenGL) {
        setProblem(tr("It needs OpenGL 3.3, which this window does not have. Update the graphics driver, or start "
                      "Sinew with LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa."));
    }
}

void SceneCanvas::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    QQuickFramebufferObject::geometryChange(newGeometry, oldGeometry);
    if (view_ != nullptr) {
        view_->camera().resize(newGeometry.size());
    }
}

void SceneCanvas::mousePressEvent(QMouseEvent* event) {
    // Or the graph, which has its own F, would keep the keyboard.
    forceActiveFocus(Qt::MouseFocusReason);
    // A second button does not turn a drag into a click.
    if (event->buttons() == event->button()) {
        dragFrom_ = event->position();
        isDragging_ = false;
        selectedAtPress_ = view_->selection().handle();
        pressedHandle_ = event->button() == Qt::LeftButton ? manipulator_->press(dragFrom_) : std::nullopt;
    }
}

void SceneCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF drag = event->position() - dragFrom_;
    if (!isDragging_ && 2 * drag.manhattanLength() < QGuiApplication::styleHints()->startDragDistance()) {
        return;
    }
    const bool wasDragging = std::exchange(isDragging_, true);
    if (pressedHandle_) {
        // From then on the manipulator takes the moves, and those that come here follow a cancel.
        if (!wasDragging) {
            manipulator_->startDrag(*pressedHandle_, dragFrom_, *event);
        }
        return;
    }
    dragFrom_ = event->position();
    setCursor(Qt::ClosedHandCursor);
    view_->hover(std::nullopt);
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        constexpr double pixelsPerStep = 24.0;
        view_->camera().zoom(-drag.y() / pixelsPerStep);
    } else if (!isDriving() &&
               (event->modifiers().testFlag(Qt::ShiftModifier) || event->buttons().testFlag(Qt::RightButton))) {
        view_->camera().pan(drag);
    } else {
        view_->camera().orbit(drag);
    }
}

void SceneCanvas::mouseReleaseEvent(QMouseEvent* event) {
    // A click goes through the gizmo to a bone, but not to the background.
    if (!isDragging_ && !isDriving() && event->button() == Qt::LeftButton &&
        view_->selection().handle() == selectedAtPress_ &&
        (!pressedHandle_ || view_->handleAt(event->position()) || view_->jointAt(event->position()) != rig::absent)) {
        view_->selectAt(event->position(), event->modifiers());
    }
}

void SceneCanvas::hover(std::optional<QPointF> position) {
    view_->hover(manipulator_->hover(position) || isDriving() ? std::nullopt : position);
}

bool SceneCanvas::isDriving() const {
    return view_->stage().driver()->isOn();
}

void SceneCanvas::wheelEvent(QWheelEvent* event) {
    view_->camera().zoom(event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
}

void SceneCanvas::setProblem(const QString& problem) {
    if (std::exchange(problem_, problem) != problem) {
        emit problemChanged();
        update();
    }
}

} // namespace sinew::editor
