#include <editor/viewport/canvas_renderer.h>

#include <editor/transport/crowd.h>
#include <editor/viewport/scene_canvas.h>

#include <QOpenGLFramebufferObject>
#include <QQuickOpenGLUtils>
#include <QQuickWindow>

namespace sinew::editor {

void CanvasRenderer::synchronize(QQuickFramebufferObject* item) {
    SceneView& view = *static_cast<SceneCanvas*>(item)->view();
    scene_ = view.scene();
    scene_.pixelRatio = static_cast<float>(item->window()->effectiveDevicePixelRatio());
    if (Crowd& crowd = *view.stage().crowd(); crowd.isOn() && renderer_) {
        const bool isAsWanted = crowd_ && crowd_->usesGpu() == crowd.usesGpu();
        crowd.tick(isAsWanted ? *crowd_ : crowd_.emplace(crowd.usesGpu()), scene_.camera, view.camera().size());
    } else {
        crowd_.reset();
    }
}

QOpenGLFramebufferObject* CanvasRenderer::createFramebufferObject(const QSize& size) {
    return new QOpenGLFramebufferObject(size, QOpenGLFramebufferObject::CombinedDepthStencil);
}

void CanvasRenderer::render() {
    const QSize size = framebufferObject()->size();
    const Result<void> drawn =
        renderer_.and_then([&, pixels = glm::ivec2(size.width(), size.height())](const auto& renderer) {
            return crowd_ ? crowd_->draw(*renderer, scene_, pixels) : renderer->draw(scene_, pixels);
        });
    QQuickOpenGLUtils::resetOpenGLState();
    if (crowd_) {
        emit crowdDrawn(crowd_->report());
    }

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
