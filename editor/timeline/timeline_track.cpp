#include <editor/timeline/timeline_track.h>

#include <editor/timeline/track_gestures.h>
#include <editor/timeline/track_painter.h>

#include <QSettings>

#include <cmath>

namespace sinew::editor {
namespace {

constexpr auto timeUnitKey = "timeline/unit";

} // namespace

TimelineTrack::TimelineTrack(QQuickItem* parent)
    : QQuickItem(parent),
      unit_(static_cast<Unit>(std::clamp<int>(QSettings().value(timeUnitKey).toInt(), Frames, Timecode))),
      numbers_(new LiveRows({"label", "centre"}, this)), captions_(new LiveRows({"label", "name", "area"}, this)) {
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

TimelineTrack::~TimelineTrack() = default;

void TimelineTrack::componentComplete() {
    QQuickItem::componentComplete();
    painter_ = std::make_unique<TrackPainter>(view_, *editor_);
    const auto refit = [this] {
        fittedCurves_.clear();
        fitTime();
    };
    connect(editor_->selection, &Selection::clipPicked, this, refit);
    connect(&transport(), &Transport::drivesMachineChanged, this, [this] {
        // The machine's rows are laid out over the whole ruler.
        if (transport().drivesMachine()) {
            end(false);
            fitTime();
        }
    });
    connect(&transport(), &Transport::limitsChanged, this, &TimelineTrack::followLimits);
    connect(&transport(), &Transport::inOutChanged, this, &QQuickItem::update);
    connect(&transport(), &Transport::timeChanged, this, &TimelineTrack::followPlayhead);
    connect(&transport(), &Transport::hostFrameChanged, this, &TimelineTrack::hostMoved);
    connect(editor_->sheet, &KeySheet::rowsChanged, this, &TimelineTrack::followRows);
    connect(editor_->clipEditor, &ClipEditor::previewChanged, this, &QQuickItem::update);
    connect(editor_, &KeyEditor::pendingChanged, this, &TimelineTrack::placeCaptions);
    connect(editor_, &KeyEditor::selectedChanged, this, [this] {
        painter_->forgetRows();
        placeCaptions();
    });
    followLimits();
}

void TimelineTrack::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    // Anchors give a negative size until the panel has room.
    view_.size = newGeometry.size().expandedTo({0.0, 0.0});
    showView();
}

QSGNode* TimelineTrack::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    return painter_->paint(ticks_).toNode(old);
}

void TimelineTrack::setUnit(Unit unit) {
    unit_ = unit;
    QSettings().setValue(timeUnitKey, static_cast<int>(unit));
    emit unitChanged();
    showView();
}

QString TimelineTrack::textOf(double frame, Unit unit, double fps) {
    return timeText(frame, static_cast<TimeUnit>(unit), fps);
}

double TimelineTrack::parse(const QString& text) const {
    const std::optional<double> frame = parseTime(text, static_cast<TimeUnit>(unit_), view_.range.fps);
    if (!frame && !text.trimmed().isEmpty()) {
        emit editor_->document->refused(tr("\"%1\" is not a time in this clip. Type a frame (24), seconds (1.5s) or a "
                                           "timecode (00:00:01:12).")
                                            .arg(text));
    }
    return frame.value_or(NAN);
}

std::pair<double, double> TimelineTrack::whole() const {
    if (!painter_ || transport().drivesMachine()) {
        return {view_.range.first, std::max(view_.range.last, view_.range.first + 1)};
    }
    // Blender can put the playhead beyond both the clip and the scene.
    const int first = std::min({view_.range.first, transport().startFrame(), transport().frame()});
    return {first, std::max({view_.range.last, transport().endFrame(), transport().frame(), first + 1})};
}

void TimelineTrack::followLimits() {
    view_.range = transport().range();
    fitsTime_ ? fitTime() : showView();
}

void TimelineTrack::followRows() {
    if (gesture_ && gesture_->takesKeys()) {
        end(false);
    }
    painter_->forgetRows();
    const bool areOthers = std::exchange(fittedCurves_, editor_->sheet->curves()) != editor_->sheet->curves();
    const bool isOtherLayer = std::exchange(fittedLayer_, editor_->clipEditor->layer()) != editor_->clipEditor->layer();
    const auto extent = fitsValues_ ? valueExtent(*editor_, false) : std::nullopt;
    const bool haveOutgrownView = extent && (extent->first < view_.lowest || extent->second > view_.highest);
    if (areOthers || isOtherLayer || haveOutgrownView) {
        fitValues(false);
    }
    showView();
}

void TimelineTrack::followPlayhead() {
    const double x = playheadX();
    const bool canMove = !gesture_ && view_.range.duration == transport().range().duration;
    if (canMove && fitsTime_ && whole() != std::pair(view_.first, view_.last) && !transport().isScrubbing()) {
        fitTime();
    } else if (canMove && !fitsTime_ && (x < 0.0 || x > width())) {
        // A page at a time while it plays forward, so that the picture mostly stands still.
        panTime((transport().isPlaying() && x > 0.0 ? margin : width() / 2.0) - x);
    }
    emit playheadMoved();
}

void TimelineTrack::fitTime() {
    std::tie(view_.first, view_.last) = whole();
    fitsTime_ = true;
    showView();
}

void TimelineTrack::fitValues(bool onlySelected) {
    if (const auto extent = valueExtent(*editor_, onlySelected)) {
        if (onlySelected && extent->first == extent->second) {
            view_.panValues(view_.yOfValue((view_.lowest + view_.highest) / 2.0) - view_.yOfValue(extent->first));
        } else {
            view_.fitValues(extent->first, extent->second);
        }
        fitsValues_ = !onlySelected;
    }
}

void TimelineTrack::frameAll() {
    fitValues(false);
    fitTime();
}

void TimelineTrack::frameSelected() {
    std::optional<project::Span> span = editor_->extent();
    if (!span && !transport().hasInOut()) {
        frameAll();
        return;
    }
    span = span.value_or(project::Span{transport().inTime(), transport().outTime()});
    constexpr double aroundOneKey = 10.0;
    const double first = view_.range.positionOf(span->first);
    const double last = view_.range.positionOf(span->last);
    const double room = last - first < 1.0 ? aroundOneKey : 0.05 * (last - first);
    view_.first = first - room;
    view_.last = last + room;
    fitsTime_ = false;
    fitValues(editor_->hasKeys());
    showView();
}

void TimelineTrack::zoomBy(double factor) {
    zoomTime(factor, std::clamp(playheadX(), 0.0, view_.size.width()));
}

void TimelineTrack::zoomTime(double factor, double x) {
    constexpr double roomToGrow = 4.0;
    const auto [first, last] = whole();
    view_.zoomTime(factor, x, std::max(roomToGrow * (last - first), 100.0));
    panTime(0.0);
}

void TimelineTrack::panTime(double pixels) {
    view_.panTime(pixels);
    // Some of the clip always stays in view.
    const auto [first, last] = whole();
    view_.panTime((std::max(view_.first - last, 0.0) - std::max(first - view_.last, 0.0)) *
                  view_.frames().pixelsPerFrame());
    fitsTime_ = false;
    showView();
}

void TimelineTrack::setScroll(double scroll) {
    view_.scroll = scroll;
    emit viewChanged();
    update();
}

double TimelineTrack::viewStart() const {
    const auto [first, last] = whole();
    return std::clamp((view_.first - first) / (last - first), 0.0, 1.0 - viewSize());
}

double TimelineTrack::viewSize() const {
    const auto [first, last] = whole();
    return std::min((view_.last - view_.first) / (last - first), 1.0);
}

void TimelineTrack::scrollTo(double start) {
    const auto [first, last] = whole();
    panTime((view_.first - std::lerp(first, last, start)) * view_.frames().pixelsPerFrame());
}

double TimelineTrack::playheadX() const {
    return painter_ ? std::round(xOfFrame(transport().position())) : 0.0;
}

QString TimelineTrack::playheadText() const {
    if (!painter_) {
        return {};
    }
    return textOf(transport().isPlaying() ? transport().frame() : transport().position(), unit_, view_.range.fps);
}

double TimelineTrack::hostX() const {
    return painter_ ? std::round(xOfFrame(transport().hostFrame())) : 0.0;
}

void TimelineTrack::showView() {
    if (!painter_ || width() <= 2 * margin) {
        return;
    }
    ticks_ = timeTicks(view_, static_cast<TimeUnit>(unit_));
    QList<QVariantList> numbers;
    for (const RulerTick& tick : ticks_) {
        if (!tick.text.isEmpty()) {
            numbers.append({tick.text, tick.place});
        }
    }
    numbers_->assign(numbers);
    placeCaptions();
    emit viewChanged();
    emit playheadMoved();
    emit hostMoved();
}

void TimelineTrack::placeCaptions() {
    constexpr double leastRoom = 32.0;
    std::map<std::pair<MarkKind, double>, const TimelineMark*> inView;
    for (const TimelineMark& mark : editor_->marks->marks()) {
        const project::Span span = shownSpan(*editor_, mark);
        if (const double x = view_.xOfMoment(span.first); view_.xOfMoment(span.last) >= 0.0 && x < width()) {
            inView[{mark.kind, std::max(x, 0.0)}] = &mark;
        }
    }
    QList<QVariantList> captions;
    for (auto each = inView.begin(); each != inView.end(); ++each) {
        const auto [kind, x] = each->first;
        const auto next = std::next(each);
        const double room = (next != inView.end() && next->first.first == kind ? next->first.second : width()) - x;
        const bool isEvent = kind == MarkKind::Event;
        if (const QString& name = each->second->name; room >= leastRoom) {
            captions.append({name, (isEvent ? "eventMark:" : "bookmark:") + name,
                             QRectF(x, isEvent ? TrackView::eventsTop : TrackView::bookmarksTop, room, rowHeight - 1)});
        }
    }
    for (const RulerTick& tick : editor_->sheet->curves().empty() ? std::vector<RulerTick>() : valueTicks(view_)) {
        if (constexpr double height = 14.0; tick.place - height >= TrackView::keysTop) {
            captions.append({tick.text, "value:" + tick.text, QRectF(-6.0, tick.place - height, 100.0, height)});
        }
    }
    captions_->assign(captions);
    update();
}

} // namespace sinew::editor
