#include <tests/chart/running_machine.h>
#include <tests/support/registry.h>

#include <cmath>

namespace sinew::test {

class InterpreterTest : public QObject {
    Q_OBJECT

    static constexpr const char* hero = R"({"id": "hero", "type": "parallel", "context": {"speed": 0, "ammo": 3},
        "states": {
            "body": {"initial": "idle", "states": {
                "idle": {"always": {"target": "walk", "guard": "speed > 0.1"}},
                "walk": {"always": {"target": "idle", "guard": "speed <= 0.1"}}}},
            "arms": {"initial": "free", "states": {
                "free": {"on": {"RELOAD": {"target": "reload", "guard": "ammo < 12 && speed < 3"}}},
                "reload": {"after": {"500": {"target": "free", "actions": {"type": "assign", "params": {"ammo": "12"}}}},
                           "on": {"AGAIN": {"target": "reload", "reenter": true}, "STAY": "reload"}}}}}})";

private slots:
    void eventsAndParametersDriveRegions() {
        RunningMachine machine(hero);
        QCOMPARE(machine.problems(), "");
        QCOMPARE(machine.leaves(), "idle free");
        QVERIFY(machine.set("speed", 5));
        QVERIFY(!machine.send("RELOAD"));
        QVERIFY(machine.set("speed", 1));
        QVERIFY(machine.interpreter().send(machine.chart.findEvent("RELOAD")));
        QCOMPARE(machine.leaves(), "walk reload");
        QVERIFY(machine.chart.memoryBytes <= 256);
    }

    void badInputsChangeNothing() {
        RunningMachine machine(hero);
        const auto before = machine.memory;
        QVERIFY(!machine.set("speed", "fast"));
        QVERIFY(!machine.set("speed", true));
        QVERIFY(!machine.set("speed", std::nan("")));
        QVERIFY(!machine.set("unknown", 1));
        QVERIFY(!machine.interpreter().send(chart::none));
        QVERIFY(!machine.send(""));
        QVERIFY(machine.memory == before);
    }

    void aDelayEndsOnItsOwnTick() {
        RunningMachine machine(hero);
        machine.send("RELOAD");
        int ticks = 0;
        for (; machine.leaves() != "idle free" && ticks < 100; ++ticks) {
            machine.interpreter().advance(1.0 / 60);
        }
        QCOMPARE(ticks, 30);
        QCOMPARE(machine.get("ammo").number(), 12.0);
    }

    void aLongTickFiresAChainOfDelays() {
        RunningMachine machine(R"({"initial": "a", "context": {"pause": 200}, "states": {
            "a": {"after": {"100": "b"}}, "b": {"after": {"pause * 2": "c"}}, "c": {"after": {"100": "a"}}}})");
        machine.interpreter().advance(0.55);
        QCOMPARE(machine.leaves(), "c");
        machine.interpreter().advance(0.05);
        QCOMPARE(machine.leaves(), "a");
    }

    void onlyReenteringCountsAsAnEntry() {
        RunningMachine machine(hero);
        const chart::Status status = machine.interpreter();
        const std::uint32_t reload = machine.chart.findState("hero.arms.reload");
        QCOMPARE(status.lastTransition(reload), chart::none);
        machine.send("RELOAD");
        QCOMPARE(status.lastTransition(machine.chart.findState("hero.arms.free")), status.lastTransition(reload));
        const std::uint32_t changes = status.changeCount();
        QVERIFY(machine.send("STAY"));
        QCOMPARE(status.entryCount(reload), 1U);
        QCOMPARE(status.changeCount(), changes);
        machine.send("AGAIN");
        QCOMPARE(status.entryCount(reload), 2U);
        QVERIFY(status.changeCount() != changes);
        QCOMPARE(machine.chart.transitions[status.lastTransition(reload)].event, "AGAIN");
    }

    void actionsRunAsExitsThenTransitionThenEntries() {
        RunningMachine machine(R"({"initial": "a", "states": {
            "a": {"exit": "leaveA", "initial": "x", "states": {"x": {"exit": "leaveX"}},
                  "on": {"GO": {"target": "b", "actions": {"type": "go"}}}},
            "b": {"entry": "enterB", "initial": "y", "states": {"y": {"entry": "enterY"}}}}})");
        machine.send("GO");
        machine.interpreter().dropActions(1);
        QCOMPARE(machine.takeActions(), "leaveA go enterB enterY");
    }

    void whatIsOverLeavesNoTraceInMemory() {
        const char* config = R"({"context": {"name": "a"}, "on": {"PING": {"actions": ["one", "two"]}}})";
        RunningMachine used(config);
        used.send("PING");
        used.takeActions();
        used.set("name", "something long");
        used.set("name", "a");
        QVERIFY(used.memory == RunningMachine(config).memory);
    }

    void worksAcrossManyStates() {
        io::Json config{{"initial", "s0"}};
        for (int index = 0; index < 200; ++index) {
            config["states"]["s" + std::to_string(index)]["on"]["GO"] = "s" + std::to_string((index + 63) % 200);
        }
        RunningMachine machine(config);
        for (int step = 1; step <= 200; ++step) {
            machine.send("GO");
            QCOMPARE(machine.leaves(), QString("s%1").arg(step * 63 % 200));
        }
    }

    void faultsAreStoppedAndNamed_data() {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("expected");
        QTest::newRow("always") << R"({"always": {"actions": {"type": "assign", "params": {"n": "n + 1"}}}})"
                                << "endless loop";
        QTest::newRow("raise") << R"({"entry": {"type": "raise", "params": {"event": "X"}},
                                      "on": {"X": {"target": "a", "reenter": true}}})"
                               << "endless loop";
        QTest::newRow("flood") << R"({"on": {"GO": {"actions": [{"type": "raise", "params": {"event": "GO"}},
                                                                {"type": "raise", "params": {"event": "GO"}}]}}})"
                               << "raised events were waiting";
        QTest::newRow("after") << R"({"after": {"0": {"target": "a", "reenter": true}}})" << "lengthen the delays";
        QTest::newRow("delay") << R"({"after": {"1 / 0": {}}})" << "not a finite number";
        QTest::newRow("field") << R"({"on": {"GO": {"actions": {"type": "assign", "params": {"n": "event.n"}}}}})"
                               << "lacks a field";
        QTest::newRow("actions") << R"({"always": {"guard": "n < 999",
                                        "actions": ["ping", {"type": "assign", "params": {"n": "n + 1"}}]}})"
                                 << "actions were reported";
    }

    void faultsAreStoppedAndNamed() {
        QFETCH(QString, state);
        QFETCH(QString, expected);
        RunningMachine machine(
            qPrintable(R"({"id": "m", "context": {"n": 0}, "initial": "a", "states": {"a": )" + state + "}}"));
        QCOMPARE(machine.leaves(), "a");
        machine.send("GO");
        machine.interpreter().advance(0.1);
        SINEW_VERIFY_CONTAINS(machine.problems(), "m.a: error: ");
        SINEW_VERIFY_CONTAINS(machine.problems(), expected);
        QVERIFY(machine.isLegal());
    }
};

SINEW_TEST(InterpreterTest)

} // namespace sinew::test

#include "interpreter_test.moc"
