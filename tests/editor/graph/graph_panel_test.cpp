#include <sinew/io/project/json.h>

#include <tests/editor/graph/graph_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class GraphPanelTest : public QObject {
    Q_OBJECT

    const std::string wave_ = "/machine/states/arms/states/wave";

private slots:
    void theSampleFitsLegibly() {
        GraphFixture editor;
        QVERIFY(editor.showsAll());
        QVERIFY2(editor.view().zoom() > 0.85, qPrintable(editor.text("graphZoom")));
        QVERIFY(editor.isLit("body.move") && editor.isLit("arms.free") && !editor.isLit("body.idle"));
        const auto& wave = editor.view().scene().content->states[editor.state("arms.wave")];
        QCOMPARE(wave.plays, "Wave");
        QCOMPARE(wave.layerName, "upper");
    }

    void aClickSelects() {
        GraphFixture editor;
        editor.click("graphView", {2, 2});
        const QImage before = editor.grab("graphView");
        editor.click("graphView", editor.box("arms.wave").center());
        QCOMPARE(editor.selection().state(), "mannequin.arms.wave");
        QVERIFY(differingPixels(before, editor.grab("graphView")) > 200);

        editor.click("graphView", editor.box("arms").topLeft() + QPointF(30, 10));
        QCOMPARE(editor.selection().state(), "mannequin.arms");

        editor.click("graphView", editor.label("WAVE"));
        QCOMPARE(editor.selection().transition(), static_cast<int>(editor.transition("WAVE")));
        QVERIFY(editor.isLit("arms.free"));

        const QPolygonF& arrow = editor.view().scene().layout->routes[editor.transition("GO")].arrows.at(0);
        editor.click("graphView", editor.view().camera().toView(QRectF(arrow[0], arrow[1])).center());
        QCOMPARE(editor.selection().transition(), static_cast<int>(editor.transition("GO")));

        editor.click("graphView", {2, 2});
        QCOMPARE(editor.selection().transition(), -1);
        // Only the tiles that changed were painted again, and none was missed.
        QCOMPARE(differingPixels(before, editor.grab("graphView")), 0);
    }

    void aSendButtonTakesTheTransitionAndItsFadeShows() {
        GraphFixture editor;
        editor.document().setValue(wave_ + "/meta/animation/crossfade/duration", 60, "Set Crossfade");
        editor.click("graphView", editor.sendButton("WAVE"));
        QVERIFY(editor.isLit("arms.wave") && !editor.isLit("arms.free"));
        const auto fade = [&] { return editor.view().looks().transitions[editor.transition("WAVE")].fade; };
        QCOMPARE(fade().value_or(-1), 0.0);
        editor.transport().play();
        QTRY_VERIFY(fade() > 0.0);
        editor.transport().pause();
        const auto& layers = editor.stage().activeLayers();
        QCOMPARE(*fade(), std::ranges::find(layers, "upper", &ActiveLayer::name)->fade->progress);
    }

    void aButtonWhoseSourceIsInactiveSendsNothing() {
        GraphFixture editor;
        editor.click("graphView", editor.sendButton("GO"));
        QCOMPARE(editor.selection().transition(), static_cast<int>(editor.transition("GO")));
        QVERIFY(editor.isLit("body.move") && !editor.isShown("graphNotice"));
    }

    void aFalseGuardIsExplained() {
        GraphFixture editor;
        editor.stage().setParameter("speed", 5);
        editor.click("graphView", editor.sendButton("WAVE"));
        QVERIFY(editor.isLit("arms.free"));
        QCOMPARE(editor.text("graphNotice"), "WAVE was not taken: its guard is false");
    }

    void panZoomAndFit() {
        GraphFixture editor;
        const QRectF fitted = editor.box("arms.wave");
        editor.drag("graphView", fitted.center(), fitted.center() + QPointF(-60, 40), Qt::MiddleButton);
        QVERIFY((editor.box("arms.wave").center() - fitted.center() - QPointF(-60, 40)).manhattanLength() < 2);
        QCOMPARE(editor.selection().state(), "");
        editor.wheel("graphView", 3);
        QVERIFY(editor.box("arms.wave").width() > 1.5 * fitted.width());
        editor.press(Qt::Key_Home);
        QCOMPARE(editor.box("arms.wave"), fitted);

        editor.click("graphView", fitted.center());
        editor.press(Qt::Key_F);
        QCOMPARE(editor.box("arms.wave").center(), editor.centre("graphView"));
        editor.click("fitGraphButton");
        QCOMPARE(editor.box("arms.wave"), fitted);

        editor.drag("graphView", {5, 5}, {editor.view().width() - 5, 5}, Qt::MiddleButton);
        editor.selection().setState("mannequin.body.idle");
        QVERIFY(editor.view().boundingRect().contains(editor.box("body.idle")));
    }

    void onlyAChangeOfShapeMovesAnything() {
        GraphFixture editor;
        const auto layout = editor.view().scene().layout;
        editor.document().setValue(wave_ + "/meta/animation/clip", "Run", "Set Clip");
        QCOMPARE(editor.view().scene().content->states[editor.state("arms.wave")].plays, "Run");
        editor.document().removeValue(wave_ + "/meta", "Remove Animation");
        QVERIFY(editor.view().scene().layout == layout && !editor.view().isBusy());

        // A state that has no position goes into free space, and its neighbours stay.
        const auto positionOf = [&](const char* path) {
            return editor.view().scene().layout->positions[editor.state(path)];
        };
        const std::array before{positionOf("arms.free"), positionOf("arms.wave"), positionOf("body.idle")};
        editor.document().setValue("/machine/states/arms/states/point", io::Json::object(), "Add State");
        editor.document().setValue(wave_ + "/on/POINT", "point", "Add Transition");
        editor.waitForLayout();
        QVERIFY(before == (std::array{positionOf("arms.free"), positionOf("arms.wave"), positionOf("body.idle")}));
        editor.click("graphView", editor.box("arms.point").center());
        QCOMPARE(editor.selection().state(), "mannequin.arms.point");
        QVERIFY(editor.showsAll() && !editor.hasOverlaps() && !editor.document().json().contains("graph"));
    }

    void aProblemIsABadgeWithATooltip() {
        GraphFixture editor;
        editor.document().setValue(wave_ + "/meta/animation/clip", "Wav", "Set Clip");
        QVERIFY(editor.view().looks().states[editor.state("arms.wave")].problem == Severity::Error);
        QVERIFY(editor.isShown("graphNotice"));
        QTest::mouseMove(editor.window(), editor.inWindow("graphView", editor.box("arms.wave").center()));
        QTRY_VERIFY(editor.view().toolTip().contains("did you mean \"Wave\""));
        editor.document().undo();
        QVERIFY(!editor.view().looks().states[editor.state("arms.wave")].problem);
    }

    void aMachineWithErrorsIsShownLiveAndCanBeMended() {
        GraphFixture editor;
        editor.document().setValue("/machine/states/body/states/idle/on/GO", "mvoe", "Set Target");
        editor.rename("body.move", "walk");
        QVERIFY(editor.document().hasErrors() && editor.isLit("body.walk") && !editor.isLit("body.idle"));
        QCOMPARE(editor.view().scene().content->transitions[editor.transition("GO")].missingTarget, "mvoe");
        editor.retarget("GO", "body.walk");
        QCOMPARE(editor.at("body.idle", "/on/GO"), R"("walk")");
        QVERIFY(!editor.document().hasErrors() && editor.isLit("body.walk"));
    }

    void aMalformedGraphKeyIsIgnored() {
        GraphFixture editor;
        const auto boxes = editor.view().scene().layout->boxes;
        for (const char* text :
             {"7", R"({"states": [1], "comments": {}})",
              R"({"states": {"mannequin.body": 3, "gone": {}, "mannequin.arms": {"position": [1]}}})"}) {
            editor.document().setValue("/graph", io::Json::parse(text), "Set Graph");
            QVERIFY(editor.view().scene().layout->boxes == boxes);
            editor.move("body.idle", {0, 24});
            QVERIFY(editor.document().json()["graph"]["states"].contains("mannequin.body.idle"));
            editor.undo();
        }
        editor.document().setValue("/graph", io::Json::parse(R"({"comments": [null, {"size": [-1e300, 1e300]}],
            "states": {"mannequin.body.idle": {"position": [1e300, 13.5]}}})"),
                                   "Set Graph");
        editor.waitForLayout();
        QVERIFY(!editor.hasOverlaps());
    }

    void withoutAMachineItOffersToMakeOne() {
        GraphFixture editor;
        editor.document().removeValue("/machine", "Remove Machine");
        QVERIFY(editor.view().isEmpty());
        editor.click("createMachineButton");
        editor.waitForLayout();
        QVERIFY(editor.showsAll() && editor.view().looks().states.at(1).isActive);
    }

    void atRestNothingRedraws() {
        GraphFixture editor;
        // The last frames of the start can come late on a busy machine; a window that keeps redrawing never rests.
        QSignalSpy frames(editor.window(), &QQuickWindow::frameSwapped);
        QVERIFY(QTest::qWaitFor([&] { return !frames.wait(1000); }, 20000));
    }
};

SINEW_TEST(GraphPanelTest)

} // namespace sinew::test

#include "graph_panel_test.moc"
