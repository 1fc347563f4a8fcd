#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class GizmoTest : public QObject {
    Q_OBJECT

    struct Posing : ViewportFixture {
        using ViewportFixture::ViewportFixture;

        editor::Poser& poser() { return *session().poser(); }
        editor::Manipulator& manipulator() { return *qobject_cast<editor::Manipulator*>(item("manipulator")); }
        std::vector<QPointF> handle(editor::Constraint constraint) {
            std::vector<QPointF> pixels;
            const std::optional<editor::Gizmo> gizmo = manipulator().gizmo();
            for (const editor::Gizmo::Handle& each : gizmo ? gizmo->handles() : std::vector<editor::Gizmo::Handle>()) {
                for (const glm::vec2 point : each.constraint == constraint ? each.points : std::vector<glm::vec2>()) {
                    pixels.emplace_back(point.x, point.y);
                }
            }
            return pixels;
        }
        glm::vec3 forearm() { return placeOf("hand.L") - placeOf("forearm.L"); }
        /// Presses the left button and moves, without letting go.
        void pull(QPointF from, QPointF to) {
            QTest::mousePress(window(), Qt::LeftButton, {}, inWindow("viewport", from));
            pointAt((from + to) / 2);
            pointAt(to);
        }
        void letGo(QPointF at) { QTest::mouseRelease(window(), Qt::LeftButton, {}, inWindow("viewport", at)); }
    };

    static bool isNear(glm::vec3 a, glm::vec3 b, float reach = 1e-4F) { return glm::distance(a, b) < reach; }
    static glm::vec3 turned(glm::vec3 point, float degrees, glm::vec3 axis) {
        return glm::angleAxis(glm::radians(degrees), axis) * point;
    }

private slots:
    void anArrowMovesTheBoneAlongItsAxisWithThePointer() {
        Posing editor;
        editor.hold("hips");
        editor.click("moveToolButton");
        editor.click("toggleLocalAxesButton");
        const render::Camera camera = editor.camera();
        const glm::vec3 before = editor.placeOf("hips");
        const QPointF tip = editor.handle({0}).at(1);
        const float arm = editor::Gizmo::radius * camera.pixelSizeAt(before, editor.view().camera().size());
        editor.drag("viewport", tip, editor.pixelOf(before + glm::vec3(arm + 0.4F, 0, 0)));
        QVERIFY(isNear(editor.placeOf("hips"), before + glm::vec3(0.4F, 0, 0), 0.01F));
        QVERIFY(editor.camera() == camera);
        QVERIFY(editor.item("unkeyedBanner") && !editor.document().isModified());
        editor.click("unkeyedDiscard");
        QVERIFY(isNear(editor.placeOf("hips"), before) && !editor.isShown("unkeyedBanner"));
    }

    void aRingTurnsTheBoneSnappedAndIsKeyedAsOneStep() {
        Posing editor;
        editor.hold("forearm.L");
        editor.press(Qt::Key_1);
        editor.press(Qt::Key_Comma);
        editor.click("togglePoseSnapButton");
        const glm::vec3 before = editor.forearm();
        const std::vector<QPointF> ring = editor.handle({2});
        editor.pull(ring.at(6), ring.at(17));
        QCOMPARE(editor.text("gestureReadout"), "Rotate 60.0° · world Z");
        QTest::keyPress(editor.window(), Qt::Key_Control);
        QVERIFY(editor.text("gestureReadout") != "Rotate 60.0° · world Z");
        QTest::keyRelease(editor.window(), Qt::Key_Control);
        editor.letGo(ring.at(17));
        QVERIFY(isNear(editor.forearm(), turned(before, 60, {0, 0, 1})));

        const rig::ModelPtr drawn = editor.view().scene().model;
        const render::Camera camera = editor.camera();
        editor.click("unkeyedKey");
        QVERIFY(!editor.poser().isUnkeyed() && isNear(editor.forearm(), turned(before, 60, {0, 0, 1})));
        QVERIFY(editor.view().scene().model == drawn && editor.camera() == camera);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isNear(editor.forearm(), before) && !editor.document().isModified());
    }

    void escapeOrTheRightButtonCancelsADrag() {
        Posing editor;
        editor.hold("forearm.L");
        const glm::vec3 before = editor.forearm();
        const render::Camera camera = editor.camera();
        const std::vector<QPointF> ring = editor.handle({});
        for (const bool byKey : {true, false}) {
            editor.pull(ring.at(0), ring.at(10));
            QVERIFY(!isNear(editor.forearm(), before, 0.05F));
            byKey ? editor.press(Qt::Key_Escape)
                  : QTest::mouseClick(editor.window(), Qt::RightButton, {}, editor.inWindow("viewport", ring.at(10)));
            editor.pointAt(ring.at(20));
            editor.letGo(ring.at(20));
            QVERIFY(isNear(editor.forearm(), before) && !editor.poser().isUnkeyed() && editor.camera() == camera);
            QCOMPARE(editor.selection().joint(), editor.joint("forearm.L"));
        }
    }

    void theGizmoKeepsItsSizeAndLightsUnderThePointer() {
        Posing editor;
        editor.hold("hips");
        editor.press(Qt::Key_R, Qt::ShiftModifier);
        const auto armLength = [&] { return QLineF(editor.handle({1}).at(0), editor.handle({1}).at(1)).length(); };
        const qreal before = armLength();
        editor.wheel("viewport", -6);
        QVERIFY(std::abs(armLength() - before) < 1.0);
        editor.pointAt({5, 150});
        const QImage plain = editor.picture();
        editor.pointAt(editor.handle({1}).at(1));
        QVERIFY(differingPixels(plain, editor.picture()) > 30 && !editor.isShown("hoveredBone"));
        const QPointF centre = editor.pixelOf(editor.placeOf("hips"));
        editor.drag("viewport", editor.handle({1}).at(1), 2 * editor.handle({1}).at(1) - centre);
        QVERIFY(isNear(editor.poser().pose()->joints[editor.joint("hips")].scale, {1, 2, 1}, 0.05F));
    }

    void keysConstrainAndTypeAnAmountInAnyProjectSpace() {
        const ScratchFolder folder;
        copySample(folder);
        Posing editor(folder.write("odd.sinew", R"({"sinew": 1, "model": "mannequin.glb", "scale": 2.5, "up": "z"})"));
        editor.hold("forearm.L");
        const glm::vec3 place = editor.placeOf("forearm.L");
        const glm::vec3 before = editor.forearm();
        editor.type("gzz0.35");
        editor.press(Qt::Key_Backspace);
        editor.type("-");
        QCOMPARE(editor.text("gestureReadout"), "Move [-0.3] m · world Z");
        editor.type("\n");
        QVERIFY(isNear(editor.placeOf("forearm.L"), place - glm::vec3(0, 0, 0.3F)));
        editor.type("rxx40\n");
        QVERIFY(isNear(editor.forearm(), turned(before, 40, {1, 0, 0})));
        editor.type("s2\n");
        QVERIFY(isNear(editor.forearm(), 2.0F * turned(before, 40, {1, 0, 0})));
        for (int step = 0; step < 3; ++step) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(isNear(editor.forearm(), before) && !editor.poser().isUnkeyed());
    }

    void aGestureFollowsThePointerUntilAClick() {
        Posing editor;
        editor.poser().setAutoKey(true);
        editor.hold("forearm.L");
        const glm::vec3 before = editor.forearm();
        const QPointF centre = editor.pixelOf(editor.placeOf("forearm.L"));
        editor.press(Qt::Key_R);
        editor.pointAt(centre + QPointF(0, -100));
        editor.press(Qt::Key_Space);
        QVERIFY(!editor.transport().isPlaying());
        editor.click("viewport", centre + QPointF(0, -100));
        QVERIFY(isNear(editor.forearm(), turned(before, 90, editor.camera().axes()[2]), 0.005F));
        QCOMPARE(editor.document().undoText(), "Rotate");
        QCOMPARE(editor.selection().joint(), editor.joint("forearm.L"));

        // From the menu it starts where the pointer comes back.
        editor.chooseFromMenu("moveBones");
        editor.pointAt(centre + QPointF(0, 50));
        editor.pointAt(centre + QPointF(30, 70));
        QVERIFY(QLineF(editor.pixelOf(editor.placeOf("forearm.L")), centre + QPointF(30, 20)).length() < 1.0);
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.document().history().count(), 1);
    }

    void shiftAddsBonesAndAllOfThemTurn() {
        Posing editor;
        editor.click("viewport", editor.pixelOf(editor.middleOf("shin.L")));
        const QPoint other = editor.inWindow("viewport", editor.pixelOf(editor.middleOf("shin.R")));
        editor.click("selectToolButton");
        QTest::mouseClick(editor.window(), Qt::LeftButton, Qt::ShiftModifier, other);
        QCOMPARE(editor.text("selectedBone"), "shin.R and 1 more");
        for (const char* name : {"shin.L", "shin.R"}) {
            QVERIFY(editor.colorAt(editor.middleOf(name)).blue() > editor.colorAt(editor.middleOf(name)).red() + 30);
        }
        const std::pair feet(editor.placeOf("foot.L"), editor.placeOf("foot.R"));
        editor.pointAt({20, 150});
        editor.type("rx45\n");
        QVERIFY(!isNear(editor.placeOf("foot.L"), feet.first, 0.2F) &&
                !isNear(editor.placeOf("foot.R"), feet.second, 0.2F));
    }

    void theMachineHasNoGizmo() {
        Posing editor(sampleFile("mannequin.sinew"));
        editor.transport().pause();
        editor.hold("hips");
        editor.press(Qt::Key_G);
        QVERIFY(!editor.manipulator().gizmo() && editor.manipulator().readout().isEmpty());
        editor.press(Qt::Key_M);
        QVERIFY(editor.manipulator().gizmo());
    }
};

SINEW_TEST(GizmoTest)

} // namespace sinew::test

#include "gizmo_test.moc"
