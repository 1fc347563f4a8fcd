#include <editor/graph/graph_tiles.h>

#include <editor/graph/graph_painter.h>
#include <editor/style/theme.h>

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace sinew::editor::graph {
namespace {

/// In device pixels.
constexpr int tileSize = 256;

} // namespace

QRectF GraphTiles::areaOf(Key tile) const {
    const double side = tileSize / (zoom_ * pixelRatio_);
    return {tile.first * side, tile.second * side, side, side};
}

QImage GraphTiles::paintTile(Key tile) const {
    // With an alpha channel, Qt does not tint the edges of text for a screen's subpixels.
    QImage image(tileSize, tileSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Theme::well);
    QPainter painter(&image);
    painter.translate(-tile.first * tileSize, -tile.second * tileSize);
    painter.scale(zoom_ * pixelRatio_, zoom_ * pixelRatio_);
    GraphPainter(painter, scene_, looks_, zoom_).paint(areaOf(tile));
    painter.end();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

void GraphTiles::show(QQuickWindow& window, QSizeF view, const GraphCamera& camera, const GraphScene& scene,
                      const GraphLooks& looks) {
    const double ratio = window.effectiveDevicePixelRatio();
    const bool isAllStale = camera.zoom != zoom_ || ratio != pixelRatio_;
    const std::vector<QRectF> changes = isAllStale ? std::vector<QRectF>() : changedAreas(scene_, looks_, scene, looks);
    scene_ = scene;
    looks_ = looks;
    zoom_ = camera.zoom;
    pixelRatio_ = ratio;

    const double margin = paintMargin(zoom_);
    const QMarginsF margins(margin, margin, margin, margin);
    const QRectF wanted = QRectF(camera.toScene({}), view / zoom_) & scene.bounds().marginsAdded(margins);
    const double side = areaOf({}).width();
    const QRect range = QRectF(wanted.topLeft() / side, wanted.size() / side).toAlignedRect();

    std::erase_if(tiles_, [&](const auto& tile) {
        const QRectF area = areaOf(tile.first).marginsAdded(margins);
        const bool goes = isAllStale || !range.contains(tile.first.first, tile.first.second) ||
                          std::ranges::any_of(changes, [&](const QRectF& change) { return change.intersects(area); });
        if (goes) {
            delete tile.second;
        }
        return goes;
    });

    // Tiles sit on whole device pixels, so that they stay sharp and meet exactly.
    const QPointF origin = (camera.origin * ratio).toPoint();
    for (int y = range.top(); y <= range.bottom(); ++y) {
        for (int x = range.left(); x <= range.right(); ++x) {
            QSGImageNode*& node = tiles_[{x, y}];
            if (node == nullptr) {
                node = window.createImageNode();
                node->setTexture(window.createTextureFromImage(paintTile({x, y})));
                node->setOwnsTexture(true);
                appendChildNode(node);
            }
            node->setRect({(origin + QPointF(x, y) * tileSize) / ratio, QSizeF(tileSize, tileSize) / ratio});
        }
    }
}

} // namespace sinew::editor::graph
