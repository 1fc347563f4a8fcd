#include <editor/timeline/recording_track.h>

namespace sinew::editor {

RecordingTrack::RecordingTrack(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    setOpaquePainting(true);
    setAntialiasing(true);
}

void RecordingTrack::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(recording_, &Recording::changed, this, &RecordingTrack::follow);
    connect(recording_, &Recording::viewChanged, this, &RecordingTrack::follow);
    connect(this, &QQuickItem::visibleChanged, this, &RecordingTrack::follow);
}

void RecordingTrack::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    QQuickPaintedItem::geometryChange(newGeometry, oldGeometry);
    view_.size = newGeometry.size().expandedTo({0.0, 0.0});
}

/// The view keeps a playhead that moves in sight, and otherwise stays where it was put.
void RecordingTrack::follow() {
    if (!isVisible() || !recording_->history()) {
        return;
    }
    const double time = recording_->time();
    if (std::exchange(followedTime_, time) != time && (time < view_.start || time > view_.start + view_.span)) {
        const bool isNear = time > view_.start - 0.2 * view_.span && time < view_.start + 1.2 * view_.span;
        view_.start = isNear ? std::clamp(view_.start, time - view_.span, time) : time - 0.5 * view_.span;
    }
    const History& history = *recording_->history();
    view_.start = std::max(std::min(view_.start, history.endTime() - view_.span), history.startTime());
    update();
}

void RecordingTrack::paint(QPainter* painter) {
    if (recording_->history()) {
        paintRecording(*painter, *recording_, view_);
    }
}

const debug::Finding* RecordingTrack::findingAt(QPointF position) const {
    if (recording_->survey() == nullptr || view_.rowAt(position.y()) != RecordingView::faultsRow) {
        return nullptr;
    }
    const auto gapTo = [&](const debug::Finding& each) { return std::abs(view_.xOf(each.time) - position.x()); };
    const auto nearest = std::ranges::min_element(recording_->survey()->findings(), {}, gapTo);
    return nearest != recording_->survey()->findings().end() && gapTo(*nearest) < 7.0 ? &*nearest : nullptr;
}

void RecordingTrack::mousePressEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (position.x() < view_.labelWidth || !recording_->history()) {
        return;
    }
    forceActiveFocus(Qt::MouseFocusReason);
    pressedTime_ = view_.timeAt(position.x());
    if (const debug::Finding* finding = findingAt(position); finding != nullptr && event->button() == Qt::LeftButton) {
        recording_->goToTick(static_cast<int>(finding->tick));
        return;
    }
    drag_ = event->button() == Qt::MiddleButton              ? Drag::Pan
            : event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Range
            : position.y() < RecordingView::overviewHeight   ? Drag::Overview
                                                             : Drag::Scrub;
    mouseMoveEvent(event);
}

void RecordingTrack::mouseMoveEvent(QMouseEvent* event) {
    const trace::HistoryPtr history = recording_->history();
    const double x = event->position().x();
    if (!history) {
        return;
    }
    const auto within = [&](double time) { return std::clamp(time, history->startTime(), history->endTime()); };
    if (drag_ == Drag::Scrub || drag_ == Drag::Overview) {
        recording_->goToTime(within(drag_ == Drag::Scrub
                                        ? view_.timeAt(x)
                                        : std::lerp(history->startTime(), history->endTime(), view_.shareAt(x))));
    } else if (drag_ == Drag::Range) {
        const auto [from, to] = std::minmax({within(pressedTime_), within(view_.timeAt(x))});
        recording_->range = view_.xOf(to) - view_.xOf(from) > 3.0 ? std::optional(std::pair(from, to)) : std::nullopt;
        emit recording_->viewChanged();
    } else if (drag_ == Drag::Pan) {
        view_.start += pressedTime_ - view_.timeAt(x);
        follow();
    }
}

void RecordingTrack::wheelEvent(QWheelEvent* event) {
    const double steps = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    const double x = event->position().x();
    if (x < view_.labelWidth && recording_->survey() != nullptr) {
        const auto rows = static_cast<double>(recording_->survey()->tracks().size() + 2);
        view_.scroll = std::max(std::min(view_.scroll - 2 * steps * RecordingView::rowHeight,
                                         RecordingView::headHeight + rows * RecordingView::rowHeight - height()),
                                0.0);
    } else {
        const double held = view_.timeAt(x);
        view_.span = std::clamp(view_.span * std::pow(0.8, steps), 0.2, 2 * Recording::keptSeconds);
        view_.start += held - view_.timeAt(x);
    }
    follow();
}

void RecordingTrack::showTipAt(QPointF position) {
    constexpr qsizetype mostLines = 8;
    QStringList lines;
    if (const debug::Finding* finding = findingAt(position)) {
        lines << QString::fromStdString(finding->what + ". " + finding->cause + '.');
    } else if (recording_->survey() != nullptr && view_.rowAt(position.y()) == RecordingView::eventsRow) {
        const std::deque<debug::Mark>& marks = recording_->survey()->marks();
        for (auto mark = std::ranges::lower_bound(marks, view_.timeAt(position.x() - 5), {}, &debug::Mark::time);
             mark != marks.end() && mark->time < view_.timeAt(position.x() + 5) && lines.size() < mostLines; ++mark) {
            const std::array kinds{tr("handled"), tr("nothing handled it"), tr("no transition listens"),
                                   tr("an action")};
            lines << tr("Tick %1: %2, %3")
                         .arg(mark->tick)
                         .arg(QString::fromStdString(mark->name), kinds[static_cast<std::size_t>(mark->kind)]);
        }
    }
    if (const QString tip = lines.join('\n'); std::exchange(tip_, tip) != tip) {
        pointer_ = position;
        emit tipChanged();
    }
}

} // namespace sinew::editor
