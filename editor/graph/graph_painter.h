#pragma once

#include <editor/graph/graph_looks.h>

#include <QCoreApplication>
#include <QFont>

class QPainter;

namespace sinew::editor::graph {

/// How far a part's outline, arrowhead or mark can reach beyond its rectangle, in scene pixels.
double paintMargin(double zoom);

/// Paints a scene, with less detail the smaller it is. The painter's coordinates are the scene's.
class GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(GraphPainter)

public:
    GraphPainter(QPainter& painter, const GraphScene& scene, const GraphLooks& looks, double zoom);

    /// Skips what does not touch `area`.
    void paint(const QRectF& area);

private:
    static constexpr double leastLegiblePixels = 4;

    // In paint_states.cpp.
    void paintState(std::uint32_t index);
    void paintFrame(std::uint32_t index);
    void paintTitle(std::uint32_t index, QRectF room);
    void paintDetails(std::uint32_t index);
    void paintComment(std::uint32_t index);
    void paintToggle(std::uint32_t index);
    void paintConnectHandle(std::uint32_t index);
    void paintInitialMark(const QRectF& box);
    void paintBadge(QPointF centre, Severity severity);

    // In paint_transitions.cpp.
    void paintLines(std::uint32_t index);
    void paintFade(std::uint32_t index);
    void paintLabel(std::uint32_t index);
    void paintSendButton(std::uint32_t index);
    void paintEndHandles(std::uint32_t index);

    /// Elides it to the room, and returns the width that it took.
    double paintText(const QString& text, const QRectF& room, const QFont& font, QColor color);
    void paintArrowhead(QPointF tip, QPointF direction, QColor color, double length);
    void paintDot(QPointF centre, double radius, QColor color);
    /// A line's width that never gets thinner than a screen pixel.
    double visible(double width) const { return std::max(width, 1.0 / zoom_); }
    bool showsDetails() const { return zoom_ >= leastDetailedZoom; }

    QPainter& painter_;
    const GraphScene& scene_;
    const GraphContent& content_;
    const GraphLayout& layout_;
    const GraphLooks& looks_;
    double zoom_;
    QFont nameFont_ = nameFont();
    QFont detailFont_ = detailFont();
};

/// `share` of the way from one colour to the other.
QColor mix(QColor from, QColor to, float share);

} // namespace sinew::editor::graph
