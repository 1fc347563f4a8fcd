#pragma once

#include <sinew/render/renderer.h>

#include <QQuickFramebufferObject>

namespace sinew::editor {

/// A SceneCanvas's half on the render thread. All that it knows of the editor is a copy of the scene.
class CanvasRenderer : public QObject, public QQuickFramebufferObject::Renderer {
    Q_OBJECT

signals:
    /// Empty once drawing works again.
    void problemChanged(const QString& problem);

private:
    void synchronize(QQuickFramebufferObject* item) override;
    QOpenGLFramebufferObject* createFramebufferObject(const QSize& size) override;
    void render() override;

    Result<std::unique_ptr<render::Renderer>> renderer_ = render::Renderer::create();
    render::Scene scene_;
    QString problem_;
};

} // namespace sinew::editor
