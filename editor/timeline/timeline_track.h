#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/timeline/key_rows.h>
#include <editor/transport/transport.h>

#include <QQuickItem>

namespace sinew::editor {

class ShapeBatch;

/// The ruler and the key rows. Dragging on it scrubs, and the wheel steps. The playhead and all text are QML items over
/// it, so its geometry stays as it is while the clip plays.
class TimelineTrack : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::Transport* transport MEMBER transport_ NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection_ NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(QStringList rowLabels READ rowLabels NOTIFY rowsChanged)
    Q_PROPERTY(QVariantList numberedFrames READ numberedFrames NOTIFY rulerChanged)
    Q_PROPERTY(QVariantList eventMarks READ eventMarks NOTIFY eventsMoved)
    Q_PROPERTY(double playheadX READ playheadX NOTIFY playheadMoved)
    Q_PROPERTY(double hostX READ hostX NOTIFY playheadMoved)
    Q_PROPERTY(int rulerHeight MEMBER rulerHeight CONSTANT)
    Q_PROPERTY(int rowHeight MEMBER rowHeight CONSTANT)
    Q_PROPERTY(int margin MEMBER margin CONSTANT)

public:
    static constexpr int rulerHeight = 24;
    static constexpr int rowHeight = 20;
    static constexpr int margin = 24; ///< Before the first frame and after the last.

    explicit TimelineTrack(QQuickItem* parent = nullptr);

    QStringList rowLabels() const;
    /// For each number on the ruler, a point: x is its pixel and y its frame.
    QVariantList numberedFrames() const;
    /// For each of the clip's events, a map: name, and x and length in pixels.
    QVariantList eventMarks() const;
    double playheadX() const;
    double hostX() const;
    double xOfFrame(int frame) const { return scale_.xOf(frame); }

signals:
    void sourcesChanged();
    void rowsChanged();
    void rulerChanged();
    void eventsMoved();
    void playheadMoved();

private:
    void componentComplete() override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;

    void loadRows();
    void fitScale();
    double xOfTime(double time) const;
    std::vector<int> multiplesOf(int step) const;
    int numberStep() const;
    void drawRuler(ShapeBatch& batch) const;
    void drawKeys(ShapeBatch& batch) const;

    Document* document_ = nullptr;
    Transport* transport_ = nullptr;
    Selection* selection_ = nullptr;
    FrameRange range_;
    TimeScale scale_;
    std::vector<KeyRow> rows_;
    int wheelAngle_ = 0; ///< What is left over from turns of less than a notch.
};

} // namespace sinew::editor
