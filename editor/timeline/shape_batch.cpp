#include <editor/timeline/shape_batch.h>

#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>

#include <cmath>

namespace sinew::editor {
namespace {

QSGGeometryNode* newShapeNode() {
    auto* node = new QSGGeometryNode;
    node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0));
    node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
    node->setMaterial(new QSGVertexColorMaterial);
    node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial | QSGNode::OwnedByParent);
    return node;
}

} // namespace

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

void ShapeBatch::addDisc(QPointF centre, double radius, QColor color) {
    constexpr int sides = 12;
    const auto corner = [&](int index) {
        return centre + QPointF(std::cos(2.0 * M_PI * index / sides), std::sin(2.0 * M_PI * index / sides)) * radius;
    };
    for (int side = 1; side + 1 < sides; ++side) {
        addTriangle(corner(0), corner(side), corner(side + 1), color);
    }
}

void ShapeBatch::addLine(QPointF from, QPointF to, QColor color) {
    constexpr double reach = 1.4;
    const QPointF along = to - from;
    const double length = std::sqrt(QPointF::dotProduct(along, along));
    if (length == 0.0) {
        return;
    }
    const QRgb rgb = qPremultiply(color.rgba());
    for (const double side : {reach, -reach}) {
        const QPointF across = QPointF(-along.y(), along.x()) * (side / length);
        addVertex(from, rgb);
        addVertex(to, rgb);
        addVertex(to + across, 0);
        addVertex(from, rgb);
        addVertex(to + across, 0);
        addVertex(from + across, 0);
    }
}

void ShapeBatch::addTriangle(QPointF a, QPointF b, QPointF c, QColor color) {
    const QRgb rgb = qPremultiply(color.rgba());
    for (const QPointF point : {a, b, c}) {
        addVertex(point, rgb);
    }
}

void ShapeBatch::addVertex(QPointF point, QRgb premultiplied) {
    vertices_.emplace_back().set(static_cast<float>(point.x()), static_cast<float>(point.y()), qRed(premultiplied),
                                 qGreen(premultiplied), qBlue(premultiplied), qAlpha(premultiplied));
}

QSGNode* ShapeBatch::toNode(QSGNode* old) const {
    // The scene graph counts a node's vertices in 16 bits.
    constexpr std::size_t mostInNode = 60'000;
    QSGNode* root = old != nullptr ? old : new QSGNode;
    QSGNode* child = root->firstChild();
    for (std::size_t done = 0; done < vertices_.size() || child != nullptr; child = child->nextSibling()) {
        if (child == nullptr) {
            child = newShapeNode();
            root->appendChildNode(child);
        }
        const std::size_t count = std::min(mostInNode, vertices_.size() - done);
        QSGGeometry* geometry = static_cast<QSGGeometryNode*>(child)->geometry();
        geometry->allocate(static_cast<int>(count));
        std::copy_n(vertices_.data() + done, count, geometry->vertexDataAsColoredPoint2D());
        child->markDirty(QSGNode::DirtyGeometry);
        done += count;
    }
    return root;
}

} // namespace sinew::editor
