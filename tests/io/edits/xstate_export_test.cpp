#include <tests/chart/running_machine.h>
#include <tests/io/edits/edit_checks.h>
#include <tests/support/reference_script.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Machines as the real `xstate` package and Stately Studio export them.
class XstateExportTest : public QObject {
    Q_OBJECT

    static void verifyHas(const QString& text, std::initializer_list<const char*> parts) {
        for (const char* part : parts) {
            QVERIFY2(text.contains(part), qPrintable(part + (" is not in " + text)));
        }
    }

    static void verifyItRuns(const io::Json& project) {
        RunningMachine machine(project["machine"], project["guards"]);
        QCOMPARE(machine.leaves(), "aim");
        QCOMPARE(machine.takeActions(), "shout");
        machine.send("LOWER");
        QCOMPARE(machine.leaves(), "hot");
        machine.interpreter().advance(0.11);
        QCOMPARE(machine.leaves(), "aim");
        QCOMPARE(machine.takeActions(), "shout shout");
        machine.send("FIRE");
        QCOMPARE(machine.leaves(), "reload");
    }

private slots:
    void anExportOpensAndWhatIsNotRunIsNamed() {
        SINEW_SKIP_WITHOUT_PACKAGE("xstate");
        const std::vector<io::Json> exports = runReference("xstate_exports.cjs");
        QCOMPARE(exports.size(), 4);
        for (const io::Json& exported : exports) {
            const bool isConfig = &exported == exports.data();
            io::Json project{{"machine", exported}};
            const QString errors = CompiledProject(project).errors;
            QCOMPARE(errors.count('\n'), 2);
            verifyHas(errors, {"\"has ammo\"", "\"cooldown\""});

            project["guards"]["has ammo"] = false;
            project["machine"]["context"]["cooldown"] = 300;
            const QString warnings = CompiledProject(project).warnings;
            verifyHas(warnings, {"does not run \"invoke\" of \"fetchAmmo\"", "\"entry[3]\" was a function"});
            if (!isConfig) {
                verifyHas(warnings, {"an \"assign\" function", "a \"raise\" function", "spawnChild", "leaves out"});
            }
            QVERIFY2(!warnings.contains("not a key") && !warnings.contains("cancel"), qPrintable(warnings));
            verifyItRuns(project);

            io::Json imported = io::Json::object();
            SINEW_VERIFY_EDIT(io::importMachine(imported, exported));
            verifyItRuns(imported);
            verifyHas(CompiledProject(imported).warnings,
                      {"\"invoke\" of \"fetchAmmo\"", "\"entry[3]\" was a function"});
            verifyHas(jsonAt(imported, "/graph/comments/0/text"), {"has ammo", "cooldown"});
            QCOMPARE(jsonAt(imported, "/machine/states/ready/states/aim"), "{`on`:{`LOWER`:`low`}}");
            QCOMPARE(jsonAt(imported, "/machine/states/ready/onDone"), "`hot`");
            QCOMPARE(jsonAt(imported, "/machine/states/hot/after/cooldown"), "`ready.last`");
        }
    }

    /// Stately Studio has spaces in names, and writes every list and object in full.
    void aStudioExportOpens() {
        const io::Json exported = quickJson(
            "{`context`:{},`id`:`Door lock`,`initial`:`Shut tight`,`states`:{"
            "`Shut tight`:{`description`:`x`,`entry`:{`type`:`click`,`params`:{}},`on`:{`Turn key`:["
            "{`target`:`Wide open`,`actions`:[],`guard`:{`type`:`right key?`},`meta`:{}},"
            "{`target`:`#Door lock.Wide open.Ajar`,`actions`:[{`type`:`creak`}],`reenter`:true}]}},"
            "`Wide open`:{`initial`:`Ajar`,`states`:{`Ajar`:{}},`after`:{`long wait`:[{`target`:`Shut tight`}]},"
            "`invoke`:{`id`:`a`,`input`:{},`src`:`Alarm`}}}}");
        io::Json project = io::Json::object();
        SINEW_VERIFY_EDIT(io::importMachine(project, exported));
        QCOMPARE(jsonAt(project, "/guards"), "{`right key?`:false}");
        RunningMachine machine(project["machine"], project["guards"]);
        machine.send("Turn key");
        QCOMPARE(machine.leaves(), "Ajar");
        QCOMPARE(machine.takeActions(), "click creak");
        machine.interpreter().advance(1.01);
        QCOMPARE(machine.leaves(), "Shut tight");
        verifyHas(machine.problems(), {"\"invoke\" of \"Alarm\""});
    }

    void importingAgainKeepsTheGuardsAndPlacesThatStillApply() {
        io::Json project = projectWith("`context`:{`x`:5,`y`:1}", "`guards`:{`ok`:`x > 1`,`old`:`y > 1`},"
                                                                  "`parameters`:{`x`:{`max`:9},`y`:{}},"
                                                                  "`graph`:{`states`:{`m.a`:{},`m.gone`:{}}}");
        SINEW_VERIFY_EDIT(io::importMachine(
            project, quickJson("{`id`:`m`,`initial`:`a`,`states`:{`a`:{`on`:{`A`:{`guard`:`ok`}}}}}")));
        QCOMPARE(jsonAt(project), "{`machine`:{`id`:`m`,`initial`:`a`,`context`:{`x`:5},`states`:{`a`:{`on`:{`A`:{"
                                  "`guard`:`ok`}}}}},`guards`:{`ok`:`x > 1`},`parameters`:{`x`:{`max`:9}},"
                                  "`graph`:{`states`:{`m.a`:{}}}}");
        SINEW_VERIFY_REFUSED(project, io::importMachine(project, quickJson("[1]")), "not a state machine");
    }

    void anotherProjectsMachineComesWithItsSettings() {
        io::Json project = projectWith("`context`:{}", "`model`:`a.glb`,`layers`:[`old`]");
        SINEW_VERIFY_EDIT(io::importMachine(project, projectWith("`tags`:`x`", "`model`:`b.glb`,`guards`:{`g`:true}")));
        QCOMPARE(jsonAt(project), "{`machine`:{`id`:`m`,`tags`:`x`},`model`:`a.glb`,`guards`:{`g`:true}}");
    }
};

SINEW_TEST(XstateExportTest)

} // namespace sinew::test

#include "xstate_export_test.moc"
