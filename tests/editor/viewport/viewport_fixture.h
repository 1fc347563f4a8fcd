#pragma once

#include <editor/viewport/scene_canvas.h>
#include <tests/editor/support/editor_fixture.h>

namespace sinew::test {

/// The editor, with ways to find things in its viewport. Pixels are the viewport's.
struct ViewportFixture : EditorFixture {
    explicit ViewportFixture(const std::filesystem::path& file = sampleFile("mannequin.glb")) : EditorFixture(file) {}

    editor::SceneCanvas& canvas() { return *qobject_cast<editor::SceneCanvas*>(item("viewport")); }
    editor::SceneView& view() { return *canvas().view(); }
    render::Camera camera() { return view().camera().camera(); }
    /// Without the captions and buttons along its top and its right.
    QImage picture() {
        const QImage whole = grab("viewport");
        const qreal ratio = window()->devicePixelRatio();
        return whole.copy(whole.rect().adjusted(0, qRound(52 * ratio), -qRound(40 * ratio), 0));
    }
    int joint(const QString& name) { return static_cast<int>(document().jointLabels().indexOf(name)); }
    glm::vec3 placeOf(const QString& name) { return stage().frame()->pose.joints.at(joint(name)).position(); }
    /// The middle of a bone whose first child follows it.
    glm::vec3 middleOf(const QString& name) {
        return 0.5F * (placeOf(name) + stage().frame()->pose.joints.at(joint(name) + 1).position());
    }
    QPointF pixelOf(glm::vec3 point) {
        const glm::vec2 pixel = camera().toPixel(point, {canvas().width(), canvas().height()}).value_or(glm::vec2(-1));
        return {pixel.x, pixel.y};
    }
    QColor colorAt(glm::vec3 point) {
        return grab("viewport").pixelColor((pixelOf(point) * window()->devicePixelRatio()).toPoint());
    }
    void pointAt(QPointF pixel) { QTest::mouseMove(window(), inWindow("viewport", pixel)); }
    /// Selects the bone, and leaves the pointer beside it, so that the viewport's keys work.
    void hold(const QString& name) {
        selection().setJoint(joint(name));
        pointAt(pixelOf(placeOf(name)) + QPointF(100, 1));
        pointAt(pixelOf(placeOf(name)) + QPointF(100, 0));
    }
};

} // namespace sinew::test
