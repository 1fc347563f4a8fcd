#include <editor/timeline/curve_picture.h>

#include <editor/style/theme.h>
#include <editor/timeline/ruler_ticks.h>
#include <editor/timeline/shape_batch.h>

#include <QLineF>

#include <cmath>

namespace sinew::editor {
namespace {

constexpr double pickRadius = 8.0;

/// One curve in one view.
class CurvePlot {
public:
    CurvePlot(const TrackView& view, const author::Track& track, int component)
        : view_(view), scale_(view.seconds()), track_(track), component_(component) {}

    QPointF pointOf(std::size_t key) const { return {xOf(key), yOf(track_.keys[key].value[component_])}; }

    /// The first key at or after `left`, and the first after `right`.
    std::pair<std::size_t, std::size_t> keysBetween(double left, double right) const {
        const auto& keys = track_.keys;
        return {std::ranges::lower_bound(keys, scale_.frameAt(left), {}, &project::Key::time) - keys.begin(),
                std::ranges::upper_bound(keys, scale_.frameAt(right), {}, &project::Key::time) - keys.begin()};
    }

    /// Keys within `column` pixels of one another become one bar, from the least of them to the greatest.
    void paintLine(ShapeBatch& batch, QColor color, double column) const {
        const double width = view_.size.width();
        const std::size_t count = track_.keys.size();
        const auto [first, end] = keysBetween(0.0, width);
        const std::size_t last = std::min(end, count - 1);
        if (const QPointF start = pointOf(0); start.x() > 0.0) {
            batch.addLine({0.0, start.y()}, {std::min(start.x(), width), start.y()}, color.darker(170));
        }
        if (const QPointF finish = pointOf(count - 1); finish.x() < width) {
            batch.addLine({std::max(finish.x(), 0.0), finish.y()}, {width, finish.y()}, color.darker(170));
        }
        for (std::size_t key = std::max<std::size_t>(first, 1) - 1; key < last;) {
            const double left = std::floor(xOf(key) / column) * column;
            const double reach = scale_.frameAt(left + column);
            if (xOf(key + 1) - xOf(key) >= column) {
                paintStretch(batch, key++, color, column);
                continue;
            }
            float least = track_.keys[key].value[component_];
            float most = least;
            const double gap = column / scale_.pixelsPerFrame();
            do {
                ++key;
                least = std::min(least, track_.keys[key].value[component_]);
                most = std::max(most, track_.keys[key].value[component_]);
            } while (key < last && track_.keys[key].time < reach &&
                     track_.keys[key + 1].time - track_.keys[key].time < gap);
            batch.addRectangle({QPointF(left, yOf(most) - 0.6), QPointF(left + column, yOf(least) + 0.6)}, color);
        }
    }

    /// Those that are selected, and the others where they can be told apart.
    void paintKeys(ShapeBatch& batch, QColor color, const KeySpans& selected, double column) const {
        constexpr double roomy = 6.0;
        const auto [first, end] = keysBetween(-roomy, view_.size.width() + roomy);
        const double gap = roomy * column / scale_.pixelsPerFrame();
        const auto addDot = [&](std::size_t key, double radius, QColor tint) {
            const QPointF centre = QPointF(pointOf(key).toPoint()) + QPointF(0.5, 0.5);
            batch.addRectangle({centre - QPointF(radius, radius), centre + QPointF(radius, radius)}, tint);
        };
        const auto isApart = [&](std::size_t key) {
            const auto& keys = track_.keys;
            return key == 0 || key + 1 == keys.size() || keys[key].time - keys[key - 1].time >= gap ||
                   keys[key + 1].time - keys[key].time >= gap;
        };
        const bool isSparse = static_cast<double>(end - first) * 4.0 * roomy < view_.size.width();
        for (std::size_t key = first; key < end; ++key) {
            if (isSparse || isApart(key)) {
                addDot(key, isSparse ? 2.5 : 1.5, color);
            }
        }
        double free = -INFINITY;
        for (const project::Span& span : selected) {
            const auto [from, to] = keysBetween(scale_.xOf(span.first - slack), scale_.xOf(span.last + slack));
            for (std::size_t key = std::max(from, first); key < std::min(to, end); ++key) {
                if (xOf(key) >= free) {
                    free = xOf(key) + 2.0 * column;
                    addDot(key, isSparse ? 3.5 : to - from == 1 || isApart(key) ? 2.5 : 1.5, Theme::warning);
                }
            }
        }
    }

    /// None where so many keys are selected that they would hide the curve.
    std::vector<CurveHandle> handles(const KeySpans& selected) const {
        constexpr std::size_t mostHandles = 128;
        constexpr double shortest = 18.0;
        constexpr double longest = 120.0;
        const auto [first, end] = keysBetween(-longest, view_.size.width() + longest);
        std::vector<CurveHandle> all;
        for (std::size_t key = first; key < end && !selected.empty(); ++key) {
            if (!author::contains(selected, track_.keys[key].time)) {
                continue;
            }
            for (const rig::Side side : {rig::Side::Before, rig::Side::After}) {
                if (!hasHandle(track_, key, side)) {
                    continue;
                }
                const std::size_t stretch = side == rig::Side::Before ? key - 1 : key;
                const double rise = track_.slope(key, side)[component_] * view_.pixelsPerValue();
                const QPointF way = QPointF(1.0, -rise / scale_.pixelsPerFrame());
                const double norm = std::hypot(way.x(), way.y());
                const double length = std::clamp(norm * (xOf(stretch + 1) - xOf(stretch)) / 3.0, shortest, longest);
                all.push_back({{{track_.id, component_}, key, track_.keys[key].time},
                               side,
                               pointOf(key),
                               pointOf(key) + way * ((side == rig::Side::Before ? -length : length) / norm)});
            }
            if (all.size() > mostHandles) {
                return {};
            }
        }
        return all;
    }

private:
    static constexpr double slack = 2e-4;

    double xOf(std::size_t key) const { return scale_.xOf(track_.keys[key].time); }
    /// Held to where a vertex's floats are still exact enough.
    double yOf(double value) const { return std::clamp(view_.yOfValue(value), -1e5, 1e5); }

    void paintStretch(ShapeBatch& batch, std::size_t key, QColor color, double column) const {
        const QPointF from = pointOf(key);
        const QPointF to = pointOf(key + 1);
        const double left = std::max(from.x(), -1.0);
        const double right = std::min(to.x(), view_.size.width() + 1.0);
        const project::Ease ease = track_.keys[key].ease;
        if (ease == project::Ease::Step) {
            batch.addLine({left, from.y()}, {right, from.y()}, color);
            batch.addLine({to.x(), from.y()}, to, color);
            return;
        }
        const double pace = (ease == project::Ease::Bezier ? 4.0 : 24.0) * column;
        const int pieces = static_cast<int>(std::ceil((right - left) / pace));
        const auto pointAt = [&](double x) {
            return x <= from.x() ? from
                   : x >= to.x() ? to
                                 : QPointF(x, yOf(track_.valueAt(scale_.frameAt(x))[component_]));
        };
        QPointF last = pointAt(left);
        for (int piece = 1; piece <= pieces; ++piece) {
            const QPointF next = pointAt(std::lerp(left, right, static_cast<double>(piece) / pieces));
            batch.addLine(std::exchange(last, next), next, color);
        }
    }

    const TrackView& view_;
    TimeScale scale_;
    const author::Track& track_;
    int component_;
};

} // namespace

void paintCurves(ShapeBatch& batch, const TrackView& view, const KeyEditor& editor) {
    const KeySheet& sheet = *editor.sheet;
    if (sheet.curves().empty()) {
        return;
    }
    for (const RulerTick& tick : valueTicks(view)) {
        batch.addRectangle({0.0, tick.place, view.size.width(), 1.0}, tick.text == "0" ? Theme::hover : Theme::header);
    }
    // Many curves at once are drawn more coarsely, so that a picture takes about as long.
    constexpr double finelyDrawn = 12.0;
    const double column = std::min(std::ceil(static_cast<double>(sheet.curves().size()) / finelyDrawn), 16.0);
    const author::Revision* pending = editor.clipEditor->pending();
    for (const author::ChannelId id : sheet.channels()) {
        const author::Track* track = &sheet.keys()->track(id);
        KeySelection::Part selected = editor.selected().part(id);
        author::Track revised;
        if (pending != nullptr && pending->contains(id)) {
            revised = *track;
            author::revise(revised, pending->at(id), view.range.fps);
            track = &revised;
            const std::vector<float> chosen = timesWithin(sheet.keys()->times(id), std::exchange(selected.spans, {}));
            for (const float time : landingTimes(chosen, pending->at(id).change, view.range.fps)) {
                selected.spans.push_back({time, time});
            }
        }
        for (const CurveId curve : std::ranges::equal_range(sheet.curves(), id, {}, &CurveId::channel)) {
            if (track->keys.empty()) {
                break;
            }
            const CurvePlot plot(view, *track, curve.component);
            const KeySpans none;
            const KeySpans& spans = selected.hasComponent(curve.component) ? selected.spans : none;
            plot.paintLine(batch, curve.color(), column);
            for (const CurveHandle& handle : plot.handles(spans)) {
                batch.addLine(handle.root, handle.tip, Theme::textDim);
                batch.addDisc(handle.tip, 3.5, Theme::text);
            }
            plot.paintKeys(batch, curve.color(), spans, column);
        }
    }
}

std::optional<CurveKey> curveKeyAt(const TrackView& view, const KeyEditor& editor, QPointF point) {
    std::optional<CurveKey> nearest;
    double least = pickRadius;
    for (const CurveId curve : editor.sheet->curves()) {
        const author::Track& track = editor.sheet->keys()->track(curve.channel);
        const KeySelection::Part& selected = editor.selected().part(curve.channel);
        const CurvePlot plot(view, track, curve.component);
        const auto [first, end] = plot.keysBetween(point.x() - pickRadius, point.x() + pickRadius);
        for (std::size_t key = first; key < end; ++key) {
            // Of keys that lie on one another, a selected one is meant.
            const bool isSelected =
                selected.hasComponent(curve.component) && author::contains(selected.spans, track.keys[key].time);
            if (const double distance = QLineF(point, plot.pointOf(key)).length() - (isSelected ? 1.5 : 0.0);
                distance <= least) {
                least = distance;
                nearest = {curve, key, track.keys[key].time};
            }
        }
    }
    return nearest;
}

std::optional<CurveHandle> curveHandleAt(const TrackView& view, const KeyEditor& editor, QPointF point) {
    std::optional<CurveHandle> nearest;
    double least = pickRadius;
    for (const CurveId curve : editor.sheet->curves()) {
        const KeySelection::Part& selected = editor.selected().part(curve.channel);
        const CurvePlot plot(view, editor.sheet->keys()->track(curve.channel), curve.component);
        for (const CurveHandle& handle :
             plot.handles(selected.hasComponent(curve.component) ? selected.spans : KeySpans())) {
            if (const double distance = QLineF(point, handle.tip).length(); distance <= least) {
                least = distance;
                nearest = handle;
            }
        }
    }
    return nearest;
}

KeySpans curveKeysIn(const TrackView& view, const KeySheet& sheet, CurveId curve, const QRectF& area) {
    const author::Track& track = sheet.keys()->track(curve.channel);
    const CurvePlot plot(view, track, curve.component);
    const auto [first, end] = plot.keysBetween(area.left(), area.right());
    std::vector<float> inside;
    for (std::size_t key = first; key < end; ++key) {
        if (area.contains(plot.pointOf(key))) {
            inside.push_back(static_cast<float>(track.keys[key].time));
        }
    }
    return spansOf(sheet.keys()->times(curve.channel), inside);
}

std::optional<std::pair<double, double>> valueExtent(const KeyEditor& editor, bool onlySelected) {
    double least = INFINITY;
    double most = -INFINITY;
    for (const CurveId curve : editor.sheet->curves()) {
        const KeySelection::Part& selected = editor.selected().part(curve.channel);
        const bool hasSelected = selected.hasComponent(curve.component);
        for (const author::TrackKey& key : editor.sheet->keys()->track(curve.channel).keys) {
            if (!onlySelected || (hasSelected && author::contains(selected.spans, key.time))) {
                least = std::min<double>(least, key.value[curve.component]);
                most = std::max<double>(most, key.value[curve.component]);
            }
        }
    }
    return least <= most ? std::optional(std::pair(least, most)) : std::nullopt;
}

} // namespace sinew::editor
