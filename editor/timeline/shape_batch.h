#pragma once

#include <QColor>
#include <QRectF>
#include <QSGGeometry>

#include <vector>

class QSGNode;

namespace sinew::editor {

/// Gathers flat shapes into one scene-graph node, and so into one draw call. Later shapes cover earlier ones.
class ShapeBatch {
public:
    void addRectangle(const QRectF& rectangle, QColor color);
    void addDiamond(QPointF centre, double radius, QColor color);
    /// For QQuickItem::updatePaintNode: `old` is null or a node that this returned.
    QSGNode* toNode(QSGNode* old) const;

private:
    void addTriangle(QPointF a, QPointF b, QPointF c, QColor color);

    std::vector<QSGGeometry::ColoredPoint2D> vertices_;
};

} // namespace sinew::editor
