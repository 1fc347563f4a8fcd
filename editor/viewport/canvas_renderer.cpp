#include <editor/viewport/canvas_renderer.h>

#include <editor/viewport/scene_canvas.h>

#include <QOpenGLFramebufferObject>
#include <QQuickOpenGLUtils>
#include <QQuickWindow>

namespace sinew::editor {

void CanvasRenderer::synchronize(QQuickFramebufferObject* item) {
    scene_ = static_cast<SceneCanvas*>(item)->view()->scene();
    scene_.pixelRatio = static_cast<float>(item->window()->effectiveDevicePixelRatio());
}

QOpenGLFramebufferObject* CanvasRenderer::createFramebufferObject(const QSize& size) {
    return new QOpenGLFramebufferObject(size, QOpenGLFramebufferObject::CombinedDepthStencil);
}

void CanvasRenderer::render() {
    const QSize size = framebufferObject()->size();
    const Result<void> drawn =
        renderer_.and_then([&](const auto& renderer) { return renderer->draw(scene_, {size.width(), size.height()}); });
    QQuickOpenGLUtils::resetOpenGLState();

    QString problem;
    if (!drawn) {
        const Diagnostic& error = drawn.error();
        problem = QString::fromStdString(error.place.empty() ? error.message : error.place + ": " + error.message);
        problem = problem.left(1).toUpper() + problem.mid(1);
    }
    if (std::exchange(problem_, problem) != problem) {
        emit problemChanged(problem);
    }
}

} // namespace sinew::editor
