#pragma once

#include <editor/transport/transition_preview.h>

#include <QQuickPaintedItem>

namespace sinew::editor {

/// A transition on a ruler of seconds: a bar for each side, and the new side's weight where they overlap. The playhead
/// is not part of it, so it is painted again only after an edit.
class BlendPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::TransitionPreview* preview MEMBER preview_ NOTIFY sourcesChanged REQUIRED)
    /// The pixel of time 0.
    Q_PROPERTY(double origin MEMBER origin_ NOTIFY changed)
    Q_PROPERTY(double pixelsPerSecond MEMBER pixelsPerSecond_ NOTIFY changed)
    Q_PROPERTY(int rulerHeight MEMBER rulerHeight CONSTANT)

public:
    static constexpr int rulerHeight = 24;

    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

signals:
    void sourcesChanged();
    void changed();

private:
    void componentComplete() override;
    double xOf(double time) const;
    void paintRuler(QPainter& painter) const;
    void paintSides(QPainter& painter) const;

    TransitionPreview* preview_ = nullptr;
    double origin_ = 0.0;
    double pixelsPerSecond_ = 1.0;
};

} // namespace sinew::editor
