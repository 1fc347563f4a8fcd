#pragma once

#include <editor/graph/drag_feedback.h>
#include <editor/graph/live_overlay.h>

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
    Q_PROPERTY(sinew::editor::GraphEditor* editor READ editor CONSTANT)
    Q_PROPERTY(sinew::editor::DragFeedback* feedback READ feedback CONSTANT)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY sceneChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY sceneChanged)
    /// A large level is being laid out, and the scene waits for it.
    Q_PROPERTY(bool behind READ isBehind NOTIFY sceneChanged)
    /// The names from the root down to the entered state. Empty while the whole machine is shown.
    Q_PROPERTY(QStringList breadcrumbs MEMBER breadcrumbs_ NOTIFY breadcrumbsChanged)
    Q_PROPERTY(double zoom READ zoom NOTIFY cameraChanged)
    Q_PROPERTY(bool showsAll READ showsAll NOTIFY cameraChanged)
    /// For what is under the pointer, and the place in the view to show it below.
    Q_PROPERTY(QString toolTip READ toolTip NOTIFY hoverChanged)
    Q_PROPERTY(QPointF toolTipAnchor MEMBER toolTipAnchor_ NOTIFY hoverChanged)
    /// While it is, commands put new things where the menu was opened.
    Q_PROPERTY(bool menuIsOpen MEMBER menuIsOpen_ NOTIFY hoverChanged)

public:
    explicit GraphView(QQuickItem* parent = nullptr);

    GraphEditor* editor() { return &editor_; }
    DragFeedback* feedback() { return &feedback_; }
    bool isEmpty() const { return scene().isEmpty(); }
    bool isBusy() const { return builder_.isBusy() || resizeTimer_.isActive(); }
    bool isBehind() const { return !builder_.isCurrent(); }
    double zoom() const { return camera_.zoom; }
    bool showsAll() const { return isEmpty() || boundingRect().contains(camera_.toView(scene().bounds())); }
    QString toolTip() const;

    const graph::GraphScene& scene() const { return builder_.scene(); }
    const graph::GraphLooks& looks() const { return looks_; }
    const graph::GraphCamera& camera() const { return camera_; }

    // In graph_view_camera.cpp.

    /// Shows the whole machine, and keeps it so until the user pans, zooms or edits.
    Q_INVOKABLE void fitAll();
    /// Or all, if nothing is selected.
    Q_INVOKABLE void fitSelection();
    Q_INVOKABLE void zoomBy(double factor);
    /// On a point of the scene.
    void centreOn(QPointF point);
    /// Shows only what is inside the selected state.
    Q_INVOKABLE void enterSelected();
    /// Goes back to that one of the breadcrumbs.
    Q_INVOKABLE void leaveTo(int breadcrumb);
    /// Below the selection, or in the middle, for a popup that the keyboard opened.
    Q_INVOKABLE QPointF popupPosition() const;

    // In graph_view_input.cpp. Points are of the view.

    Q_INVOKABLE void hoverClip(QPointF position);
    Q_INVOKABLE void dropClip(const QString& clip, QPointF position);

signals:
    void sceneChanged();
    void looksChanged();
    void breadcrumbsChanged();
    void cameraChanged();
    void hoverChanged();
    /// A send button was pressed, but no transition took the event.
    void eventRefused(const QString& event);
    void menuWanted(QPointF position, bool isOnEmptyRoom);
    /// GraphEditor's, with the area in the view.
    void textWanted(const QRectF& area, const QString& text, bool isComment);

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    // In graph_view_input.cpp.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// From the press of a button to its release.
    struct Press {
        enum class Stage { Still, Panning, Dragging, Over };

        Stage stage = Stage::Over;
        Qt::MouseButton button = Qt::NoButton;
        Qt::KeyboardModifiers modifiers;
        QPointF position;
        graph::Hit hit;
    };

    void followEditor();
    void followDocument();
    void followScene();
    void followProblems();
    void refreshLooks();
    /// The scene's indices are those of the document's chart.
    bool isInStep() const { return builder_.isCurrent() && scene().content->chart == document_->chart(); }

    // In graph_view_camera.cpp.
    /// The selected parts' place in the scene. Empty if none is shown.
    QRectF selectedArea() const;
    void followSelection();
    void panToSelection();
    /// Also enters or leaves states until it is shown.
    void revealSelection();
    void enter(std::uint32_t state);
    void holdCamera();
    /// For the user's own moves, which end the fitting.
    void moveCamera(const graph::GraphCamera& camera);

    // In graph_view_input.cpp.
    graph::Hit hitAt(QPointF position) const;
    void setHovered(graph::Hit hit);
    void click(graph::Hit hit, Qt::KeyboardModifiers modifiers);
    void openMenu();
    void startDrag();
    void continueDrag();
    void panPastEdge();
    void cancelDrag();
    bool step(QPoint direction, Qt::KeyboardModifiers modifiers);

    Document* document_ = nullptr;
    Selection* selection_ = nullptr;
    Stage* stage_ = nullptr;
    graph::SceneBuilder builder_;
    GraphEditor editor_{builder_};
    DragFeedback feedback_;
    graph::LiveOverlay overlay_;
    std::shared_ptr<const graph::GraphContent> shownContent_;
    std::vector<std::optional<Severity>> problems_; ///< By box.
    std::vector<std::optional<Severity>> linkProblems_;
    graph::GraphLooks looks_;
    QString entered_; ///< A state's id. Empty for the root.
    QStringList breadcrumbs_;

    graph::GraphCamera camera_;
    bool staysFitted_ = true;
    bool awaitsReveal_ = false;
    QTimer resizeTimer_;

    graph::Hit hovered_;
    QPointF toolTipAnchor_;
    bool menuIsOpen_ = false;
    Press press_;
    std::optional<QPointF> pointer_; ///< In the view, while it is over the view or drags.
    Qt::KeyboardModifiers modifiers_;
    std::unique_ptr<graph::Gesture> gesture_;
    QTimer edgeTimer_;
};

} // namespace sinew::editor
