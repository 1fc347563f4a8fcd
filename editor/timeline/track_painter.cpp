#include <editor/timeline/track_painter.h>

#include <editor/style/theme.h>
#include <editor/timeline/curve_picture.h>

#include <cmath>

namespace sinew::editor {
namespace {

QColor seeThrough(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

/// That of the first channel with a key there. Dense channels count as linear, to spare working out their tracks.
project::Ease easeNear(const author::KeyLayer& keys, const std::vector<author::ChannelId>& channels, double time) {
    constexpr std::size_t mostKeys = 1000;
    for (const author::ChannelId id : channels) {
        const std::span<const float> times = keys.times(id);
        if (const std::span<const float> there = timesWithin(times, project::Span{time, time});
            !there.empty() && times.size() <= mostKeys) {
            const std::vector<author::TrackKey>& all = keys.track(id).keys;
            return all[std::min<std::size_t>(there.data() - times.data(), all.size() - 1)].ease;
        }
    }
    return project::Ease::Linear;
}

void addKeyShape(ShapeBatch& batch, QPointF centre, project::Ease ease, double grown, QColor color) {
    if (ease == project::Ease::Step) {
        const QPointF corner(3.5 + grown, 3.5 + grown);
        batch.addRectangle({centre - corner, centre + corner}, color);
    } else if (ease == project::Ease::Bezier) {
        batch.addDisc(centre, 4.0 + grown, color);
    } else {
        batch.addDiamond(centre, 4.5 + grown, color);
    }
}

} // namespace

project::Span shownSpan(const KeyEditor& editor, const TimelineMark& mark) {
    const double end = editor.hasKeys() ? INFINITY : editor.transport->range().duration;
    return mark.isSelected && editor.pending() ? editor.marks->landing(mark.span, editor.pending()->change, end)
                                               : mark.span;
}

ShapeBatch TrackPainter::paint(const std::vector<RulerTick>& ticks) {
    const double height = view_.size.height();
    // The panel shows through: blending so large an area is what costs most without a GPU.
    paintBand(TrackView::keysTop, height - TrackView::keysTop, Qt::transparent);
    if (editor_.sheet->showsCurves()) {
        paintGrid(ticks, TrackView::keysTop, height);
        paintCurves(batch_, view_, editor_);
    } else {
        paintRows(ticks);
    }
    // From here on they cover what has scrolled up.
    paintBand(TrackView::bookmarksTop, 2 * TrackView::rowHeight, Theme::panel);
    paintGrid(ticks, TrackView::bookmarksTop, TrackView::keysTop);
    batch_.addRectangle({0.0, TrackView::keysTop - 1.0, view_.size.width(), 1.0}, Theme::line);
    paintMarks();
    paintRuler(ticks);
    paintLimits();
    return std::exchange(batch_, {});
}

void TrackPainter::paintBand(double top, double height, QColor color) {
    const double width = view_.size.width();
    const double left = std::clamp(view_.xOfMoment(0.0), 0.0, width);
    const double right = std::clamp(view_.xOfMoment(view_.range.duration), left, width);
    batch_.addRectangle({0.0, top, left, height}, Theme::well);
    if (color.alpha() > 0) {
        batch_.addRectangle({left, top, right - left, height}, color);
    }
    batch_.addRectangle({right, top, width - right, height}, Theme::well);
}

void TrackPainter::paintGrid(const std::vector<RulerTick>& ticks, double top, double bottom) {
    for (const RulerTick& tick : ticks) {
        if (!tick.text.isEmpty()) {
            batch_.addRectangle({tick.place, top, 1.0, bottom - top}, seeThrough(Theme::text, 0.08F));
        }
    }
}

void TrackPainter::paintRows(const std::vector<RulerTick>& ticks) {
    const KeySheet& sheet = *editor_.sheet;
    const int first = std::max(view_.rowAt(TrackView::rowsTop), 0);
    const int end = std::min(view_.rowAt(view_.size.height()) + 1, static_cast<int>(sheet.rows().size()));
    for (int row = first; row < end; ++row) {
        const QRectF area(0.0, std::round(view_.yOfRow(row)), view_.size.width(), TrackView::rowHeight - 1.0);
        if (editor_.selection->joints().contains(sheet.rows()[row].joint)) {
            batch_.addRectangle(area, seeThrough(Theme::selected, sheet.rows()[row].isBone ? 0.6F : 0.25F));
        }
        batch_.addRectangle({area.bottomLeft(), QSizeF(area.width(), 1.0)}, seeThrough(Theme::backdrop, 0.5F));
    }
    paintGrid(ticks, TrackView::rowsTop, view_.size.height());
    for (int row = first; row < end; ++row) {
        paintRowKeys(row, sheet.rows()[row].channels);
        paintOriginals(row, sheet.rows()[row].originals);
    }
    paintBand(TrackView::keysTop, TrackView::rowHeight, Theme::control);
    paintGrid(ticks, TrackView::keysTop, TrackView::rowsTop);
    paintRowKeys(TrackView::summaryRow, sheet.channels());
    paintOriginals(TrackView::summaryRow, sheet.originals());
}

/// As Blender tells them apart: by hue and by size, and bright where they are selected.
void TrackPainter::paintOriginals(int row, std::span<const io::blend::OriginalKey> keys) {
    struct Look {
        QColor color;
        double size;
    };
    // By KeyType.
    static constexpr std::array looks{Look{Theme::textDim, 4.5},     Look{{0x6F, 0xCF, 0xE8}, 3.5},
                                      Look{{0x8E, 0x93, 0x9B}, 4.0}, Look{{0xF2, 0x8C, 0xA8}, 6.0},
                                      Look{{0x8B, 0xD4, 0x50}, 3.0}, Look{Theme::textDisabled, 3.0}};
    constexpr double beyond = 8.0;
    const double y = std::round(view_.yOfRow(row)) + TrackView::rowHeight / 2.0 - 0.5;
    const TimeScale scale = view_.frames();
    const auto from = [&](double x) {
        return std::ranges::lower_bound(keys, scale.frameAt(x), {}, &io::blend::OriginalKey::frame);
    };
    for (auto key = from(-beyond); key != keys.end() && scale.xOf(key->frame) < view_.size.width() + beyond;
         key = std::max(key + 1, from(scale.xOf(key->frame) + 3.0))) {
        const Look& look = looks.at(static_cast<std::size_t>(key->type));
        const QPointF centre(std::round(scale.xOf(key->frame)) + 0.5, y);
        batch_.addDiamond(centre, look.size + (key->isSelected ? 1.5 : 1.0),
                          key->isSelected ? Theme::warning : Theme::backdrop);
        batch_.addDiamond(centre, look.size, look.color);
    }
}

void TrackPainter::paintRowKeys(int row, const std::vector<author::ChannelId>& channels) {
    if (channels.empty()) {
        return;
    }
    const auto [entry, isNew] = rows_.try_emplace(row);
    if (isNew) {
        entry->second = rowKeys(*editor_.sheet->keys(), channels, editor_.selected());
    }
    const RowKeys& keys = entry->second;
    const double y = std::round(view_.yOfRow(row)) + TrackView::rowHeight / 2.0 - 0.5;
    const std::vector<author::ChannelId> none;
    const std::vector<author::ChannelId>& eased = row == TrackView::summaryRow ? none : channels;
    paintKeys(keys.others, y, Theme::textDim, eased);
    if (const std::optional<KeyShift>& pending = editor_.pending(); pending && !keys.selected.empty()) {
        const bool stay = pending->change.verb == project::KeyChange::Verb::Copy;
        paintKeys(keys.selected, y, stay ? Theme::textDim : Theme::hover, eased);
        paintKeys(landingTimes(keys.selected, pending->change, view_.range.fps), y, Theme::warning, none);
    } else {
        paintKeys(keys.selected, y, Theme::warning, eased);
    }
}

void TrackPainter::paintKeys(std::span<const float> times, double y, QColor color,
                             const std::vector<author::ChannelId>& eased) {
    constexpr double leastGap = 4.5;
    const TimeScale scale = view_.seconds();
    const auto addKey = [&](double x) {
        const project::Ease ease = easeNear(*editor_.sheet->keys(), eased, scale.frameAt(x));
        addKeyShape(batch_, {std::round(x) + 0.5, y}, ease, 1.0, Theme::backdrop);
        addKeyShape(batch_, {std::round(x) + 0.5, y}, ease, 0.0, color);
    };
    for (const KeyMark& mark : keyMarks(times, scale, view_.size.width(), leastGap)) {
        if (mark.right > mark.left) {
            batch_.addRectangle({mark.left, y - 1.5, mark.right - mark.left, 3.0}, color);
            addKey(mark.right);
        }
        addKey(mark.left);
    }
}

void TrackPainter::paintMarks() {
    const bool isCopying = editor_.pending() && editor_.pending()->change.verb == project::KeyChange::Verb::Copy;
    for (const TimelineMark& mark : editor_.marks->marks()) {
        if (!mark.isSelected || isCopying) {
            paintMark(mark, mark.span, false);
        }
    }
    for (const TimelineMark& mark : editor_.marks->marks()) {
        if (mark.isSelected) {
            paintMark(mark, shownSpan(editor_, mark), true);
        }
    }
}

void TrackPainter::paintMark(const TimelineMark& mark, project::Span span, bool isSelected) {
    constexpr double beyond = 16.0;
    const double left = std::max(view_.xOfMoment(span.first), -beyond);
    const double right = std::min(view_.xOfMoment(span.last), view_.size.width() + beyond);
    if (left > right) {
        return;
    }
    const bool isEvent = mark.kind == MarkKind::Event;
    const double top = (isEvent ? TrackView::eventsTop : TrackView::bookmarksTop) + 2.0;
    constexpr double height = TrackView::rowHeight - 5.0;
    const QColor color = isSelected && isEvent ? Theme::warning : mark.color;
    if (right > left) {
        batch_.addRectangle({left, top, right - left, height}, seeThrough(color, isSelected ? 0.36F : 0.22F));
        batch_.addRectangle({right - 1.0, top, 2.0, height}, color);
    }
    const auto addPin = [&](double half, double grown, QColor tint) {
        const double x = left + 0.5;
        const double waist = top + height - 6.0;
        batch_.addRectangle({QPointF(x - half, top + 1.0 - grown), QPointF(x + half, waist)}, tint);
        batch_.addTriangle({x - half, waist}, {x + half, waist}, {x, top + height - 1.0 + grown}, tint);
    };
    const double half = isEvent ? 2.5 : 4.5;
    addPin(half + 1.0, 1.0, isSelected ? Theme::text : Theme::backdrop);
    addPin(half, 0.0, color);
}

void TrackPainter::paintRuler(const std::vector<RulerTick>& ticks) {
    batch_.addRectangle({0.0, 0.0, view_.size.width(), TrackView::rulerHeight}, Theme::well);
    for (const RulerTick& tick : ticks) {
        const double length = tick.text.isEmpty() ? 3.0 : 5.0;
        batch_.addRectangle({tick.place, TrackView::rulerHeight - length, 1.0, length},
                            tick.text.isEmpty() ? Theme::hover : Theme::textDisabled);
    }
}

void TrackPainter::paintLimits() {
    const Transport& transport = *editor_.transport;
    const double width = view_.size.width();
    const double height = view_.size.height();
    const auto xOf = [&](int frame) { return std::clamp(std::round(view_.frames().xOf(frame)), -16.0, width + 16.0); };
    if (transport.usesSceneRange()) {
        for (const int frame : {transport.startFrame(), transport.endFrame()}) {
            batch_.addRectangle({xOf(frame), TrackView::rulerHeight, 1.0, height}, Theme::textDisabled);
        }
    }
    if (!transport.hasInOut()) {
        return;
    }
    const double in = xOf(transport.inFrame());
    const double out = xOf(transport.outFrame());
    constexpr double foot = TrackView::rulerHeight;
    batch_.addRectangle({QPointF(-16.0, foot), QPointF(in, height)}, seeThrough(Theme::backdrop, 0.5F));
    batch_.addRectangle({QPointF(out + 1.0, foot), QPointF(width + 17.0, height)}, seeThrough(Theme::backdrop, 0.5F));
    batch_.addRectangle({in, foot - 3.0, out - in, 3.0}, Theme::warning);
    for (const auto& [x, outward] : {std::pair{in + 1.0, -1.0}, std::pair{out, 1.0}}) {
        batch_.addTriangle({x, foot}, {x, foot - 10.0}, {x + 9.0 * outward, foot}, Theme::warning);
        batch_.addRectangle(QRectF(x, foot, outward, height).normalized(), seeThrough(Theme::warning, 0.5F));
    }
}

} // namespace sinew::editor
