#include <editor/graph/graph_view.h>

#include <QCursor>
#include <QGuiApplication>
#include <QStyleHints>

#include <cmath>

namespace sinew::editor {

graph::Hit GraphView::hitAt(QPointF position) const {
    constexpr double lineReach = 5;
    if (!builder_.isCurrent()) {
        return {};
    }
    graph::Hit hit = graph::hitTest(scene(), camera_.toScene(position), lineReach / camera_.zoom);
    if (hit.kind == graph::Hit::Kind::SendButton && camera_.zoom < graph::leastDetailedZoom) {
        hit.kind = graph::Hit::Kind::Transition;
    }
    return hit;
}

void GraphView::setHovered(graph::Hit hit) {
    if (std::exchange(hovered_, hit) != hit) {
        refreshLooks();
        emit hoverChanged();
    }
}

void GraphView::activate(graph::Hit hit) {
    using Kind = graph::Hit::Kind;
    if (hit.kind == Kind::State) {
        selection_->setState(scene().content->states[hit.index].id);
    } else if (hit.kind == Kind::Nothing) {
        selection_->setState({});
        selection_->setTransition(-1);
    } else if (hit.kind == Kind::SendButton && looks_.transitions[hit.index].isLive) {
        const QString event = scene().content->transitions[hit.index].trigger;
        if (!stage_->sendEvent(event)) {
            emit eventRefused(event);
        }
    } else {
        selection_->setTransition(static_cast<int>(hit.index));
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    dragPosition_ = event->position();
    isPanning_ = event->button() == Qt::MiddleButton;
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - dragPosition_;
    isPanning_ |= moved.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance();
    if (isPanning_) {
        setCursor(Qt::ClosedHandCursor);
        dragPosition_ = event->position();
        moveCamera({camera_.zoom, camera_.origin + moved});
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (!isPanning_) {
        activate(hitAt(dragPosition_));
    }
    if (event->buttons() == Qt::NoButton) {
        mouseUngrabEvent();
    }
}

void GraphView::mouseUngrabEvent() {
    isPanning_ = false;
    unsetCursor();
}

void GraphView::hoverMoveEvent(QHoverEvent* event) {
    constexpr double belowPointer = 16;
    toolTipAnchor_ = event->position() + QPointF(0, belowPointer);
    graph::Hit hit = isPanning_ ? graph::Hit() : hitAt(event->position());
    // A tooltip over all of a container's empty room would always be in the way.
    if (hit.kind == graph::Hit::Kind::State && scene().content->shape.boxes[hit.index].hasChildren() &&
        camera_.toScene(event->position()).y() > scene().layout->boxes[hit.index].top() + graph::titleHeight) {
        hit = {};
    }
    setHovered(hit);
    // The panel around it must know of the pointer too.
    event->ignore();
}

void GraphView::hoverLeaveEvent(QHoverEvent* event) {
    setHovered({});
    event->ignore();
}

void GraphView::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.2;
    graph::GraphCamera camera = camera_;
    camera.zoomAbout(event->position(),
                     std::pow(zoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    moveCamera(camera);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (isPlain && event->key() == Qt::Key_Home) {
        fitAll();
    } else if (isPlain && event->key() == Qt::Key_F) {
        fitSelection();
    } else {
        event->ignore();
    }
}

} // namespace sinew::editor
