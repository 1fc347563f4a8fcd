#pragma once

#include <glm/vec2.hpp>

#include <QColor>
#include <QSGGeometry>

#include <span>
#include <vector>

class QSGNode;

namespace sinew::editor {

/// Smooth-edged lines and shapes in logical pixels, gathered into one scene-graph node. Later ones cover earlier ones.
class OverlayMesh {
public:
    void addLine(glm::vec2 from, glm::vec2 to, float width, QColor color);
    /// The corners go round a convex shape, either way.
    void addShape(std::span<const glm::vec2> corners, QColor color);
    void addDisc(glm::vec2 centre, float radius, QColor color, int sides = 12);
    /// Its edges are hard, so that neighbours meet with no seam.
    void addTriangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, QColor color);
    /// For QQuickItem::updatePaintNode: `old` is null or a node that this returned.
    QSGNode* toNode(QSGNode* old) const;

private:
    void addVertex(glm::vec2 place, QColor color);
    void addFringe(glm::vec2 a, glm::vec2 b, glm::vec2 outward, QColor color);

    std::vector<QSGGeometry::ColoredPoint2D> vertices_;
};

} // namespace sinew::editor
