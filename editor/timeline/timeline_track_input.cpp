#include <editor/timeline/timeline_track.h>

#include <editor/timeline/track_gestures.h>
#include <editor/timeline/track_picking.h>

#include <QCursor>
#include <QQuickWindow>

#include <cmath>

namespace sinew::editor {

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    if (gesture_) {
        return;
    }
    forceActiveFocus(Qt::MouseFocusReason);
    showTip({});
    const QPointF point = event->position();
    const bool showsClip = !transport().drivesMachine();
    if (event->button() == Qt::LeftButton) {
        begin(showsClip ? gestureForPress(point, event->modifiers()) : scrubGesture(view_, transport()),
              Qt::LeftButton);
    } else if (event->button() == Qt::MiddleButton && showsClip) {
        begin(panGesture(point, std::bind_front(&TimelineTrack::pan, this)), Qt::MiddleButton);
    } else if (event->button() == Qt::RightButton && showsClip) {
        offerMenu(point);
    }
    moveGesture(point, event->modifiers());
}

TrackGesturePtr TimelineTrack::gestureForPress(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (std::exchange(isBoxArmed_, false)) {
        return boxGesture(view_, *editor_, point, modifiers.testFlag(Qt::ShiftModifier));
    }
    if (const std::optional<bool> isIn = gripAt(point)) {
        return inOutGesture(view_, transport(), *isIn);
    }
    if (point.y() < rulerHeight) {
        return scrubGesture(view_, transport());
    }
    if (const auto handle = point.y() >= TrackView::keysTop ? curveHandleAt(view_, *editor_, point) : std::nullopt) {
        return handleGesture(view_, *editor_, *handle);
    }
    const bool extends = modifiers.testFlag(Qt::ShiftModifier);
    const std::optional<TrackHit> hit = hitAt(view_, *editor_, point);
    if (!hit) {
        if (point.y() >= TrackView::keysTop && editor_->sheet->showsOriginals()) {
            emit editor_->document->noticed(
                tr("These are Blender's keys. To edit here, turn off Key > Show Blender's Keys"));
        }
        return boxGesture(view_, *editor_, point, extends);
    }
    if (Selection& selection = *editor_->selection; hit->joint >= 0 && !selection.joints().contains(hit->joint)) {
        extends ? selection.toggleJoint(hit->joint) : selection.setJoint(hit->joint);
    }
    const auto pick = [this, extends, hit](bool isSelected) {
        if (!extends) {
            editor_->selectNone();
        }
        setHitSelected(*editor_, *hit, isSelected);
    };
    if (hit->mark && !extends && isOnRangeEnd(view_, *hit->mark, point)) {
        pick(true);
        return rangeEndGesture(view_, *editor_, hit->mark->span);
    }
    // A press on what is selected may start a drag of it all, so only the release can narrow the selection.
    if (isHitSelected(*editor_, *hit)) {
        return keyGesture(view_, *editor_, KeyAction::Move, [pick, extends] { pick(!extends); });
    }
    pick(true);
    return keyGesture(view_, *editor_, KeyAction::Move, [] {});
}

std::optional<bool> TimelineTrack::gripAt(QPointF point) const {
    if (!transport().hasInOut() || transport().drivesMachine() || point.y() < rulerHeight / 2.0 ||
        point.y() >= rulerHeight) {
        return std::nullopt;
    }
    const auto isOnGrip = [](double outward) { return outward >= -3.0 && outward <= 9.0; };
    if (isOnGrip(xOfFrame(transport().inFrame()) - point.x())) {
        return true;
    }
    return isOnGrip(point.x() - xOfFrame(transport().outFrame())) ? std::optional(false) : std::nullopt;
}

void TimelineTrack::offerMenu(QPointF point) {
    if (const auto hit = hitAt(view_, *editor_, point); hit && !isHitSelected(*editor_, *hit)) {
        editor_->selectNone();
        setHitSelected(*editor_, *hit, true);
    }
    emit menuWanted();
}

void TimelineTrack::pan(QPointF step, Qt::KeyboardModifiers modifiers) {
    constexpr double zoomPerPixel = 1.008;
    const bool zooms = modifiers.testFlag(Qt::ControlModifier);
    if (editor_->sheet->showsCurves() && step.y() != 0.0) {
        zooms ? view_.zoomValues(std::pow(zoomPerPixel, -step.y()), (TrackView::keysTop + height()) / 2.0)
              : view_.panValues(step.y());
        fitsValues_ = false;
    } else if (!zooms) {
        emit scrollWanted(-step.y());
    }
    zooms ? zoomTime(std::pow(zoomPerPixel, step.x()), pointer_.value_or(boundingRect().center()).x())
          : panTime(step.x());
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    moveGesture(event->position(), event->modifiers());
}

void TimelineTrack::mouseReleaseEvent(QMouseEvent* event) {
    pointer_ = contains(event->position()) ? std::optional(event->position()) : std::nullopt;
    if (event->button() == button_) {
        end(true);
    }
}

void TimelineTrack::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !transport().drivesMachine() &&
        markAt(view_, *editor_->marks, event->position())) {
        end(true);
        emit editor_->marks->editWanted();
    }
}

void TimelineTrack::mouseUngrabEvent() {
    if (button_ != Qt::NoButton) {
        end(false);
    }
}

void TimelineTrack::hoverMoveEvent(QHoverEvent* event) {
    event->ignore();
    if (gesture_) {
        return;
    }
    const QPointF point = event->position();
    pointer_ = point;
    const auto mark = transport().drivesMachine() ? std::nullopt : markAt(view_, *editor_->marks, point);
    const bool isOnGrip = gripAt(point) || (mark && isOnRangeEnd(view_, *mark, point));
    const Qt::CursorShape shape = isBoxArmed_ ? Qt::CrossCursor : isOnGrip ? Qt::SizeHorCursor : Qt::ArrowCursor;
    if (shape != cursor().shape()) {
        setCursor(shape);
    }
    if (!mark) {
        showTip({});
        return;
    }
    const auto textAt = [&](double time) { return textOf(view_.range.positionOf(time), unit_, view_.range.fps); };
    const QString when = mark->span.last > mark->span.first
                             ? tr("%1 to %2").arg(textAt(mark->span.first), textAt(mark->span.last))
                             : textAt(mark->span.first);
    showTip(tr("%1 · %2\n%3").arg(mark->name, when, mark->note).trimmed(),
            {std::max(view_.xOfMoment(mark->span.first), 0.0), TrackView::keysTop});
}

void TimelineTrack::hoverLeaveEvent(QHoverEvent* event) {
    event->ignore();
    pointer_.reset();
    showTip({});
}

void TimelineTrack::showTip(const QString& tip, QPointF place) {
    if (std::exchange(tip_, tip) != tip) {
        tipPlace_ = place;
        emit tipChanged();
    }
}

void TimelineTrack::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.3;
    constexpr double pixelsPerNotch = 3.0 * rowHeight;
    const QPoint angle = event->angleDelta();
    const double notches = (angle.x() + angle.y()) / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    if (event->modifiers().testFlag(Qt::AltModifier)) {
        wheelAngle_ -= angle.x() + angle.y();
        if (const int steps = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
            wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
            transport().goToFrame(transport().frame() + steps);
        }
    } else if (transport().drivesMachine() || (gesture_ && gesture_->takesKeys())) {
        return;
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) && editor_->sheet->showsCurves()) {
        view_.zoomValues(std::pow(zoomPerNotch, notches), event->position().y());
        fitsValues_ = false;
        showView();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit scrollWanted(-notches * pixelsPerNotch);
    } else if (event->modifiers().testFlag(Qt::ControlModifier) || std::abs(angle.x()) > std::abs(angle.y())) {
        panTime(notches * pixelsPerNotch);
    } else {
        zoomTime(std::pow(zoomPerNotch, notches), event->position().x());
    }
}

void TimelineTrack::armBox() {
    isBoxArmed_ = !isBoxArmed_;
    setCursor(isBoxArmed_ ? Qt::CrossCursor : Qt::ArrowCursor);
}

void TimelineTrack::startMove() {
    startModal(KeyAction::Move);
}

void TimelineTrack::startScale() {
    startModal(KeyAction::Scale);
}

void TimelineTrack::startDuplicate() {
    startModal(KeyAction::Duplicate);
}

void TimelineTrack::startModal(KeyAction action) {
    if (gesture_ || !editor_->hasSelection()) {
        return;
    }
    showTip({});
    begin(keyGesture(view_, *editor_, action), Qt::NoButton);
    if (pointer_) {
        moveGesture(*pointer_, {});
    }
}

void TimelineTrack::begin(TrackGesturePtr gesture, Qt::MouseButton button) {
    gesture_ = std::move(gesture);
    button_ = button;
    if (gesture_->takesKeys()) {
        window()->installEventFilter(this);
    }
    emit gestureChanged();
}

void TimelineTrack::moveGesture(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (gesture_) {
        gesture_->move(point, modifiers);
        if (gesture_ && (gesture_->takesKeys() || !gesture_->status().isEmpty())) {
            emit gestureChanged();
        }
    }
}

void TimelineTrack::end(bool finishes) {
    if (const TrackGesturePtr gesture = std::move(gesture_)) {
        button_ = Qt::NoButton;
        if (window() != nullptr) {
            window()->removeEventFilter(this);
        }
        finishes ? gesture->finish() : gesture->cancel();
        emit gestureChanged();
    }
}

bool TimelineTrack::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isModal = button_ == Qt::NoButton;
    if (event->type() == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
            end(key.key() != Qt::Key_Escape);
        } else {
            gesture_->type(key);
            emit gestureChanged();
        }
        return true;
    }
    if (event->type() == QEvent::MouseMove && isModal) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        pointer_ = mapFromScene(mouse.position());
        moveGesture(*pointer_, mouse.modifiers());
    }
    if (event->type() == QEvent::MouseButtonPress) {
        end(isModal && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton);
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Close) {
        end(false);
    }
    return false;
}

QString TimelineTrack::status() const {
    return gesture_ ? gesture_->status() : QString();
}

QRectF TimelineTrack::box() const {
    return gesture_ ? gesture_->box() : QRectF();
}

} // namespace sinew::editor
