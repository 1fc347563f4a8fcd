#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/locomotion_project.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class LocomotionPageTest : public QObject {
    Q_OBJECT

    struct Page : ScratchFolder, FormFixture {
        explicit Page(const QString& members, const QString& animation = "'locomotion': true")
            : FormFixture({}, writeLocomotionProject(*this, members, animation)) {
            click("page:locomotion");
        }

        QString at(const std::string& pointer) {
            return QString::fromStdString(jsonText(*this, pointer)).replace('"', '\'');
        }
        QString played() { return at("/machine/states/go/meta/animation"); }
        const motion::Locomotion& compiled() { return document().definition()->data().locomotion; }
    };

private slots:
    void aSetIsPutTogetherFromNothingAndGivenToAState() {
        Page editor({}, "'clip': 'Idle', 'speed': 2, 'fadeOut': 0.5");
        QVERIFY(editor.isShown("emptySetHint"));
        editor.pick("idleMovesAdd", "Idle");
        QVERIFY(editor.text("moveSetProblem").contains("gaits"));
        editor.pick("gaitsMovesAdd", "Run");
        editor.pick("gaitsMovesAdd", "Walk");
        QCOMPARE(editor.at("/locomotion"), "{'idle':'Idle','gaits':{'run':'Run','walk':'Walk'}}");
        QTRY_COMPARE(editor.text("/locomotion/gaits/walk:measured"), "1.30 m/s · 0.00–1.07 s · by feet");
        editor.pick("playSetIn", "go");
        QCOMPARE(editor.played(), "{'locomotion':true,'fadeOut':0.5}");
        QVERIFY(!editor.isShown("unplayedSet") && editor.document().problems()->count() == 0);
        QVERIFY(editor.undoesIn(4));
    }

    void eachMeasureIsOverriddenAndCleared() {
        Page editor(idleAndWalk + ", 'strafes': ['Run']");
        editor.use("/locomotion/strafes/0:open");
        QCOMPARE(editor.stage().caption(), "Clip · Run");
        SINEW_COMPARE_NEAR(editor.item("moveSpeedNumber")->property("value").toDouble(), 3.6, 0.005);
        editor.enter("moveSpeedNumber", "2.5");
        editor.enter("moveAngleNumber", "90");
        editor.enter("movePhaseNumber", "0.1");
        editor.enter("moveStart", "0.2");
        editor.pick("moveGait", "walk");
        editor.pick("movePath", "Hips");
        QCOMPARE(
            editor.at("/locomotion/strafes"),
            "[{'clip':'Run','speed':2.5,'angle':90,'phase':0.1,'window':[0.2,0.733],'gait':'walk','path':'hips'}]");
        QCOMPARE(editor.compiled().repertoire->takes.back().speed, 2.5);
        editor.enter("moveEnd", "0.1");
        QVERIFY(editor.text("refusalText").contains("after its start"));
        for (const char* field : {"Path", "Speed", "Angle", "Phase", "Window", "Gait"}) {
            editor.use(QString("move%1Reset").arg(field));
        }
        QCOMPARE(editor.at("/locomotion/strafes"), "['Run']");
        editor.use("/locomotion/strafes/0:remove");
        QCOMPARE(editor.at("/locomotion/strafes"), "null");
        QVERIFY(editor.undoesIn(13));
    }

    void aClickShowsThePartThatPlays() {
        Page editor("'idle': {'clip': 'Idle', 'window': [0.5, 1.5]}, 'gaits': {'walk': 'Walk'}");
        editor.use("/locomotion/idle:open");
        QCOMPARE(editor.stage().caption(), "Clip · Idle");
        QCOMPARE(editor.transport().time(), 0.5);
        QCOMPARE(editor.transport().inTime(), 0.5);
        QCOMPARE(editor.transport().outTime(), 1.5);
        editor.transport().setOutFrame(editor.transport().range().frameAt(2.0));
        editor.use("moveFromInOut");
        QCOMPARE(editor.at("/locomotion/idle/window"), "[0.5,2]");
    }

    void whatNamesAGaitFollowsIt() {
        Page editor("'idle': 'Idle', 'gaits': {'walk': 'Walk', 'dash': 'Run'},"
                    "'strafes': [{'clip': 'Run', 'gait': 'dash'}], 'tuning': {'speeds': {'dash': 4}}");
        editor.use("/locomotion/gaits/dash:open");
        editor.pick("moveGait", "walk");
        QVERIFY(editor.text("refusalText").contains("already") && !editor.document().isModified());
        editor.pick("moveGait", "flee");
        QCOMPARE(editor.at("/locomotion"), "{'idle':'Idle','gaits':{'walk':'Walk','flee':'Run'},"
                                           "'strafes':[{'clip':'Run','gait':'flee'}],'tuning':{'speeds':{'flee':4}}}");
        editor.use("/locomotion/gaits/flee:remove");
        QCOMPARE(editor.at("/locomotion"), "{'idle':'Idle','gaits':{'walk':'Walk'},'strafes':['Run']}");
    }

    void statesFollowASetThatIsRenamedOrRemoved() {
        Page editor(idleAndWalk + ", 'sets': {'armed': {" + idleAndWalk + "}}", "'locomotion': 'armed'");
        editor.use("addMoveSet");
        editor.type("armed\n");
        QVERIFY(editor.text("refusalText").contains("in use"));
        editor.use("removeMoveSet");
        editor.pick("moveSet", "armed");
        editor.enter("moveSetName", "rifle");
        QCOMPARE(editor.played(), "{'locomotion':'rifle'}");
        QCOMPARE(editor.at("/locomotion/sets/rifle/idle"), "'Idle'");
        editor.use("removeMoveSet");
        QCOMPARE(editor.played(), "{'locomotion':true}");
        editor.use("removeMoveSet");
        QVERIFY(editor.played() == "null" && editor.at("/locomotion") == "null" && !editor.document().hasErrors());
        QVERIFY(editor.undoesIn(5));
    }

    void tuningReachesTheRuntimeAndCutsNoClipAgain() {
        Page editor(idleAndWalk + ", 'warp': true");
        const auto repertoire = editor.compiled().repertoire;
        editor.click("locomotionView2");
        editor.enter("gaitSpeed:walkNumber", "1.5");
        editor.enter("/locomotion/tuning/blend", "0.1");
        editor.enter("/locomotion/tuning/halflives/stop", "0.4");
        editor.enter("/locomotion/tuning/adjust", "0.3");
        editor.use("displacement2");
        editor.use("fitsFeet");
        editor.use("locksFeet");
        editor.enter("stepLift", "2");
        QCOMPARE(editor.at("/locomotion/warp"), "{'stride':true,'orientation':true,'step':{'lift':2}}");
        editor.enter("mostStride", "1.5");
        editor.use("warpsOrientation");
        const motion::Locomotion& now = editor.compiled();
        QVERIFY(now.repertoire == repertoire && now.speeds[0][0] == 1.5 && now.fitsFeet && !now.locksFeet);
        QVERIFY(now.tuning.blend == 0.1 && now.tuning.stopHalflife == 0.4 && now.tuning.adjust == 0.3);
        QVERIFY(now.displacement == project::Displacement::Data);
        QVERIFY((now.warp == project::Warp{{0.85, 1.5}, 0.0, {.lift = 2.0}}));
        editor.use("gaitSpeed:walkReset");
        SINEW_COMPARE_NEAR(editor.item("gaitSpeed:walkNumber")->property("value").toDouble(), 1.3, 0.005);
        QVERIFY(editor.undoesIn(11));
    }

    void coverageFollowsTheSet() {
        Page editor(idleAndWalk);
        editor.click("locomotionView1");
        QTRY_VERIFY(editor.text("coverage").startsWith("2 of "));
        QVERIFY(editor.text("gaps:0").startsWith("Walk start, straight ahead, 90° left"));
        editor.click("locomotionView0");
        editor.pick("gaitsMovesAdd", "Run");
        editor.use("locomotionView1");
        QTRY_VERIFY(editor.text("coverage").startsWith("3 of "));
    }

    void anEntryIsOpenedAndMirroredInMidDrive() {
        Page editor(idleAndWalk + ", 'strafes': [{'clip': 'Run', 'angle': 90}]");
        editor.chooseFromMenu("toggleDrive");
        editor.use("/locomotion/strafes/0:open");
        editor.use("moveMirror");
        QCOMPARE(editor.stage().caption(), "Driving");
        SINEW_COMPARE_NEAR(editor.compiled().repertoire->takes.back().angle / motion::degree, -90.0, 1e-6);
    }

    void aMirroredTakeFollowsItsSourceAndRefusesEdits() {
        Page editor(idleAndWalk);
        editor.use("addManyTakes");
        editor.click("matchClipsAll");
        editor.click("matchClips:Run");
        editor.click("matchMirror");
        editor.click("matchApply");
        QCOMPARE(editor.at("/locomotion/match"), "[{'clip':'Run','mirror':true}]");

        const auto image = static_cast<int>(editor.document().clipNames().indexOf("Run (mirrored)"));
        editor.stage().showClip(image);
        editor.chooseFromMenu("addCorrection");
        QVERIFY(editor.text("refusalText").contains("mirror image of \"Run\""));
        editor::Library& library = *editor.session().library();
        QVERIFY(library.renameClip(image, "Other").contains("mirror image"));
        QVERIFY(!editor.session().clipTools()->apply(editor::ClipTools::Reverse, {}, {image}));
        library.duplicateClip(image);
        library.removeClip(image);
        QCOMPARE(editor.document().history().count(), 1);

        editor.document().setValue("/machine/states/wave/meta/animation/clip", "Run (mirrored)", "Set Clip");
        library.renameClip(static_cast<int>(editor.document().clipNames().indexOf("Run")), "Jog");
        QCOMPARE(editor.at("/machine/states/wave/meta/animation/clip"), "'Jog (mirrored)'");
        library.removeClip(static_cast<int>(editor.document().clipNames().indexOf("Jog")));
        QCOMPARE(editor.document().problems()->count(), 0);
    }

    void aProblemLeadsToItsSetWhereItCanBeMended() {
        Page editor(idleAndWalk + ", 'sets': {'a.b': {'idle': 'Idle', 'gaits': {'run': 7, 'walk': 'Wlak'}}}");
        editor.click("page:live");
        editor.click("problem0");
        QCOMPARE(editor.item("moveSet")->property("current").toString(), "a.b");
        editor.use("/locomotion/sets/a.b/gaits/walk:open");
        editor.pick("moveClip", "Walk");
        editor.use("/locomotion/sets/a.b/gaits/run:remove");
        QVERIFY(!editor.document().hasErrors() && !editor.isShown("moveSetProblem"));
    }

    void aSetIsBuiltFromTheTickedClipsInOneStep() {
        Page editor({}, "'clip': 'Idle'");
        editor.click("buildMoveSet");
        for (const char* clip : {"Run", "StepLeft", "StepRight", "StepBack"}) {
            editor.click(QString("buildClips:") + clip);
        }
        editor.click("buildStart");
        QCOMPARE(editor.text("proposed:Walk loop"), "Walk");
        QVERIFY(!editor.isShown("proposed:Run loop"));
        editor.click("buildBack");
        editor.click("buildClips:Run");
        editor.pick("buildTarget", "light");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.text("proposed:Run loop"), "Run");
        editor.click("proposalView1");
        QVERIFY(editor.text("proposalGaps:0").startsWith("Walk start"));
        editor.click("proposalView2");
        QVERIFY(editor.text("unusedClips").contains("Wave") && !editor.document().isModified());
        editor.pick("buildPlayer", "go");
        editor.click("buildApply");
        QCOMPARE(editor.at("/locomotion"), "{'sets':{'light':{'idle':'Idle','gaits':{'walk':'Walk','run':'Run'}}}}");
        QCOMPARE(editor.played(), "{'locomotion':'light'}");
        QVERIFY(editor.isShown("/locomotion/sets/light/idle") && editor.undoesIn(1));
    }

    void aBuildKeepsTheOldIdleIfNeedBeAndChangesNothingIfCancelled() {
        Page editor(idleAndWalk);
        editor.chooseFromMenu("buildLocomotion");
        QVERIFY(editor.text("buildReplaces").contains("(2)"));
        editor.click("buildStart");
        editor.click("buildCancel");
        editor.use("rebuildMoveSet");
        editor.click("buildClipsAll");
        QVERIFY(!editor.item("buildStart")->isEnabled());
        editor.click("buildClips:Run");
        editor.click("buildStart");
        QCOMPARE(editor.text("proposed:Idle"), "Idle");
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.document().isModified());
    }

    void aModelWithoutLegsIsToldWhyNothingIsFound() {
        const ScratchFolder folder;
        EditorFixture editor(writeSliderModel(folder, {{"A", 48}}));
        editor.chooseFromMenu("buildLocomotion");
        editor.click("buildStart");
        QVERIFY(!editor.item("buildApply")->isEnabled() && editor.text("buildDialogText").contains("two legs"));
    }

    void aStateSwitchesBetweenAClipAndLocomotion() {
        Page editor(idleAndWalk + ", 'sets': {'armed': {" + idleAndWalk + "}}",
                    "'clip': 'Idle', 'loop': false, 'blendMode': 'additive'");
        editor.selection().setState("m.go");
        editor.use("plays3");
        QCOMPARE(editor.played(), "{'locomotion':true}");
        QVERIFY(!editor.isShown("stateLoop") && !editor.isShown("stateSpeedNumber") && !editor.isShown("stateClip"));
        editor.pick("stateSet", "armed");
        QVERIFY(editor.played() == "{'locomotion':'armed'}" && !editor.document().hasErrors());
        editor.use("editStateSet");
        QCOMPARE(editor.item("moveSet")->property("current").toString(), "armed");
        editor.use("plays1");
        QCOMPARE(editor.played(), "{'clip':'Idle'}");
    }

    void aMachineMadeFromTheClipsGoesOnPlayingTheSet() {
        Page editor(idleAndWalk);
        editor.document().removeValue("/machine", "Remove Machine");
        editor.click("createMachineButton");
        QCOMPARE(editor.at("/machine/states/move/meta/animation/locomotion"), "true");
        QCOMPARE(editor.document().problems()->count(), 0);
    }

    void aClipShowsHowItTravels() {
        Page editor({}, "'clip': 'Idle'");
        editor.click("clip:Run");
        QTRY_COMPARE(editor.text("fact:Travel"), "3.60 m/s, forward");
        QCOMPARE(editor.text("fact:Net turn"), "none");
        QCOMPARE(editor.text("fact:Path"), "in place, as its file states");
    }
};

SINEW_TEST(LocomotionPageTest)

} // namespace sinew::test

#include "locomotion_page_test.moc"
