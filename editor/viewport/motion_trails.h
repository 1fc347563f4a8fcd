#pragma once

#include <editor/editing/clip_editor.h>
#include <editor/viewport/scene_view.h>
#include <sinew/render/bone_layout.h>

#include <QQuickItem>

namespace sinew::editor {

/// Draws the paths of the selected bones' tips over the canvas. They are worked out only when it is drawn.
class MotionTrails : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::SceneView* view MEMBER view_ REQUIRED)
    Q_PROPERTY(sinew::editor::ClipEditor* clipEditor MEMBER clipEditor_ REQUIRED)

public:
    struct Dot {
        int frame = 0;
        glm::vec3 place{0.0F};
        bool isKey = false; ///< False throughout if every frame has one, as in motion capture.
    };
    using Trail = std::vector<Dot>;

    explicit MotionTrails(QQuickItem* parent = nullptr);

    std::vector<Trail> trails();

private:
    void componentComplete() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    bool hasKey(int joint, const FrameRange& range, int frame) const;

    SceneView* view_ = nullptr;
    ClipEditor* clipEditor_ = nullptr;
    rig::ModelPtr body_; ///< What the layout is of.
    std::optional<render::BoneLayout> layout_;
    bool isDrawn_ = false;
};

} // namespace sinew::editor
