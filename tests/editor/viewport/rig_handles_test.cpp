#include <tests/editor/support/rigged_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RigHandlesTest : public QObject {
    Q_OBJECT

    static constexpr const char* raisedHand = "'ik': {'up': {'bone': 'hand.L', 'target': [0.4, 1.3, 0.2]}}";

private slots:
    void aTargetIsDraggedWhileTheMachinePlaysAsOneStep() {
        RiggedFixture editor(raisedHand);
        editor.press(Qt::Key_C);
        editor.press(Qt::Key_1);
        editor.transport().play();
        const QPointF to = editor.pixelOf({0.3F, 1.6F, 0.2F});
        editor.drag("viewport", editor.pixelOf({0.4F, 1.3F, 0.2F}), to);
        QCOMPARE(editor.text("selectedHandle"), "up · target");
        QVERIFY(editor.transport().isPlaying());
        QVERIFY(editor.isNear(editor.vectorAt("/ik/up/target"), {0.3F, 1.6F, 0.2F}, 0.015F));
        QVERIFY(editor.isNear(editor.placeOf("hand.L"), editor.vectorAt("/ik/up/target")));
        QCOMPARE(editor.document().undoText(), "Move up · target");

        const QString moved = editor.at("/ik");
        editor.type("gx1");
        QVERIFY(editor.text("chainLabel:up").startsWith("up misses by "));
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.at("/ik"), moved);
        QTRY_VERIFY(!editor.isShown("chainLabel:up"));

        editor.transport().pause();
        const auto finger = [&] { return editor.placeOf("index_1.L") - editor.placeOf("hand.L"); };
        const glm::vec3 before = finger();
        editor.type("rzz40\n");
        QVERIFY(editor.isNear(finger(), glm::angleAxis(glm::radians(40.0F), glm::vec3(0, 0, 1)) * before));
        QVERIFY(editor.undoesIn(2));
    }

    void aSocketOnAScaledBoneFollowsTheGizmoAndTakesTheHandAlong() {
        RiggedFixture editor(QString(RiggedFixture::weapons) + ", 'liveSockets': 'smg', 'scale': 1.25");
        const auto grip = [&] {
            const Definition& definition = *editor.document().definition();
            return editor.stage().character()->socket(definition.findSocket("grip")).value_or(Transform()).translation;
        };
        const glm::vec3 socket = grip();
        const glm::vec3 hand = editor.placeOf("hand.L");
        editor.click("viewport", editor.pixelOf(socket));
        QVERIFY(editor.item("/sockets/smg/points/grip")->property("lit").toBool());
        editor.click("toggleLocalAxesButton");
        const float arm = editor::Gizmo::radius * editor.camera().pixelSizeAt(socket, editor.view().camera().size());
        editor.drag("viewport", editor.pixelOf(socket + glm::vec3(0, arm, 0)),
                    editor.pixelOf(socket + glm::vec3(0, arm + 0.15F, 0)));
        QVERIFY(editor.isNear(grip(), socket + glm::vec3(0, 0.15F, 0), 0.015F));
        QVERIFY(editor.isNear(editor.placeOf("hand.L") - hand, grip() - socket));
        editor.click("viewport", {20, 200});
        QVERIFY(editor.selection().handle().isEmpty());
        QCOMPARE(editor.view().options()->tool(), editor::ViewOptions::Rotate);
        QVERIFY(editor.undoesIn(1));
    }

    void eachClickTakesTheNextOfMarksThatOverlap() {
        RiggedFixture editor("'ik': {'up': {'bone': 'hand.L', 'target': [0.4, 1.3, 0.2]},"
                             "       'across': {'bone': 'hand.R', 'target': [0.4, 1.3, 0.2]}}");
        for (const char* name : {"up · target", "across · target", "up · target"}) {
            editor.click("viewport", editor.pixelOf({0.4F, 1.3F, 0.2F}));
            QCOMPARE(editor.text("selectedHandle"), name);
        }
    }

    void theGhostIsThePoseBeforeIkAndHandlesShowWithThePage() {
        RiggedFixture editor(raisedHand);
        const QImage withHandles = editor.picture();
        editor.click("page:live");
        const QImage plain = editor.picture();
        QVERIFY(differingPixels(withHandles, plain) > 50);
        editor.chooseFromMenu("toggleUnsolvedGhost");
        QVERIFY(differingPixels(editor.picture(), plain) > 200);
        const glm::vec3 ghost = editor.view().scene().ghosts.at(0).pose->joints[editor.joint("hand.L")].position();
        editor.document().removeValue("/ik", "Remove");
        QVERIFY(editor.isNear(editor.placeOf("hand.L"), ghost));
    }

    void aPropFromAFileIsPlacedHiddenAndRenamed() {
        RiggedFixture editor;
        editor.write("a.obj", "o blade\nv 0 0 0\nv 0 0 0.8\nv 0 0.4 0.8\nf 1 2 3\nf 3 2 1\n");
        editor.addFrom("hand.L", "addPropFromFile");
        editor.chooseInDialog(0);
        QTRY_VERIFY(editor.joint("a/blade") >= 0);
        QCOMPARE(editor.at("/props"), "{'a':{'file':'a.obj','bone':'hand.L'}}");

        for (const editor::Stage::Mode mode : {editor::Stage::Machine, editor::Stage::Clip}) {
            editor.stage().setMode(mode);
            const glm::vec3 wanted = editor.placeOf("a") + glm::vec3(0, 0.1F, 0);
            editor.pointAt({100, 200});
            editor.type("gyy.1");
            QVERIFY(editor.isNear(editor.placeOf("a"), wanted));
            editor.type("\n");
            QVERIFY(editor.isNear(editor.placeOf("a"), wanted));
            const QImage shown = editor.picture();
            editor.use("/props/a/visible");
            QVERIFY(differingPixels(editor.picture(), shown) > 500);
            editor.use("/props/a/visible");
        }
        editor.addFrom("a/blade", "addSocket");
        editor.enter("/props/a:name", "sword");
        QCOMPARE(editor.at("/sockets/set/bone"), "'sword/blade'");
        QVERIFY(!editor.document().hasErrors() && editor.undoesIn(9));
    }

    void keysTakeThePoseBeforeIk() {
        RiggedFixture editor(raisedHand);
        editor.click("clip:Idle");
        editor.transport().pause();
        const glm::vec3 elbow = editor.placeOf("forearm.L");
        const glm::vec3 forearm = editor.placeOf("hand.L") - elbow;
        editor.chooseFromMenu("toggleSolveClips");
        editor.hold("forearm.L");
        QCOMPARE(editor.view().scene().ghosts.size(), 1U);
        editor.type("rzz30\ni");
        QVERIFY(editor.document().isModified() && editor.isNear(editor.placeOf("hand.L"), {0.4F, 1.3F, 0.2F}));
        editor.chooseFromMenu("toggleSolveClips");
        QVERIFY(editor.isNear(editor.placeOf("hand.L"),
                              elbow + glm::angleAxis(glm::radians(30.0F), glm::vec3(0, 0, 1)) * forearm, 0.001F));
    }
};

SINEW_TEST(RigHandlesTest)

} // namespace sinew::test

#include "rig_handles_test.moc"
