#include <editor/graph/graph_painter.h>

#include <editor/style/theme.h>

#include <QPainter>
#include <QPainterPath>

namespace sinew::editor::graph {
namespace {

constexpr double arrowheadLength = 7;

QPointF unitStep(QPointF from, QPointF to) {
    const double length = (to - from).manhattanLength();
    return length > 0 ? (to - from) / length : QPointF();
}

/// With rounded bends. It is lengthened at each end by that much, or shortened.
QPainterPath roundedPath(const QPolygonF& line, double beforeStart, double pastEnd) {
    const qsizetype last = line.size() - 1;
    QPainterPath path(line[0] - unitStep(line[0], line[1]) * beforeStart);
    for (qsizetype index = 1; index < last; ++index) {
        const QPointF corner = line[index];
        const double radius = std::min(
            {6.0, (corner - line[index - 1]).manhattanLength() / 2, (line[index + 1] - corner).manhattanLength() / 2});
        path.lineTo(corner - unitStep(line[index - 1], corner) * radius);
        path.quadTo(corner, corner + unitStep(corner, line[index + 1]) * radius);
    }
    path.lineTo(line[last] + unitStep(line[last - 1], line[last]) * pastEnd);
    return path;
}

/// A label is a little lower than its cells, so lines go on under it.
constexpr double underLabel = 4;

QPainterPath approachPath(const Route& route) {
    return route.approach.empty() ? QPainterPath() : roundedPath(route.approach, 0, underLabel);
}

QPainterPath arrowPath(const Route& route, const QPolygonF& arrow) {
    return roundedPath(arrow, route.approach.empty() ? 0 : underLabel, -3);
}

QPointF endDirection(const QPolygonF& line) {
    return unitStep(line[line.size() - 2], line.back());
}

QColor lineColor(const TransitionLook& look) {
    if (look.emphasis != Emphasis::None) {
        return look.emphasis == Emphasis::Selected ? Theme::accent : Theme::text;
    }
    return look.isUncovered ? Theme::error : look.isLive ? Theme::textDim : Theme::textDisabled;
}

} // namespace

void GraphPainter::paintLines(std::uint32_t index) {
    const Route& route = layout_.routes[index];
    const TransitionLook& look = looks_.transitions[index];
    const QColor color = lineColor(look);
    // Qt draws a hairline several times faster, and a small picture has many.
    const double width = look.emphasis != Emphasis::None ? 2 * visible(1) : showsDetails() ? visible(1.25) : 0;
    const QPen pen(color, width, look.isUncovered ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap);
    if (!route.approach.empty()) {
        painter_.strokePath(approachPath(route), pen);
        paintDot(route.approach.front(), 2.25, color);
    }
    for (const QPolygonF& arrow : route.arrows) {
        painter_.strokePath(arrowPath(route, arrow), pen);
        paintArrowhead(arrow.back(), endDirection(arrow), color, arrowheadLength);
    }
    if (look.fade) {
        paintFade(index);
    }
}

/// A thick line that grows from the source to the target.
void GraphPainter::paintFade(std::uint32_t index) {
    const Route& route = layout_.routes[index];
    const TransitionLook& look = looks_.transitions[index];
    const auto strokeStart = [&](const QPainterPath& path, double share) {
        if (share > 0 && !path.isEmpty()) {
            QPen pen(Theme::layerColor(look.fadeLayer), 3 * visible(1), Qt::SolidLine, Qt::FlatCap);
            pen.setDashPattern({path.length() * share / pen.widthF(), path.length()});
            painter_.strokePath(path, pen);
        }
    };
    // A third for the way to the label, a third across it, and a third for the way on.
    strokeStart(approachPath(route), *look.fade * 3);
    for (const QPolygonF& arrow : route.arrows) {
        strokeStart(arrowPath(route, arrow), *look.fade * 3 - 2);
        paintArrowhead(arrow.back(), endDirection(arrow), Theme::layerColor(look.fadeLayer), arrowheadLength + 2);
    }
}

void GraphPainter::paintLabel(std::uint32_t index) {
    const TransitionContent& content = content_.transitions[index];
    const TransitionLook& look = looks_.transitions[index];
    const double inset = content.detail.isEmpty() ? 2.5 : 3.5;
    const QRectF body = layout_.labels[index].adjusted(0.5, inset, -0.5, -inset);
    const QColor fadeColor = Theme::layerColor(look.fadeLayer);

    QColor border = look.emphasis == Emphasis::None ? mix(lineColor(look), Theme::well, 0.5F) : lineColor(look);
    border = look.fade && look.emphasis == Emphasis::None ? fadeColor : border;
    const bool isBroken = !content.missingTarget.isEmpty() || look.problem == Severity::Error;
    if ((isBroken || look.problem) && look.emphasis == Emphasis::None) {
        border = isBroken ? Theme::error : Theme::warning;
    }
    QBrush fill = look.emphasis == Emphasis::Selected ? Theme::selected : Theme::well;
    if (look.fade) {
        // The label fills like a progress bar.
        QLinearGradient bar(body.topLeft(), body.topRight());
        const double edge = std::clamp(*look.fade, 0.0, 0.998);
        bar.setStops({{edge, mix(fill.color(), fadeColor, 0.35F)}, {edge + 0.001, fill.color()}});
        fill = bar;
    }
    painter_.setPen(QPen(border, visible(1), look.isUncovered ? Qt::DashLine : Qt::SolidLine));
    painter_.setBrush(fill);
    painter_.drawRoundedRect(body, Theme::radius, Theme::radius);
    if (!showsDetails()) {
        paintText(content.trigger, body.adjusted(3, 0, -1, 0), detailFont_, look.isLive ? Theme::text : Theme::textDim);
        return;
    }

    QRectF line = body.adjusted(5.5, 0, content.isSendable ? 1 - sendButtonWidth : -3, 0);
    if (!content.detail.isEmpty()) {
        line = {line.left(), line.center().y(), line.width(), 14};
        paintText(content.detail, line, detailFont_, isBroken ? Theme::error : Theme::textDim);
        line.translate(0, -line.height());
    }
    QFont font = detailFont_;
    font.setItalic(!content.isEvent);
    paintText(content.trigger, line, font, look.isLive || look.fade ? Theme::text : Theme::textDim);
    if (content.isSendable) {
        paintSendButton(index);
    }
}

void GraphPainter::paintEndHandles(std::uint32_t index) {
    std::vector<QPointF> ends = scene_.tips(index);
    if (!layout_.routes[index].approach.empty()) {
        ends.push_back(layout_.routes[index].approach.front());
    }
    painter_.setPen(QPen(Theme::text, 1.25));
    painter_.setBrush(layout_.routes[index].arrows.empty() ? QBrush(Theme::accent) : QBrush());
    for (const QPointF end : ends) {
        painter_.drawEllipse(end, handleRadius - 1, handleRadius - 1);
    }
}

/// A solid triangle on a key while it can be pressed, and a bare outline while it cannot.
void GraphPainter::paintSendButton(std::uint32_t index) {
    const TransitionLook& look = looks_.transitions[index];
    const QPointF centre = scene_.sendButton(index).center();
    if (look.isLive) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(look.isButtonHovered ? mix(Theme::accent, Theme::text, 0.4F) : Theme::accent);
        painter_.drawRoundedRect(QRectF(centre - QPointF(7, 7), QSizeF(14, 14)), 3, 3);
    }
    painter_.setPen(
        QPen(look.isLive ? Theme::accentText : Theme::textDisabled, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(look.isLive ? QBrush(Theme::accentText) : QBrush());
    painter_.drawConvexPolygon(QPolygonF{{-2.5, -3.5}, {3.5, 0}, {-2.5, 3.5}}.translated(centre));
}

} // namespace sinew::editor::graph
