#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

class OutlinerTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnAClipShowsIt() {
        EditorFixture editor;
        editor.click("clip:Idle");
        QCOMPARE(editor.stage().caption(), "Clip · Idle");
        editor.press(Qt::Key_PageDown);
        QVERIFY(editor.item("clip:Walk")->property("highlighted").toBool());
    }

    void searchNarrowsBothListsAndEnterTakesTheFirst() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.type(".r HAND\n");
        QCOMPARE(editor.item("clip")->property("count").toInt(), 0);
        QCOMPARE(editor.item("joint")->property("count").toInt(), 1);
        QCOMPARE(editor.document().jointLabels().value(editor.selection().joint()), "hand.R");
    }

    void clearingTheSearchKeepsTheSelectionInView() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.type("toe.R\n");
        editor.click("outlinerSearchClear");
        const auto isInView = [&] {
            const QQuickItem* list = editor.item("joint");
            return list->property("count").toInt() > 1 && editor.isShown("joint:toe.R") &&
                   list->contains(list->mapFromItem(editor.item("joint:toe.R"), editor.centre("joint:toe.R")));
        };
        QTRY_VERIFY(isInView());
        QVERIFY(!editor.item("joint")->property("atYBeginning").toBool());
    }

    void aLongClipNameLeavesRoomForItsDuration() {
        const ScratchFolder folder;
        const char* name = "Female1_B07_WalkBackwardsTurnForwards_and_then_some_more";
        EditorFixture editor(writeSliderModel(folder, {{name, 24}}));
        const QQuickItem* row = editor.item(QString("clip:") + name);
        const QQuickItem* duration = editor.item(row->objectName() + ":detail");
        QCOMPARE(duration->property("text"), "1.00 s");
        QVERIFY(row->mapFromItem(duration, {duration->implicitWidth(), 0}).x() <= row->width());
    }

    void aBonePickedElsewhereIsRevealed() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        editor.click("toggle:hips");
        QTRY_VERIFY(!editor.isShown("joint:spine"));
        editor.click("toggle:hips");
        QTRY_VERIFY(editor.isShown("joint:spine"));
        editor.click("toggle:hips");
        editor.selection().setJoint(static_cast<int>(editor.document().jointLabels().indexOf("foot.R")));
        QVERIFY(editor.item("joint:foot.R")->property("highlighted").toBool());
    }
};

SINEW_TEST(OutlinerTest)

} // namespace sinew::test

#include "outliner_test.moc"
