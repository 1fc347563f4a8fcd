#pragma once

#include <editor/editing/poser.h>
#include <editor/viewport/handle_drag.h>
#include <editor/viewport/pose_gesture.h>
#include <editor/viewport/scene_view.h>

#include <QQuickItem>

namespace sinew::editor {

/// Poses the selected bones, or moves the selected handle of the rigging, by a drag of the gizmo or by a gesture that
/// follows the pointer. It lies over the canvas, and draws the gizmo. While a gesture is under way, it takes all of the
/// window's keys and clicks.
class Manipulator : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::SceneView* view MEMBER view_ REQUIRED)
    Q_PROPERTY(sinew::editor::Poser* poser MEMBER poser_ REQUIRED)
    /// Empty unless a gesture is under way.
    Q_PROPERTY(QString readout READ readout NOTIFY gestureChanged)
    Q_PROPERTY(bool followsPointer READ followsPointer NOTIFY gestureChanged)

public:
    explicit Manipulator(QQuickItem* parent = nullptr);

    QString readout() const { return gesture_ ? gesture_->readout() : QString(); }
    bool followsPointer() const { return gesture_ && !gesture_->isDrag(); }
    /// Nothing while none shows.
    std::optional<Gizmo> gizmo() const;
    std::optional<Constraint> handleAt(QPointF position) const;

    /// The same, but a handle of the rigging there is selected, and can be dragged in the view's plane.
    std::optional<Constraint> press(QPointF position);
    /// Lights the handle there. False if there is none.
    bool hover(std::optional<QPointF> position);
    /// Starts a gesture that follows the pointer until a click or Enter.
    Q_INVOKABLE void start(sinew::editor::ViewOptions::Tool tool);
    /// Starts one that ends when the left button comes up.
    void startDrag(Constraint handle, QPointF from, const QMouseEvent& event);

signals:
    void gestureChanged();

private:
    void componentComplete() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::optional<BoneEdit> editOfSelection() const;
    void followHandle();
    GizmoPlace placeOf(const BoneEdit& edit, ViewOptions::Tool tool) const;
    void begin(ViewOptions::Tool tool, std::optional<Constraint> handle);
    bool takeMouse(const QMouseEvent& event);
    void takeKey(const QKeyEvent& event);
    void show(Qt::KeyboardModifiers modifiers);
    void end(bool keeps);

    SceneView* view_ = nullptr;
    Poser* poser_ = nullptr;
    std::optional<PoseGesture> gesture_;
    std::optional<HandleDrag> handleDrag_;
    bool isHandleGrabbed_ = false;              ///< By its own mark, and not by the gizmo.
    std::optional<ViewOptions::Tool> boneTool_; ///< To go back to, while a handle is selected.
    std::optional<Constraint> lit_;
    std::optional<glm::vec2> pointer_; ///< Where it last was in the window, in this item's pixels.
    bool isDrawn_ = false;
};

} // namespace sinew::editor
