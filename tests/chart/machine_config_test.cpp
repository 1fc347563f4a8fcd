#include <tests/chart/running_machine.h>
#include <tests/support/property.h>
#include <tests/support/registry.h>

namespace sinew::test {

class MachineConfigTest : public QObject {
    Q_OBJECT

    static io::Json sample() {
        return io::Json::parse(R"({"id": "m", "initial": "a/b", "context": {"n": 0}, "states": {
            "a/b": {"description": "First", "tags": "calm", "initial": {"target": "x", "actions": "hello"},
                    "states": {"x": {"id": "own"}, "h": {"history": "deep", "target": "x"}},
                    "on": {"GO": [{"target": "c", "description": "Only if", "guard": {"type": "or", "guards": [
                               "n > 1", {"type": "not", "guards": [{"type": "stateIn", "stateValue": {"a/b": "x"}}]}]}},
                               ".h"]}},
            "c": {"after": {"10": {"target": ["a/b.x"], "actions": [{"type": "assign", "params": {"n": 1}},
                                   {"type": "raise", "params": {"event": {"type": "GO", "n": 1}}}]}}}}})");
    }

private slots:
    void statesAreInDocumentOrderAndPointAtTheirConfig() {
        const io::Json config = sample();
        RunningMachine machine(config);
        QCOMPARE(machine.problems(), "");
        const chart::Chart& chart = machine.chart;
        const std::vector<std::string> ids{"m", "m.a/b", "own", "m.a/b.h", "m.c"};
        QVERIFY(std::ranges::equal(chart.states, ids, {}, &chart::State::id));
        const auto at = [&](const std::string& pointer) { return config.at(io::Json::json_pointer(pointer)); };
        QVERIFY(at(chart.states[0].pointer) == config);
        QVERIFY(at(chart.states[1].pointer)["description"] == chart.states[1].description);
        QVERIFY(at(chart.transitions[0].pointer)["description"] == chart.transitions[0].description);
        QVERIFY(at(chart.transitions[1].pointer) == ".h");
        QCOMPARE(chart.transitions[2].pointer, "/states/c/after/10");
        QCOMPARE(chart.transitions[0].guardText, "n > 1 || !stateIn('a/b.x')");
        QCOMPARE(chart.events, std::vector<std::string>{"GO"});
    }

    void problemsNameTheirState_data() {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* state, const char* message) { QTest::newRow(state) << state << message; };
        row(R"({"on": {"GO": "wlak"}})", "transition on \"GO\": there is no state \"wlak\"");
        row(R"({"always": "wlak"})", R"(did you mean "walk"?)");
        // moc misreads a raw string with a "#" in it.
        row("{\"always\": \"#walk\"}", "did you mean \"#m.walk\"?");
        row(R"({"on": {"GO": {"target": ["idle", "walk"]}}})", "not in different regions");
        row(R"({"on": {"GO": {"target": "walk", "cond": "x"}}})", "from XState 4");
        row(R"({"on": {"GO": 3}})", R"("on.GO" must be a target)");
        row(R"({"on": {"GO": ["walk", "idle"]}})", "warning: the transition on \"GO\" is shadowed");
        row(R"({"on": {"GO": [{"guard": "ammo > 1"}, {"guard": "ammo > 1"}]}})", "with the same guard");
        row(R"({"always": "walk", "on": {"GO": "walk"}})", "which leaves first");
        row(R"({"after": {"100": "walk", "500": "walk"}})", R"(after "500" is shadowed)");
        row(R"({"onDone": "walk", "initial": "x", "states": {"x": {}}})", "waits for a final state");
        row(R"({"on": {"GO": ["walk", "walk"], "Y": {"guard": "ammo >"}}})", "is shadowed");
        row(R"({"on": {"hit*": "walk"}})", "is no wildcard");
        row(R"({"onDone": "walk"})", "animation.done.LAYER");
        row(R"({"after": {"soon": "walk"}})", R"(the delay "soon")");
        row(R"({"states": {"x": {}}})", R"(add "initial": "x")");
        row(R"({"initial": "stnad", "states": {"stand": {}}})", R"(did you mean "stand"?)");
        row(R"({"type": "paralel"})", R"(did you mean "parallel"?)");
        row(R"({"type": "final", "states": {"x": {}}})", "cannot have states inside");
        row(R"({"type": "history"})", R"(needs a "target")");
        row(R"({"type": "history", "target": "idle"})", "must be an ordinary state");
        row(R"({"entyr": "x"})", R"(did you mean "entry"?)");
        row(R"({"invoke": {"src": "load"}})", R"(warning: Sinew does not run "invoke")");
        row(R"({"entry": {"type": "xstate.spawnChild"}})", "which Sinew does not run");
        row(R"({"entry": "raise"})", "must name the event");
        row(R"({"entry": {"type": "assign", "params": {"amo": 1}}})", R"(did you mean "ammo"?)");
        row(R"({"entry": {"type": "assign", "params": {"ammo": true}}})", "needs a number");
        row(R"({"meta": {"animation": {"clip": 3}}})", "meta.animation");
    }

    void problemsNameTheirState() {
        QFETCH(QString, state);
        QFETCH(QString, message);
        RunningMachine machine(qPrintable(R"({"id": "m", "context": {"ammo": 0}, "on": {"W": ".walk"},
            "initial": "idle", "states": {"walk": {}, "idle": )" +
                                          state + "}}"));
        SINEW_VERIFY_CONTAINS(machine.problems(), message);
        QCOMPARE(machine.diagnostics.front().place, "m.idle");
    }

    void allProblemsComeAtOnceAndTheChartKeepsItsStates() {
        RunningMachine machine(R"({"id": "m", "initial": "z", "context": {"list": [1], "n": 1}, "on": {"X": "a"},
            "states": {"a": {"always": {"target": "nowhere", "guard": "n >"}}, "b": {"id": "m.a"}}})");
        for (const char* part : {"is a list or an object", "\"initial\" is \"z\"", "did you mean \".a\"?", "nowhere",
                                 "missing at the end", "two states have this id"}) {
            SINEW_VERIFY_CONTAINS(machine.problems(), part);
        }
        QCOMPARE(machine.chart.states.size(), 3U);
        QCOMPARE(machine.chart.parameters.size(), 1U);
    }

    void anUnreachableStateIsNamedOnce() {
        RunningMachine machine(R"({"id": "m", "initial": "a", "states": {
            "a": {}, "b": {"on": {"GO": "a"}, "initial": "x", "states": {"x": {}}}}})");
        QCOMPARE(machine.diagnostics.size(), 1U);
        SINEW_VERIFY_CONTAINS(machine.problems(), "m.b: warning: this state is unreachable");
    }

    void hugeMachinesAreRefused() {
        const QString deep = QString("{\"states\": {\"a\": ").repeated(500) + "{}";
        SINEW_VERIFY_CONTAINS(RunningMachine(qPrintable(deep + QString("}}").repeated(500))).problems(), "64 deep");
        const QString guard = QString(R"({"type": "not", "guard": )").repeated(500) + "true" + QString(500, '}');
        SINEW_VERIFY_CONTAINS(RunningMachine(qPrintable(R"({"always": {"guard": )" + guard + "}}")).problems(),
                              "64 deep");
        io::Json wide{{"type", "parallel"}};
        for (int outer = 0; outer < 100; ++outer) {
            io::Json& region = wide["states"][std::to_string(outer)];
            region["type"] = "parallel";
            for (int inner = 0; inner < 100; ++inner) {
                region["states"][std::to_string(inner)] = io::Json::object();
            }
        }
        const QString problems = RunningMachine(wide).problems();
        SINEW_VERIFY_CONTAINS(problems, "at most 8192 states");
        SINEW_VERIFY_CONTAINS(problems, "the limit is 512");
    }

    void aWrongValueAnywhereIsReportedOrRunsLegally() {
        const io::Json leaves = sample().flatten();
        const io::Json junk =
            io::Json::parse("[null, 1, true, [], {}, [[]], {\"type\": 1}, \"\", \"#\", \"#m\", \".\", "
                            "\"h\", \"a/b.h\", \"history\", \"parallel\", \"final\"]");
        SINEW_VERIFY_PROPERTY(
            [&] {
                const auto any = [](std::size_t n) {
                    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, n));
                };
                io::Json::json_pointer pointer(std::next(leaves.begin(), any(leaves.size())).key());
                for (std::size_t up = any(4); up > 0; --up) {
                    pointer = pointer.parent_pointer();
                }
                io::Json config = sample();
                config[pointer] = junk[any(junk.size())];
                RunningMachine machine(config);
                if (!hasErrors(machine.diagnostics)) {
                    machine.send("GO");
                    machine.interpreter().advance(1);
                    RC_ASSERT(machine.isLegal());
                }
            },
            600);
    }
};

SINEW_TEST(MachineConfigTest)

} // namespace sinew::test

#include "machine_config_test.moc"
