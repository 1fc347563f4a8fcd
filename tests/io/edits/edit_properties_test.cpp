#include <tests/io/edits/edit_checks.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// What holds for the edits of any machine.
class EditPropertiesTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t machineCount = 60;

    /// Each transition's source, event, targets, and the states that its guard asks about.
    static QStringList wiring(const chart::Chart& chart, const Renames& renames = {}) {
        const auto idOf = [&](std::uint32_t state) { return followRenames(chart.states[state].id, renames); };
        const std::string done = "xstate.done.state.";
        QStringList lines;
        for (const chart::Transition& each : chart.transitions) {
            std::string line = idOf(each.source) + " on ";
            line += each.event.starts_with(done) ? followRenames(each.event.substr(done.size()), renames) : each.event;
            for (const std::uint32_t target : each.targets) {
                line += " to " + idOf(target);
            }
            for (std::uint32_t at = chart.program.transitions[lines.size()].guard;
                 at != chart::none && chart.program.code[at].op != chart::Op::Return; ++at) {
                const chart::Instruction& instruction = chart.program.code[at];
                line += instruction.op == chart::Op::InState ? " if " + idOf(instruction.operand) : "";
            }
            lines << QString::fromStdString(line);
        }
        lines.sort();
        return lines;
    }

    static const chart::State& anyState(const chart::Chart& chart, Random& random) {
        return chart.states[random.below(chart.states.size())];
    }

    static io::EditResult restructure(io::Json& project, const chart::Chart& chart, Random& random) {
        const chart::State& state = anyState(chart, random);
        const std::string& other = anyState(chart, random).id;
        switch (random.below(7)) {
        case 0:
            return io::renameState(project, state.id, std::array{"a", "new", "x.y", "#1"}[random.below(4)]);
        case 1:
            return io::setStateId(project, state.id, random.oneIn(2) ? "" : "own");
        case 2:
            return io::groupStates(project, Ids{state.id, random.oneIn(2) ? state.id : other}, "a");
        case 3:
            return io::addRegion(project, state.id, "region");
        case 4:
            return io::reorderState(project, state.id, -2);
        default:
            return io::moveStates(project, Ids{state.id, anyState(chart, random).id}, other);
        }
    }

    /// Replaces one value somewhere in it with something that does not belong there.
    static void spoil(io::Json& json, Random& random) {
        static const io::Json rubbish = quickJson(
            "[null, 5, true, ``, `#`, `.`, `\\\\`, `stateIn('`, [], {}, [[null]], [1, `a`], {``: {}}, {`type`: 3},"
            "{`type`: `stateIn`}, {`type`: `history`}, {`id`: `m`}, {`target`: {}}, {`states`: [{}]}, {`on`: [1]},"
            "{`order`: 1, `transitions`: 2, `on`: {`xstate.after.1`: 3}, `initial`: `a`, `entry`: []}]");
        io::Json* at = &json;
        while (at->is_structured() && !at->empty() && (at == &json || !random.oneIn(7))) {
            at = at->contains("machine") && !random.oneIn(4) ? &(*at)["machine"]
                                                             : &*std::next(at->begin(), random.below(at->size()));
        }
        *at = rubbish[random.below(rubbish.size())];
    }

private slots:
    void restructuringKeepsEveryTransitionAndAddsNoError() {
        int made = 0;
        for (std::uint32_t seed = 1; seed <= machineCount; ++seed) {
            Random random(seed);
            io::Json project = randomMachineProject(seed);
            for (int step = 0; step < 12; ++step) {
                const io::Json old = project;
                const CompiledProject before(project);
                QCOMPARE(before.errors, "");
                const io::EditResult result = restructure(project, before.chart, random);
                if (!result) {
                    QVERIFY(project == old);
                    continue;
                }
                ++made;
                const CompiledProject after(project);
                QCOMPARE(after.errors, "");
                QCOMPARE(wiring(after.chart), wiring(before.chart, result->renames));
                for (const chart::State& state : before.chart.states) {
                    QVERIFY(after.chart.findState(followRenames(state.id, result->renames)) != chart::none);
                }
                for (const auto& entry : project["graph"]["states"].items()) {
                    QVERIFY(after.chart.findState(entry.key()) != chart::none);
                }
            }
        }
        QVERIFY2(made > 400, qPrintable(QString::number(made)));
    }

    void renamingBackGivesTheSameJson() {
        for (std::uint32_t seed = 1; seed <= machineCount; ++seed) {
            Random random(seed);
            const io::Json original = randomMachineProject(seed);
            const CompiledProject compiled(original);
            io::Json project = original;
            for (const char* name : {"other", "with.dot", "it's"}) {
                const chart::State& state = anyState(compiled.chart, random);
                const io::EditResult there = io::renameState(project, state.id, name);
                SINEW_VERIFY_EDIT(there);
                QCOMPARE(CompiledProject(project).errors, "");
                SINEW_VERIFY_EDIT(io::renameState(project, there->states.front(), state.key));
                QCOMPARE(io::Json::diff(original, project).dump().c_str(), "[]");
            }
            SINEW_VERIFY_EDIT(io::renameParameter(project, "speed", "pace"));
            SINEW_VERIFY_EDIT(io::renameGuard(project, "fast", "quick"));
            QCOMPARE(CompiledProject(project).errors, "");
            SINEW_VERIFY_EDIT(io::renameParameter(project, "pace", "speed"));
            SINEW_VERIFY_EDIT(io::renameGuard(project, "quick", "fast"));
            QVERIFY(project == original);
        }
    }

    void aPastedCopyCompilesAndLeavesTheOriginalsAlone() {
        std::uint32_t pasted = 0;
        for (std::uint32_t seed = 1; seed <= machineCount; ++seed) {
            Random random(seed);
            io::Json project = randomMachineProject(seed);
            const CompiledProject before(project);
            const io::Json copied =
                io::copyStates(project, Ids{anyState(before.chart, random).id, anyState(before.chart, random).id});
            if (!io::pasteStates(project, anyState(before.chart, random).id, copied)) {
                continue;
            }
            ++pasted;
            const CompiledProject after(project);
            QCOMPARE(after.errors, "");
            QVERIFY(after.chart.states.size() > before.chart.states.size());
            const QStringList now = wiring(after.chart);
            for (const QString& line : wiring(before.chart)) {
                QVERIFY2(now.contains(line), qPrintable(line));
            }
        }
        QVERIFY(pasted > machineCount * 3 / 4);
    }

    void removingLeavesNoErrorButGuardsOnWhatHasGone() {
        for (std::uint32_t seed = 1; seed <= machineCount; ++seed) {
            Random random(seed);
            io::Json project = randomMachineProject(seed);
            const CompiledProject before(project);
            const std::string& id = before.chart.states[1 + random.below(before.chart.states.size() - 1)].id;
            SINEW_VERIFY_EDIT(io::removeStates(project, Ids{id}));
            for (const QString& error : CompiledProject(project).errors.split('\n', Qt::SkipEmptyParts)) {
                QVERIFY2(error.contains("guard"), qPrintable(error));
            }
        }
    }

    void faultyJsonNeverThrowsAndARefusalChangesNothing() {
        using project::Trigger;
        for (std::uint32_t seed = 1; seed <= machineCount * 2; ++seed) {
            Random random(seed);
            io::Json faulty = randomMachineProject(seed);
            const chart::Chart chart = CompiledProject(faulty).chart;
            for (std::size_t count = 1 + random.below(12); count > 0; --count) {
                spoil(faulty, random);
            }
            const std::string& a = anyState(chart, random).id;
            const std::string& b = anyState(chart, random).id;
            const std::string pointer =
                chart.transitions.empty() ? "" : chart.transitions[random.below(chart.transitions.size())].pointer;
            io::Json copied = io::copyStates(faulty, Ids{a, b});
            spoil(copied, random);
            io::statesUsingParameter(faulty, "speed");
            io::Json json;
            const std::vector<std::function<io::EditResult()>> edits{
                [&] { return restructure(json, chart, random); },
                [&] { return restructure(json, chart, random); },
                [&] { return io::addState(json, a, "", faulty["machine"]); },
                [&] { return io::removeStates(json, Ids{a}); },
                [&] { return io::setInitial(json, a); },
                [&] { return io::setStateType(json, a, static_cast<project::StateType>(seed % 5)); },
                [&] { return io::pasteStates(json, b, copied); },
                [&] { return io::pasteStates(json, b, faulty); },
                [&] { return io::importMachine(json, faulty["machine"]); },
                [&] { return io::addTransition(json, a, b, static_cast<Trigger>(seed % 4), "GO"); },
                [&] { return io::removeTransitions(json, Ids{pointer, pointer}); },
                [&] { return io::setTargets(json, pointer, Ids{a, b}); },
                [&] { return io::setSource(json, pointer, a); },
                [&] { return io::setTrigger(json, pointer, static_cast<Trigger>(seed % 4), "GO"); },
                [&] { return io::reorderTransition(json, pointer, 1); },
                [&] {
                    return io::setTransitionField(json, pointer, "/guard/guards/0", seed % 2 ? copied : io::Json());
                },
                [&] { return io::renameParameter(json, "speed", "pace"); },
                [&] { return io::renameEvent(json, "GO", "RUN"); },
                [&] { return io::renameLayer(json, "base", "body"); },
                [&] { return io::renameGuard(json, "named", "called"); }};
            for (const auto& edit : edits) {
                json = faulty;
                QVERIFY(edit() || json == faulty);
            }
        }
    }
};

SINEW_TEST(EditPropertiesTest)

} // namespace sinew::test

#include "edit_properties_test.moc"
