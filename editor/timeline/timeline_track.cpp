#include <editor/timeline/timeline_track.h>

#include <editor/style/theme.h>
#include <editor/timeline/shape_batch.h>

#include <cmath>

namespace sinew::editor {

TimelineTrack::TimelineTrack(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton);
}

QStringList TimelineTrack::rowLabels() const {
    QStringList labels;
    for (const KeyRow& row : rows_) {
        labels.append(row.label);
    }
    return labels;
}

QVariantList TimelineTrack::numberedFrames() const {
    QVariantList points;
    for (const int frame : multiplesOf(numberStep())) {
        points.append(QPointF(std::round(scale_.xOf(frame)), frame));
    }
    return points;
}

QVariantList TimelineTrack::eventMarks() const {
    QVariantList marks;
    if (!isComponentComplete()) {
        return marks;
    }
    const std::vector<project::ClipEvents>& all = document_->project().playback.clipEvents;
    const auto clip = std::ranges::find(all, transport_->clipName().toStdString(), &project::ClipEvents::clip);
    for (std::size_t index = 0; clip != all.end() && index < clip->events.size(); ++index) {
        const project::ClipEvent& event = clip->events[index];
        const double x = xOfTime(event.time);
        marks.append(QVariantMap{{"name", QString::fromStdString(event.name)},
                                 {"x", x},
                                 {"length", std::max(xOfTime(event.end.value_or(event.time)) - x, 0.0)}});
    }
    return marks;
}

double TimelineTrack::xOfTime(double time) const {
    return std::round(scale_.xOf(time >= range_.duration ? range_.last : range_.first + time * range_.fps));
}

double TimelineTrack::playheadX() const {
    return isComponentComplete() ? xOfTime(transport_->time()) : 0.0;
}

double TimelineTrack::hostX() const {
    return isComponentComplete() ? std::round(scale_.xOf(transport_->hostFrame())) : 0.0;
}

void TimelineTrack::componentComplete() {
    QQuickItem::componentComplete();
    connect(document_, &Document::jsonChanged, this, &TimelineTrack::eventsMoved);
    connect(transport_, &Transport::clipChanged, this, &TimelineTrack::loadRows);
    connect(selection_, &Selection::jointChanged, this, &TimelineTrack::loadRows);
    connect(transport_, &Transport::timeChanged, this, &TimelineTrack::playheadMoved);
    connect(transport_, &Transport::hostFrameChanged, this, &TimelineTrack::playheadMoved);
    loadRows();
}

void TimelineTrack::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    fitScale();
}

void TimelineTrack::loadRows() {
    range_ = transport_->range();
    const rig::Clip* clip = transport_->clip();
    rows_ = clip != nullptr ? keyRows(*clip, selection_->joint(), range_.fps) : std::vector<KeyRow>();
    emit rowsChanged();
    fitScale();
}

void TimelineTrack::fitScale() {
    scale_ = TimeScale(range_.first, range_.last, margin, width() - margin);
    emit rulerChanged();
    emit eventsMoved();
    emit playheadMoved();
    update();
}

std::vector<int> TimelineTrack::multiplesOf(int step) const {
    std::vector<int> frames;
    const double last = std::min<double>(range_.last, scale_.frameAt(width()));
    const double first = std::max<double>(range_.first, scale_.frameAt(0.0));
    for (auto frame = static_cast<qint64>(std::ceil(first / step)) * step; frame <= last; frame += step) {
        frames.push_back(static_cast<int>(frame));
    }
    return frames;
}

int TimelineTrack::numberStep() const {
    return scale_.roundStep(14 * Theme::unit);
}

QSGNode* TimelineTrack::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    ShapeBatch batch;
    drawRuler(batch);
    drawKeys(batch);
    return batch.toNode(old);
}

void TimelineTrack::drawRuler(ShapeBatch& batch) const {
    const double left = std::round(scale_.xOf(range_.first));
    const double right = std::round(scale_.xOf(range_.last));
    batch.addRectangle(boundingRect(), Theme::well);
    batch.addRectangle({left, rulerHeight, right - left, height()}, Theme::panel);
    if (!rows_.empty()) {
        batch.addRectangle({left, rulerHeight, right - left, rowHeight}, Theme::header);
    }
    // Ticks that divide the numbered step evenly, where there is room for them.
    const int numbered = numberStep();
    const int ticked = scale_.roundStep(2 * Theme::unit);
    for (const int frame : multiplesOf(numbered % ticked == 0 ? ticked : numbered)) {
        const double x = std::round(scale_.xOf(frame));
        const bool isNumbered = frame % numbered == 0;
        const double length = isNumbered ? 5.0 : 3.0;
        batch.addRectangle({x, rulerHeight - length, 1.0, length}, isNumbered ? Theme::textDisabled : Theme::hover);
        if (isNumbered) {
            batch.addRectangle({x, rulerHeight, 1.0, height()}, Theme::control);
        }
    }
}

void TimelineTrack::drawKeys(ShapeBatch& batch) const {
    constexpr double radius = 4.5;
    double y = rulerHeight + rowHeight / 2.0;
    const auto addKey = [&](double x, QColor color) {
        batch.addDiamond({x, y}, radius + 1.0, Theme::backdrop);
        batch.addDiamond({x, y}, radius, color);
    };
    for (const KeyRow& row : rows_) {
        const QColor color = &row == &rows_.front() ? Theme::textDim : Theme::accent;
        for (const KeyMark& mark : keyMarks(row.frames, scale_, width(), radius)) {
            const double left = std::round(mark.left) + 0.5;
            const double right = std::round(mark.right) + 0.5;
            if (right > left) {
                batch.addRectangle({left, y - 1.0, right - left, 2.0}, color);
                addKey(right, color);
            }
            addKey(left, color);
        }
        y += rowHeight;
    }
}

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    transport_->beginScrub();
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    const double frame = std::round(scale_.frameAt(event->position().x()));
    transport_->goToFrame(static_cast<int>(std::clamp<double>(frame, range_.first, range_.last)));
}

void TimelineTrack::mouseReleaseEvent(QMouseEvent* /*event*/) {
    transport_->endScrub();
}

void TimelineTrack::mouseUngrabEvent() {
    transport_->endScrub();
}

void TimelineTrack::wheelEvent(QWheelEvent* event) {
    wheelAngle_ -= event->angleDelta().y() + event->angleDelta().x();
    if (const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
        transport_->goToFrame(transport_->frame() + notches);
    }
}

} // namespace sinew::editor
