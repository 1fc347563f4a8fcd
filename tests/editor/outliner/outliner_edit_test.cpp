#include <editor/outliner/clip_picture.h>
#include <tests/editor/support/walker_take.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class OutlinerEditTest : public QObject {
    Q_OBJECT

    static QImage thumbnailOf(EditorFixture& editor, const QString& clip) {
        const auto* picture = qobject_cast<editor::ClipPicture*>(editor.item("thumbnail:" + clip));
        return picture != nullptr ? picture->image() : QImage();
    }

    static void keyTurn(ViewportFixture& editor, const QString& bone) {
        editor.hold(bone);
        editor.type("rx80\n");
        editor.click("unkeyedKey");
    }

private slots:
    void anEditMarksItsClipAndLeavesTheListsAsTheyWere() {
        ViewportFixture editor;
        const QString clip = editor.transport().clipName();
        editor.click("toggle:spine");
        editor.selection().setJoint(editor.joint("foot.R"));
        QQuickItem* row = editor.item("joint:foot.R");
        const QVariant scroll = editor.item("joint")->property("contentY");
        QVERIFY(!editor.isShown("edited:" + clip));
        keyTurn(editor, "foot.R");
        QVERIFY(editor.item("edited:" + clip) && !editor.isShown("edited:Walk"));
        QVERIFY(editor.item("joint:foot.R") == row && !editor.isShown("joint:chest"));
        QCOMPARE(editor.item("joint")->property("contentY"), scroll);

        editor.click("outlinerSearch");
        editor.type("foot");
        editor.document().undo();
        QCOMPARE(editor.text("outlinerSearch"), "foot");
        QVERIFY(editor.item("joint:foot.L") && !editor.isShown("joint:shin.R"));
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.item("clip:" + clip) && !editor.isShown("edited:" + clip));
    }

    void shiftAddsABoneAndAllAreLit() {
        ViewportFixture editor;
        editor.click("joint:hips");
        QTest::mouseClick(editor.window(), Qt::LeftButton, Qt::ShiftModifier,
                          editor.inWindow("joint:spine", editor.centre("joint:spine")));
        QCOMPARE(editor.selection().joints(), (QList<int>{editor.joint("hips"), editor.joint("spine")}));
        QVERIFY(editor.item("joint:hips")->property("highlighted").toBool());
        editor.click("joint:spine");
        QCOMPARE(editor.selection().joints(), QList<int>{editor.joint("spine")});
        QVERIFY(!editor.item("joint:hips")->property("highlighted").toBool());
    }

    void onlyTheEditedClipsThumbnailIsDrawnAgain() {
        ViewportFixture editor;
        const QString clip = editor.transport().clipName();
        QTRY_VERIFY_WITH_TIMEOUT(!thumbnailOf(editor, clip).isNull() && !thumbnailOf(editor, "Walk").isNull(), 30'000);
        const QImage own = thumbnailOf(editor, clip);
        const QImage other = thumbnailOf(editor, "Walk");
        QVERIFY(differingPixels(own, other) > 200);
        editor.transport().goToFrame(editor.transport().lastFrame() / 2);
        keyTurn(editor, "hips");
        QTRY_VERIFY_WITH_TIMEOUT(differingPixels(own, thumbnailOf(editor, clip)) > 200, 30'000);
        QCOMPARE(thumbnailOf(editor, "Walk").cacheKey(), other.cacheKey());
        editor.chooseFromMenu("toggleThumbnails");
        editor.relaunch(sampleFile("mannequin.glb"));
        QVERIFY(editor.item("clip:Walk") && !editor.isShown("thumbnail:Walk"));
    }

    void aSkeletonHasAStickFigure() {
        const ScratchFolder folder;
        EditorFixture editor(writeWalkerTake(folder, "take.bvh"));
        QTRY_VERIFY_WITH_TIMEOUT(!thumbnailOf(editor, "take").isNull(), 30'000);
        const QImage figure = thumbnailOf(editor, "take");
        QImage blank = figure;
        blank.fill(Qt::transparent);
        const int covered = differingPixels(figure, blank);
        QVERIFY(covered > 600 && covered < figure.width() * figure.height() / 3);
    }
};

SINEW_TEST(OutlinerEditTest)

} // namespace sinew::test

#include "outliner_edit_test.moc"
