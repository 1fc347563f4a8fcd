#include <sinew/io/project/object_reader.h>

#include <tests/chart/running_machine.h>
#include <tests/support/reference_script.h>
#include <tests/support/registry.h>

#include <map>

namespace sinew::test {

/// Compares with the real `xstate` package. SINEW_XSTATE_MACHINES asks for more machines.
class XstateTest : public QObject {
    Q_OBJECT

    static constexpr int eventsPerMachine = 50;

    std::size_t machineCount_ = 0;
    std::vector<io::Json> cases_;

    static void apply(RunningMachine& machine, const io::Json& input) {
        if (input.contains("wait")) {
            machine.interpreter().advance(input["wait"].get<double>() / 1000);
        } else if (input.contains("n")) {
            machine.send(input["send"].get<std::string>(), {{"n", input["n"].get<double>()}});
        } else {
            machine.send(input["send"].get<std::string>());
        }
    }

    static io::Json snapshot(RunningMachine& machine) {
        const chart::Chart& chart = machine.chart;
        chart::Interpreter running = machine.interpreter();
        std::string states;
        for (std::uint32_t state = 0; state < chart.states.size(); ++state) {
            if (running.isActive(state)) {
                states.append(state == 0 ? "" : " ").append(chart.states[state].id);
            }
        }
        io::Json result;
        result["states"] = std::move(states);
        for (const chart::Parameter& parameter : chart.parameters) {
            result["context"][parameter.name] = io::toJson(machine.get(parameter.name));
        }
        result["actions"] = machine.takeActions().toStdString();
        result["finished"] = running.isFinished();
        return result;
    }

private slots:
    void initTestCase() {
        SINEW_SKIP_WITHOUT_PACKAGE("xstate");
        const QString count = qEnvironmentVariable("SINEW_XSTATE_MACHINES", "1000");
        machineCount_ = count.toUInt();
        cases_ = runReference("xstate_traces.cjs", {count, QString::number(eventsPerMachine)});
    }

    void statesContextAndActionsAgree() {
        std::size_t compared = 0;
        std::size_t whole = 0;
        std::map<QString, int> cuts;
        for (const io::Json& each : cases_) {
            RunningMachine machine(each["machine"], each["guards"]);
            QVERIFY2(!hasErrors(machine.diagnostics), qPrintable(machine.problems()));
            for (std::size_t step = 0; step < each["trace"].size(); ++step, ++compared) {
                if (step > 0) {
                    apply(machine, each["inputs"][step - 1]);
                }
                const io::Json ours = snapshot(machine);
                if (ours != each["trace"][step]) {
                    const io::Json report{
                        {"seed", each["seed"]}, {"step", step}, {"sinew", ours}, {"xstate", each["trace"][step]}};
                    QFAIL(report.dump().c_str());
                }
            }
            if (each.contains("cut")) {
                ++cuts[QString::fromStdString(each["cut"].get<std::string>())];
            } else {
                QCOMPARE(each["trace"].size(), each["inputs"].size() + 1);
                QVERIFY(each["inputs"].size() >= eventsPerMachine);
                ++whole;
            }
        }
        qInfo() << compared << "snapshots agree:" << whole << "machines to the end, and others until" << cuts;
        QCOMPARE(whole, machineCount_);
        QVERIFY(cases_.size() < machineCount_ * 6 / 5 + 10);
    }

    void everyConfigurationIsLegalEvenAfterResumingFromAnotherMachine() {
        for (std::size_t index = 1; index < cases_.size(); ++index) {
            // Every machine that XState cannot keep legal, and a sample of the others.
            if (!cases_[index - 1].contains("cut") && index % 4 != 0) {
                continue;
            }
            RunningMachine old(cases_[index - 1]["machine"], cases_[index - 1]["guards"]);
            RunningMachine edited(cases_[index]["machine"], cases_[index]["guards"]);
            for (const io::Json& input : cases_[index]["inputs"]) {
                apply(old, input);
                QVERIFY2(old.isLegal(), cases_[index - 1]["seed"].dump().c_str());
                old.takeActions();
                if (input.contains("wait")) {
                    edited.resumeFrom(old);
                    QVERIFY(edited.isLegal());
                    apply(edited, input);
                    edited.send("A");
                    QVERIFY(edited.isLegal());
                }
            }
        }
    }
};

SINEW_TEST(XstateTest)

} // namespace sinew::test

#include "xstate_test.moc"
