#include <editor/graph/graph_painter.h>

#include <QFontMetricsF>
#include <QPainter>

namespace sinew::editor::graph {
namespace {

bool passesThrough(const QPolygonF& line, const QRectF& area) {
    for (qsizetype index = 1; index < line.size(); ++index) {
        if (QRectF(line[index - 1], line[index]).normalized().adjusted(0, 0, 1, 1).intersects(area)) {
            return true;
        }
    }
    return false;
}

} // namespace

double paintMargin(double zoom) {
    return initialMarkWidth + 4 / zoom;
}

QColor mix(QColor from, QColor to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

GraphPainter::GraphPainter(QPainter& painter, const GraphScene& scene, const GraphLooks& looks, double zoom)
    : painter_(painter), scene_(scene), content_(*scene.content), layout_(*scene.layout), looks_(looks), zoom_(zoom) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    if (!showsDetails()) {
        // With the details gone, names grow into their room and stay legible for longer.
        nameFont_.setPixelSize(20);
        detailFont_.setPixelSize(15);
    }
}

void GraphPainter::paint(const QRectF& area) {
    const double margin = paintMargin(zoom_);
    const QRectF reach = area.adjusted(-margin, -margin, margin, margin);
    for (std::uint32_t index = 0; index < layout_.boxes.size();) {
        const bool isInView = layout_.boxes[index].intersects(reach);
        if (isInView) {
            paintState(index);
        }
        index = isInView ? index + 1 : content_.shape.boxes[index].end;
    }

    std::vector<std::uint32_t> inView;
    for (std::uint32_t index = 0; index < layout_.routes.size(); ++index) {
        const Route& route = layout_.routes[index];
        const auto touches = [&](const QPolygonF& line) { return passesThrough(line, reach); };
        if (route.bounds.intersects(reach) && (layout_.labels[index].intersects(reach) || touches(route.approach) ||
                                               std::ranges::any_of(route.arrows, touches))) {
            inView.push_back(index);
        }
    }
    // Those that stand out go over the others.
    std::ranges::sort(inView, {}, [&](std::uint32_t index) {
        const TransitionLook& look = looks_.transitions[index];
        return std::tuple(look.fade.has_value(), look.emphasis, look.isLive, index);
    });
    for (const std::uint32_t index : inView) {
        paintLines(index);
    }
    for (const std::uint32_t index : inView) {
        if (layout_.labels[index].intersects(reach)) {
            paintLabel(index);
        }
        if (looks_.transitions[index].emphasis == Emphasis::Selected) {
            paintEndHandles(index);
        }
    }
    for (std::uint32_t index = 0; index < layout_.boxes.size(); ++index) {
        if (looks_.states[index].showsHandle) {
            paintConnectHandle(index);
        }
    }
}

double GraphPainter::paintText(const QString& text, const QRectF& room, const QFont& font, QColor color) {
    if (text.isEmpty() || font.pixelSize() * zoom_ < leastLegiblePixels) {
        return 0.0;
    }
    const QFontMetricsF metrics(font);
    const double width = metrics.horizontalAdvance(text);
    const QString shown = width <= room.width() ? text : metrics.elidedText(text, Qt::ElideRight, room.width());
    painter_.setFont(font);
    painter_.setPen(color);
    painter_.drawText(QPointF(room.left(), room.center().y() + metrics.capHeight() / 2), shown);
    return std::min(width, room.width());
}

void GraphPainter::paintArrowhead(QPointF tip, QPointF direction, QColor color, double length) {
    const QPointF base = tip - direction * length;
    const QPointF side = QPointF(-direction.y(), direction.x()) * length * 0.5;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawConvexPolygon(QPolygonF{tip, base + side, base - side});
}

void GraphPainter::paintDot(QPointF centre, double radius, QColor color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawEllipse(centre, radius, radius);
}

} // namespace sinew::editor::graph
