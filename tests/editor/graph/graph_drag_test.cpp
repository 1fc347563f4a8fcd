#include <sinew/io/project/json.h>

#include <tests/editor/graph/graph_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// The gestures that drag something.
class GraphDragTest : public QObject {
    Q_OBJECT

    static QPoint positionOf(GraphFixture& editor, const QString& path) {
        return editor.view().scene().layout->positions.at(editor.state(path));
    }

    /// Each gesture is one step, and undoing them all gives back the same text.
    static void checkUndo(GraphFixture& editor, int steps, const std::string& original) {
        QVERIFY(!editor.document().hasErrors() && !editor.hasOverlaps());
        QCOMPARE(editor.document().history().index(), steps);
        for (int step = 0; step < steps; ++step) {
            editor.undo();
        }
        QCOMPARE(editor.document().json().dump(), original);
    }

private slots:
    void clipsMakeAMachine() {
        GraphFixture editor(sampleFile("mannequin.glb"));
        const std::string original = editor.document().json().dump();
        editor.addClipState("Idle");
        QVERIFY(editor.box("idle").contains(QPointF(100, 80)) && editor.isLit("idle"));
        editor.transport().pause();
        editor.dragClip("Wave", {200, 300});
        QVERIFY(editor.box("wave").contains(QPointF(200, 300)) && editor.box("idle").contains(QPointF(100, 80)));
        QCOMPARE(editor.at("wave", "/meta/animation"), R"({"clip":"Wave","crossfade":{"duration":0.2}})");

        editor.connect("idle", "wave", "HELLO");
        editor.connect("wave", "idle", "clipEnds");
        QCOMPARE(editor.at("idle", "/on"), R"({"HELLO":"wave"})");
        QCOMPARE(editor.at("wave", "/on"), R"({"animation.done.base":"idle"})");
        QCOMPARE(editor.at("wave", "/meta/animation/loop"), "false");
        editor.click("graphView", editor.sendButton("HELLO"));
        QVERIFY(editor.isLit("wave"));

        editor.addRegion("", "arms");
        editor.addClipState("Breath", "arms");
        QCOMPARE(editor.at("arms.breath", "/meta/animation/layer"), R"("arms")");
        QVERIFY(editor.isLit("arms.breath") && editor.isLit("main.wave"));
        checkUndo(editor, 7, original);
        QVERIFY(editor.view().isEmpty());
    }

    void aDroppedClipTakesALayerThatDoesNotClash() {
        GraphFixture editor;
        const std::string original = editor.document().json().dump();
        editor.addClipState("Run", "arms");
        QCOMPARE(editor.at("arms.run", "/meta/animation/layer"), R"("upper")");
        editor.dropClipOn("Walk", "arms.free");
        QCOMPARE(editor.at("arms.free", "/meta/animation/layer"), R"("upper")");
        editor.dropClipOn("Run", "");
        QCOMPARE(editor.at("run.run", "/meta/animation/layer"), R"("run")");
        QCOMPARE(editor.document().json()["layers"].dump(), R"(["base","upper","breath","run"])");
        checkUndo(editor, 3, original);
    }

    void aClipOnAStateReplacesOrBlends() {
        GraphFixture editor;
        const std::string original = editor.document().json().dump();
        editor.dropClipOn("Walk", "body.idle");
        QCOMPARE(editor.at("body.idle", "/meta/animation"), R"({"clip":"Walk","crossfade":{"duration":0.3}})");
        editor.dropClipOn("Wave", "body.move");
        QCOMPARE(editor.at("body.move", "/meta/animation/blendTree/children/3"), R"({"clip":"Wave","threshold":4})");
        editor.dropClipOn("Run", "body.idle", Qt::ShiftModifier);
        QCOMPARE(editor.at("body.idle", "/meta/animation/blendTree"),
                 R"({"type":"1d","parameter":"speed","children":[{"clip":"Walk","threshold":0},)"
                 R"({"clip":"Run","threshold":1}]})");
        QVERIFY(!editor.document().json().contains("graph"));
        checkUndo(editor, 3, original);
    }

    void everyKindOfTransitionCanBeDrawn() {
        GraphFixture editor;
        const std::string original = editor.document().json().dump();
        editor.connect("body.idle", "body.idle", "WAVE");
        QCOMPARE(editor.at("body.idle", "/on/WAVE"), R"({"target":"idle","reenter":true})");
        editor.connect("body", "body.idle", "RESET");
        QCOMPARE(editor.at("body", "/on"), R"({"RESET":".idle"})");
        editor.connect("body.idle", "body", "0.8 s");
        QCOMPARE(editor.document().chart()->transitions.at(editor.selection().transition()).event, "800");
        QVERIFY(editor.at("body.idle", "/after/800").ends_with("body\""));
        editor.connect("arms", "arms.free", "done");
        QCOMPARE(editor.at("arms", "/onDone"), R"(".free")");

        editor.fit();
        editor.dragWire("arms.wave", editor.emptyRoom("arms"));
        editor.pickTrigger("always");
        editor.type("rest\n");
        QCOMPARE(editor.at("arms.wave", "/always"), R"("rest")");

        editor.fit();
        editor.doubleClick(editor.label("STOP"));
        editor.pickTrigger("HALT");
        QCOMPARE(editor.at("body.move", "/on"), R"({"HALT":"idle"})");
        checkUndo(editor, 7, original);
    }

    void anArrowIsDraggedByEitherEnd() {
        GraphFixture editor;
        const std::string original = editor.document().json().dump();
        editor.addClipState("Run", "body");
        editor.retarget("STOP", "body.run");
        QCOMPARE(editor.at("body.move", "/on"), R"({"STOP":"run"})");
        editor.selectTransition("STOP");
        const QPointF tail = editor.view().scene().layout->routes[editor.transition("STOP")].approach.front();
        editor.hold("graphView", editor.view().camera().toView(tail), editor.grip("body.idle"));
        QCOMPARE(editor.text("graphHint"), "From idle");
        editor.letGo(editor.grip("body.idle"));
        QCOMPARE(editor.at("body.idle", "/on"), R"({"GO":"move","DRIVE":"drive","STOP":"run"})");
        checkUndo(editor, 3, original);
    }

    void aMoveStoresOnlyItsLevelAndPushesOthersAside() {
        GraphFixture editor;
        const io::Json original = editor.document().json();
        const auto definition = editor.document().definition();
        const auto boxes = editor.view().scene().layout->boxes;
        const QPoint idle = positionOf(editor, "body.idle");
        const QPoint move = positionOf(editor, "body.move");
        editor.move("body.move", idle - move);
        QCOMPARE(positionOf(editor, "body.move"), idle);
        const QPoint pushed = positionOf(editor, "body.idle");
        const QPoint third = positionOf(editor, "body.drive");
        const io::Json stored{{"mannequin.body.move", {{"position", {idle.x(), idle.y()}}}},
                              {"mannequin.body.idle", {{"position", {pushed.x(), pushed.y()}}}},
                              {"mannequin.body.drive", {{"position", {third.x(), third.y()}}}}};
        QCOMPARE(editor.document().json()["graph"]["states"].dump(), stored.dump());
        QVERIFY(editor.document().json()["machine"] == original["machine"] &&
                editor.document().definition() == definition);

        const QRectF body = editor.box("body");
        editor.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(positionOf(editor, "body.move"), idle + QPoint(0, 8));
        editor.move("body.move", {0, 120});
        QVERIFY(editor.box("body").contains(editor.box("body.move")) && editor.box("body") != body);
        checkUndo(editor, 3, original.dump());
        QVERIFY(editor.view().scene().layout->boxes == boxes);
    }

    void positionsSurviveSavingUntilTheLayoutIsAutomaticAgain() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        GraphFixture editor(project);
        const std::string original = editor.document().json().dump();
        editor.move("body.idle", {24, 64});
        const QPoint moved = positionOf(editor, "body.idle");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.relaunch(project);
        editor.transport().pause();
        editor.waitForLayout();
        QCOMPARE(positionOf(editor, "body.idle"), moved);
        QVERIFY(!editor.document().isModified());

        editor.click("layOutGraphButton");
        editor.waitForLayout();
        QCOMPARE(editor.document().json().dump(), original);
        QVERIFY(positionOf(editor, "body.idle") != moved);
        editor.undo();
        QCOMPARE(positionOf(editor, "body.idle"), moved);
    }

    void statesNestAndUnnest() {
        GraphFixture editor;
        const std::string original = editor.document().json().dump();
        editor.nest("body.move", "body.idle");
        // What idle played went to a child, because a parent and its child cannot share a layer.
        QCOMPARE(editor.at("body.idle.idle", "/meta/animation/clip"), R"("Idle")");
        QVERIFY(editor.view().scene().shape().links.at(editor.transition("GO")).targets ==
                std::vector{editor.state("body.idle.move")});
        QVERIFY(editor.isLit("body.idle.move") && editor.box("body.idle").contains(editor.box("body.idle.move")));
        editor.nest("body.idle.move", "body");
        QCOMPARE(editor.selection().state(), "mannequin.body.move");
        QVERIFY(editor.view().scene().shape().links.at(editor.transition("STOP")).targets ==
                std::vector{editor.state("body.idle")});
        checkUndo(editor, 2, original);
    }

    void escapeCancelsAnyDrag() {
        GraphFixture editor;
        const QPointF wave = editor.grip("arms.wave");
        const auto cancel = [&](const QString& hint) {
            QTRY_COMPARE(editor.text("graphHint"), hint);
            editor.press(Qt::Key_Escape);
            QVERIFY(!editor.isShown("graphHint"));
            editor.letGo(wave);
        };
        editor.hold("graphView", editor.grip("body.idle"), wave);
        cancel("Nest in wave · Shift only moves");
        editor.hold("graphView", editor.box("arms.free").bottomLeft() + QPointF(12, -2), wave);
        cancel("To wave");
        editor.hold("clip:Run", editor.centre("clip:Run"), wave);
        cancel("Replace the clip of wave · Shift blends them");
        editor.dragWire("arms.free", wave);
        QVERIFY(editor.isShown("triggerSearch"));
        editor.press(Qt::Key_Escape);
        QTRY_VERIFY(!editor.isShown("triggerSearch") && !editor.isShown("graphHint"));
        QCOMPARE(editor.document().history().count(), 0);
    }

    void aBandAndModifiersSelectSeveral() {
        GraphFixture editor;
        const QStringList arms{"mannequin.arms.free", "mannequin.arms.wave"};
        const QRectF both = editor.box("arms.free") | editor.box("arms.wave");
        editor.drag("graphView", both.topLeft() - QPointF(10, 10) * editor.view().zoom(),
                    both.bottomRight() - QPointF(9, 9));
        QCOMPARE(editor.selection().states(), arms);
        editor.select("body.idle", Qt::ShiftModifier);
        editor.select("arms.free", Qt::ControlModifier);
        QCOMPARE(editor.selection().states(), (QStringList{arms[1], "mannequin.body.idle"}));

        const std::array before{positionOf(editor, "arms.wave"), positionOf(editor, "body.idle")};
        editor.move("body.idle", {0, 32});
        QCOMPARE(positionOf(editor, "arms.wave"), before[0] + QPoint(0, 32));
        QCOMPARE(positionOf(editor, "body.idle"), before[1] + QPoint(0, 32));
        editor.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(editor.selection().states().size(), 3);
    }

    void commentsAreAddedEditedMovedResizedAndDeleted() {
        GraphFixture editor;
        const std::string original = editor.document().json().dump();
        const auto comment = [&] { return editor.document().json()["graph"]["comments"][0]; };
        const auto area = [&] {
            editor.fit();
            const auto& states = editor.view().scene().content->states;
            const auto box = std::ranges::find(states, 0, &editor::graph::StateContent::comment) - states.begin();
            return editor.view().camera().toView(editor.view().scene().layout->boxes.at(box));
        };
        editor.click("graphView", editor.emptyRoom("arms"), Qt::RightButton);
        editor.click("menuItem:addComment");
        editor.type("Too slow\n");
        QVERIFY(comment()["in"] == "mannequin.arms" && comment()["text"] == "Too slow");
        editor.doubleClick(area().center());
        editor.type("Fine now\n");
        QVERIFY(comment()["text"] == "Fine now");

        const int y = comment()["position"][1];
        QPointF from = area().center();
        editor.drag("graphView", from, from + QPointF(0, 24) * editor.view().zoom());
        QVERIFY(comment()["position"][1] == y + 24);
        from = area().bottomRight() - QPointF(3, 3);
        editor.drag("graphView", from, from + QPointF(-40, 16) * editor.view().zoom());
        QCOMPARE(comment()["size"].dump(), "[128,80]");
        QVERIFY(!editor.hasOverlaps());
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.document().json()["graph"].contains("comments"));
        checkUndo(editor, 5, original);
    }

    void theMinimapMovesTheView() {
        GraphFixture editor;
        QVERIFY(!editor.isShown("graphMinimap"));
        editor.wheel("graphView", 5);
        const QRectF map = editor.item("graphMinimap")->boundingRect();
        editor.drag("graphMinimap", map.center(), map.topLeft() + QPointF(8, 8));
        QVERIFY(editor.view().boundingRect().contains(editor.box("").topLeft()));
        QVERIFY(!editor.view().boundingRect().contains(editor.box("").bottomRight()));
    }
};

SINEW_TEST(GraphDragTest)

} // namespace sinew::test

#include "graph_drag_test.moc"
