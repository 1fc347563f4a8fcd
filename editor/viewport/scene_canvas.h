#pragma once

#include <editor/viewport/manipulator.h>

#include <QQuickFramebufferObject>

namespace sinew::editor {

/// The item that shows a SceneView, and turns the mouse into its camera moves and picks. It redraws only on a change.
class SceneCanvas : public QQuickFramebufferObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::SceneView* view MEMBER view_ REQUIRED)
    Q_PROPERTY(sinew::editor::Manipulator* manipulator MEMBER manipulator_ REQUIRED)
    /// Why there is no picture. Empty while there is one.
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY problemChanged)

public:
    explicit SceneCanvas(QQuickItem* parent = nullptr);

    Renderer* createRenderer() const override;
    SceneView* view() const { return view_; }

signals:
    void problemChanged();

private:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void componentComplete() override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override { unsetCursor(); }
    void wheelEvent(QWheelEvent* event) override;
    void hoverEnterEvent(QHoverEvent* event) override { hover(event->position()); }
    void hoverMoveEvent(QHoverEvent* event) override { hover(event->position()); }
    void hoverLeaveEvent(QHoverEvent* /*event*/) override { hover(std::nullopt); }

    void hover(std::optional<QPointF> position);
    /// Shift then runs and the right button aims, and bones are not picked.
    bool isDriving() const;
    void setProblem(const QString& problem);

    SceneView* view_ = nullptr;
    Manipulator* manipulator_ = nullptr;
    std::optional<Constraint> pressedHandle_;
    QString selectedAtPress_; ///< The rigging's handle: a press that has picked another is not a click as well.
    QString problem_;
    QPointF dragFrom_;
    bool isDragging_ = false;
};

} // namespace sinew::editor
