#include <tests/editor/support/form_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// The statechart's side of the forms: states, transitions, actions and guards.
class ChartFormTest : public QObject {
    Q_OBJECT

    static std::filesystem::path writeProject(const ScratchFolder& folder) {
        copySample(folder);
        return folder.write("chart.sinew", R"({"sinew": 1, "model": "mannequin.glb", "machine": {"id": "m",
            "context": {"ammo": 2, "armed": true}, "initial": "a", "states": {
            "a": {"on": {"GO": {"target": "b", "guard": {"type": "not", "guards": ["armed"]}}}},
            "b": {"initial": "x", "states": {"x": {"on": {"NEXT": "y"}}, "y": {}, "h": {}}, "on": {"GO": "a"}}}}})");
    }

    ScratchFolder folder_;
    std::filesystem::path project_ = writeProject(folder_);

private slots:
    void aStateIsRenamedTypedAndOrdered() {
        FormFixture form("m.a", project_);
        form.enter("stateName", "b");
        QVERIFY(form.isShown("stateNameProblem") && form.text("stateNameInput") == "b");
        form.enter("stateName", "rest");
        QCOMPARE(jsonText(form, "/machine/states/b/on/GO"), R"("rest")");
        QVERIFY(form.isActive("m.rest") && !form.isShown("stateNameProblem"));

        form.selection().setStates({"m.rest", "m.b"});
        QVERIFY(form.text("severalStates").startsWith("2 states"));
        form.open("stateDetails");
        form.pick("stateStart", "y");
        form.selection().setState("m.b.h");
        form.pick("stateType", "Deep history");
        form.pick("stateStart", "b.x");
        form.enter("stateId", "back");
        form.enter("stateDescription", "Resumes");
        form.pick("addTag", "quiet");
        form.use("stateOrderUp");
        const chart::State& state = form.document().chart()->states[4];
        QVERIFY(state.id == "back" && state.deep && state.description == "Resumes");
        QCOMPARE(form.inState("/target") + form.inState("/tags"), R"("x"["quiet"])");
        QCOMPARE(jsonText(form, "/machine/states/b/initial"), R"("y")");
        QVERIFY(!form.document().hasErrors() && form.undoesIn(8));
    }

    void actionsAreAddedOrderedAndRun() {
        FormFixture form("m.b", project_);
        form.open("stateActions");
        form.pick("entryReport", "shout");
        QCOMPARE(form.inState("/entry"), R"("shout")");
        form.pick("entryAssign", "ammo");
        form.enter("entry1Value", "ammo - 1");
        form.pick("entry1Also", "shots");
        form.enter("entry2Value", "5");
        form.pick("entryRaise", "NEXT");
        form.use("entry1Up");
        form.use("entry2Remove");
        form.pick("exitRaise", "HUSH");
        form.pick("exit0With", "amount");
        form.enter("exit1Field", "2");
        QCOMPARE(form.inState("/exit/params/event"), R"({"type":"HUSH","amount":2})");
        form.use("exit1Remove");
        QCOMPARE(form.inState("/exit/params/event"), R"("HUSH")");
        QCOMPARE(form.inState("/entry"), R"([{"type":"assign","params":{"ammo":"ammo - 1","shots":5}},)"
                                         R"({"type":"raise","params":{"event":"NEXT"}}])");
        form.stage().setParameter("armed", false);
        form.stage().sendEvent("GO");
        QVERIFY(form.isActive("m.b.y") && form.stage().parameter("ammo") == 1.0);
        QVERIFY(form.undoesIn(12));
    }

    void aGuardedListIsBuiltFromTheState() {
        FormFixture form("m.a", project_);
        form.pick("addTransitionOn", "GO");
        form.pick("transitionTarget0", "b.y");
        form.use("transitionOrderUp");
        form.enter("transitionGuard", "ammo > 1");
        form.use("overrideFade");
        form.enter("transitionFadeDuration", "0");
        form.use("transitionReenter");
        form.enter("transitionDescription", "Fast");
        form.pick("actionReport", "go");
        QCOMPARE(jsonText(form, "/machine/states/a/on/GO/0/meta"), R"({"crossfade":{"duration":0}})");
        const chart::Transition made = form.document().chart()->transitions[0];
        QVERIFY(made.guardText == "ammo > 1" && made.reenter && made.description == "Fast");
        form.use("sendSelectedEvent");
        QVERIFY(form.isActive("m.b.y"));

        form.use("renameEvent");
        form.type("START\n");
        QCOMPARE(jsonText(form, "/machine/states/b/on"), R"({"START":"a"})");
        QCOMPARE(form.text("transitionGuardInput"), "ammo > 1");
        form.use("selectSource");
        form.use("outgoing0Down");
        form.use("outgoing0Remove");
        QCOMPARE(form.text("outgoing0"), QString("START [ammo > 1] → y"));
        form.use("outgoing0");
        form.use("deleteTransition");
        QCOMPARE(form.inState(""), "{}");
        QVERIFY(form.undoesIn(13));
    }

    void aTransitionChangesItsTriggerAndEnds() {
        FormFixture form("m.b.x", project_);
        form.use("outgoing0");
        form.pick("transitionEvent", "*");
        QVERIFY(!form.isShown("sendSelectedEvent"));
        form.use("trigger2");
        form.enter("transitionDelay", "ammo * 100");
        form.pick("transitionSource", "a");
        form.pick("transitionTarget0", "b");
        QCOMPARE(jsonText(form, "/machine/states/a/after"), R"({"ammo * 100":"b"})");
        form.use("trigger1");
        QVERIFY(form.isActive("m.b"));
        form.use("selectSource");
        form.pick("addTransitionTo", "b.y");
        form.use("removeTarget0");
        QCOMPARE(jsonText(form, "/machine/states/a/on/Y"), "{}");
        QVERIFY(form.undoesIn(8));
    }

    void aGuardIsCompletedAndCheckedAsItIsTyped() {
        FormFixture form("m.a", project_);
        form.use("outgoing0");
        QCOMPARE(form.text("transitionGuardInput"), "!armed");
        form.use("transitionGuardInput");
        form.type(" x");
        form.press(Qt::Key_Escape);
        form.use("transitionGuardInput");
        form.type("\n");
        QCOMPARE(jsonText(form, ""), form.original);

        form.use("transitionGuardInput");
        form.press(Qt::Key_End);
        form.type(" && amm");
        QTRY_VERIFY(form.text("transitionGuardProblem").contains("\"amm\""));
        form.type("\n");
        QTRY_VERIFY(form.text("transitionGuardProblem").contains("number"));
        form.type(" > 0 && stateI\n");
        form.click("transitionGuard:b.y");
        form.type(" && progr\n");
        form.type("x') > 1");
        QTRY_VERIFY(form.text("transitionGuardProblem").contains("no layer"));
        for (int letter = 0; letter < 7; ++letter) {
            form.press(Qt::Key_Backspace);
        }
        form.type("\n > 0.5");
        QTRY_VERIFY(!form.isShown("transitionGuardProblem") && !form.document().isModified());
        form.type("\n");
        QCOMPARE(form.document().chart()->transitions[0].guardText,
                 "!armed && ammo > 0 && stateIn('b.y') && progress('base') > 0.5");
        QVERIFY(!form.document().hasErrors() && form.undoesIn(1));
    }

    void namedGuardsAreEditedOnTheRoot() {
        FormFixture form("m", project_);
        form.use("addGuard");
        form.enter("guardExpression0", "ammo > 1");
        form.selection().setTransition(0);
        form.enter("transitionGuard", "guard");
        form.selection().setState("m");
        form.enter("guardName0", "loaded");
        QCOMPARE(jsonText(form, "/guards"), R"({"loaded":"ammo > 1"})");
        QVERIFY(form.stage().sendEvent("GO"));
        form.use("removeGuard0");
        QVERIFY(jsonText(form, "/guards") == "null" && form.document().hasErrors());
        QVERIFY(form.undoesIn(5));
    }
};

SINEW_TEST(ChartFormTest)

} // namespace sinew::test

#include "chart_form_test.moc"
