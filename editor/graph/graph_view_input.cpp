#include <editor/graph/graph_view.h>

#include <QCursor>
#include <QGuiApplication>
#include <QStyleHints>

#include <cmath>

namespace sinew::editor {
namespace {

using graph::Hit;
using graph::none;

Qt::CursorShape cursorOver(Hit hit) {
    switch (hit.kind) {
    case Hit::Kind::Edge:
    case Hit::Kind::Tip:
    case Hit::Kind::Tail:
        return Qt::CrossCursor;
    case Hit::Kind::Corner:
        return Qt::SizeFDiagCursor;
    default:
        return Qt::ArrowCursor;
    }
}

QPoint directionOf(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

bool isShiftHeld() {
    return QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
}

} // namespace

Hit GraphView::hitAt(QPointF position) const {
    return isInStep() ? graph::hitTest(scene(), camera_.toScene(position), camera_.zoom, editor_.selectedLink())
                      : Hit();
}

void GraphView::setHovered(Hit hit) {
    if (std::exchange(hovered_, hit) != hit) {
        setCursor(cursorOver(hit));
        refreshLooks();
        emit hoverChanged();
    }
}

bool GraphView::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A click on another panel gives the arrow keys and Delete back to it, though it takes no focus.
    if (event->type() == QEvent::MouseButtonPress && !menuIsOpen_ &&
        !contains(mapFromScene(static_cast<QMouseEvent*>(event)->scenePosition()))) {
        editor_.aimAt({});
        setFocus(false);
    }
    return false;
}

void GraphView::click(Hit hit, Qt::KeyboardModifiers modifiers) {
    const bool extends = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const graph::GraphContent& content = *scene().content;
    if (hit.kind == Hit::Kind::SendButton && looks_.transitions[hit.index].isLive) {
        const QString event = content.transitions[hit.index].trigger;
        if (!stage_->sendEvent(event)) {
            emit eventRefused(event);
        }
    } else if (hit.isOnLink()) {
        selection_->setTransition(static_cast<int>(content.transitionOfLink[hit.index]));
    } else if (hit.kind == Hit::Kind::Nothing || (hit.kind == Hit::Kind::Inside && (hit.index == 0 || extends))) {
        if (!extends) {
            editor_.deselect();
        }
    } else if (extends && content.states[hit.index].comment < 0) {
        QStringList ids = selection_->states();
        if (!ids.removeOne(content.states[hit.index].id)) {
            ids.append(content.states[hit.index].id);
        }
        selection_->setStates(ids);
    } else {
        editor_.select(hit.index);
        if (hit.kind == Hit::Kind::Toggle) {
            editor_.toggleCollapsed();
        }
    }
}

void GraphView::openMenu() {
    const Hit hit = press_.hit;
    if (hit.isOnLink()) {
        click({Hit::Kind::Transition, hit.index}, {});
    } else if (hit.kind == Hit::Kind::Nothing || hit.kind == Hit::Kind::Inside) {
        click(hit, {});
    } else if (std::ranges::count(editor_.selectedBoxes(), hit.index) == 0) {
        editor_.select(hit.index);
    }
    setHovered({});
    emit menuWanted(press_.position, hit.kind == Hit::Kind::Nothing || hit.kind == Hit::Kind::Inside);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    if (press_.stage == Press::Stage::Dragging) {
        cancelDrag();
        return;
    }
    pointer_ = event->position();
    editor_.aimAt(camera_.toScene(*pointer_));
    press_ = {Press::Stage::Still, event->button(), event->modifiers(), *pointer_, hitAt(*pointer_)};
}

void GraphView::startDrag() {
    setHovered({});
    const Hit hit = press_.hit;
    if (press_.button != Qt::LeftButton || press_.modifiers.testFlag(Qt::AltModifier) || !isInStep()) {
        press_.stage = Press::Stage::Panning;
        setCursor(Qt::ClosedHandCursor);
        return;
    }
    press_.stage = Press::Stage::Dragging;
    const graph::Grab grab{editor_, *selection_, scene(), hit, camera_.toScene(press_.position), press_.modifiers};
    if (cursorOver(hit) == Qt::CrossCursor) {
        gesture_ = graph::startConnecting(grab);
    } else if (hit.kind == Hit::Kind::Corner) {
        gesture_ = graph::startResizing(grab);
    } else if ((hit.kind == Hit::Kind::State || hit.kind == Hit::Kind::Toggle) && hit.index != 0) {
        gesture_ = graph::startMoving(grab);
    } else {
        gesture_ = graph::startBand(grab);
    }
    edgeTimer_.start();
}

void GraphView::continueDrag() {
    if (gesture_ && pointer_) {
        feedback_.show(gesture_->move(camera_.toScene(*pointer_), modifiers_), camera_, *pointer_);
    }
}

void GraphView::panPastEdge() {
    const auto beyond = [](double at, double length) {
        constexpr double fastest = 24;
        return std::clamp((at - std::clamp(at, 0.0, length)) / 2, -fastest, fastest);
    };
    const QPointF way = pointer_ ? QPointF(beyond(pointer_->x(), width()), beyond(pointer_->y(), height())) : QPointF();
    if (!way.isNull()) {
        moveCamera({camera_.zoom, camera_.origin - way});
        continueDrag();
    }
}

void GraphView::cancelDrag() {
    press_.stage = Press::Stage::Over;
    edgeTimer_.stop();
    unsetCursor();
    if (const std::unique_ptr<graph::Gesture> gesture = std::move(gesture_)) {
        feedback_.clear();
        gesture->cancel();
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - press_.position;
    pointer_ = event->position();
    modifiers_ = event->modifiers();
    if (press_.stage == Press::Stage::Still &&
        moved.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance()) {
        startDrag();
    }
    if (press_.stage == Press::Stage::Panning) {
        press_.position = event->position();
        moveCamera({camera_.zoom, camera_.origin + moved});
    }
    continueDrag();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != press_.button) {
        return;
    }
    if (const std::unique_ptr<graph::Gesture> gesture = std::move(gesture_)) {
        gesture->move(camera_.toScene(event->position()), event->modifiers());
        if (gesture->finish() == graph::Gesture::Outcome::Done) {
            feedback_.clear();
        }
    } else if (press_.stage == Press::Stage::Still && press_.button == Qt::LeftButton && isInStep()) {
        click(press_.hit, press_.modifiers);
    } else if (press_.stage == Press::Stage::Still && press_.button == Qt::RightButton && !isBehind()) {
        openMenu();
    }
    cancelDrag();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Hit hit = hitAt(event->position());
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier || isBehind() ||
        hit.kind == Hit::Kind::SendButton || hit.kind == Hit::Kind::Toggle) {
        return;
    }
    press_.stage = Press::Stage::Over;
    if (hit.kind == Hit::Kind::Nothing || hit.kind == Hit::Kind::Inside) {
        editor_.addState(GraphEditor::Plain);
        return;
    }
    click(hit, {});
    if (hit.isOnLink()) {
        editor_.startChangingTrigger();
    } else if (scene().content->states[hit.index].hasToggle &&
               !scene().name(hit.index).contains(camera_.toScene(event->position()))) {
        enterSelected();
    } else {
        editor_.startRenaming();
    }
}

void GraphView::mouseUngrabEvent() {
    cancelDrag();
}

void GraphView::hoverMoveEvent(QHoverEvent* event) {
    constexpr double belowPointer = 16;
    // The panel around it must know of the pointer too.
    event->ignore();
    if (menuIsOpen_ || press_.stage != Press::Stage::Over) {
        return;
    }
    pointer_ = event->position();
    editor_.aimAt(camera_.toScene(*pointer_));
    toolTipAnchor_ = *pointer_ + QPointF(0, belowPointer);
    const Hit hit = hitAt(*pointer_);
    // A container that lit up over all of its empty room would always be in the way.
    setHovered(hit.kind == Hit::Kind::Inside ? Hit() : hit);
}

void GraphView::hoverLeaveEvent(QHoverEvent* event) {
    event->ignore();
    setHovered({});
    if (!menuIsOpen_ && press_.stage == Press::Stage::Over) {
        pointer_.reset();
        editor_.aimAt({});
    }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.2;
    graph::GraphCamera camera = camera_;
    camera.zoomAbout(event->position(),
                     std::pow(zoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    if (!isEmpty()) {
        moveCamera(camera);
        continueDrag();
    }
}

bool GraphView::step(QPoint direction, Qt::KeyboardModifiers modifiers) {
    if (!isInStep() || editor_.selectedBoxes().empty()) {
        return false;
    }
    if (modifiers == Qt::ControlModifier) {
        editor_.nudge(direction);
    } else if (modifiers == Qt::NoModifier || modifiers == Qt::ShiftModifier) {
        const std::uint32_t from = scene().findState(selection_->state());
        const std::uint32_t to = from == none ? none : graph::neighbourOf(scene(), from, direction);
        if (to != none) {
            QStringList ids = modifiers == Qt::ShiftModifier ? selection_->states() : QStringList();
            ids.removeOne(scene().content->states[to].id);
            selection_->setStates(ids << scene().content->states[to].id);
        }
    } else {
        return false;
    }
    panToSelection();
    return true;
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    if (event->key() == Qt::Key_Escape && press_.stage != Press::Stage::Over) {
        cancelDrag();
    } else if (event->key() == Qt::Key_Escape) {
        editor_.deselect();
    } else if (modifiers == Qt::NoModifier && event->key() == Qt::Key_Home) {
        fitAll();
    } else if (const QPoint direction = directionOf(event->key()); direction.isNull() || !step(direction, modifiers)) {
        event->ignore();
    }
}

void GraphView::hoverClip(QPointF position) {
    if (!isBehind()) {
        const QPointF point = camera_.toScene(position);
        feedback_.show(graph::describeDrop(scene(), editor_.planDrop(point, isShiftHeld()), point), camera_, position);
    }
}

void GraphView::dropClip(const QString& clip, QPointF position) {
    feedback_.clear();
    pointer_ = position;
    forceActiveFocus();
    if (!isBehind()) {
        editor_.dropClip(clip, editor_.planDrop(camera_.toScene(position), isShiftHeld()));
    }
}

} // namespace sinew::editor
