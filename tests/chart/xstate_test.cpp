#include <sinew/io/project/object_reader.h>

#include <tests/chart/running_machine.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <QProcess>

namespace sinew::test {

/// Compares with the real `xstate` package. SINEW_XSTATE_MACHINES asks for more machines.
class XstateTest : public QObject {
    Q_OBJECT

    static constexpr int inputsPerMachine = 50;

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
        io::Json result{{"states", io::Json::array()},
                        {"context", io::Json::object()},
                        {"actions", io::Json::array()},
                        {"finished", running.isFinished()}};
        for (std::uint32_t state = 0; state < chart.states.size(); ++state) {
            if (running.isActive(state)) {
                result["states"].push_back(chart.states[state].id);
            }
        }
        for (const chart::Parameter& parameter : chart.parameters) {
            result["context"][parameter.name] = io::toJson(machine.get(parameter.name));
        }
        for (const ActionHandle action : running.actions()) {
            result["actions"].push_back(chart.actions[action.index]);
        }
        running.dropActions(running.actions().size());
        return result;
    }

private slots:
    void initTestCase() {
        const std::filesystem::path modules = buildDirectory() / "reference" / "node_modules";
        if (!std::filesystem::exists(modules / "xstate")) {
            QSKIP("The xstate package is not in build/reference: ./dev test installs it");
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("NODE_PATH", QString::fromStdString(modules.string()));
        QProcess node;
        node.setProcessEnvironment(environment);
        node.start("node", {QString::fromStdString((sourceDirectory() / "tests/reference/xstate_traces.cjs").string()),
                            environment.value("SINEW_XSTATE_MACHINES", "400"), QString::number(inputsPerMachine)});
        QVERIFY2(node.waitForFinished(-1), qPrintable(node.errorString()));
        QVERIFY2(node.exitCode() == 0, node.readAllStandardError().constData());
        while (node.canReadLine()) {
            cases_.push_back(io::Json::parse(node.readLine().toStdString()));
        }
    }

    void statesContextAndActionsAgree() {
        std::size_t compared = 0;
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
        }
        qInfo() << compared << "snapshots of" << cases_.size() << "machines agree";
        // Traces end where a machine loops for ever, which must stay the exception.
        QVERIFY(compared > cases_.size() * inputsPerMachine * 2 / 3);
    }

    void everyConfigurationIsLegalEvenAfterResumingFromAnotherMachine() {
        for (std::size_t index = 1; index < cases_.size(); ++index) {
            RunningMachine old(cases_[index - 1]["machine"], cases_[index - 1]["guards"]);
            RunningMachine edited(cases_[index]["machine"], cases_[index]["guards"]);
            for (const io::Json& input : cases_[index]["inputs"]) {
                // A loop costs thousands of steps on every input.
                if (!old.interpreter().faults().empty()) {
                    break;
                }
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
