#pragma once

#include <editor/timeline/contact_editor.h>
#include <editor/timeline/timeline_track.h>

namespace sinew::editor {

/// The foot contacts as bars on the track's time, the left foot's above the right's. It is as wide as the track.
class ContactLanes : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::ContactEditor* editor MEMBER editor_ NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::TimelineTrack* track MEMBER track_ NOTIFY sourcesChanged REQUIRED)

public:
    explicit ContactLanes(QQuickItem* parent = nullptr);

    const ContactEditor& editor() const { return *editor_; }

signals:
    void sourcesChanged();
    void menuWanted();

private:
    struct Spot {
        QPointF point;
        int foot = 0;
        int contact = -1;
        ContactEditor::Grip grip = ContactEditor::Grip::Whole;
    };

    void componentComplete() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override { cancel(); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QRectF barOf(int foot, const project::Window& contact) const;
    Spot spotAt(QPointF point) const;
    void cancel();

    ContactEditor* editor_ = nullptr;
    TimelineTrack* track_ = nullptr;
    std::optional<Spot> pressed_;
    bool isDragging_ = false;
};

} // namespace sinew::editor
