#include <editor/timeline/recording_painter.h>

#include <editor/style/theme.h>

#include <QCoreApplication>

namespace sinew::editor {
namespace {

using debug::Mark;
using debug::Track;

QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

class RecordingPainter {
    Q_DECLARE_TR_FUNCTIONS(RecordingPainter)

public:
    RecordingPainter(QPainter& painter, const Recording& recording, const RecordingView& view)
        : painter_(painter), recording_(recording), history_(*recording.history()), survey_(*recording.survey()),
          view_(view), body_(view.labelWidth, 0.0, view.size.width() - view.labelWidth, view.size.height()) {}

    void paint() {
        QFont font = Theme::font();
        font.setPixelSize(Theme::smallFontSize);
        painter_.setFont(font);
        painter_.fillRect(QRectF({}, view_.size), Theme::panel);
        painter_.fillRect(body_, Theme::well);
        paintOverview();
        paintRuler();
        paintFindings();
        paintMarks();
        int row = RecordingView::eventsRow;
        for (const auto& [key, track] : survey_.tracks()) {
            paintTrack(++row, key, track);
        }
        painter_.setClipRect(body_.adjusted(0, RecordingView::overviewHeight, 0, 0));
        if (const auto& range = recording_.range) {
            painter_.fillRect(
                QRectF(QPointF(view_.xOf(range->first), 0), QPointF(view_.xOf(range->second), body_.bottom())),
                faded(Theme::accent, 0.16F));
        }
        if (const auto& difference = recording_.difference()) {
            paintUpright(difference->time, QPen(Theme::warning, 1, Qt::DashLine));
        }
        paintUpright(recording_.time(), QPen(Theme::accent, 2));
    }

private:
    void paintUpright(double time, const QPen& pen) {
        painter_.setPen(pen);
        painter_.drawLine(QLineF(view_.xOf(time), 0, view_.xOf(time), body_.bottom()));
    }

    void write(const QRectF& box, const QString& text, QColor color, Qt::Alignment side = Qt::AlignLeft) {
        if (box.width() > 12) {
            painter_.setPen(color);
            painter_.drawText(box, side | Qt::AlignVCenter,
                              painter_.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
        }
    }

    /// All of the recording, with the part that is shown and each fault.
    void paintOverview() {
        const double length = std::max(history_.endTime() - history_.startTime(), 1e-9);
        const auto xOf = [&](double time) {
            return view_.xOfShare(std::clamp((time - history_.startTime()) / length, 0.0, 1.0));
        };
        const auto fill = [&](double from, double to, QColor color) {
            painter_.fillRect(QRectF(xOf(from), 2, std::max(xOf(to) - xOf(from), 2.0), 6), color);
        };
        fill(history_.startTime(), history_.endTime(), Theme::header);
        fill(view_.start, view_.start + view_.span, Theme::hover);
        for (const debug::Finding& finding : survey_.findings()) {
            fill(finding.time, finding.time, Theme::error);
        }
        fill(recording_.time(), recording_.time(), Theme::accent);
        write({12, 0, view_.labelWidth - 16, RecordingView::headHeight}, tr("%1 s recorded").arg(length, 0, 'f', 0),
              Theme::textDim);
    }

    void paintRuler() {
        const double least = 70.0 * view_.span / view_.width();
        const double decade = std::pow(10.0, std::floor(std::log10(least)));
        const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
        painter_.setClipRect(body_);
        for (auto index = static_cast<std::int64_t>(std::ceil(view_.start / step));
             static_cast<double>(index) * step < view_.timeAt(body_.right()); ++index) {
            const double time = static_cast<double>(index) * step;
            const double x = std::round(view_.xOf(time));
            painter_.fillRect(QRectF(x, 16, 1, body_.height()), Theme::header);
            const QString label = tr("%1 s").arg(time, 0, 'f', step < 0.1 ? 2 : step < 1.0 ? 1 : 0);
            if (x + 4 + painter_.fontMetrics().horizontalAdvance(label) <= body_.right()) {
                write({x + 4, 11, 64, 18}, label, Theme::textDim);
            }
        }
    }

    /// Writes its label, and returns the rest of it, to which it clips.
    QRectF beginRow(int row, const QString& label, const QString& value = {}) {
        const QRectF line(0, view_.topOf(row), view_.size.width(), RecordingView::rowHeight);
        const QRectF shown = line & QRectF(0, RecordingView::headHeight, line.width(), body_.height());
        painter_.setClipRect(shown);
        write({12, line.top(), view_.labelWidth - (value.isEmpty() ? 16 : 64), line.height()}, label, Theme::text);
        write({view_.labelWidth - 56, line.top(), 48, line.height()}, value, Theme::textDim, Qt::AlignRight);
        painter_.setClipRect(shown & body_);
        return (line & body_.adjusted(0, -1e4, 0, 1e4)).adjusted(0, 2, 0, -2);
    }

    /// Calls `paintOne(item, x, room)` for those in view. `room` is how far the next one is.
    template <class List>
    void forEachInView(const List& list, const auto& paintOne) {
        const auto timeOf = [](const auto& item) { return item.time; };
        const double end = view_.timeAt(body_.right());
        for (auto item = std::ranges::lower_bound(list, view_.timeAt(body_.left()), {}, timeOf);
             item != list.end() && item->time < end; ++item) {
            const double x = view_.xOf(item->time);
            paintOne(*item, x, (std::next(item) == list.end() ? body_.right() : view_.xOf(std::next(item)->time)) - x);
        }
    }

    void paintFindings() {
        const QRectF row = beginRow(RecordingView::faultsRow, tr("faults"));
        forEachInView(survey_.findings(), [&](const debug::Finding& finding, double x, double room) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(Theme::error);
            painter_.drawConvexPolygon(
                QPolygonF{{x, row.top() + 1}, {x + 6, row.bottom() - 1}, {x - 6, row.bottom() - 1}});
            write({x + 9, row.top(), room - 16, row.height()}, QString::fromStdString(finding.what), Theme::error);
        });
    }

    void paintMarks() {
        const QRectF row = beginRow(RecordingView::eventsRow, tr("events"));
        std::vector<Mark> named;
        forEachInView(survey_.marks(), [&](const Mark& mark, double x, double room) {
            if (mark.kind != Mark::Kind::Routine) {
                named.push_back(mark);
            } else if (room >= 1.0) {
                painter_.fillRect(QRectF(x, row.bottom() - 3, 1, 4), Theme::textDisabled);
            }
        });
        forEachInView(named, [&](const Mark& mark, double x, double room) {
            const bool isUnhandled = mark.kind == Mark::Kind::Unhandled;
            const QColor color = isUnhandled                       ? Theme::warning
                                 : mark.kind == Mark::Kind::Action ? Theme::textDim
                                                                   : Theme::text;
            const QPointF centre(x, row.center().y());
            painter_.setPen(QPen(color, 1.5));
            painter_.setBrush(mark.kind == Mark::Kind::Handled ? QBrush(color) : QBrush());
            if (isUnhandled) {
                painter_.drawLines(QList<QLineF>{QLineF(-3.5, -3.5, 3.5, 3.5).translated(centre),
                                                 QLineF(-3.5, 3.5, 3.5, -3.5).translated(centre)});
            } else if (room >= 1.0) {
                painter_.drawEllipse(centre, 3, 3);
            }
            const QString name = QString::fromStdString(mark.name);
            write({x + 7, row.top(), room - 12, row.height()}, isUnhandled ? tr("%1, unhandled").arg(name) : name,
                  color);
        });
    }

    void paintTrack(int index, const debug::Survey::TrackKey& key, const Track& track) {
        if (view_.topOf(index + 1) < RecordingView::headHeight || view_.topOf(index) > body_.bottom()) {
            return;
        }
        const auto& [kind, order, name] = key;
        const auto later = std::ranges::upper_bound(track.points, recording_.time(), {}, &Track::Point::time);
        const QRectF row =
            beginRow(index, QString::fromStdString(name),
                     later == track.points.begin() ? QString() : QString::number(std::prev(later)->value, 'g', 4));
        paintBars(row, track,
                  kind == Track::Kind::Layer     ? Theme::layerColor(static_cast<int>(order))
                  : kind == Track::Kind::Contact ? Theme::accent
                                                 : Theme::textDim);
        paintCurve(row, track, kind == Track::Kind::IkError ? Theme::warning : Theme::accent);
    }

    /// A fade is a ramp at its bar's start.
    void paintBars(const QRectF& row, const Track& track, QColor color) {
        for (auto bar = std::ranges::lower_bound(track.bars, view_.timeAt(body_.left()), {}, &Track::Bar::to);
             bar != track.bars.end() && view_.xOf(bar->from) < body_.right(); ++bar) {
            const double left = view_.xOf(bar->from);
            const double right = std::max(view_.xOf(bar->to) - 1, left + 1);
            const double full = std::min(view_.xOf(bar->fadeEnd), right);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(faded(color, 0.38F));
            painter_.drawConvexPolygon(
                QPolygonF{{left, row.bottom()}, {full, row.top()}, {right, row.top()}, {right, row.bottom()}});
            const double text = std::max(right - full > 40 ? full : left, body_.left()) + 4;
            write({text, row.top(), right - text, row.height()}, QString::fromStdString(bar->label), Theme::text);
        }
    }

    /// Each column of pixels keeps its least and its most.
    void paintCurve(const QRectF& row, const Track& track, QColor color) {
        const auto yOf = [&](float value) {
            return row.bottom() - row.height() * (value - track.least) / std::max(track.most - track.least, 1e-9F);
        };
        auto point = std::ranges::upper_bound(track.points, view_.timeAt(body_.left()), {}, &Track::Point::time);
        QPolygonF line;
        for (point -= point == track.points.begin() ? 0 : 1;
             point != track.points.end() && view_.xOf(point->time) < body_.right();) {
            const double x = std::floor(std::max(view_.xOf(point->time), body_.left()));
            std::pair<float, float> reach(point->value, point->value);
            for (; point != track.points.end() && view_.xOf(point->time) < x + 1; ++point) {
                reach = {std::min(reach.first, point->value), std::max(reach.second, point->value)};
            }
            line << QPointF(x, line.isEmpty() ? yOf(reach.first) : line.back().y()) << QPointF(x, yOf(reach.first))
                 << QPointF(x, yOf(reach.second)) << QPointF(x, yOf(std::prev(point)->value));
        }
        if (!line.isEmpty()) {
            line << QPointF(std::min(view_.xOf(survey_.player().time()), body_.right()), line.back().y());
            painter_.setPen(QPen(color, 0));
            painter_.drawPolyline(line);
        }
    }

    QPainter& painter_;
    const Recording& recording_;
    const History& history_;
    const debug::Survey& survey_;
    const RecordingView& view_;
    QRectF body_;
};

} // namespace

void paintRecording(QPainter& painter, const Recording& recording, const RecordingView& view) {
    RecordingPainter(painter, recording, view).paint();
}

} // namespace sinew::editor
