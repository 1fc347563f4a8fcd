#pragma once

#include <sinew/render/crowd_view.h>

#include <QQuickFramebufferObject>

namespace sinew::editor {

/// A SceneCanvas's half on the render thread. All that it knows of the editor is a copy of the scene.
/// It ticks a crowd while the editor's thread waits.
class CanvasRenderer : public QObject, public QQuickFramebufferObject::Renderer {
    Q_OBJECT

signals:
    /// Empty once drawing works again.
    void problemChanged(const QString& problem);
    void crowdDrawn(const sinew::render::CrowdView::Report& report);

private:
    void synchronize(QQuickFramebufferObject* item) override;
    QOpenGLFramebufferObject* createFramebufferObject(const QSize& size) override;
    void render() override;

    Result<std::unique_ptr<render::Renderer>> renderer_ = render::Renderer::create();
    render::Scene scene_;
    std::optional<render::CrowdView> crowd_;
    QString problem_;
};

} // namespace sinew::editor
