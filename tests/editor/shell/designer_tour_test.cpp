#include <sinew/io/files.h>

#include <tests/editor/graph/graph_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// The panels together, by mouse and keyboard alone.
class DesignerTourTest : public QObject {
    Q_OBJECT

private slots:
    void aTransitionAnEditItsUndoASaveAndAReopen() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        const std::string original = io::readFile(project).value();
        GraphFixture editor(project);

        editor.click("graphView", editor.sendButton("STOP"));
        QVERIFY(editor.isLit("body.idle") && !editor.isLit("body.move"));
        for (int frame = 0; frame < 12; ++frame) {
            editor.press(Qt::Key_Right);
        }
        editor.click("graphView", editor.box("body.idle").center());
        QVERIFY(editor.isShown("layer:base:clip:Idle") && !editor.isShown("layer:base:clip:Walk"));

        const QImage idling = editor.grab("viewportPanel");
        editor.click("stateClip");
        editor.click("stateClip:Run");
        QVERIFY(editor.isShown("layer:base:clip:Run") && editor.isLit("body.idle"));
        QVERIFY(differingPixels(idling, editor.grab("viewportPanel")) > 2000);

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.isShown("layer:base:clip:Idle") && !editor.document().isModified());
        QCOMPARE(differingPixels(idling, editor.grab("viewportPanel")), 0);

        editor.chooseFromMenu("redo");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        std::string edited = original;
        edited.replace(edited.rfind("Idle"), 4, "Run");
        QCOMPARE(io::readFile(project).value(), edited);

        editor.relaunch(project);
        editor.waitForLayout();
        editor.click("graphView", editor.box("body.idle").center());
        QCOMPARE(editor.item("stateClip")->property("current").toString(), "Run");
        editor.click("graphView", editor.sendButton("STOP"));
        QTRY_VERIFY(editor.isShown("layer:base:clip:Run"));
    }

    void theFrameKeyGoesToThePanelLastClicked() {
        GraphFixture editor;
        editor.click("graphView", editor.box("body.move").center());
        const double zoom = editor.view().zoom();
        editor.click("viewport", {20, 100});
        editor.wheel("viewport", -5);
        const QImage far = editor.grab("viewport");
        editor.press(Qt::Key_F);
        QTRY_VERIFY(differingPixels(far, editor.grab("viewport")) > 2000);
        QCOMPARE(editor.view().zoom(), zoom);
    }

    void realCharactersPlay_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("clip");
        QTest::newRow("mannequin") << "characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf"
                                   << "Jog_Fwd_Loop";
        QTest::newRow("Rogue") << "characters/kaykit_rogue/Rogue.glb" << "Running_A";
    }

    void realCharactersPlay() {
        SINEW_SKIP_WITHOUT_DATA()
        QFETCH(QString, file);
        QFETCH(QString, clip);
        EditorFixture editor(dataFile(file.toStdString()));
        QCOMPARE(editor.document().problems()->count(), 0);
        editor.click("outlinerSearch");
        editor.type(clip + '\n');
        QCOMPARE(editor.stage().caption(), "Clip · " + clip);
        const QImage first = editor.grab("viewportPanel");
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(differingPixels(first, editor.grab("viewportPanel")) > 2000);
        QCOMPARE(editor.document().hostCalls(), 1);
    }
};

SINEW_TEST(DesignerTourTest)

} // namespace sinew::test

#include "designer_tour_test.moc"
