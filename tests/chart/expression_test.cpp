#include <tests/chart/running_machine.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ExpressionTest : public QObject {
    Q_OBJECT

    static RunningMachine guardedBy(const io::Json& guard, const io::Json& guards = io::Json::object()) {
        io::Json config = io::Json::parse(R"({"id": "m", "initial": "a", "states": {"a": {}, "b": {}},
            "context": {"speed": 2.5, "armed": true, "weapon": "rifle", "aim at": null}})");
        config["states"]["a"]["on"]["GO"] = {{"target", "b"}, {"guard", guard}};
        return RunningMachine(config, guards);
    }

private slots:
    void evaluates_data() {
        QTest::addColumn<QString>("truth");
        for (const char* truth : {"1 + 2 * 3 == 7",
                                  "(1 + 2) * 3 == 9",
                                  "10 - 3 - 2 == 5",
                                  "-speed < -2",
                                  "7 % 4 / 2 == 1.5",
                                  "1e3 == 1000",
                                  ".5 == 0.5",
                                  "true || false && false",
                                  "!armed == false",
                                  "context.speed === speed",
                                  "weapon != \"smg\"",
                                  "weapon == 'rifle'",
                                  "'it\\'s' == \"it's\"",
                                  "(armed ? 1 : 2) == 1",
                                  "(false ? 1 : true ? 2 : 3) == 2",
                                  "min(3, 1, 2) == 1",
                                  "max(3, 1, 4) == 4",
                                  "clamp(speed, 0, 1) + clamp(-3, -1, 1) == 0",
                                  "abs(-2) == 2",
                                  "round(-2.5) == -2 && round(2.5) == 3",
                                  "floor(speed) + ceil(speed) == 5",
                                  "sqrt(9) * sign(-4) == -3",
                                  "event.amount > 3",
                                  "event.type == 'GO'",
                                  "event.missing == null",
                                  "!(event.missing < 1)",
                                  "(event.missing ?? 5) == 5",
                                  "context['aim at'] == null",
                                  "stateIn('a') && !stateIn('#m.b')"}) {
            QTest::newRow(truth) << truth;
        }
    }

    void evaluates() {
        QFETCH(QString, truth);
        RunningMachine plain = guardedBy(truth.toStdString());
        QCOMPARE(plain.problems(), "");
        QVERIFY(plain.send("GO", {{"amount", 4}}));
        QVERIFY(!guardedBy("!(" + truth.toStdString() + ")").send("GO", {{"amount", 4}}));
    }

    void explainsFaults_data() {
        QTest::addColumn<QString>("guard");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& guard, const char* message) {
            QTest::newRow(qPrintable(guard.left(30))) << guard << message;
        };
        row("sped > 1", R"(no parameter "sped"; did you mean "speed"?)");
        row("speed >", "a value is missing at the end");
        row(" ", "a value is missing at the end");
        row("(speed > 1", "\")\" is missing");
        row("speed 1", "an operator is missing before \"1\"");
        row("speed = 1", "did you mean \"==\"?");
        row("weapon == 'rifle", "no closing quote");
        row("speed > 1e999", "out of range");
        row("speed", "needs true or false, not a number");
        row("armed + 1 > 0", "\"+\" needs a number");
        row("weapon == 1", "text on one side and a number on the other");
        row("clmp(1, 2, 3) > 0", "did you mean \"clamp\"?");
        row("abs(1, 2) > 0", "takes 1 argument, not 2");
        row("speed.x > 0", "has no fields");
        row("stateIn('c')", "no state \"c\"");
        row(QString(100'000, '('), "nested more than");
        row(QString(100'000, '!'), "nested more than");
        row(QString("1 + ").repeated(100'000) + "1 > 0", "too long");
    }

    void explainsFaults() {
        QFETCH(QString, guard);
        QFETCH(QString, message);
        RunningMachine machine = guardedBy(guard.toStdString());
        QCOMPARE(machine.diagnostics.size(), 1U);
        SINEW_VERIFY_CONTAINS(machine.problems(), "m.a: error: the guard");
        SINEW_VERIFY_CONTAINS(machine.problems(), message);
    }

    void theDeepestExpressionThatCompilesAlsoRuns() {
        std::string sum = "1";
        int terms = 1;
        for (; !hasErrors(guardedBy("0 < min(1, " + sum + ")").diagnostics); ++terms) {
            sum = "min(1, " + sum.append(")");
        }
        QVERIFY(terms > 50);
        QVERIFY(guardedBy("0 < " + sum).send("GO"));
    }

    void namedGuardsCompose() {
        const io::Json guards = io::Json::parse(R"({"fast": "speed > 2", "armed": "armed",
            "ready": {"type": "and", "params": {"guards": ["fast", "armed", {"type": "stateIn", "params": "a"}]}}})");
        QVERIFY(guardedBy("ready", guards).send("GO"));
        QVERIFY(guardedBy({{"type", "ready"}}, guards).send("GO"));
        QVERIFY(!guardedBy("!fast || !ready", guards).send("GO"));
        SINEW_VERIFY_CONTAINS(guardedBy("redy", guards).problems(), "did you mean \"ready\"?");
    }

    void namedGuardsCannotLoopOrExplode() {
        SINEW_VERIFY_CONTAINS(guardedBy("a", {{"a", "b"}, {"b", "armed && a"}}).problems(), "by way of itself");
        SINEW_VERIFY_CONTAINS(guardedBy("armed", {{"unused", "1 +"}}).problems(), "guards.unused: error");
        io::Json doubling{{"g0", "armed"}};
        for (int level = 1; level < 20; ++level) {
            doubling["g" + std::to_string(level)] = QString("g%1 && g%1").arg(level - 1).toStdString();
        }
        SINEW_VERIFY_CONTAINS(guardedBy("g19", doubling).problems(), "too long");
    }

    void assignmentsReadTheOldContext() {
        RunningMachine machine(R"({"context": {"left": "sword", "right": "shield", "kind": "none", "hits": 0},
            "entry": {"type": "assign", "params": {"left": "right", "right": "left", "kind": "heavy", "hits": 2}}})");
        QCOMPARE(machine.get("left").text(), "shield");
        QCOMPARE(machine.get("right").text(), "sword");
        QCOMPARE(machine.get("hits").number(), 2.0);
        QCOMPARE(machine.get("kind").text(), "heavy");
        SINEW_VERIFY_CONTAINS(machine.problems(), "warning: the value assigned to \"kind\" is no expression");
    }
};

SINEW_TEST(ExpressionTest)

} // namespace sinew::test

#include "expression_test.moc"
