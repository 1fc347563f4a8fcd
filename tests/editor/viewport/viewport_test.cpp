#include <editor/style/theme.h>
#include <sinew/io/project/json.h>
#include <sinew/render/box.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class ViewportTest : public QObject {
    Q_OBJECT

    struct Viewport : ViewportFixture {
        using ViewportFixture::ViewportFixture;

        /// Whether the whole character is in view, and of a good size.
        bool isFramed() {
            const editor::StageFrame& frame = *stage().frame();
            const rig::Bounds bounds = render::subjectBounds(*frame.model, frame.pose);
            const auto isInView = [&](glm::vec3 corner) { return canvas().contains(pixelOf(corner)); };
            return std::ranges::all_of(render::cornersOf(bounds), isInView) &&
                   camera().distance < 3 * render::diagonalOf(bounds);
        }
    };

    /// A figure 170 units tall that walks 3,000 along Z.
    static std::filesystem::path travellingTake(const ScratchFolder& folder) {
        const std::array<float, 8> keys{0, 1, 0, 0, 0, 0, 0, 3000};
        folder.write("take.bin", {reinterpret_cast<const char*>(keys.data()), sizeof(keys)});
        return folder.write("take.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "hips", "children": [1]}, {"name": "head", "translation": [0, 170, 0]}],
            "buffers": [{"uri": "take.bin", "byteLength": 32}], "bufferViews": [{"buffer": 0, "byteLength": 32}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
                          {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
            "animations": [{"samplers": [{"input": 0, "output": 1}],
                            "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]})");
    }

private slots:
    void anOpenedFileIsFramedAndDrawnUpright() {
        Viewport editor;
        QVERIFY(editor.isFramed());
        QVERIFY(!editor.isShown("viewportProblem"));
        const glm::vec3 head = editor.placeOf("head") + glm::vec3(0, 0.17F, 0);
        QVERIFY(editor.colorAt(head).lightness() > 120);
        QVERIFY(editor.colorAt(head + glm::vec3(0.4F, 0, 0)).lightness() < 80);
        const QImage first = editor.picture();
        editor.stage().showClip(1);
        QVERIFY(differingPixels(first, editor.picture()) > 500);
    }

    void aHeavyModelIsScrubbedInDraftAndRestsInFull() {
        const ScratchFolder folder;
        const QByteArray hidden = QByteArray("f 1 1 2\n").repeated(26'000);
        EditorFixture editor(folder.write(
            "heavy.obj", "v -1 0 0\nv 1 0 0\nv 0 2 0\nv 0 1 1\nf 1 2 4\nf 2 3 4\nf 3 1 4\n" + hidden.toStdString()));
        const QImage full = editor.grab("viewport");
        editor.transport().beginScrub();
        editor.transport().goToFrame(9);
        editor.selection().setJoint(0);
        editor.selection().setJoint(-1);
        const QImage draft = editor.grab("viewport");
        const QPoint middle = full.rect().center();
        QVERIFY(std::abs(draft.pixelColor(middle).lightness() - full.pixelColor(middle).lightness()) < 8);
        QVERIFY(differingPixels(full, draft) > 0 && differingPixels(full, draft) < full.width() * full.height() / 8);
        editor.transport().endScrub();
        QCOMPARE(differingPixels(full, editor.grab("viewport")), 0);
    }

    void dragsOrbitPanAndZoom() {
        Viewport editor;
        const auto moves = [&](Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
            const render::Camera before = editor.camera();
            editor.drag("viewport", {60, 150}, {160, 110}, button, modifiers);
            const render::Camera after = editor.camera();
            return QString(after.heading != before.heading ? "orbit" : "") +
                   (after.target != before.target ? "pan" : "") + (after.distance < before.distance ? "zoom" : "");
        };
        editor.selection().setJoint(2);
        QCOMPARE(moves(Qt::LeftButton, {}), "orbit");
        QCOMPARE(moves(Qt::MiddleButton, {}), "orbit");
        QCOMPARE(moves(Qt::RightButton, {}), "pan");
        QCOMPARE(moves(Qt::MiddleButton, Qt::ShiftModifier), "pan");
        QCOMPARE(moves(Qt::MiddleButton, Qt::ControlModifier), "zoom");
        QCOMPARE(editor.selection().joint(), 2);
        const float distance = editor.camera().distance;
        editor.wheel("viewport", 3);
        QVERIFY(editor.camera().distance < 0.8F * distance);
        QVERIFY(!editor.isFramed());
        editor.press(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(editor.isFramed());
        editor.press(Qt::Key_3, Qt::KeypadModifier);
        QCOMPARE(editor.camera().heading, 90.0F);
    }

    void aBoneIsNamedPickedAndFramed() {
        Viewport editor;
        const glm::vec3 shin = editor.middleOf("shin.L");
        QTest::mouseMove(editor.window(), editor.inWindow("viewport", editor.pixelOf(shin)));
        QCOMPARE(editor.text("hoveredBone"), "shin.L");
        editor.click("viewport", editor.pixelOf(shin));
        QCOMPARE(editor.selection().joint(), editor.joint("shin.L"));
        QCOMPARE(editor.text("selectedBone"), "shin.L");
        QVERIFY(editor.colorAt(shin).blue() > editor.colorAt(shin).red() + 30);

        const float distance = editor.camera().distance;
        editor.press(Qt::Key_F);
        QVERIFY(glm::distance(editor.camera().target, shin) < 0.01F && editor.camera().distance < 0.7F * distance);
        editor.click("viewport", {4, 100});
        QCOMPARE(editor.selection().joint(), -1);
        editor.click("frameSelectionButton");
        QVERIFY(editor.isFramed());
        QVERIFY(!editor.isShown("hoveredBone"));
    }

    void togglesChangeThePictureAndAreRemembered() {
        Viewport editor;
        const QImage original = editor.picture();
        for (const auto& [name, key] : {std::pair(QString("toggleSkeleton"), Qt::Key_B),
                                        {"toggleGrid", Qt::Key_G},
                                        {"toggleShadow", Qt::Key_S}}) {
            editor.press(key, key == Qt::Key_B ? Qt::NoModifier : Qt::ShiftModifier);
            QVERIFY2(differingPixels(original, editor.picture()) > 500, qPrintable(name));
            editor.chooseFromMenu(name);
            QTest::mouseMove(editor.window(), {1, 1});
            QTRY_COMPARE(differingPixels(original, editor.picture()), 0);
        }
        editor.click("showOverlaysButton");
        editor.click("toggleGridCheck");
        editor.relaunch(sampleFile("mannequin.glb"));
        QVERIFY(!editor.canvas().view()->scene().showsGrid);
    }

    void aHoveredLayerTintsItsMaskInItsColour() {
        const ScratchFolder folder;
        copySample(folder);
        Viewport editor(folder.write("arm.sinew", R"({"sinew": 1, "model": "mannequin.glb", "layers": ["base", "arm"],
            "machine": {"id": "m", "initial": "a", "states": {"a": {"meta": {"animation":
                {"clip": "Idle", "layer": "arm", "boneMask": {"include": ["upper_arm.L"]}}}}}}})"));
        editor.transport().pause();
        const QColor leg = editor.colorAt(editor.middleOf("thigh.L"));
        editor.selection().setHoveredLayer(1);
        const QColor arm = editor.colorAt(editor.middleOf("forearm.L"));
        QVERIFY(std::abs(arm.hue() - editor::Theme::layerColor(1).hue()) < 12 && arm.saturation() > 80);
        QCOMPARE(editor.colorAt(editor.middleOf("thigh.L")), leg);
        editor.selection().setHoveredLayer(-1);
        QVERIFY(editor.colorAt(editor.middleOf("forearm.L")).saturation() < 50);
    }

    void anEditLeavesTheCameraButAnotherFileIsFramed() {
        const ScratchFolder folder;
        Viewport editor(copySample(folder));
        editor.wheel("viewport", 5);
        const render::Camera chosen = editor.camera();
        QVERIFY(editor.document().setValue("/scale", 1.25, "Scale"));
        editor.document().undo();
        QVERIFY(editor.camera() == chosen);
        editor.drop(travellingTake(folder));
        QVERIFY(editor.isFramed() && editor.camera().distance > 100);
        editor.document().close();
        QVERIFY(!editor.window()->grabWindow().isNull());
    }

    void aTravellingTakeIsFollowedUnlessThatIsOff() {
        const ScratchFolder folder;
        Viewport editor(travellingTake(folder));
        QVERIFY(editor.document().isOpen());
        editor.press(Qt::Key_End);
        QVERIFY(editor.placeOf("hips").z > 2000 && editor.isFramed());
        editor.click("toggleFollowButton");
        editor.press(Qt::Key_Home);
        QVERIFY(!editor.isFramed());
        editor.press(Qt::Key_C);
        QVERIFY(editor.isFramed());
    }

    void aCharacterWithRootMotionIsFollowedAndCanBePutBack() {
        const ScratchFolder folder;
        Viewport editor(travellingTake(folder));
        const io::Json animation{{"clip", editor.transport().clipName().toStdString()}, {"rootMotion", true}};
        editor.document().setValue("/machine/meta/animation", animation, "Travel");
        editor.stage().restart();
        editor.transport().advance(3.5);
        editor.transport().pause();
        QVERIFY(editor.stage().character()->placement().position.z > 10'000 && editor.isFramed());
        editor.press(Qt::Key_Home, Qt::AltModifier);
        QCOMPARE(editor.stage().character()->placement().position.z, 0.0);
        QVERIFY(editor.stage().machineTime() >= 3.5 && editor.isFramed());
    }

    void nothingRedrawsAtRest() {
        Viewport editor;
        QTest::mouseMove(editor.window(), editor.inWindow("viewport", editor.pixelOf(editor.middleOf("shin.L"))));
        QVERIFY(editor.item("hoveredBone"));
        QSignalSpy frames(editor.window(), &QQuickWindow::afterAnimating);
        QVERIFY(QTest::qWaitFor([&] { return !frames.wait(500); }));
    }
};

SINEW_TEST(ViewportTest)

} // namespace sinew::test

#include "viewport_test.moc"
