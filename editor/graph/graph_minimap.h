#pragma once

#include <editor/graph/graph_view.h>

#include <QQuickPaintedItem>

namespace sinew::editor {

/// The whole scene in small. A press or a drag on it moves the view there.
class GraphMinimap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::GraphView* view MEMBER view_ REQUIRED)
    /// The part that the view shows. QML draws it, so that a pan paints nothing here.
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged)
    /// The scene's height over its width.
    Q_PROPERTY(double proportion READ proportion NOTIFY proportionChanged)

public:
    explicit GraphMinimap(QQuickItem* parent = nullptr);

    QRectF frame() const;
    double proportion() const;
    void paint(QPainter* painter) override;

signals:
    void frameChanged();
    void proportionChanged();

protected:
    void componentComplete() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    graph::GraphCamera camera() const;

    GraphView* view_ = nullptr;
    QPointF grip_; ///< From the frame's centre to where it is held.
};

} // namespace sinew::editor
