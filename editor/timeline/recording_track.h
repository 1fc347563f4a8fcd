#pragma once

#include <editor/timeline/recording_painter.h>

#include <QQuickPaintedItem>

namespace sinew::editor {

/// A recording's tracks. A drag rewinds, and with Shift marks a range. The wheel zooms, or over the labels scrolls.
class RecordingTrack : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Recording* recording MEMBER recording_ REQUIRED)
    Q_PROPERTY(double labelWidth READ labelWidth WRITE setLabelWidth REQUIRED)
    /// About the fault or the events under the pointer. Empty for none.
    Q_PROPERTY(QString tip MEMBER tip_ NOTIFY tipChanged)
    Q_PROPERTY(QPointF pointer MEMBER pointer_ NOTIFY tipChanged)

public:
    explicit RecordingTrack(QQuickItem* parent = nullptr);

    double labelWidth() const { return view_.labelWidth; }
    void setLabelWidth(double width) { view_.labelWidth = width; }
    const RecordingView& view() const { return view_; }
    void paint(QPainter* painter) override;

signals:
    void tipChanged();

private:
    void componentComplete() override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { drag_ = Drag::None; }
    void mouseUngrabEvent() override { drag_ = Drag::None; }
    void wheelEvent(QWheelEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override { showTipAt(event->position()); }
    void hoverLeaveEvent(QHoverEvent* /*event*/) override { showTipAt({}); }

    void follow();
    void showTipAt(QPointF position);
    const debug::Finding* findingAt(QPointF position) const;

    enum class Drag : std::uint8_t { None, Scrub, Overview, Range, Pan };

    Recording* recording_ = nullptr;
    RecordingView view_;
    Drag drag_ = Drag::None;
    double pressedTime_ = 0.0;
    double followedTime_ = 0.0;
    QString tip_;
    QPointF pointer_;
};

} // namespace sinew::editor
