#pragma once

#include <editor/document/live_rows.h>
#include <editor/viewport/overlay_mesh.h>
#include <editor/viewport/scene_view.h>

#include <QQuickItem>

namespace sinew::editor {

/// Draws the rigging over the canvas: chains, their handles and misses, sockets, props and colliders.
class RigOverlay : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::SceneView* view MEMBER view_ REQUIRED)
    /// What to write beside the chains' tips. Roles: chain, words, pixel, isMiss.
    Q_PROPERTY(sinew::editor::LiveRows* labels MEMBER labels_ CONSTANT)
    /// The selected handle's label. Empty for none.
    Q_PROPERTY(QString selectedName MEMBER selectedName_ NOTIFY selectedNameChanged)

public:
    explicit RigOverlay(QQuickItem* parent = nullptr);

signals:
    void selectedNameChanged();

private:
    void componentComplete() override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) override { return mesh_.toNode(old); }

    SceneView* view_ = nullptr;
    LiveRows* labels_;
    QString selectedName_;
    OverlayMesh mesh_;
    bool isDrawn_ = false;
};

} // namespace sinew::editor
