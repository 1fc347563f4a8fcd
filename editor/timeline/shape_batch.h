#pragma once

#include <QColor>
#include <QRectF>
#include <QSGGeometry>

#include <vector>

class QSGNode;

namespace sinew::editor {

/// Gathers flat shapes into a few scene-graph nodes, and so into few draw calls. Later shapes cover earlier ones.
class ShapeBatch {
public:
    void addRectangle(const QRectF& rectangle, QColor color);
    void addTriangle(QPointF a, QPointF b, QPointF c, QColor color);
    void addDiamond(QPointF centre, double radius, QColor color);
    void addDisc(QPointF centre, double radius, QColor color);
    /// It fades to its edges, so it is smooth without multisampling.
    void addLine(QPointF from, QPointF to, QColor color);
    /// For QQuickItem::updatePaintNode: `old` is null or a node that this returned.
    QSGNode* toNode(QSGNode* old) const;

private:
    void addVertex(QPointF point, QRgb premultiplied);

    std::vector<QSGGeometry::ColoredPoint2D> vertices_;
};

} // namespace sinew::editor
