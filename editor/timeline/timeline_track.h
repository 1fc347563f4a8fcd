#pragma once

#include <editor/timeline/key_editor.h>
#include <editor/timeline/ruler_ticks.h>

#include <QQuickItem>

namespace sinew::editor {

class TrackGesture;
class TrackPainter;
enum class KeyAction;

/// The ruler, the marks, and the dope sheet or the curves. The playhead and all text are QML items over it, so its
/// geometry stays as it is while the clip plays.
class TimelineTrack : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::KeyEditor* editor MEMBER editor_ NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(Unit unit READ unit WRITE setUnit NOTIFY unitChanged)
    /// How far the list of rows has scrolled.
    Q_PROPERTY(double scroll READ scroll WRITE setScroll NOTIFY viewChanged)
    /// The part of the whole that is in view, as a scroll bar has it.
    Q_PROPERTY(double viewStart READ viewStart NOTIFY viewChanged)
    Q_PROPERTY(double viewSize READ viewSize NOTIFY viewChanged)
    Q_PROPERTY(double valuePerPixel READ valuePerPixel NOTIFY viewChanged)
    /// On the ruler. Roles: label, centre.
    Q_PROPERTY(sinew::editor::LiveRows* numbers MEMBER numbers_ CONSTANT)
    /// Of marks and values. Roles: label, name, area.
    Q_PROPERTY(sinew::editor::LiveRows* captions MEMBER captions_ CONSTANT)
    Q_PROPERTY(double playheadX READ playheadX NOTIFY playheadMoved)
    Q_PROPERTY(QString playheadText READ playheadText NOTIFY playheadMoved)
    Q_PROPERTY(double hostX READ hostX NOTIFY hostMoved)
    /// What the gesture under way has done, and the box that it selects in.
    Q_PROPERTY(QString status READ status NOTIFY gestureChanged)
    Q_PROPERTY(QRectF box READ box NOTIFY gestureChanged)
    /// About the mark under the pointer.
    Q_PROPERTY(QString tip MEMBER tip_ NOTIFY tipChanged)
    Q_PROPERTY(QPointF tipPlace MEMBER tipPlace_ NOTIFY tipChanged)
    Q_PROPERTY(int rulerHeight MEMBER rulerHeight CONSTANT)
    Q_PROPERTY(int rowHeight MEMBER rowHeight CONSTANT)
    Q_PROPERTY(int margin MEMBER margin CONSTANT)

public:
    enum Unit { Frames, Seconds, Timecode };
    Q_ENUM(Unit)

    static constexpr int rulerHeight = TrackView::rulerHeight;
    static constexpr int rowHeight = TrackView::rowHeight;
    static constexpr int margin = TrackView::margin;

    explicit TimelineTrack(QQuickItem* parent = nullptr);
    ~TimelineTrack() override;

    const TrackView& view() const { return view_; }
    KeyEditor& editor() const { return *editor_; }
    Q_INVOKABLE double xOfFrame(double frame) const { return view_.frames().xOf(frame); }

    Unit unit() const { return unit_; }
    void setUnit(Unit unit);
    Q_INVOKABLE static QString textOf(double frame, sinew::editor::TimelineTrack::Unit unit, double fps);
    /// The frame that was typed. NaN, with a refusal, if it is none.
    Q_INVOKABLE double parse(const QString& text) const;

    double scroll() const { return view_.scroll; }
    void setScroll(double scroll);
    double viewStart() const;
    double viewSize() const;
    double valuePerPixel() const { return 1.0 / view_.pixelsPerValue(); }
    Q_INVOKABLE void scrollTo(double start);
    Q_INVOKABLE void frameAll();
    /// The selected keys and marks, or else the in and out points, or else all.
    Q_INVOKABLE void frameSelected();
    /// About the playhead.
    Q_INVOKABLE void zoomBy(double factor);

    double playheadX() const;
    QString playheadText() const;
    double hostX() const;

    // Each follows the pointer until a click or Enter.
    Q_INVOKABLE void startMove();
    Q_INVOKABLE void startScale();
    Q_INVOKABLE void startDuplicate();
    /// The next drag selects in a box, even if it starts on a key.
    Q_INVOKABLE void armBox();
    QString status() const;
    QRectF box() const;

signals:
    void sourcesChanged();
    void unitChanged();
    void viewChanged();
    void playheadMoved();
    void hostMoved();
    void gestureChanged();
    void tipChanged();
    /// The list of rows should scroll down by that many pixels.
    void scrollWanted(double pixels);
    void menuWanted();

private:
    void componentComplete() override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    Transport& transport() const { return *editor_->transport; }
    /// The frames of the clip and the scene together.
    std::pair<double, double> whole() const;
    void followLimits();
    void followRows();
    void followPlayhead();
    void fitTime();
    void fitValues(bool onlySelected);
    void zoomTime(double factor, double x);
    void panTime(double pixels);
    void showView();
    void placeCaptions();

    // timeline_track_input.cpp
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::unique_ptr<TrackGesture> gestureForPress(QPointF point, Qt::KeyboardModifiers modifiers);
    /// True for the in point's grip, and false for the out point's.
    std::optional<bool> gripAt(QPointF point) const;
    void pan(QPointF step, Qt::KeyboardModifiers modifiers);
    void offerMenu(QPointF point);
    void startModal(KeyAction action);
    /// Without a button it is modal.
    void begin(std::unique_ptr<TrackGesture> gesture, Qt::MouseButton button);
    void moveGesture(QPointF point, Qt::KeyboardModifiers modifiers);
    void end(bool finishes);
    void showTip(const QString& tip, QPointF place = {});

    KeyEditor* editor_ = nullptr;
    TrackView view_;
    Unit unit_;
    std::vector<RulerTick> ticks_;
    LiveRows* numbers_;
    LiveRows* captions_;
    std::unique_ptr<TrackPainter> painter_;
    std::unique_ptr<TrackGesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton;
    std::optional<QPointF> pointer_; ///< While it is over the track.
    QString tip_;
    QPointF tipPlace_;
    std::vector<CurveId> fittedCurves_;
    int fittedLayer_ = -1;
    bool fitsTime_ = true; ///< Until the user zooms or pans.
    bool fitsValues_ = true;
    bool isBoxArmed_ = false;
    int wheelAngle_ = 0; ///< What is left over from turns of less than a notch.
};

} // namespace sinew::editor
