#include <tests/chart/running_machine.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ResumeTest : public QObject {
    Q_OBJECT

    static io::Json original() {
        return io::Json::parse(R"({"id": "m", "type": "parallel", "context": {"speed": 0, "armed": false}, "states": {
            "body": {"initial": "ground", "entry": "enterBody", "states": {
                "ground": {"initial": "idle", "on": {"JUMP": "air"}, "states": {
                    "idle": {"entry": "enterIdle", "on": {"GO": "walk"}},
                    "walk": {"id": "walk", "entry": "enterWalk"},
                    "last": {"type": "history"}}},
                "air": {"after": {"500": "ground.last"}}}}}})");
    }

    static RunningMachine walking() {
        RunningMachine machine(original());
        machine.send("GO");
        machine.takeActions();
        return machine;
    }

    static RunningMachine resumed(RunningMachine& old, const char* mergePatch) {
        io::Json config = original();
        config.merge_patch(io::Json::parse(mergePatch));
        RunningMachine machine(config);
        machine.resumeFrom(old);
        return machine;
    }

private slots:
    void aNewRegionStartsAndTheRestStays() {
        RunningMachine old = walking();
        RunningMachine now =
            resumed(old, R"({"states": {"arms": {"initial": "free", "states": {"free": {"entry": "enterFree"}}}}})");
        QCOMPARE(now.leaves(), "walk free");
        QCOMPARE(now.takeActions(), "enterFree");
        QCOMPARE(now.interpreter().entryCount(now.chart.findState("walk")), 1U);
        QVERIFY(now.interpreter().changeCount() != old.interpreter().changeCount());
    }

    void aRemovedStateFallsBackToItsParentsInitial() {
        RunningMachine old = walking();
        RunningMachine now = resumed(
            old, R"({"states": {"body": {"states": {"ground": {"states": {"walk": null, "idle": {"on": null}}}}}}})");
        QCOMPARE(now.leaves(), "idle");
        QCOMPARE(now.takeActions(), "enterIdle");
        QCOMPARE(now.interpreter().entryCount(now.chart.findState("m.body.ground.idle")), 2U);
    }

    void aMovedStateStaysActiveInItsNewParent() {
        RunningMachine old = walking();
        RunningMachine now = resumed(old, R"({"states": {"body": {"states": {
            "ground": {"states": {"walk": null, "idle": {"on": null}}},
            "moving": {"entry": "enterMoving", "initial": "run", "states": {"run": {}, "walk": {"id": "walk"}}}}}}})");
        QCOMPARE(now.leaves(), "walk");
        QCOMPARE(now.takeActions(), "enterMoving");
        QVERIFY(now.isLegal());
    }

    void timersAndHistoryGoOn() {
        RunningMachine old = walking();
        old.send("JUMP");
        old.interpreter().advance(0.4);
        RunningMachine same = resumed(old, R"({"description": "edited"})");
        same.interpreter().advance(0.1);
        QCOMPARE(same.leaves(), "walk");

        RunningMachine slower =
            resumed(old, R"({"states": {"body": {"states": {"air": {"after": {"500": null, "600": "ground"}}}}}})");
        slower.interpreter().advance(0.5);
        QCOMPARE(slower.leaves(), "air");
        slower.interpreter().advance(0.1);
        QCOMPARE(slower.leaves(), "idle");
    }

    void parametersKeepTheirValuesUnlessTheTypeChanges() {
        RunningMachine old = walking();
        old.set("speed", 2.5);
        old.set("armed", true);
        RunningMachine now = resumed(old, R"({"context": {"armed": "no", "ammo": 7}})");
        QCOMPARE(now.get("speed").number(), 2.5);
        QCOMPARE(now.get("armed").text(), "no");
        QCOMPARE(now.get("ammo").number(), 7.0);
    }

    void aNewAlwaysTransitionIsTaken() {
        RunningMachine old = walking();
        QCOMPARE(resumed(old, R"({"states": {"body": {"states": {"ground": {"always": "air"}}}}})").leaves(), "air");
    }

    void undeliveredActionsSurvive() {
        RunningMachine old(original());
        QCOMPARE(resumed(old, R"({"entry": "first"})").takeActions(), "enterBody enterIdle");
    }
};

SINEW_TEST(ResumeTest)

} // namespace sinew::test

#include "resume_test.moc"
