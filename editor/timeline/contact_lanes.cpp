#include <editor/timeline/contact_lanes.h>

#include <editor/style/theme.h>
#include <editor/timeline/shape_batch.h>

#include <QCursor>

namespace sinew::editor {

ContactLanes::ContactLanes(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

void ContactLanes::componentComplete() {
    QQuickItem::componentComplete();
    connect(editor_, &ContactEditor::changed, this, &QQuickItem::update);
    connect(track_, &TimelineTrack::viewChanged, this, &QQuickItem::update);
}

QRectF ContactLanes::barOf(int foot, const project::Window& contact) const {
    constexpr double gap = 2.0;
    const double left = track_->view().xOfMoment(contact.start);
    return {left, foot * height() / 2 + gap, std::max(track_->view().xOfMoment(contact.end) - left, gap),
            height() / 2 - 2 * gap};
}

QSGNode* ContactLanes::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    ShapeBatch shapes;
    shapes.addRectangle(boundingRect(), Theme::well);
    for (const int foot : {0, 1}) {
        const std::vector<project::Window>& contacts = editor_->contacts()[foot];
        for (int index = 0; index < std::ssize(contacts); ++index) {
            const QRectF bar = barOf(foot, contacts[index]) & boundingRect().adjusted(-2, 0, 2, 0);
            if (bar.isEmpty()) {
                continue;
            }
            if (editor_->isSelected(foot, index)) {
                shapes.addRectangle(bar.adjusted(-1, -1, 1, 1), Theme::text);
            }
            shapes.addRectangle(bar, editor_->isEdited() ? Theme::accent : Theme::textDisabled);
        }
    }
    return shapes.toNode(old);
}

ContactLanes::Spot ContactLanes::spotAt(QPointF point) const {
    using enum ContactEditor::Grip;
    Spot spot{point, point.y() < height() / 2 ? 0 : 1};
    const std::vector<project::Window>& contacts = editor_->contacts()[spot.foot];
    double nearest = Theme::unit;
    for (int index = 0; index < std::ssize(contacts); ++index) {
        const QRectF bar = barOf(spot.foot, contacts[index]);
        if (const double away = std::max(bar.left() - point.x(), point.x() - bar.right()); away <= nearest) {
            const double reach = std::min(1.5 * Theme::unit, bar.width() / 3);
            nearest = away;
            spot.contact = index;
            spot.grip = point.x() <= bar.left() + reach ? Start : point.x() >= bar.right() - reach ? End : Whole;
        }
    }
    return spot;
}

void ContactLanes::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() != event->button()) {
        cancel();
        return;
    }
    forceActiveFocus();
    const Spot spot = spotAt(event->position());
    editor_->select(spot.foot, spot.contact);
    if (event->button() == Qt::RightButton) {
        emit menuWanted();
    } else {
        pressed_ = spot;
    }
}

void ContactLanes::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_ || (!isDragging_ && std::abs(event->position().x() - pressed_->point.x()) < Theme::unit)) {
        return;
    }
    if (!editor_->requireSet()) {
        cancel();
        return;
    }
    isDragging_ = true;
    const auto [from, to] = track_->view().timesBetween(pressed_->point.x(), event->position().x());
    pressed_->contact < 0 ? editor_->draw(pressed_->foot, from, to) : editor_->drag(pressed_->grip, to - from);
}

void ContactLanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pressed_.reset();
    if (std::exchange(isDragging_, false)) {
        editor_->finishDrag();
    }
}

void ContactLanes::cancel() {
    pressed_.reset();
    if (std::exchange(isDragging_, false)) {
        editor_->cancelDrag();
    }
}

void ContactLanes::hoverMoveEvent(QHoverEvent* event) {
    const Spot spot = spotAt(event->position());
    setCursor(spot.contact < 0                          ? Qt::ArrowCursor
              : spot.grip == ContactEditor::Grip::Whole ? Qt::OpenHandCursor
                                                        : Qt::SizeHorCursor);
}

void ContactLanes::keyPressEvent(QKeyEvent* event) {
    // Delete is taken even with nothing selected, or a second press would remove the clip.
    if (event->key() == Qt::Key_Delete && isVisible()) {
        editor_->removeSelected();
    } else if (event->key() == Qt::Key_Escape && isDragging_) {
        cancel();
    } else {
        event->ignore();
    }
}

} // namespace sinew::editor
