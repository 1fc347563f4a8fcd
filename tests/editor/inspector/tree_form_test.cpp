#include <sinew/io/project/json.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class TreeFormTest : public QObject {
    Q_OBJECT

    static QPointF onCanvas(FormFixture& form, int child) {
        const QString point = "blendPoint" + QString::number(child);
        return form.item(point)->mapToItem(form.item("blendCanvas"), form.centre(point));
    }
    static double shownShare(FormFixture& form, int child) {
        return form.item("blendPoint" + QString::number(child))->parentItem()->property("share").toDouble();
    }
    static double playedShare(FormFixture& form, const std::string& clip) {
        const std::vector<ActiveClip>& clips = form.stage().activeLayers().front().clips;
        const auto found = std::ranges::find(clips, clip, &ActiveClip::name);
        return found == clips.end() ? 0.0 : found->weight;
    }

private slots:
    void aClipBecomesATreeAndBack() {
        FormFixture form("mannequin.body.idle");
        form.use("plays2");
        form.pick("addBranch", "Run");
        form.pick("addBranch", "Wave");
        form.enter("threshold2", "2.5");
        form.pick("branchClip2", "Walk");
        form.pick("blendParameter", "pace");
        form.use("syncBranch1");
        form.use("removeBranch0");
        form.use("treeSync1");
        QCOMPARE(
            form.animation(),
            R"({"blendTree":{"type":"1d","parameter":"pace","children":[{"clip":"Run","threshold":1,"sync":false},)"
            R"({"clip":"Walk","threshold":2.5}],"sync":"events"},"crossfade":{"duration":0.3}})");
        QCOMPARE(form.stage().parameter("pace"), QVariant(0.0));
        form.use("plays1");
        QCOMPARE(form.animation(), R"({"clip":"Run","crossfade":{"duration":0.3}})");
        QVERIFY(form.undoesIn(10));
    }

    void treesNestAndChangeType() {
        FormFixture form("mannequin.body.move");
        form.pick("addTree", "Walk");
        form.pick("addTree", "Run");
        form.use("treeType2");
        form.pick("addBranch", "Wave");
        form.pick("branchParameter0", "tired");
        form.use("leaveTree");
        form.use("treeType1");
        form.enter("positionY1", "2");
        QCOMPARE(form.inState("/meta/animation/blendTree/children/3"),
                 R"({"blendTree":{"type":"2d","parameters":["blend","speed"],"children":[{"clip":"Walk",)"
                 R"("position":[0,0]},{"blendTree":{"type":"direct","children":[{"clip":"Run","parameter":"tired"},)"
                 R"({"clip":"Wave","parameter":"blend"}]},"position":[1,2]}]},"threshold":4})");
        QVERIFY(!form.document().hasErrors());
        form.use("leaveTree");
        QVERIFY(!form.isShown("leaveTree"));
        form.use("enterBranch3");
        QVERIFY(form.undoesIn(7));
        QVERIFY(!form.isShown("leaveTree") && form.isShown("threshold2"));
    }

    void aSecondAxisAndTheMatchedEventsArePicked() {
        FormFixture form("mannequin.body.move");
        form.use("treeType1");
        form.pick("blendParameterY", "lean");
        QCOMPARE(form.inState("/meta/animation/blendTree/parameters"), R"(["speed","lean"])");
        form.document().setValue("/clips/Walk/events", io::Json::parse(R"([{"time": 0.1, "name": "heel"}])"), "Add");
        form.use("treeSync1");
        form.pick("matchEvent", "heel");
        QVERIFY(QString::fromStdString(form.inState("/meta/animation/blendTree/sync")).contains("heel"));
        form.use("matchedEvents:heel");
        QCOMPARE(form.inState("/meta/animation/blendTree/sync"), R"("events")");
    }

    void theCanvasMovesChildrenAndTheLivePoint() {
        FormFixture form("mannequin.body.move");
        scrollTo(form, "blendCanvas");
        const QPointF between = (onCanvas(form, 1) + onCanvas(form, 2)) / 2;
        form.drag("blendCanvas", onCanvas(form, 1), between);
        SINEW_COMPARE_NEAR(form.stage().parameter("speed").toDouble(), 2.45, 0.051);
        QVERIFY(!form.document().isModified());
        form.press(Qt::Key_Right);
        SINEW_COMPARE_NEAR(shownShare(form, 2), playedShare(form, "Run"), 1e-6);

        form.use("treeType1");
        form.pick("addBranch", "Wave");
        scrollTo(form, "blendCanvas");
        QVERIFY(form.isShown("blendEdge"));
        form.drag("blendCanvas", onCanvas(form, 3), {onCanvas(form, 1).x(), onCanvas(form, 3).y()});
        QCOMPARE(form.inState("/meta/animation/blendTree/children/3/position"), "[1.3,1]");
        form.click("blendCanvas", (onCanvas(form, 1) + onCanvas(form, 2) + onCanvas(form, 3)) / 3);
        form.press(Qt::Key_Right);
        SINEW_COMPARE_NEAR(playedShare(form, "Wave"), 1.0 / 3.0, 0.02);
        SINEW_COMPARE_NEAR(shownShare(form, 3), playedShare(form, "Wave"), 1e-6);

        form.stage().sendEvent("STOP");
        form.click("blendCanvas", onCanvas(form, 3) - QPointF(0, 10));
        form.press(Qt::Key_Right);
        QVERIFY(!form.isActive("mannequin.body.move") && shownShare(form, 3) > 0.95);
        QVERIFY(form.undoesIn(3));
    }
};

SINEW_TEST(TreeFormTest)

} // namespace sinew::test

#include "tree_form_test.moc"
