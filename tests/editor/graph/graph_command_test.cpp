#include <editor/host/qt_path.h>
#include <sinew/io/project/json.h>

#include <tests/editor/graph/graph_fixture.h>
#include <tests/support/registry.h>

#include <QClipboard>
#include <QSignalSpy>

namespace sinew::test {

/// What the graph's menus and keys do.
class GraphCommandTest : public QObject {
    Q_OBJECT

    static void undoAll(GraphFixture& editor, int steps) {
        QVERIFY(!editor.document().hasErrors() && !editor.hasOverlaps());
        QCOMPARE(editor.document().history().index(), steps);
        for (int step = 0; step < steps; ++step) {
            editor.undo();
        }
        QVERIFY(!editor.document().isModified() && !editor.document().json().contains("graph"));
    }

private slots:
    void statesOfEachKindAreAdded() {
        GraphFixture editor;
        editor.doubleClick(editor.emptyRoom("arms"));
        editor.type("point\n");
        QCOMPARE(editor.at("arms.point", ""), "{}");
        editor.press(Qt::Key_I);
        QCOMPARE(editor.at("arms", "/initial"), R"("point")");

        editor.fit();
        editor.click("graphView", editor.emptyRoom("body"), Qt::RightButton);
        editor.click("menuItem:addFinalState");
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.at("body.done", ""), R"({"type":"final"})");

        editor.select("breathing.calm");
        editor.chooseFromMenu("addDeepHistoryState");
        editor.type("\n");
        QCOMPARE(editor.at("breathing.history", ""), R"({"type":"history","history":"deep"})");

        editor.addRegion("arms", "face");
        QCOMPARE(editor.at("face", ""), "{}");
        QVERIFY(editor.isLit("face"));
        undoAll(editor, 7);
    }

    void aRenameIsFollowedAndABadNameIsRefused() {
        GraphFixture editor;
        const QRectF box = editor.box("body.move");
        editor.rename("body.move", "idle");
        QVERIFY(editor.isShown("graphText") && !editor.document().isModified());
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.type("walk\n");
        QCOMPARE(editor.at("body.idle", "/on/GO"), R"("walk")");
        QVERIFY(editor.isLit("body.walk") && editor.box("body.walk") == box);

        editor.doubleClick(editor.grip("body"));
        editor.type("legs");
        editor.select("arms.free");
        QVERIFY(editor.isLit("legs.walk") && editor.box("legs.walk") == box);
        undoAll(editor, 2);
        QVERIFY(editor.isLit("body.move") && editor.box("body.move") == box);
    }

    void deleteRemovesTheSelectionAndNeverAClip() {
        GraphFixture editor;
        editor.click("clip:Run");
        editor.selectTransition("GO");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.at("body.idle", "/on/GO"), "");
        editor.press(Qt::Key_Delete);
        editor.select("arms.wave");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.at("arms", "/states"), R"({"free":{}})");

        // After a click on the outliner, the keys are the outliner's again.
        editor.select("arms.free");
        editor.click("clip:Walk");
        editor.press(Qt::Key_F2);
        QVERIFY(editor.isShown("clipName") && !editor.isShown("graphText"));
        editor.press(Qt::Key_Escape);
        undoAll(editor, 2);
    }

    void groupingKeepsTheArrangement() {
        GraphFixture editor;
        const auto apart = [&](const QString& parent) {
            const auto& boxes = editor.view().scene().layout->boxes;
            return boxes.at(editor.state(parent + ".idle")).topLeft() -
                   boxes.at(editor.state(parent + ".move")).topLeft();
        };
        const QPointF before = apart("body");
        editor.select("body.idle");
        editor.select("body.move", Qt::ShiftModifier);
        editor.press(Qt::Key_G, Qt::ControlModifier);
        editor.type("ground\n");
        QCOMPARE(apart("body.ground"), before);
        QVERIFY(editor.isLit("body.ground.move"));
        undoAll(editor, 2);
    }

    void statesGoThroughTheClipboardAsJson() {
        GraphFixture editor;
        editor.select("body.idle");
        editor.select("body.move", Qt::ShiftModifier);
        editor.press(Qt::Key_C, Qt::ControlModifier);
        const io::Json copied = io::Json::parse(QGuiApplication::clipboard()->text().toStdString());
        QVERIFY(copied["states"]["idle"]["on"]["GO"] == "move");

        editor.click("graphView", editor.emptyRoom("arms"));
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.selection().states(), (QStringList{"mannequin.arms.move", "mannequin.arms.idle"}));
        QCOMPARE(editor.at("arms.idle", "/on/GO"), R"("move")");
        QCOMPARE(editor.at("arms.idle", "/meta/animation/layer"), R"("upper")");

        editor.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.at("arms.idle", ""), "");
        editor.select("arms.wave");
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.document().json()["machine"]["states"]["arms"]["states"].size(), 3U);

        const QSignalSpy refused(&editor.document(), &editor::Document::refused);
        QGuiApplication::clipboard()->setText("a shopping list");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(refused.size(), 1);
        undoAll(editor, 3);
    }

    void aCollapsedStateTakesItsChildrensArrows() {
        GraphFixture editor;
        editor.document().setValue("/machine/states/arms/states/wave/on/REST", "#mannequin.body.idle", "Add");
        editor.click("graphView",
                     editor.view().camera().toView(editor.view().scene().toggle(editor.state("body"))).center());
        const editor::graph::GraphScene scene = editor.view().scene();
        QCOMPARE(editor.state("body.idle"), chart::none);
        QCOMPARE(editor.transition("GO"), scene.content->transitions.size());
        QVERIFY(scene.shape().links.at(editor.transition("REST")).targets == std::vector{editor.state("body")});
        QCOMPARE(editor.document().json()["graph"].dump(), R"({"states":{"mannequin.body":{"collapsed":true}}})");
        QVERIFY(editor.isLit("body"));

        // A search goes inside it, and changes nothing.
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.type("Walk\n");
        QCOMPARE(editor.selection().state(), "mannequin.body.move");
        QVERIFY(editor.isShown("breadcrumb:body") && editor.view().boundingRect().contains(editor.box("body.move")));
        QCOMPARE(editor.view().scene().content->transitions.at(editor.transition("REST")).detail, "from wave");
        QCOMPARE(editor.document().history().index(), 2);

        editor.press(Qt::Key_Backspace);
        editor.press(Qt::Key_E);
        QVERIFY(editor.isLit("body.move") && !editor.document().json().contains("graph"));
    }

    void aStateIsEnteredAndLeftByBreadcrumbs() {
        GraphFixture editor;
        const QRectF arms = editor.box("arms");
        editor.doubleClick({arms.right() - 30, editor.grip("arms").y()});
        QCOMPARE(editor.state("arms"), 0U);
        QCOMPARE(editor.state("body.idle"), chart::none);
        editor.rename("arms", "hands");
        QVERIFY(editor.isShown("breadcrumb:hands") && editor.isLit("hands.free"));
        editor.undo();
        editor.click("breadcrumb:mannequin");
        QTRY_COMPARE(editor.state(""), 0U);

        QCOMPARE(editor.selection().state(), "mannequin.arms");
        editor.press(Qt::Key_Return);
        editor.selection().setState("mannequin.body.idle");
        emit editor.selection().revealWanted();
        QVERIFY(!editor.isShown("breadcrumb:arms") && editor.view().boundingRect().contains(editor.box("body.idle")));
        QVERIFY(!editor.document().isModified());
    }

    void theKeyboardFindsWalksAndConnects() {
        GraphFixture editor;
        editor.click("findInGraphButton");
        editor.type("STOP\n");
        QCOMPARE(editor.selection().transition(), static_cast<int>(editor.transition("STOP")));
        editor.press(Qt::Key_Slash);
        editor.type("calm\n");
        const QPointF way = editor.box("breathing.winded").center() - editor.box("breathing.calm").center();
        editor.press(way.x() > way.y() ? Qt::Key_Right : Qt::Key_Down);
        QCOMPARE(editor.selection().state(), "mannequin.breathing.winded");

        editor.press(Qt::Key_T);
        editor.type("calm\n");
        editor.type("\n");
        QCOMPARE(editor.at("breathing.winded", "/on"), R"({"CALM":"calm"})");
        undoAll(editor, 1);
    }

    void aMachineIsExportedAndImported() {
        const ScratchFolder folder;
        GraphFixture editor(copySample(folder));
        const io::Json machine = editor.document().json()["machine"];
        editor.chooseFromMenu("exportMachine");
        QTRY_VERIFY(editor.item("machinePath")->hasActiveFocus());
        editor.type(editor::fromPath(folder.path("hero")) + '\n');
        QCOMPARE(io::readJsonFile(folder.path("hero.json")).value().dump(), machine.dump());

        editor.document().removeValue("/machine", "Remove Machine");
        editor.click("importMachineButton");
        editor.chooseInDialog(0);
        QTRY_VERIFY(editor.document().hasMachine());
        QCOMPARE(editor.document().json()["machine"].dump(), machine.dump());
        editor.waitForLayout();
        QVERIFY(editor.isLit("body.move") && editor.showsAll());

        editor.view().editor()->importMachine(QUrl::fromLocalFile(editor::fromPath(folder.write("cut.json", "{"))));
        QVERIFY(editor.text("messageText").contains("cut.json"));
    }
};

SINEW_TEST(GraphCommandTest)

} // namespace sinew::test

#include "graph_command_test.moc"
