#include <editor/viewport/motion_trails.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/walker_take.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class SeeingMotionTest : public QObject {
    Q_OBJECT

    struct Watching : ViewportFixture {
        using ViewportFixture::ViewportFixture;

        void showWalk(int frame) {
            stage().showClip(static_cast<int>(document().clipNames().indexOf("Walk")));
            transport().goToFrame(frame);
        }
        glm::vec3 placeAt(const QString& name, int frame) {
            const int before = transport().frame();
            transport().goToFrame(frame);
            const glm::vec3 place = placeOf(name);
            transport().goToFrame(before);
            return place;
        }
        std::vector<editor::MotionTrails::Trail> trails() {
            return qobject_cast<editor::MotionTrails*>(item("motionTrails"))->trails();
        }
        /// Of about that colour, and not grey.
        int pixelsLike(QColor color) {
            const QImage image = picture();
            int count = 0;
            for (int index = 0; index < image.width() * image.height(); ++index) {
                const QColor pixel = image.pixelColor(index % image.width(), index / image.width());
                count += pixel.saturation() > 70 && std::abs(pixel.hue() - color.hue()) < 12 ? 1 : 0;
            }
            return count;
        }
    };

private slots:
    void onionSkinsAreTheFramesAroundThePlayheadInTwoTints() {
        Watching editor;
        editor.showWalk(10);
        editor.press(Qt::Key_3);
        const int orangeTrim = editor.pixelsLike(editor::SceneView::pastColor);
        QCOMPARE(editor.pixelsLike(editor::SceneView::futureColor), 0);
        editor.click("toggleOnionSkinsButton");
        QVERIFY(editor.pixelsLike(editor::SceneView::pastColor) > orangeTrim + 300 &&
                editor.pixelsLike(editor::SceneView::futureColor) > 300);
        editor.click("showOverlaysButton");
        typeInto(editor, "onionCount", "1");
        typeInto(editor, "onionStep", "5");
        const std::vector<render::Ghost> ghosts = editor.view().scene().ghosts;
        QCOMPARE(ghosts.size(), 2U);
        QVERIFY(ghosts[0].pose->joints[editor.joint("foot.L")].position() == editor.placeAt("foot.L", 5));
        QVERIFY(ghosts[1].pose->joints[editor.joint("foot.L")].position() == editor.placeAt("foot.L", 15));
        QVERIFY(editor.view().scene().ghosts[0].pose == ghosts[0].pose);

        editor.relaunch(sampleFile("mannequin.glb"));
        editor.showWalk(0);
        QCOMPARE(editor.view().scene().ghosts.size(), 1U);
    }

    void aTrailFollowsTheTipAndMarksKeysThroughAnEdit() {
        Watching editor;
        editor.showWalk(10);
        editor.press(Qt::Key_T, Qt::AltModifier);
        QVERIFY(editor.item("trailsHint") && editor.trails().empty());
        editor.click("showOverlaysButton");
        typeInto(editor, "trailReach", "6");
        editor.click("showOverlaysButton");
        editor.hold("forearm.L");
        const editor::MotionTrails::Trail before = editor.trails().at(0);
        QCOMPARE(std::pair(before.front().frame, before.back().frame), std::pair(4, 16));
        QVERIFY(glm::distance(before.front().place, editor.placeAt("hand.L", 4)) < 1e-4F);
        QVERIFY(editor.pixelsLike(editor::SceneView::futureColor) > 5);

        const auto correct = [](io::Json& entry) { entry["edits"] = io::Json::parse(R"([{"do": "correction"}])"); };
        QVERIFY(editor.document().changeClip(editor.selection().clip(), correct, "Correct"));
        editor.session().clipEditor()->setLayer(0);
        QCOMPARE(editor.text("activeCorrection"), "Keys go to Correction");
        editor.type("rx50\n");
        editor.click("unkeyedKey");
        const editor::MotionTrails::Trail after = editor.trails().at(0);
        QVERIFY(after[6].isKey && std::ranges::count(after, true, &editor::MotionTrails::Dot::isKey) == 1);
        QVERIFY(glm::distance(after[7].place, editor.placeAt("hand.L", 11)) < 1e-4F);
        QVERIFY(glm::distance(after[7].place, before[7].place) > 0.05F);
    }

    void aSecondClipIsAGhostOrStandsBeside() {
        Watching editor;
        editor.stage().showClip(0);
        editor.transport().goToFrame(8);
        const QString first = editor.transport().clipName();
        const glm::vec3 hand = editor.placeOf("hand.R");
        editor.showWalk(8);
        editor.click("showOverlaysButton");
        pickFrom(editor, "comparedClip", first);
        QCOMPARE(editor.text("comparedCaption"), "Ghost · " + first);
        QVERIFY(editor.view().scene().ghosts.at(0).pose->joints[editor.joint("hand.R")].position() == hand);
        editor.click("compareMode1");
        editor.click("showOverlaysButton");
        const render::Scene scene = editor.view().scene();
        QVERIFY(scene.ghosts.empty() && scene.companion);
        const glm::vec3 chest = scene.companion->joints[editor.joint("chest")].position();
        QVERIFY(editor.pixelOf(chest).x() > editor.pixelOf(editor.placeOf("chest")).x() + 40);
        QVERIFY(editor.colorAt(chest).lightness() > 110 && editor.colorAt(editor.placeOf("chest")).lightness() > 110);
        editor.session().library()->removeClip(0);
        QVERIFY(!editor.view().scene().companion && !editor.isShown("comparedCaption"));
    }

    void aGhostAtAnotherRateShowsTheSameSecond() {
        Watching editor;
        editor.showWalk(15);
        const double seconds = editor.transport().time();
        const glm::vec3 hand = editor.placeOf("hand.R");
        editor.session().clipTools()->addClip("Slow", 24, 2.0 / seconds);
        editor.transport().goToFrame(2);
        editor.click("showOverlaysButton");
        pickFrom(editor, "comparedClip", "Walk");
        QVERIFY(glm::distance(editor.view().scene().ghosts.at(0).pose->joints[editor.joint("hand.R")].position(),
                              hand) < 1e-4F);
    }

    void axisViewsAreOrthographicUntilAnOrbit() {
        Watching editor;
        for (const auto& [key, name, opposite] :
             {std::tuple(Qt::Key_7, "Top", "Bottom"), {Qt::Key_3, "Left", "Right"}, {Qt::Key_1, "Front", "Back"}}) {
            editor.press(key);
            QCOMPARE(editor.text("viewName"), name);
            editor.press(Qt::Key_9);
            QCOMPARE(editor.text("viewName"), opposite);
        }
        const glm::vec3 shin = editor.middleOf("shin.L");
        QVERIFY(QLineF(editor.pixelOf(shin), editor.pixelOf(shin + glm::vec3(0, 0, 3))).length() < 0.01);
        QVERIFY(editor.colorAt(shin).lightness() > 100);
        editor.click("viewport", editor.pixelOf(shin));
        QCOMPARE(editor.text("selectedBone"), "shin.L");
        editor.drag("viewport", {30, 150}, {80, 160});
        QVERIFY(!editor.camera().isOrthographic && !editor.isShown("viewName"));
        editor.press(Qt::Key_5);
        editor.drag("viewport", {30, 150}, {80, 160});
        QCOMPARE(editor.text("viewName"), "Orthographic");
    }

    void wireframeAndXRayEachLookDifferent() {
        Watching editor;
        std::vector pictures{editor.picture()};
        for (const Qt::KeyboardModifier modifier : {Qt::ShiftModifier, Qt::AltModifier, Qt::ShiftModifier}) {
            editor.press(Qt::Key_Z, modifier);
            const QImage now = editor.picture();
            QVERIFY(
                std::ranges::all_of(pictures, [&](const QImage& other) { return differingPixels(other, now) > 1000; }));
            pictures.push_back(now);
        }
        QVERIFY(!editor.isShown("viewportProblem"));
    }

    void theFollowingCameraGathersSpeedWithoutAJolt() {
        const ScratchFolder folder;
        Watching editor(writeWalkerTake(folder, "long.bvh", 40));
        std::vector<float> steps;
        for (int frame = 1; frame < 40; ++frame) {
            const float before = editor.camera().target.z;
            editor.transport().goToFrame(frame);
            steps.push_back(editor.camera().target.z - before);
        }
        const float stride = editor.stage().frame()->pose.joints[0].position().z -
                             editor.view().clipPoses()->jointsAt(38)[0].position().z;
        QVERIFY(stride > 0.0F && std::abs(steps.back() - stride) < 0.01F * stride);
        QVERIFY(std::ranges::adjacent_find(steps, [&](float a, float b) { return std::abs(b - a) > 0.6F * stride; }) ==
                steps.end());
    }

    void nothingRedrawsAtRestWithEveryOverlayOn() {
        Watching editor;
        editor.showWalk(10);
        editor.click("toggleOnionSkinsButton");
        editor.click("toggleTrailsButton");
        editor.view().setProperty("comparedClip", "Idle");
        editor.hold("hand.L");
        QSignalSpy frames(editor.window(), &QQuickWindow::afterAnimating);
        QVERIFY(QTest::qWaitFor([&] { return !frames.wait(500); }, 15'000));
    }
};

SINEW_TEST(SeeingMotionTest)

} // namespace sinew::test

#include "seeing_motion_test.moc"
