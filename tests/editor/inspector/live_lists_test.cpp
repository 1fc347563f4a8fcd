#include <tests/editor/support/form_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class LiveListsTest : public QObject {
    Q_OBJECT

private slots:
    void parameterControlsDriveTheContextAndNotTheProject() {
        EditorFixture editor(sampleFile("mannequin.sinew"));
        const QPointF middle = editor.centre("parameter:speedSlider");
        editor.drag("parameter:speedSlider", middle, {2 * middle.x(), middle.y()});
        QVERIFY(editor.stage().parameter("speed").toDouble() > 3.0);
        QTRY_VERIFY(editor.isShown("layer:base:clip:Run") && !editor.isShown("layer:base:clip:Walk"));
        QCOMPARE(editor.text("layer:breath:state"), "winded");

        editor.click("parameter:speedNumber");
        editor.type("0.65\n");
        SINEW_COMPARE_NEAR(editor.item("layer:base:clip:Idle")->property("share").toDouble(), 0.5, 1e-9);
        QCOMPARE(editor.text("layer:breath:state"), "calm");
        editor.click("parameter:tired");
        QCOMPARE(editor.stage().parameter("tired"), QVariant(true));
        QVERIFY(!editor.document().isModified());
    }

    void aTextParameterIsTyped() {
        const ScratchFolder folder;
        copySample(folder);
        EditorFixture editor(folder.write("text.sinew", R"({"sinew": 1, "model": "mannequin.glb",
            "machine": {"context": {"weapon": ""}, "meta": {"animation": {"clip": "Idle"}}}})"));
        editor.click("parameter:weapon");
        editor.type("rifle\n");
        QCOMPARE(editor.stage().parameter("weapon"), QVariant("rifle"));
    }

    void layersShowStateClipsModeAndMaskLive() {
        EditorFixture editor(sampleFile("mannequin.sinew"));
        QCOMPARE(editor.text("layer:upper:state"), "empty");
        QCOMPARE(editor.text("layer:base:mask"), "Mask: all bones");
        const QString timing = editor.item("layer:base:clip:Walk")->property("timing").toString();
        QTRY_VERIFY(editor.item("layer:base:clip:Walk")->property("timing").toString() != timing);

        editor.transport().pause();
        editor.stage().sendEvent("WAVE");
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.text("layer:upper:state"), "wave");
        QCOMPARE(editor.text("layer:upper:mode"), "override × 1.00");
        QVERIFY(editor.text("layer:upper:mask").contains("shoulder.R"));
        const double share = editor.item("layer:upper:clip:Wave")->property("share").toDouble();
        QVERIFY(share > 0.0 && share < 0.5);
    }

    void hoveringALayerTintsItsBonesAndAClickSelectsItsState() {
        EditorFixture editor(sampleFile("mannequin.sinew"));
        editor.transport().pause();
        editor.hover("parametersSectionHeader");
        const QImage plain = editor.grab("viewportPanel");
        editor.hover("layer:breath");
        QTRY_COMPARE(editor.selection().hoveredLayer(), 2);
        QTRY_VERIFY(differingPixels(plain, editor.grab("viewportPanel")) > 2000);
        editor.hover("parametersSectionHeader");
        QTRY_COMPARE(differingPixels(plain, editor.grab("viewportPanel")), 0);
        editor.click("layer:breath");
        QCOMPARE(editor.selection().state(), "mannequin.breathing.calm");
    }

    void aTransitionAClipAndABoneAreDescribed() {
        EditorFixture editor(sampleFile("mannequin.sinew"));
        editor.selection().setTransition(0);
        QCOMPARE(editor.item("transitionEvent")->property("current").toString(), "STOP");
        clickInForm(editor, "sendSelectedEvent");
        QCOMPARE(editor.text("layer:base:state"), "idle");
        editor.click("deselect");
        editor.click("clip:Run");
        QCOMPARE(editor.text("fact:Name"), "Run");
        editor.selection().setJoint(static_cast<int>(editor.document().definition()->findJoint("head").index));
        QCOMPARE(editor.text("fact:Parent"), "neck");
    }
};

SINEW_TEST(LiveListsTest)

} // namespace sinew::test

#include "live_lists_test.moc"
