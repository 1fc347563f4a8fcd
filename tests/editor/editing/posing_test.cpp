#include <sinew/author/edit/key_layer.h>
#include <sinew/io/project/json.h>

#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class PosingTest : public QObject {
    Q_OBJECT

    using Poser = editor::Poser;

    static int jointNamed(editor::Session& session, const QString& label) {
        return static_cast<int>(session.document()->jointLabels().indexOf(label));
    }

    static glm::vec3 placeOf(editor::Session& session, const QString& label) {
        return session.stage()->frame()->pose.joints[jointNamed(session, label)].position();
    }

    static void turn(editor::Session& session, const QString& label, double degrees) {
        session.poser()->setComponent(jointNamed(session, label), Poser::Rotation, 0, degrees);
        session.poser()->finishGesture("Rotate");
    }

private slots:
    void aNewClipIsPosedByNumbersAndKeyed() {
        const ScratchFolder folder;
        const std::filesystem::path file = copySample(folder);
        EditorFixture editor(file);
        editor.press(Qt::Key_1, Qt::ControlModifier);
        editor.chooseFromMenu("newClip");
        editor.type("Nod\n");
        QCOMPARE(editor.stage().caption(), "Clip · Nod");
        QCOMPARE(editor.session().clipEditor()->lastFrame(), 60);
        editor.selection().setJoint(jointNamed(editor.session(), "head"));
        const auto pitch = [&] {
            return editor.session().poser()->components(editor.selection().joint(), Poser::Rotation)[0];
        };
        const double rest = pitch();
        editor.press(Qt::Key_I);
        editor.transport().goToFrame(20);
        editor.click("poseRotateX");
        editor.type("400\n");
        QVERIFY(editor.session().poser()->isUnkeyed());
        editor.click("poseSetKey");
        QVERIFY(!editor.session().poser()->isUnkeyed());
        QCOMPARE(editor.text("edit:0:detail"), "head");

        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.relaunch(file);
        editor.stage().showClip(static_cast<int>(editor.document().clipNames().indexOf("Nod")));
        editor.selection().setJoint(jointNamed(editor.session(), "head"));
        editor.transport().goToFrame(10);
        SINEW_COMPARE_NEAR(pitch(), (rest + 400.0) / 2.0, 0.05);
    }

    void inAnimateABoneTakesTheInspectorFromAStateAndIsMovedAndScaled() {
        EditorFixture editor(sampleFile("mannequin.sinew"));
        editor.selection().setState("mannequin.body.idle");
        editor.press(Qt::Key_1, Qt::ControlModifier);
        editor.stage().showClip(0);
        const int head = jointNamed(editor.session(), "head");
        editor.selection().setJoint(head);
        editor.click("poseMoveY");
        editor.type("0.5\n");
        editor.click("poseScaleZ");
        editor.type("2\n");
        QCOMPARE(editor.session().poser()->pose()->joints[head].translation.y, 0.5F);
        QCOMPARE(editor.session().poser()->pose()->joints[head].scale.z, 2.0F);
    }

    void aLongTurnKeepsItsTurnsAndAPastedHoldItsKey() {
        ViewportFixture editor;
        editor.session().clipTools()->addClip("Spin", 60, 30.0);
        editor.session().poser()->setAutoKey(true);
        editor.hold("head");
        editor.press(Qt::Key_I);
        editor.transport().goToFrame(20);
        editor.type("rx360\n");
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.transport().goToFrame(40);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        const author::Track& track = editor.session().clipEditor()->keys()->track(
            {static_cast<std::uint32_t>(editor.joint("head")), rig::Channel::Rotation});
        QCOMPARE(track.keys.size(), 3);
        SINEW_COMPARE_NEAR(track.keys[1].value[0] - track.keys[0].value[0], 360.0, 0.01);
        SINEW_COMPARE_NEAR(track.keys[2].value[0], track.keys[1].value[0], 0.01);
    }

    void aClipKeepsItsLayerAndMutingKeepsTheMoment() {
        SessionFixture editor(sampleFile("mannequin.sinew"));
        editor.stage.showClip(0);
        editor.session.clipTools()->apply(editor::ClipTools::Trim, {{"first", 100}}, {0});
        editor.session.editList()->addCorrection();
        editor.stage.showClip(1);
        QCOMPARE(editor.session.clipEditor()->layer(), -1);
        editor.stage.showClip(0);
        QCOMPARE(editor.session.clipEditor()->layer(), 1);
        editor.transport.goToFrame(19);
        editor.session.editList()->setAllMuted(true);
        QCOMPARE(editor.transport.frame(), 119);
        editor.session.editList()->setAllMuted(false);
        QCOMPARE(editor.transport.frame(), 19);
    }

    void anUnkeyedPoseIsUndoneFirstAndGoesWithTheFrame() {
        EditorFixture editor(sampleFile("mannequin.sinew"));
        editor.stage().showClip(0);
        editor.transport().pause();
        const glm::vec3 hand = placeOf(editor.session(), "hand.L");
        turn(editor.session(), "upper_arm.L", 70.0);
        const glm::vec3 raised = placeOf(editor.session(), "hand.L");
        QVERIFY(glm::distance(raised, hand) > 0.2F && !editor.document().isModified());
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(placeOf(editor.session(), "hand.L") == hand);
        editor.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(placeOf(editor.session(), "hand.L") == raised);

        const QSignalSpy notices(&editor.document(), &editor::Document::noticed);
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Left);
        QVERIFY(placeOf(editor.session(), "hand.L") == hand);
        QCOMPARE(notices.count(), 1);
    }

    void autoKeyMakesEachGestureOneStep() {
        SessionFixture editor(sampleFile("mannequin.sinew"));
        editor.stage.showClip(0);
        editor.transport.goToFrame(30);
        Poser& poser = *editor.session.poser();
        poser.setAutoKey(true);
        for (const double degrees : {10.0, 40.0, 70.0}) {
            poser.setComponent(jointNamed(editor.session, "upper_arm.L"), Poser::Rotation, 0, degrees);
        }
        const glm::vec3 raised = placeOf(editor.session, "hand.L");
        poser.finishGesture("Rotate");
        QCOMPARE(editor.document.history().count(), 1);
        QVERIFY(!poser.isUnkeyed() && !poser.canUndo());
        SINEW_COMPARE_NEAR(glm::distance(placeOf(editor.session, "hand.L"), raised), 0.0, 1e-3);

        editor.session.editList()->setAllMuted(true);
        const QSignalSpy refusals(&editor.document, &editor::Document::refused);
        turn(editor.session, "upper_arm.L", 20.0);
        QVERIFY(refusals.count() == 1 && poser.isUnkeyed());
    }

    void posesAreCopiedPastedAndMirrored() {
        SessionFixture editor(sampleFile("mannequin.sinew"));
        Poser& poser = *editor.session.poser();
        editor.stage.showClip(3);
        editor.transport.goToFrame(40);
        const glm::vec3 left = placeOf(editor.session, "hand.L");
        const glm::vec3 right = placeOf(editor.session, "hand.R");
        const glm::vec3 across(-1.0F, 1.0F, 1.0F);
        QVERIFY(glm::distance(left, right * across) > 0.3F);
        poser.copy();
        poser.mirror();
        SINEW_COMPARE_NEAR(glm::distance(placeOf(editor.session, "hand.L"), right * across), 0.0, 1e-4);

        editor.stage.showClip(1);
        poser.paste(false);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(editor.session, "hand.R"), right), 0.0, 1e-4);
        poser.paste(true);
        poser.setKey();
        QVERIFY(!poser.isUnkeyed());
        SINEW_COMPARE_NEAR(glm::distance(placeOf(editor.session, "hand.R"), left * across), 0.0, 1e-3);
    }

    void aMorphSliderIsKeyed() {
        SINEW_SKIP_WITHOUT_DATA();
        EditorFixture editor(dataFile("rigs/gltf/AnimatedMorphCube.glb"));
        editor.transport().goToFrame(3);
        const rig::ModelPtr model = editor.document().model();
        editor.selection().setJoint(static_cast<int>(model->instances[0].joint));
        editor.click("poseAutoKey");
        editor.click("morph:" + QString::fromStdString(model->meshes[0].targetNames[1]) + "Number");
        editor.type("0.75\n");
        QCOMPARE(editor.document().undoText(), "Set Morph Weight");
        SINEW_COMPARE_NEAR(editor.stage().frame()->pose.morphWeights[1], 0.75, 1e-4);
    }
};

SINEW_TEST(PosingTest)

} // namespace sinew::test

#include "posing_test.moc"
