#pragma once

#include <QRectF>

namespace sinew::editor::graph {

/// Maps the scene to the view: a point of the scene is at `point * zoom + origin`.
struct GraphCamera {
    double zoom = 1.0;
    QPointF origin;

    QPointF toScene(QPointF point) const { return (point - origin) / zoom; }
    QPointF toView(QPointF point) const { return point * zoom + origin; }
    QRectF toView(const QRectF& rect) const { return {rect.topLeft() * zoom + origin, rect.size() * zoom}; }

    /// Centres that part of the scene in the view, as large as is useful.
    void fit(const QRectF& rect, QSizeF view);
    /// Pans the least way that brings the part, or as much of it as fits from its corner on, into the view.
    void reveal(const QRectF& rect, QSizeF view);
    /// Keeps what is under `pivot`, a point of the view, where it is.
    void zoomAbout(QPointF pivot, double factor);

    bool operator==(const GraphCamera&) const = default;
};

} // namespace sinew::editor::graph
