#include <tests/io/edits/edit_checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class TransitionEditsTest : public QObject {
    Q_OBJECT

    using Trigger = project::Trigger;
    io::Json project_;

    QString stateA() const { return jsonAt(project_, "/machine/states/a"); }

private slots:
    void init() {
        project_ = projectWith("`initial`:`a`,`states`:{`a`:{`on`:{`GO`:`b`,`x/y`:`a`}},"
                               "`b`:{`type`:`parallel`,`states`:{`p`:{},`q`:{`id`:`q`}}}}");
    }

    void aTargetGetsItsShortestPath() {
        QCOMPARE(io::addTransition(project_, "m.a", "m.b.p", Trigger::Event, "GO")->transition, "/states/a/on/GO/1");
        QCOMPARE(io::addTransition(project_, "m.a", "", Trigger::After, "500")->transition, "/states/a/after/500");
        QCOMPARE(stateA(), "{`on`:{`GO`:[`b`,`b.p`],`x/y`:`a`},`after`:{`500`:{}}}");
        SINEW_VERIFY_EDIT(io::addTransition(project_, "m.b", "m.b.p", Trigger::Done, "ignored"));
        SINEW_VERIFY_EDIT(io::addTransition(project_, "m.b.p", "m.a", Trigger::Always, ""));
        QCOMPARE(jsonAt(project_, "/machine/states/b"),
                 "{`type`:`parallel`,`onDone`:`.p`,`states`:{`p`:{`always`:`#m.a`},`q`:{`id`:`q`}}}");
        SINEW_VERIFY_REFUSED(project_, io::addTransition(project_, "m.a", "m.b", Trigger::Event, ""), "empty");
    }

    void removingLeavesNothingEmptyBehind() {
        SINEW_VERIFY_EDIT(io::addTransition(project_, "m.a", "m.a", Trigger::Event, "GO"));
        SINEW_VERIFY_REFUSED(project_, io::removeTransitions(project_, Ids{"/states/a/on/GO/2"}), "no transition");
        SINEW_VERIFY_EDIT(
            io::removeTransitions(project_, Ids{"/states/a/on/GO/0", "/states/a/on/x~1y", "/states/a/on/GO/1"}));
        QCOMPARE(stateA(), "{}");
    }

    void targetsCanBeSeveralOrNone() {
        const io::Json original = project_;
        SINEW_VERIFY_EDIT(io::setTargets(project_, "/states/a/on/GO", Ids{"m.b.p", "q"}));
        QCOMPARE(stateA(), "{`on`:{`GO`:{`target`:[`b.p`,`b.q`]},`x/y`:`a`}}");
        SINEW_VERIFY_EDIT(io::setTargets(project_, "/states/a/on/GO", Ids{}));
        QCOMPARE(stateA(), "{`on`:{`GO`:{},`x/y`:`a`}}");
        SINEW_VERIFY_EDIT(io::setTargets(project_, "/states/a/on/GO", Ids{"m.b"}));
        QVERIFY(project_ == original);
    }

    void aNewSourceKeepsTheTarget() {
        QCOMPARE(io::setSource(project_, "/states/a/on/x~1y", "q")->transition, "/states/b/states/q/on/x~1y");
        QCOMPARE(jsonAt(project_, "/machine/states/b/states/q/on"), "{`x/y`:`#m.a`}");
        QCOMPARE(io::setSource(project_, "/states/a/on/GO", "m")->transition, "/on/GO");
        QCOMPARE(jsonAt(project_, "/machine/on"), "{`GO`:`.b`}");
    }

    void aNewTriggerJoinsItsListLast() {
        QCOMPARE(io::setTrigger(project_, "/states/a/on/GO", Trigger::Event, "RUN")->transition, "/states/a/on/RUN");
        QCOMPARE(stateA(), "{`on`:{`RUN`:`b`,`x/y`:`a`}}");
        QCOMPARE(io::setTrigger(project_, "/states/a/on/x~1y", Trigger::Event, "RUN")->transition,
                 "/states/a/on/RUN/1");
        QCOMPARE(io::reorderTransition(project_, "/states/a/on/RUN/1", -5)->transition, "/states/a/on/RUN/0");
        QCOMPARE(io::setTrigger(project_, "/states/a/on/RUN/0", Trigger::Always, "")->transition, "/states/a/always");
        QCOMPARE(stateA(), "{`on`:{`RUN`:`b`},`always`:`a`}");
    }

    void aFieldMakesAnObjectAndItsRemovalUndoesThat() {
        const io::Json original = project_;
        SINEW_VERIFY_EDIT(io::setTransitionField(project_, "/states/a/on/GO", "/meta/crossfade/duration", 0.5));
        QCOMPARE(jsonAt(project_, "/machine/states/a/on/GO"), "{`target`:`b`,`meta`:{`crossfade`:{`duration`:0.5}}}");
        SINEW_VERIFY_EDIT(io::setTransitionField(project_, "/states/a/on/GO", "/meta/crossfade/duration", nullptr));
        QVERIFY(project_ == original);
        SINEW_VERIFY_EDIT(io::setTransitionField(project_, "/states/a/on/GO", "/actions", quickJson("[`x`,`y`]")));
        SINEW_VERIFY_EDIT(io::setTransitionField(project_, "/states/a/on/GO", "/actions/-", "z"));
        SINEW_VERIFY_EDIT(io::setTransitionField(project_, "/states/a/on/GO", "/actions/0", nullptr));
        QCOMPARE(jsonAt(project_, "/machine/states/a/on/GO/actions"), "[`y`,`z`]");
        SINEW_VERIFY_REFUSED(project_, io::setTransitionField(project_, "/states/a/on/GO", "guard", "x"),
                             "not the path");
    }
};

SINEW_TEST(TransitionEditsTest)

} // namespace sinew::test

#include "transition_edits_test.moc"
