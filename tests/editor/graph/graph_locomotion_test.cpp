#include <tests/editor/graph/graph_fixture.h>
#include <tests/editor/support/locomotion_project.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class GraphLocomotionTest : public QObject {
    Q_OBJECT

    struct Moves : ScratchFolder, GraphFixture {
        Moves()
            : GraphFixture(
                  writeLocomotionProject(*this, "'sets': {'armed': {" + idleAndWalk + "}}", "'locomotion': 'armed'")) {}
    };

private slots:
    void aBoxNamesItsSetAndIsFoundByIt() {
        Moves editor;
        QCOMPARE(editor.view().scene().content->states.at(editor.state("go")).plays, "Locomotion (armed)");
        editor.select("wave");
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.type("armed\n");
        QCOMPARE(editor.selection().state(), "m.go");
    }

    void aDroppedClipTakesItsPlace() {
        Moves editor;
        editor.dropClipOn("Run", "go");
        QCOMPARE(editor.at("go", "/meta/animation"), "{\"clip\":\"Run\"}");
    }

    void itHasNoEndToLeaveAt() {
        Moves editor;
        editor.dragWire("go", editor.grip("wave"));
        QVERIFY(editor.item("trigger:always")->isEnabled() && !editor.isShown("trigger:clipEnds"));
    }

    void aTransitionOutOfItIsPreviewed() {
        Moves editor;
        editor.selectTransition("WAVE");
        editor::TransitionPreview& preview = *editor.stage().preview();
        preview.scrub(0.8);
        QVERIFY(preview.isShown());
        SINEW_COMPARE_NEAR(preview.weight(), 0.5, 0.02);
    }
};

SINEW_TEST(GraphLocomotionTest)

} // namespace sinew::test

#include "graph_locomotion_test.moc"
