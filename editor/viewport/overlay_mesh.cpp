#include <editor/viewport/overlay_mesh.h>

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>

#include <algorithm>
#include <cmath>

namespace sinew::editor {

void OverlayMesh::addVertex(glm::vec2 place, QColor color) {
    const QRgb value = qPremultiply(color.rgba());
    vertices_.emplace_back().set(place.x, place.y, qRed(value), qGreen(value), qBlue(value), qAlpha(value));
}

void OverlayMesh::addTriangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, QColor color) {
    for (const glm::vec2 corner : {a, b, c}) {
        addVertex(corner, color);
    }
}

void OverlayMesh::addFringe(glm::vec2 a, glm::vec2 b, glm::vec2 outward, QColor color) {
    constexpr QColor clear(0, 0, 0, 0);
    addVertex(a, color);
    addVertex(b, color);
    addVertex(b + outward, clear);
    addVertex(a, color);
    addVertex(b + outward, clear);
    addVertex(a + outward, clear);
}

void OverlayMesh::addLine(glm::vec2 from, glm::vec2 to, float width, QColor color) {
    if (!std::isnormal(glm::distance(from, to))) {
        return;
    }
    const glm::vec2 across = glm::normalize(glm::vec2(from.y - to.y, to.x - from.x));
    const glm::vec2 half = 0.5F * std::max(width - 1.0F, 0.0F) * across;
    addTriangle(from - half, from + half, to + half, color);
    addTriangle(from - half, to + half, to - half, color);
    addFringe(from + half, to + half, across, color);
    addFringe(from - half, to - half, -across, color);
}

void OverlayMesh::addShape(std::span<const glm::vec2> corners, QColor color) {
    glm::vec2 centre(0.0F);
    for (const glm::vec2 corner : corners) {
        centre += corner / static_cast<float>(corners.size());
    }
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::vec2 a = corners[index];
        const glm::vec2 b = corners[(index + 1) % corners.size()];
        if (std::isnormal(glm::distance(a, b))) {
            const glm::vec2 across = glm::normalize(glm::vec2(a.y - b.y, b.x - a.x));
            addTriangle(centre, a, b, color);
            addFringe(a, b, glm::dot(across, a - centre) < 0.0F ? -across : across, color);
        }
    }
}

void OverlayMesh::addDisc(glm::vec2 centre, float radius, QColor color, int sides) {
    std::vector<glm::vec2> corners;
    for (int side = 0; side < sides; ++side) {
        const float angle = glm::two_pi<float>() * static_cast<float>(side) / static_cast<float>(sides);
        corners.push_back(centre + (radius - 0.5F) * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    addShape(corners, color);
}

QSGNode* OverlayMesh::toNode(QSGNode* old) const {
    if (vertices_.empty()) {
        delete old;
        return nullptr;
    }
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
