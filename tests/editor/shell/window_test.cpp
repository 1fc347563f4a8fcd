#include <editor/style/commands.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/support/registry.h>

#include <QProcess>

namespace sinew::test {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLaunchShowsEveryPanelWithTheSamplePlaying() {
        EditorFixture editor;
        for (const char* panel : {"outlinerPanel", "viewportPanel", "graphPanel", "inspectorPanel", "timelinePanel"}) {
            QVERIFY2(editor.item(panel)->width() > 150 && editor.item(panel)->height() > 100, panel);
        }
        QVERIFY(editor.document().isUntitled());
        QVERIFY(editor.stage().showsMachine());
        QTRY_VERIFY(editor.stage().machineTime() > 0.1);
    }

    void theLayoutIsRememberedForEachWorkspace() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        const double width = editor.item("outlinerPanel")->width();
        editor.drag("upperHandle", {2, 100}, {42, 100});
        QCOMPARE(editor.item("outlinerPanel")->width(), width + 40);
        editor.chooseFromMenu("show:inspector");
        editor.click("workspace0");
        QVERIFY(!editor.isShown("graphPanel"));
        editor.relaunch();
        QVERIFY(!editor.isShown("graphPanel"));
        editor.click("workspace1");
        QVERIFY(editor.isShown("graphPanel") && !editor.isShown("inspectorPanel"));
        QCOMPARE(editor.item("outlinerPanel")->width(), width + 40);
        editor.chooseFromMenu("resetLayout");
        QCOMPARE(editor.item("outlinerPanel")->width(), width);
        QVERIFY(editor.isShown("inspectorPanel"));
    }

    void anyPanelMaximisesAndTheKeysStillWork() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        for (const QString panel :
             {"outlinerPanel", "viewportPanel", "graphPanel", "inspectorPanel", "timelinePanel"}) {
            const QSizeF before = editor.item(panel)->size();
            editor.hover(panel);
            editor.press(Qt::Key_Space, Qt::ControlModifier);
            QTRY_COMPARE(editor.item(panel)->size(), editor.item("rows")->size());
            const int frame = editor.transport().frame();
            editor.press(Qt::Key_Right);
            QCOMPARE(editor.transport().frame(), frame + 1);
            editor.click(panel + "Maximise");
            QTRY_COMPARE(editor.item(panel)->size(), before);
        }
    }

    void aCommandIsFoundByItsWords() {
        EditorFixture editor(sampleFile("mannequin.glb"));
        editor.press(Qt::Key_F3);
        editor.type("end jump\n");
        editor.press(Qt::Key_Left);
        QCOMPARE(editor.transport().frame(), editor.transport().lastFrame() - 1);
        editor.chooseFromMenu("searchCommands");
        editor.type("jump");
        editor.click("command:toStart");
        QCOMPARE(editor.transport().frame(), 0);
    }

    void aMenusTitleOpensAndClosesItAlsoAfterEscape() {
        EditorFixture editor;
        editor.click("menu:Edit");
        QVERIFY(editor.isShown("menuItem:undo"));
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.isShown("menuItem:undo"));
        editor.click("menu:Edit");
        QVERIFY(editor.isShown("menuItem:undo"));
        editor.click("menu:Edit");
        QVERIFY(!editor.isShown("menuItem:undo"));
    }

    void everyShortcutIsValidAndHasOneCommand() {
        EditorFixture editor;
        const QList<editor::Command*> commands = editor::Commands::of(*qmlEngine(editor.window())).all();
        for (const editor::Command* command : commands) {
            QVERIFY(!command->text().isEmpty() && !command->objectName().isEmpty());
            for (const QString& shortcut : command->property("shortcuts").toStringList()) {
                const QKeyCombination keys = QKeySequence(shortcut)[0];
                const auto answers = [&](const editor::Command* other) {
                    const bool isInGraph = command->menu() == editor::Command::Graph;
                    return other->answersTo(keys) && other->panel() == command->panel() &&
                           isInGraph == (other->menu() == editor::Command::Graph);
                };
                QVERIFY2(keys.key() != Qt::Key_unknown && std::ranges::count_if(commands, answers) == 1,
                         qPrintable(shortcut));
            }
        }
    }

    void aProblemLeadsToItsState() {
        EditorFixture editor;
        QCOMPARE(editor.text("problemCount"), "No problems");
        editor.document().setValue("/machine/states/arms/states/wave/meta/animation/clip", "Waev", "Set Clip");
        QCOMPARE(editor.text("problemCount"), "1 problem");
        editor.click("problemCount");
        editor.click("problem0");
        QCOMPARE(editor.selection().state(), "mannequin.arms.wave");
    }

    void withoutADisplayTheProgramSaysSo_data() {
        QTest::addColumn<QString>("platform");
        QTest::newRow("none named") << "";
        QTest::newRow("Qt finds none") << "xcb";
    }

    void withoutADisplayTheProgramSaysSo() {
        QFETCH(QString, platform);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("QT_QPA_PLATFORM", platform);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + "/sinew", QStringList());
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(program.readAllStandardError().contains("cannot open a display"));
    }
};

SINEW_TEST(WindowTest)

} // namespace sinew::test

#include "window_test.moc"
