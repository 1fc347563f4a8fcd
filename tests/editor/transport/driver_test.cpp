#include <editor/shell/run_recorder.h>
#include <editor/transport/driver.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

#include <set>

namespace sinew::test {

/// The sample, with its clock stopped so that only `push` passes time.
struct DrivenSample : SessionFixture {
    DrivenSample() : SessionFixture(sampleFile("mannequin.sinew")) {}

    editor::Driver& driver() { return *stage.driver(); }
    const Character& character() { return *stage.character(); }
    glm::dvec3 place() { return character().placement().position; }
    double heightOf(const char* joint) {
        return stage.frame()->pose.joints.at(document.definition()->findJoint(joint).index).position().y;
    }
    void start() {
        driver().start();
        transport.pause();
    }
    void push(glm::dvec2 stick, double seconds) {
        driver().setControls({stick});
        transport.step(static_cast<int>(std::lround(seconds * transport.fps())));
    }
    /// In the course's own metres.
    void standAt(double x, double z, double heading) {
        const glm::dvec3 ground = driver().course().groundAt(driver().course().size() * glm::dvec2(x, z)).point;
        stage.drive([&](Character& own) { own.teleport({ground, heading}); });
    }
    bool isIn(const char* state) { return character().isActive(document.definition()->findState(state)); }
    QString advice() { return driver().property("advice").toString(); }
};

class DriverTest : public QObject {
    Q_OBJECT

private slots:
    void startingFindsTheWayToLocomotionAndEditsNothing() {
        DrivenSample editor;
        QVERIFY(editor.isIn("mannequin.body.move"));
        editor.start();
        QVERIFY(editor.driver().isOn() && editor.isIn("mannequin.body.drive"));
        QCOMPARE(editor.advice(), "");
        QVERIFY(!editor.document.isModified());
        editor.stage.restart();
        QVERIFY(editor.isIn("mannequin.body.drive"));

        editor.stage.sendEvent("GO");
        QVERIFY(editor.advice().contains("has left locomotion"));
        editor.driver().mend();
        QVERIFY(editor.isIn("mannequin.body.drive"));
    }

    void aBooleanGuardIsMetAndAnyOtherIsNamed() {
        DrivenSample editor;
        const std::string pointer = "/machine/states/body/states/idle/on/DRIVE";
        editor.document.setValue(pointer, {{"target", "drive"}, {"guard", "speed > 9"}}, "Guard");
        editor.start();
        QVERIFY2(editor.advice().startsWith("“drive” plays locomotion"), qPrintable(editor.advice()));
        editor.document.setValue(pointer + "/guard", "tired", "Guard");
        editor.driver().mend();
        QVERIFY(editor.isIn("mannequin.body.drive"));
        QCOMPARE(editor.stage.parameter("tired"), QVariant(true));
    }

    void withNoStateThatPlaysItOneIsOffered() {
        DrivenSample editor;
        editor.document.setValue("/machine/states/body/states/drive/meta/animation", {{"clip", "Idle"}}, "Set Clip");
        editor.start();
        QVERIFY(editor.advice().startsWith("No state plays locomotion"));
        QCOMPARE(editor.driver().property("remedy").toString(), "Play It in “move”");
        editor.driver().mend();
        QCOMPARE(editor.advice(), "");
        editor.push({0.0, 1.0}, 2.0);
        QVERIFY(editor.place().z > 1.5);
        editor.document.undo();
        QVERIFY(editor.advice().startsWith("No state plays locomotion"));
    }

    void aProjectWithoutAMachineIsDriven() {
        DrivenSample editor;
        editor.document.removeValue("/machine", "Remove Machine");
        editor.start();
        editor.push({-1.0, 0.0}, 3.0);
        QVERIFY(editor.place().x < -2.0);
        editor.document.removeValue("/locomotion", "Remove Locomotion");
        QVERIFY(!editor.driver().isOn() && !editor.stage.canRunMachine());
    }

    void withoutLocomotionItSaysWhereToGetSome() {
        SessionFixture editor(sampleFile("mannequin.glb"));
        const QSignalSpy refusals(&editor.document, &editor::Document::refused);
        editor.stage.driver()->start();
        QVERIFY(!editor.stage.driver()->isOn());
        QVERIFY(refusals.value(0).value(0).toString().contains("Build Locomotion from Clips"));
    }

    void itClimbsTheStairsWithEachPrintOnAStepAndComesDownTheRamp() {
        DrivenSample editor;
        editor.start();
        const double size = editor.driver().course().size();
        double highest = 0.0;
        std::set<long> stepsTrodden;
        for (int tenth = 0; tenth < 130; ++tenth) {
            editor.push({0.0, 1.0}, 0.1);
            highest = std::max(highest, editor.place().y);
            for (const editor::Footprint& print : editor.driver().tracks().footprints()) {
                if (print.isDown && print.ground.normal.y == 1.0) {
                    stepsTrodden.insert(std::lround(print.ground.point.y / (0.15 * size)));
                }
            }
        }
        QCOMPARE(highest, 0.9 * size);
        QVERIFY(stepsTrodden.size() >= 4);
        QVERIFY(editor.place().z > 13.0 * size && editor.place().y == 0.0);
    }

    void feetStandOnASlopeOnlyWithIkAndTheUserIsTold() {
        DrivenSample editor;
        editor.start();
        const auto tilt = [&] {
            editor.standAt(-2.4, 6.0, 90.0);
            editor.push({}, 1.0);
            return editor.heightOf("foot.R") - editor.heightOf("foot.L");
        };
        QVERIFY(tilt() > 0.06);
        editor.document.setValue("/locomotion/feet", false, "Feet");
        QVERIFY(std::abs(tilt()) < 0.01);
        QVERIFY(editor.advice().startsWith("Foot IK is off"));
        editor.driver().setFlat(true);
        QCOMPARE(editor.advice(), "");
        QCOMPARE(editor.place().y, 0.0);
        editor.driver().setFlat(false);
        editor.driver().mend();
        QVERIFY(tilt() > 0.06);
    }

    void aWallStopsItAndALedgeDropsIt() {
        DrivenSample editor;
        editor.start();
        const double size = editor.driver().course().size();
        editor.standAt(5.0, 8.0, -90.0);
        editor.push({-1.0, 0.0}, 3.0);
        QVERIFY(std::abs(editor.place().x - (3.6 + 0.25) * size) < 1e-6 && editor.place().y == 0.0);

        editor.standAt(3.0, 8.0, 90.0);
        int framesAloft = 0;
        for (int frame = 0; frame < 90; ++frame) {
            editor.push({1.0, 0.0}, 1.0 / 30.0);
            framesAloft += editor.place().y > 0.0 && editor.place().y < 0.89 * size ? 1 : 0;
        }
        QVERIFY2(framesAloft > 8 && framesAloft < 15, "A fall of 0.9 m takes 13 frames");
        QCOMPARE(editor.place().y, 0.0);
    }

    void slideIsThatOfTheDrawnFeet() {
        DrivenSample editor;
        editor.driver().setFlat(true);
        editor.start();
        editor.push({0.0, 1.0}, 2.0);
        // The body outruns the clip, and nothing holds the feet.
        io::Json project = editor.document.json();
        project["locomotion"].update({{"feet", false}, {"displacement", "data"}});
        project["locomotion"]["gaits"]["walk"] = {{"clip", "Walk"}, {"speed", 1.0}};
        editor.document.setJson(project, "Slide");
        editor.transport.play();
        double metres = 0.0;
        constexpr int ticks = 180;
        for (int tick = 0; tick <= ticks; ++tick) {
            const editor::StageFramePtr before = editor.stage.frame();
            editor.transport.advance(1.0 / 60.0);
            double slowest = 1.0;
            for (const char* name : {"foot.L", "toe.L", "foot.R", "toe.R"}) {
                const std::uint32_t joint = editor.document.definition()->findJoint(name).index;
                const glm::vec3 moved =
                    editor.stage.frame()->pose.joints[joint].position() - before->pose.joints[joint].position();
                slowest = std::min<double>(slowest, std::hypot(moved.x, moved.z));
            }
            metres += tick > 0 ? slowest : 0.0;
        }
        const double measured = editor.driver().tracks().slide().centimetresASecond();
        QVERIFY(measured > 10.0);
        QVERIFY(std::abs(measured - 100.0 * metres / (ticks / 60.0)) < 0.01);
        QVERIFY(std::prev(editor.driver().tracks().footprints().end(), 3)->slide.centimetresASecond() > 10.0);
    }

    void editsApplyWithoutAReset() {
        DrivenSample editor;
        editor.driver().setFlat(true);
        editor.start();
        editor.push({0.0, 1.0}, 3.0);
        const auto speedAfter = [&](const std::string& pointer, const io::Json& value) {
            const glm::dvec3 before = editor.place();
            editor.document.setValue(pointer, value, "Tune");
            const bool hasStayed = editor.place() == before && editor.driver().isOn();
            editor.push({0.0, 1.0}, 2.0);
            const double from = editor.place().z;
            editor.push({0.0, 1.0}, 4.0);
            return hasStayed ? (editor.place().z - from) / 4.0 : 0.0;
        };
        QVERIFY(std::abs(speedAfter("/locomotion/gaits/walk", "Run") - 3.6) < 0.15);
        editor.document.undo();
        QVERIFY(std::abs(speedAfter("/locomotion/tuning", {{"speeds", {{"walk", 0.9}}}}) - 0.9) < 0.1);
    }

    void showingAClipEndsItAndPutsTheCharacterOnTheFloor() {
        DrivenSample editor;
        editor.start();
        editor.standAt(0.0, 8.0, 0.0);
        editor.push({0.0, 1.0}, 0.5);
        editor.stage.showClip(0);
        QVERIFY(!editor.driver().isOn() && !editor.stage.showsMachine());
        QCOMPARE(editor.place().y, 0.0);
        editor.stage.setMode(editor::Stage::Machine);
        editor.transport.advance(3.0);
        QCOMPARE(editor.character().locomotion().value_or(LocomotionStatus()).speed, 0.0);
    }

    void aDriveIsRecordedForBaking() {
        DrivenSample editor;
        const editor::RunRecorder recorder(editor.stage);
        editor.start();
        editor.push({0.0, 1.0}, 0.5);
        editor.push({1.0, 0.0}, 0.5);
        QCOMPARE(recorder.lastPart(1.0, 30.0).moments.back().placement().position, editor.place());
    }
};

SINEW_TEST(DriverTest)

} // namespace sinew::test

#include "driver_test.moc"
