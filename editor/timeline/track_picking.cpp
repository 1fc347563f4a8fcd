#include <editor/timeline/track_picking.h>

#include <editor/timeline/curve_picture.h>

#include <cmath>

namespace sinew::editor {
namespace {

constexpr double keyReach = 7.0;

double topOfMarks(MarkKind kind) {
    return kind == MarkKind::Event ? TrackView::eventsTop : TrackView::bookmarksTop;
}

std::optional<TrackHit> sheetKeyAt(const TrackView& view, const KeySheet& sheet, QPointF point) {
    const int row = view.rowAt(point.y());
    // Between the rows a box can start, however close the keys are.
    const double offCentre = std::abs(point.y() - view.yOfRow(row) - TrackView::rowHeight / 2.0);
    if (row >= std::ssize(sheet.rows()) || offCentre >= keyReach) {
        return std::nullopt;
    }
    const bool isSummary = row == TrackView::summaryRow;
    TrackHit hit{.channels = isSummary ? sheet.channels() : sheet.rows()[row].channels,
                 .time = INFINITY,
                 .joint = isSummary ? -1 : sheet.rows()[row].joint};
    const double wanted = view.seconds().frameAt(point.x());
    const project::Span near = view.timesBetween(point.x() - keyReach, point.x() + keyReach);
    for (const author::ChannelId id : hit.channels) {
        for (const float time : timesWithin(sheet.keys()->times(id), near)) {
            hit.time = std::abs(time - wanted) < std::abs(hit.time - wanted) ? time : hit.time;
        }
    }
    return std::isfinite(hit.time) ? std::optional(hit) : std::nullopt;
}

} // namespace

std::optional<TimelineMark> markAt(const TrackView& view, const MarkEditor& marks, QPointF point) {
    std::optional<TimelineMark> nearest;
    double least = keyReach;
    for (const TimelineMark& mark : marks.marks()) {
        const double left = view.xOfMoment(mark.span.first);
        const bool isInRange = point.x() >= left && point.x() <= view.xOfMoment(mark.span.last) + 3.0;
        // A pin comes before a range that it lies in, and a selected one before another in its place.
        const double distance =
            std::min(std::abs(point.x() - left), isInRange ? keyReach : INFINITY) - (mark.isSelected ? 0.1 : 0.0);
        const double below = point.y() - topOfMarks(mark.kind);
        if (below >= 0.0 && below < TrackView::rowHeight && distance <= least) {
            least = distance;
            nearest = mark;
        }
    }
    return nearest;
}

bool isOnRangeEnd(const TrackView& view, const TimelineMark& mark, QPointF point) {
    return point.x() > view.xOfMoment(mark.span.first) + keyReach &&
           point.x() > view.xOfMoment(mark.span.last) - keyReach;
}

std::optional<TrackHit> hitAt(const TrackView& view, const KeyEditor& editor, QPointF point) {
    if (point.y() < TrackView::keysTop) {
        const std::optional<TimelineMark> mark = markAt(view, *editor.marks, point);
        return mark ? std::optional(TrackHit{mark}) : std::nullopt;
    }
    if (!editor.sheet->showsCurves()) {
        return sheetKeyAt(view, *editor.sheet, point);
    }
    const std::optional<CurveKey> key = curveKeyAt(view, editor, point);
    return key ? std::optional(TrackHit{{}, {key->curve.channel}, key->time, key->curve.component}) : std::nullopt;
}

bool isHitSelected(const KeyEditor& editor, const TrackHit& hit) {
    const auto hasIt = [&](author::ChannelId id) {
        const KeySelection::Part& part = editor.selected().part(id);
        return author::contains(part.spans, hit.time) && (hit.component < 0 || part.hasComponent(hit.component));
    };
    return hit.mark ? hit.mark->isSelected : std::ranges::any_of(hit.channels, hasIt);
}

void setHitSelected(KeyEditor& editor, const TrackHit& hit, bool isSelected) {
    editor.marks->select([&](const TimelineMark& mark) {
        return hit.mark && hit.mark->kind == mark.kind && hit.mark->index == mark.index ? isSelected : mark.isSelected;
    });
    KeySelection keys = editor.selected();
    for (const author::ChannelId id : hit.channels) {
        const std::span<const float> times = editor.sheet->keys()->times(id);
        if (isSelected) {
            keys.add(id, times, {{hit.time, hit.time}}, hit.component);
        } else if (hit.component >= 0 && keys.part(id).components.size() > 1) {
            keys.removeComponent(id, hit.component);
        } else {
            keys.remove(id, times, {hit.time, hit.time});
        }
    }
    editor.select(std::move(keys));
}

void selectArea(const TrackView& view, KeyEditor& editor, const QRectF& area) {
    const project::Span span = view.timesBetween(area.left(), area.right());
    // A row counts once the area reaches its keys, which are about half as tall as it is.
    const auto covers = [&](double top) {
        return area.top() <= top + 0.75 * TrackView::rowHeight && area.bottom() >= top + 0.25 * TrackView::rowHeight;
    };
    editor.marks->select([&](const TimelineMark& mark) {
        return mark.isSelected ||
               (covers(topOfMarks(mark.kind)) && mark.span.last >= span.first && mark.span.first <= span.last);
    });
    const KeySheet& sheet = *editor.sheet;
    KeySelection keys = editor.selected();
    if (sheet.showsCurves()) {
        const QRectF below(QPointF(area.left(), std::max<double>(area.top(), TrackView::keysTop)), area.bottomRight());
        for (const CurveId curve : below.height() > 0.0 ? sheet.curves() : std::vector<CurveId>()) {
            keys.add(curve.channel, sheet.keys()->times(curve.channel), curveKeysIn(view, sheet, curve, below),
                     curve.component);
        }
    }
    for (int row = TrackView::summaryRow; row < std::ssize(sheet.rows()) && !sheet.showsCurves(); ++row) {
        const bool isSummary = row == TrackView::summaryRow;
        if (covers(view.yOfRow(row)) && (isSummary || view.yOfRow(row) > TrackView::keysTop)) {
            for (const author::ChannelId id : isSummary ? sheet.channels() : sheet.rows()[row].channels) {
                keys.add(id, sheet.keys()->times(id), {span});
            }
        }
    }
    editor.select(std::move(keys));
}

} // namespace sinew::editor
