#include <editor/timeline/shape_batch.h>

#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>

namespace sinew::editor {

void ShapeBatch::addRectangle(const QRectF& rectangle, QColor color) {
    addTriangle(rectangle.topLeft(), rectangle.topRight(), rectangle.bottomRight(), color);
    addTriangle(rectangle.topLeft(), rectangle.bottomRight(), rectangle.bottomLeft(), color);
}

void ShapeBatch::addDiamond(QPointF centre, double radius, QColor color) {
    const QPointF across(radius, 0.0);
    const QPointF down(0.0, radius);
    addTriangle(centre - across, centre - down, centre + down, color);
    addTriangle(centre + across, centre + down, centre - down, color);
}

void ShapeBatch::addTriangle(QPointF a, QPointF b, QPointF c, QColor color) {
    const QRgb rgb = qPremultiply(color.rgba());
    for (const QPointF point : {a, b, c}) {
        vertices_.emplace_back().set(static_cast<float>(point.x()), static_cast<float>(point.y()), qRed(rgb),
                                     qGreen(rgb), qBlue(rgb), qAlpha(rgb));
    }
}

QSGNode* ShapeBatch::toNode(QSGNode* old) const {
    auto* node = static_cast<QSGGeometryNode*>(old);
    if (node == nullptr) {
        node = new QSGGeometryNode;
        node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0));
        node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
        node->setMaterial(new QSGVertexColorMaterial);
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    }
    node->geometry()->allocate(static_cast<int>(vertices_.size()));
    std::ranges::copy(vertices_, node->geometry()->vertexDataAsColoredPoint2D());
    node->markDirty(QSGNode::DirtyGeometry);
    return node;
}

} // namespace sinew::editor
