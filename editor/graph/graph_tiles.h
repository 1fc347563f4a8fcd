#pragma once

#include <editor/graph/graph_camera.h>
#include <editor/graph/graph_looks.h>

#include <QSGNode>

#include <map>

class QQuickWindow;
class QSGImageNode;

namespace sinew::editor::graph {

/// The visible part of a scene, as a few opaque textures however many states there are. A pan paints only the tiles
/// that come into view, and an edit or a change of looks only those that it touches.
class GraphTiles : public QSGNode {
public:
    void show(QQuickWindow& window, QSizeF view, const GraphCamera& camera, const GraphScene& scene,
              const GraphLooks& looks);

private:
    using Key = std::pair<int, int>;

    /// The part of the scene that a tile shows.
    QRectF areaOf(Key tile) const;
    QImage paintTile(Key tile) const;

    std::map<Key, QSGImageNode*> tiles_; ///< They are children of this node, which owns them.
    GraphScene scene_;
    GraphLooks looks_;
    double zoom_ = 0.0;
    double pixelRatio_ = 1.0;
};

} // namespace sinew::editor::graph
