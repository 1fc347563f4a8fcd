#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/graph/graph_camera.h>
#include <editor/graph/graph_looks.h>
#include <editor/graph/scene_builder.h>
#include <editor/transport/stage.h>

#include <QQuickItem>
#include <QTimer>

namespace sinew::editor {

/// The canvas of the state graph: it shows the document's machine as the stage runs it, and takes the pointer.
class GraphView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ REQUIRED)
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection_ REQUIRED)
    Q_PROPERTY(sinew::editor::Stage* stage MEMBER stage_ REQUIRED)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY sceneChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY sceneChanged)
    Q_PROPERTY(double zoom READ zoom NOTIFY cameraChanged)
    /// For what is under the pointer, and the place in the view to show it below.
    Q_PROPERTY(QString toolTip READ toolTip NOTIFY hoverChanged)
    Q_PROPERTY(QPointF toolTipAnchor MEMBER toolTipAnchor_ NOTIFY hoverChanged)

public:
    explicit GraphView(QQuickItem* parent = nullptr);

    bool isEmpty() const { return scene().content->states.empty(); }
    bool isBusy() const { return builder_.isBusy() || resizeTimer_.isActive(); }
    double zoom() const { return camera_.zoom; }
    QString toolTip() const;

    const graph::GraphScene& scene() const { return builder_.scene(); }
    const graph::GraphLooks& looks() const { return looks_; }
    const graph::GraphCamera& camera() const { return camera_; }

    /// Shows the whole machine, and keeps it so until the user pans or zooms.
    Q_INVOKABLE void fitAll();
    /// Or all, if nothing is selected.
    Q_INVOKABLE void fitSelection();
    Q_INVOKABLE void zoomBy(double factor);

signals:
    void sceneChanged();
    void cameraChanged();
    void hoverChanged();
    /// A send button was pressed, but no transition took the event.
    void eventRefused(const QString& event);

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    // In graph_view_input.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followDefinition();
    void followScene();
    void refreshLooks();
    /// The selected part's place in the scene. Empty if there is none.
    QRectF selectedArea() const;
    void revealSelection();
    /// For the user's own moves, which end the fitting.
    void moveCamera(const graph::GraphCamera& camera);

    graph::Hit hitAt(QPointF position) const;
    void setHovered(graph::Hit hit);
    void activate(graph::Hit hit);

    Document* document_ = nullptr;
    Selection* selection_ = nullptr;
    Stage* stage_ = nullptr;
    graph::SceneBuilder builder_;
    graph::GraphLooks looks_;
    graph::GraphCamera camera_;
    bool staysFitted_ = true;
    QTimer resizeTimer_;
    graph::Hit hovered_;
    QPointF toolTipAnchor_;
    QPointF dragPosition_;
    bool isPanning_ = false;
};

} // namespace sinew::editor
