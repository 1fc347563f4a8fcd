#pragma once

#include <editor/graph/gesture.h>
#include <editor/graph/graph_camera.h>

namespace sinew::editor {

/// A gesture's feedback in the view's pixels, for QML to draw.
class DragFeedback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The view owns it")
    Q_PROPERTY(int ghostCount READ ghostCount NOTIFY changed)
    Q_PROPERTY(QVariantList ghosts MEMBER ghosts_ NOTIFY changed)
    Q_PROPERTY(QRectF band MEMBER band_ NOTIFY changed)
    Q_PROPERTY(QRectF target MEMBER target_ NOTIFY changed)
    Q_PROPERTY(QPointF wireStart MEMBER wireStart_ NOTIFY changed)
    Q_PROPERTY(double wireLength MEMBER wireLength_ NOTIFY changed)
    /// In degrees, clockwise.
    Q_PROPERTY(double wireAngle MEMBER wireAngle_ NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER hint_ NOTIFY changed)
    Q_PROPERTY(QPointF pointer MEMBER pointer_ NOTIFY changed)

public:
    int ghostCount() const { return static_cast<int>(ghosts_.size()); }
    void show(const graph::Feedback& feedback, const graph::GraphCamera& camera, QPointF pointer);
    Q_INVOKABLE void clear() { show({}, {}, pointer_); }

signals:
    void changed();

private:
    QVariantList ghosts_;
    QRectF band_;
    QRectF target_;
    QPointF wireStart_;
    double wireLength_ = 0.0;
    double wireAngle_ = 0.0;
    QString hint_;
    QPointF pointer_;
};

} // namespace sinew::editor
