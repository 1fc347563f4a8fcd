#include <editor/transport/driver.h>
#include <sinew/io/project/json.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// The sample, being driven with its clock stopped.
struct AtTheWheel : ViewportFixture {
    AtTheWheel() : ViewportFixture(sampleFile("mannequin.sinew")) {
        click("toggleDriveButton");
        transport().pause();
    }

    editor::Driver& driver() { return *stage().driver(); }
    Placement body() { return stage().character()->placement(); }
    LocomotionStatus status() { return stage().character()->locomotion().value_or(LocomotionStatus()); }
    void pass(double seconds) { transport().step(static_cast<int>(std::lround(seconds * transport().fps()))); }
    void down(Qt::Key key) { QTest::keyPress(window(), key); }
    void up(Qt::Key key) { QTest::keyRelease(window(), key); }
    void repeat(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent event(type, key, modifiers, {}, true);
            QCoreApplication::sendEvent(window(), &event);
            pass(0.1);
        }
    }
    /// Where the next half second of travel leads in the picture, as a unit vector with Y down.
    glm::vec2 wayInPicture() {
        const glm::vec3 from(body().position);
        const QPointF way = pixelOf(from + 0.5F * glm::vec3(status().velocity)) - pixelOf(from);
        return glm::normalize(glm::vec2(way.x(), way.y()));
    }
};

class DrivingTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLaunchCanBeDrivenAndLeft() {
        ViewportFixture editor(std::filesystem::path{});
        const render::Camera before = editor.camera();
        QVERIFY(editor.isShown("toggleDriveButton") && !editor.isShown("driveKeys"));
        editor.press(Qt::Key_D);
        QCOMPARE(editor.text("viewportCaption"), "Driving");
        QVERIFY(editor.isShown("driveKeys"));
        QTest::keyPress(editor.window(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(editor.stage().character()->placement().position.z > 0.5, 30'000);
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.text("viewportCaption"), "Machine");
        QVERIFY(!editor.isShown("driveKeys") && !editor.document().isModified());
        QCOMPARE(editor.camera().heading, before.heading);
        editor.chooseFromMenu("toggleDrive");
        QCOMPARE(editor.stage().driver()->controls().stick, glm::dvec2(0.0));
        QVERIFY(editor.stage().driver()->isOn());
    }

    void keysPushAlongThePictureAndTheCameraFollows() {
        AtTheWheel editor;
        editor.press(Qt::Key_G);
        editor.drag("viewport", {60, 220}, {210, 220}, Qt::LeftButton, Qt::ShiftModifier);
        const render::Camera orbited = editor.camera();
        QVERIFY(std::abs(orbited.heading) < 130.0F);
        for (const auto& [key, way] : {std::pair(Qt::Key_W, glm::vec2(0, -1)),
                                       {Qt::Key_D, {1, 0}},
                                       {Qt::Key_Down, {0, 1}},
                                       {Qt::Key_Left, {-1, 0}}}) {
            editor.down(key);
            editor.pass(3.0);
            QVERIFY(glm::dot(editor.wayInPicture(), way) > 0.97F);
            QVERIFY(glm::length(editor::overGround(editor.body().position - glm::dvec3(editor.camera().target))) < 0.5);
            editor.up(key);
        }
        QCOMPARE(editor.camera().heading, orbited.heading);
        editor.pass(3.0);
        QCOMPARE(editor.text("driveFact:state"), "idle");
        editor.press(Qt::Key_R);
        QCOMPARE(editor.body().position, glm::dvec3(0.0));
        QVERIFY(editor.driver().tracks().footprints().empty());
    }

    void shiftAndDigitsChooseTheGait() {
        AtTheWheel editor;
        editor.down(Qt::Key_S);
        editor.down(Qt::Key_Shift);
        editor.pass(3.0);
        QCOMPARE(editor.text("driveFact:gait"), "run");
        QVERIFY(editor.text("driveFact:speed").startsWith("3.") && editor.text("driveFact:clip").startsWith("Run"));
        editor.press(Qt::Key_2);
        editor.pass(0.1);
        QCOMPARE(editor.status().gait, sprintGait);
        editor.up(Qt::Key_Shift);
        editor.click("driveGait");
        editor.click("driveGait:walk");
        editor.pass(0.1);
        QCOMPARE(editor.status().gait, walkGait);
    }

    void otherShortcutsWaitButUndoAndTypingWork() {
        AtTheWheel editor;
        editor.document().setValue("/locomotion/warp", true, "Warp");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_M, Qt::Key_B, Qt::Key_7, Qt::Key_Space}) {
            editor.press(key);
        }
        editor.press(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(editor.driver().isOn() && !editor.transport().isPlaying() && !editor.view().isOrthographic());
        QVERIFY(!editor.view().options()->showsSkeleton() && editor.view().options()->showsShadow());
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.document().isModified());

        editor.press(Qt::Key_F3);
        editor.type("footprints");
        editor.down(Qt::Key_Down);
        QCOMPARE(editor.driver().controls().stick, glm::dvec2(0.0));
        editor.up(Qt::Key_Down);
        editor.type("\n");
        QVERIFY(!editor.view().options()->showsFootprints() && editor.driver().isOn());
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_B);
        QVERIFY(editor.view().options()->showsSkeleton());
    }

    void repeatsChangeNothingAndLosingFocusLetsGo() {
        AtTheWheel editor;
        editor.repeat(Qt::Key_D);
        QCOMPARE(editor.driver().controls().stick, glm::dvec2(0.0));
        editor.down(Qt::Key_W);
        editor.pass(2.0);
        for (int count = 0; count < 3; ++count) {
            editor.repeat(Qt::Key_W, count == 2 ? Qt::ControlModifier : Qt::NoModifier);
            QVERIFY(editor.driver().isOn() && editor.status().speed > 1.15);
        }
        QWindow other;
        other.show();
        other.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&other, 30'000));
        editor.pass(3.0);
        QCOMPARE(editor.status().state, LocomotionState::Idle);
    }

    void theMouseAimsStandingAndWalking() {
        AtTheWheel editor;
        const QPoint toTheLeft = editor.inWindow("viewport", editor.pixelOf({1.0F, 0.0F, 0.0F}));
        QTest::mousePress(editor.window(), Qt::RightButton, {}, toTheLeft);
        editor.pass(3.0);
        QVERIFY(std::abs(editor.body().heading - 90.0) < 5.0);
        editor.down(Qt::Key_S);
        editor.pass(0.5);
        QCOMPARE(editor.status().state, LocomotionState::Strafe);
        QVERIFY(!editor.isShown("noStrafes"));
        editor.pass(1.5);
        QVERIFY(editor.text("driveLoops").contains("Step") && editor.text("driveLoops").contains("° "));
        editor.document().removeValue("/locomotion/strafes", "Remove Strafes");
        editor.pass(0.5);
        QVERIFY(editor.isShown("noStrafes"));
        QTest::mouseRelease(editor.window(), Qt::RightButton, {}, toTheLeft);
        editor.pass(3.0);
        QCOMPARE(editor.status().state, LocomotionState::Move);
        editor.up(Qt::Key_S);
        editor.pass(3.0);

        editor.press(Qt::Key_Q);
        editor.pointAt(editor.pixelOf(glm::vec3(editor.body().position) + glm::vec3(-1.0F, 0.0F, 0.0F)));
        editor.pass(3.0);
        QVERIFY(std::abs(std::remainder(editor.body().heading + 90.0, 360.0)) < 5.0);
    }

    void spacePlaysTheChosenClipAlongTheStick() {
        AtTheWheel editor;
        QCOMPARE(editor.driver().action(), "Wave");
        editor.click("driveAction");
        editor.click("driveAction:Breath");
        editor.pass(0.5);
        editor.down(Qt::Key_A);
        editor.press(Qt::Key_Space);
        editor.up(Qt::Key_A);
        editor.pass(0.5);
        QCOMPARE(editor.text("driveFact:state"), "action");
        QVERIFY(editor.text("driveFact:clip").startsWith("Breath"));
        QVERIFY(std::abs(editor.body().heading - 90.0) < 2.0);
    }

    void theCourseAndEachOverlayAreDrawnUntilSwitchedOff() {
        AtTheWheel editor;
        editor.down(Qt::Key_W);
        editor.pass(3.0);
        QVERIFY(editor.isShown("footprintSlide0") && editor.isShown("slideLegend"));
        QVERIFY(editor.text("driveFact:slide").endsWith(" cm/s"));
        editor.wheel("viewport", -2);
        editor.drag("viewport", {60, 220}, {210, 220});
        for (const char* name : {"toggleDriveChoice", "toggleDriveReadout", "togglePrediction", "toggleRealPath",
                                 "toggleFootprints", "driveCourse"}) {
            const QImage before = editor.picture();
            editor.chooseFromMenu(name);
            QVERIFY2(differingPixels(before, editor.picture()) > 30, name);
        }
        QVERIFY(editor.view().scene().scenery->marks.empty() && !editor.isShown("footprintSlide0"));
    }

    void theTimelineShowsTheLastContactsOfEachFoot() {
        AtTheWheel editor;
        editor.down(Qt::Key_W);
        editor.pass(5.0);
        // The walk keeps a foot down for a little over half of its 1.07 s, and the feet take turns.
        const auto secondsOf = [&](const char* bar, const char* end) {
            return 4.0 * editor.item(bar)->property(end).toDouble();
        };
        for (const char* bar : {"drivenContact0:1", "drivenContact1:1"}) {
            QVERIFY(editor.isShown(bar) && std::abs(secondsOf(bar, "to") - secondsOf(bar, "from") - 0.6) < 0.15);
        }
        const double apart = secondsOf("drivenContact0:1", "from") - secondsOf("drivenContact1:1", "from");
        QVERIFY(std::abs(std::abs(apart) - 0.533) < 0.1);
    }

    void theCandidatesAreListedWithCostsAndRefusals() {
        AtTheWheel editor;
        QVERIFY(editor.text("driveReason").startsWith("No choice"));
        editor.document().setValue(
            "/locomotion/starts",
            io::Json::array({{{"clip", "Run"}, {"angle", 180}}, {{"clip", "Walk"}, {"angle", 30}, {"gait", "walk"}}}),
            "Add Starts");
        editor.down(Qt::Key_W);
        editor.pass(0.1);
        QCOMPARE(editor.text("driveReason"), "Chosen for “start”, 0 s ago");
        QVERIFY(editor.text("driveCandidate0").startsWith("Walk") && editor.text("driveCandidate1").startsWith("Run"));
        // A walking loop begins in mid-stride, far from the standing pose.
        const LocomotionChoice choice = editor.stage().character()->locomotionChoice();
        const double poseCost = std::ranges::max(choice.candidates, {}, &Candidate::wasChosen).poseCost;
        QVERIFY(poseCost > 0.1);
        QCOMPARE(editor.text("driveCandidateWhy0"), QString("angle 0.25, pose %1").arg(poseCost, 0, 'f', 2));
        QCOMPARE(editor.text("driveCandidateWhy1"), "its angle is too far off");
    }

    void footIkIsTurnedOnFromTheWarning() {
        AtTheWheel editor;
        editor.document().removeValue("/locomotion/feet", "Feet");
        QVERIFY(editor.text("driveAdvice").startsWith("Foot IK is off"));
        editor.click("driveRemedy");
        QVERIFY(editor.document().json()["locomotion"]["feet"] == true && !editor.isShown("driveAdvice"));
    }
};

SINEW_TEST(DrivingTest)

} // namespace sinew::test

#include "driving_test.moc"
