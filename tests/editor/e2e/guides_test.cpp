#include <tests/editor/debug/debug_fixture.h>
#include <tests/editor/graph/graph_fixture.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Follows the README and each guide. With SINEW_SCREENSHOTS it writes their pictures into that folder.
class GuidesTest : public QObject {
    Q_OBJECT

    static void picture(EditorFixture& editor, const QString& name) {
        if (const QString folder = qEnvironmentVariable("SINEW_SCREENSHOTS"); !folder.isEmpty()) {
            QTest::mouseMove(editor.window(), {editor.window()->width() / 2, editor.window()->height() - 2});
            // For the thumbnails, and for a notice to go.
            QTest::qWait(5000);
            QVERIFY(editor.window()->grabWindow().save(folder + '/' + name + ".png"));
        }
    }

    static void runFor(EditorFixture& editor, int ticks) {
        editor.transport().pause();
        for (int tick = 0; tick < ticks; ++tick) {
            emit editor.transport().machineAdvanced(1.0 / 60.0);
        }
    }

private slots:
    void readme() {
        GraphFixture editor;
        editor.stage().restart();
        runFor(editor, 20);
        editor.click("graphView", editor.sendButton("WAVE"));
        runFor(editor, 60);
        QVERIFY(editor.isShown("layer:upper:clip:Wave"));
        picture(editor, "editor");
    }

    void animator() {
        const ScratchFolder folder;
        TimelineFixture editor(copySample(folder));
        editor.click("clip:Walk");
        editor.chooseFromMenu("addCorrection");
        editor.clickAt(editor.onRuler(16));
        editor.click("outlinerSearch");
        editor.type("upper_arm.R");
        editor.click("joint:upper_arm.R");
        editor.click("outlinerSearchClear");
        editor.hover("viewport");
        editor.type("rz-100\n");
        editor.press(Qt::Key_I);
        editor.press(Qt::Key_O, Qt::AltModifier);
        editor.press(Qt::Key_T, Qt::AltModifier);
        editor.clickAt(editor.onRuler(16));
        editor.type("estep\n");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.json("/clips/Walk/edits").contains("upper_arm.R/rotation"));
        QVERIFY2(!editor.json("/clips/Walk/edits").contains("e-0"), qPrintable(editor.json("/clips/Walk/edits")));
        QVERIFY(editor.json("/clips/Walk/events").contains("step") && !editor.document().isModified());
        picture(editor, "animator");
    }

    void designer() {
        const ScratchFolder folder;
        GraphFixture editor(copySample(folder));
        editor.addClipState("StepBack", "body");
        editor.connect("body.move", "body.stepback", "RETREAT");
        editor.connect("body.stepback", "body.move", "800 ms");
        editor.select("body.stepback");
        typeInto(editor, "stateFadeDuration", "0.3");
        editor.fit();
        editor.click("graphView", editor.sendButton("RETREAT"));
        runFor(editor, 9);
        QVERIFY(editor.isLit("body.stepback") && editor.isShown("layer:base:clip:Walk"));
        picture(editor, "designer");
        runFor(editor, 45);
        QVERIFY(editor.isLit("body.move"));
    }

    void qa() {
        const ScratchFolder folder;
        DebugFixture editor(copySample(folder));
        editor.selection().setState("mannequin.body.idle");
        typeInto(editor, "stateFadeDuration", "0");
        editor.stage().setParameter("speed", 2.9);
        editor.run(75);
        editor.stage().sendEvent("STOP");
        editor.run(60);
        editor.click("debugPage1");
        QTRY_VERIFY(editor.text("finding0").contains("no fade"));
        editor.use("finding0");
        picture(editor, "qa");
        typeInto(editor, "stateFadeDuration", "0.3");
        QTRY_VERIFY(editor.isShown("noFaults"));
    }

    void qaOnAMachineThatDrawsFiveFramesASecond() {
        const ScratchFolder folder;
        DebugFixture editor(copySample(folder));
        editor.selection().setState("mannequin.body.idle");
        typeInto(editor, "stateFadeDuration", "0");
        editor.stage().setParameter("speed", 2.9);
        editor.transport().play();
        for (int frame = 0; frame < 10; ++frame) {
            editor.transport().advance(0.2);
            editor.stage().sendEvent(frame == 6 ? "STOP" : "NOTHING");
        }
        editor.transport().pause();
        editor.click("debugPage1");
        QTRY_VERIFY(editor.text("finding0").contains("no fade"));
    }

    void programmer() {
        EditorFixture editor;
        editor.press(Qt::Key_1, Qt::ControlModifier);
        editor.press(Qt::Key_C, Qt::ShiftModifier);
        runFor(editor, 30);
        QVERIFY(editor.isShown("crowdBar"));
        picture(editor, "crowd");
    }
};

SINEW_TEST(GuidesTest)

} // namespace sinew::test

#include "guides_test.moc"
