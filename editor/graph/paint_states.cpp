#include <editor/graph/graph_painter.h>

#include <editor/style/theme.h>

#include <QPainter>

namespace sinew::editor::graph {
namespace {

using chart::StateKind;

constexpr double boxRadius = 6;
constexpr double textInset = 8;
constexpr double detailLineHeight = 15;

/// Containers alternate between two greys, so that each stands out from the one around it.
QColor containerFill(const GraphShape& shape, std::uint32_t index) {
    bool isOdd = false;
    for (; index != 0; index = shape.boxes[index].parent) {
        isOdd = !isOdd;
    }
    return isOdd ? Theme::panel : mix(Theme::well, Theme::panel, 0.3F);
}

/// What an active state is lit with.
QColor tintOf(const StateContent& state) {
    return state.layer >= 0 ? Theme::layerColor(state.layer) : Theme::text;
}

} // namespace

void GraphPainter::paintState(std::uint32_t index) {
    const BoxShape& shape = content_.shape.boxes[index];
    const QRectF& box = layout_.boxes[index];
    paintFrame(index);
    if (shape.isComment) {
        paintComment(index);
        return;
    }
    if (shape.isInitial) {
        paintInitialMark(box);
    }
    const bool fillsBox = !showsDetails() && !scene_.isOpen(index);
    const double inset = showsDetails() ? textInset : textInset / 2;
    QRectF room(box.left() + inset, box.top(), box.width() - 2 * inset, fillsBox ? shape.head.height() : titleHeight);
    if (const std::optional<Severity> problem = looks_.states[index].problem) {
        paintBadge({box.right() - 13, box.top() + titleHeight / 2.0}, *problem);
        room.adjust(0, 0, fillsBox ? 0 : -14, 0);
    }
    if (content_.states[index].hasToggle && showsDetails()) {
        paintToggle(index);
        room.setLeft(box.left() + toggleWidth);
    }
    paintTitle(index, room);
    if (showsDetails() && !shape.hasChildren() && shape.kind != StateKind::History) {
        paintDetails(index);
    }
}

void GraphPainter::paintFrame(std::uint32_t index) {
    const BoxShape& shape = content_.shape.boxes[index];
    const StateLook& look = looks_.states[index];
    const StateContent& state = content_.states[index];
    const QRectF& box = layout_.boxes[index];
    const double radius = shape.kind == StateKind::History ? titleHeight / 2.0 : boxRadius;

    const bool isOpen = scene_.isOpen(index);
    QColor fill = isOpen ? containerFill(content_.shape, index) : Theme::header;
    QPen pen(isOpen ? Theme::line : Theme::hover, visible(1));
    if (shape.isComment) {
        fill = mix(Theme::panel, Theme::warning, 0.14F);
        pen.setColor(mix(Theme::panel, Theme::warning, 0.35F));
    } else if (look.isActive && (!isOpen || state.layer >= 0)) {
        fill = mix(fill, tintOf(state), isOpen ? 0.05F : 0.16F);
        pen = QPen(tintOf(state), visible(1.75));
    } else if (look.isActive && index != 0) {
        pen.setColor(Theme::textDisabled);
    }
    if (look.isUncovered) {
        fill = mix(fill, Theme::error, isOpen ? 0.05F : 0.18F);
        pen = QPen(Theme::error, visible(1.5), Qt::DotLine);
    }
    if (look.emphasis == Emphasis::Hovered) {
        pen.setColor(mix(pen.color(), Theme::text, 0.35F));
    }
    if (content_.shape.isRegion(index)) {
        pen.setDashPattern({4, 3});
        pen.setCapStyle(Qt::FlatCap);
    }
    painter_.setPen(pen);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    painter_.setBrush(Qt::NoBrush);
    if (shape.kind == StateKind::Final) {
        painter_.setPen(QPen(mix(pen.color(), Theme::text, 0.2F), 1));
        painter_.drawRoundedRect(box.adjusted(3.5, 3.5, -3.5, -3.5), radius - 3, radius - 3);
    }
    if (look.emphasis == Emphasis::Selected) {
        const double gap = visible(2.5);
        painter_.setPen(QPen(Theme::accent, 2 * visible(1)));
        painter_.drawRoundedRect(box.adjusted(-gap, -gap, gap, gap), radius + gap, radius + gap);
    }
}

void GraphPainter::paintTitle(std::uint32_t index, QRectF room) {
    const BoxShape& shape = content_.shape.boxes[index];
    const StateContent& state = content_.states[index];
    const bool isActive = looks_.states[index].isActive;
    const QColor color = isActive ? Theme::text : Theme::textDim;
    const auto write = [&](const QString& text, const QFont& font, QColor ink) {
        room.setLeft(room.left() + paintText(text, room, font, ink) + (text.isEmpty() ? 0 : textInset));
    };

    if (shape.kind == StateKind::History) {
        write(state.isDeepHistory ? "H*" : "H", nameFont_, Theme::text);
        write(state.name, detailFont_, color);
        return;
    }
    if (isActive && showsDetails()) {
        paintDot({room.left() + 3, room.center().y()}, 3, tintOf(state));
        room.adjust(11, 0, 0, 0);
    }
    write(state.name, nameFont_, color);
    if (shape.hasChildren() && showsDetails()) {
        write(shape.kind == StateKind::Parallel ? tr("parallel") : QString(), detailFont_, Theme::textDim);
        write(state.plays, detailFont_, Theme::textDim);
        write(state.layerName, detailFont_, Theme::layerColor(state.layer));
    }
}

void GraphPainter::paintDetails(std::uint32_t index) {
    const StateContent& state = content_.states[index];
    const QRectF& box = layout_.boxes[index];
    const QRectF line(box.left() + textInset, box.top() + titleHeight - 3, box.width() - textInset - 4,
                      detailLineHeight);
    if (state.hiddenStates > 0) {
        const QString count = state.hiddenStates == 1 ? tr("1 state") : tr("%1 states").arg(state.hiddenStates);
        paintText(count, line, detailFont_, Theme::textDim);
        paintText(state.plays, line.translated(0, detailLineHeight), detailFont_, Theme::layerColor(state.layer));
        return;
    }
    if (state.layer < 0) {
        const QString text = state.isVacant ? tr("Drag a clip here, or double-click") : tr("no clip");
        paintText(text, line, detailFont_, Theme::textDim);
        return;
    }
    paintText(state.plays, line, detailFont_, looks_.states[index].isActive ? Theme::text : Theme::textDim);
    paintText(state.layerName, line.translated(0, detailLineHeight), detailFont_, Theme::layerColor(state.layer));
}

void GraphPainter::paintComment(std::uint32_t index) {
    const QRectF& box = layout_.boxes[index];
    painter_.setFont(detailFont_);
    painter_.setPen(Theme::text);
    if (detailFont_.pixelSize() * zoom_ >= leastLegiblePixels) {
        painter_.drawText(box.adjusted(textInset, 6, -textInset, -4), Qt::TextWordWrap, content_.states[index].name);
    }
    painter_.setPen(QPen(Theme::textDisabled, 1));
    for (const double length : {5.0, 9.0}) {
        painter_.drawLine(box.bottomRight() - QPointF(length + 2, 3), box.bottomRight() - QPointF(3, length + 2));
    }
}

void GraphPainter::paintToggle(std::uint32_t index) {
    const QPolygonF right{{-1.75, -3.5}, {1.75, 0}, {-1.75, 3.5}};
    const QPolygonF down{{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}};
    painter_.setPen(QPen(Theme::textDim, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline((content_.states[index].hiddenStates > 0 ? right : down)
                              .translated(scene_.toggle(index).center() + QPointF(1, 0)));
}

void GraphPainter::paintConnectHandle(std::uint32_t index) {
    const QPointF centre = scene_.connectHandle(index);
    paintDot(centre, handleRadius, Theme::accent);
    painter_.setPen(QPen(Theme::accentText, 1.4, Qt::SolidLine, Qt::RoundCap));
    painter_.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
    painter_.drawLine(centre - QPointF(0, 3), centre + QPointF(0, 3));
}

void GraphPainter::paintInitialMark(const QRectF& box) {
    const QPointF tip(box.left(), box.top() + titleHeight / 2.0);
    const QPointF dot = tip - QPointF(initialMarkWidth - 3, 0);
    painter_.setPen(QPen(Theme::textDim, 1.25));
    painter_.drawLine(dot, tip - QPointF(4, 0));
    paintDot(dot, 3, Theme::textDim);
    paintArrowhead(tip, {1, 0}, Theme::textDim, 6);
}

/// An error is a disc with a cross, and a warning a triangle with an exclamation mark.
void GraphPainter::paintBadge(QPointF centre, Severity severity) {
    const auto at = [&](double x, double y) { return centre + QPointF(x, y); };
    const QPen ink(Theme::accentText, 1.6, Qt::SolidLine, Qt::RoundCap);
    if (severity == Severity::Error) {
        paintDot(centre, 7, Theme::error);
        painter_.setPen(ink);
        painter_.drawLine(at(-2.5, -2.5), at(2.5, 2.5));
        painter_.drawLine(at(-2.5, 2.5), at(2.5, -2.5));
        return;
    }
    painter_.setPen(QPen(Theme::warning, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(Theme::warning);
    painter_.drawConvexPolygon(QPolygonF{at(0, -6), at(6.5, 5), at(-6.5, 5)});
    painter_.setPen(ink);
    painter_.drawLine(at(0, -2.5), at(0, 0.8));
    painter_.drawPoint(at(0, 3.5));
}

} // namespace sinew::editor::graph
