#include <tests/debug/planted_faults.h>
#include <tests/support/checks.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <QProcess>
#include <QXmlStreamReader>

namespace sinew::test {

class DebugCommandsTest : public QObject {
    Q_OBJECT

    static std::string sample() { return sampleFile("mannequin.sinew").string(); }

    /// Returns the take's path.
    static std::string record(const ScratchFolder& folder, const std::string& project) {
        const std::filesystem::path script = folder.write("script.json", R"({"rate": 60, "duration": 2, "steps": [
            {"at": 0.2, "send": "LEAP"}, {"at": 0.5, "send": "WAVE"}, {"at": 1.2, "send": "STOP"}, {"at": 1.7, "send": "LEAP"}]})");
        std::string take = folder.path("run.sinewtake").string();
        const ProgramRun run =
            runSinew({"simulate", project, "--script", script.string(), "--record", take, "--notes", "It pops <here>"});
        if (run.status != 0) {
            throw std::runtime_error(run.err);
        }
        return take;
    }

private slots:
    void theCleanSampleRaisesNothingAndExploringCoversIt() {
        for (const char* seed : {"1", "5", "7", "9", "18"}) {
            const ProgramRun run = runSinew({"diagnose", sample(), "--seed", seed, "--require-coverage"});
            QVERIFY2(run.status == 0 && run.err.empty(), (run.out + run.err).c_str());
        }
    }

    void exploringLeadsToEachPlantedFault() {
        const ScratchFolder folder;
        const std::string take = folder.path("found.sinewtake").string();
        const ProgramRun run = runSinew({"diagnose", writePlantedFaults(folder).string(), "--json", "--record", take,
                                         "--junit", folder.path("out.xml").string()});
        QCOMPARE(run.status, 1);
        const io::Json summary = run.json();
        const auto first = [&](const char* kind, const char* state) {
            const auto found = std::ranges::find_if(summary["findings"], [&](const io::Json& each) {
                return each["kind"] == kind && each["state"].dump().find(state) != std::string::npos;
            });
            return found == summary["findings"].end() ? io::Json() : *found;
        };
        SINEW_VERIFY_CONTAINS(first("pop", "body.idle").dump(), "no fade");
        SINEW_VERIFY_CONTAINS(first("footSlide", "body.drive").dump(), "Walk");
        SINEW_VERIFY_CONTAINS(first("flicker", "breathing").dump(), "entered");
        QCOMPARE(summary["states"]["unreached"].dump(), R"(["mannequin.body.leap"])");
        SINEW_VERIFY_CONTAINS(summary["transitions"]["unfired"].dump(), "speed = ");
        QCOMPARE(runSinew({"diagnose", take, "--json"}).out, run.out);

        QXmlStreamReader junit(QByteArray::fromStdString(io::readFile(folder.path("out.xml")).value()));
        int failures = 0;
        while (!junit.atEnd()) {
            failures += junit.readNext() == QXmlStreamReader::StartElement && junit.name() == u"failure" ? 1 : 0;
        }
        QVERIFY(!junit.hasError() && failures >= 3);
    }

    void aMissingFadeIsFoundAtAnyUsualRate() {
        const ScratchFolder folder;
        const std::string project = writePlantedFaults(folder).string();
        for (const int rate : {15, 30, 240}) {
            io::Json script =
                io::Json::parse(R"({"duration": 2, "steps": [{"set": {"speed": 2.9}}, {"at": 1.2, "send": "STOP"}]})");
            script["rate"] = rate;
            const std::string file = folder.write("script.json", script.dump()).string();
            SINEW_VERIFY_CONTAINS(runSinew({"diagnose", project, "--script", file}).out, "no fade");
            SINEW_VERIFY_CONTAINS(runSinew({"diagnose", sample(), "--script", file}).out, "Faults: 0");
        }
    }

    void whySaysWhichLayerHasTheLegAndWhyAGuardFailed() {
        const ScratchFolder folder;
        const std::string take = record(folder, writePlantedFaults(folder).string());
        const io::Json leg =
            runSinew({"why", take, "--tick", "60", "--bone", "thigh.L", "--json"}).json()["influences"];
        const auto wave =
            std::ranges::find(leg, "Wave", [](const io::Json& each) { return each["name"].get<std::string>(); });
        QVERIFY(wave != leg.end() && (*wave)["layer"] == "upper");
        SINEW_COMPARE_NEAR((*wave)["share"].get<double>(), 1.0, 1e-6);
        SINEW_VERIFY_CONTAINS(runSinew({"why", take, "--tick", "60", "--bone", "hand.L"}).out, "carry");
        const auto verdict = [&](const char* tick) {
            return runSinew({"why", take, "--tick", tick, "--state", "leap", "--json"})
                .json()["transitions"][0]["last"]
                .dump();
        };
        SINEW_VERIFY_CONTAINS(verdict("20"), "sourceInactive");
        SINEW_VERIFY_CONTAINS(verdict("110"), "guardFalse");
        SINEW_VERIFY_CONTAINS(verdict("110"), "speed = 1.3");
        SINEW_VERIFY_CONTAINS(runSinew({"diagnose", take}).out, "LEAP: 2");
        SINEW_VERIFY_CONTAINS(runSinew({"why", take, "--tick", "1", "--bone", "thig.L"}).err, "thigh.L");
    }

    void replayPrintsWhatSimulateDidWithNoOtherFile() {
        const ScratchFolder folder;
        const std::string project = writePlantedFaults(folder).string();
        const std::string take = record(folder, project);
        const std::string expected =
            runSinew({"simulate", project, "--script", folder.path("script.json").string(), "--joints"}).out;
        std::filesystem::remove(folder.path("mannequin.glb"));
        const ProgramRun run = runSinew({"replay", take, "--joints"});
        QCOMPARE(run.err, "");
        QVERIFY(!expected.empty() && run.out == expected);
    }

    void aTestFailsAtItsFirstDifferenceUntilThatIsAccepted() {
        const ScratchFolder folder;
        const std::string take = record(folder, sample());
        const std::string faulty = writePlantedFaults(folder).string();
        // With its walk as it was, the wave's mask is the first fault to show.
        io::Json project = io::Json::parse(io::readFile(faulty).value());
        project["locomotion"] = io::Json::parse(io::readFile(sample()).value())["locomotion"];
        folder.write("faulty.sinew", project.dump());
        QCOMPARE(runSinew({"replay", take, "--check", "--project", sample()}).status, 0);
        const ProgramRun check = runSinew({"replay", take, "--check", "--project", faulty, "--json"});
        QCOMPARE(check.status, 1);
        QCOMPARE(check.json()["difference"]["kind"].dump(), R"("pose")");
        QCOMPARE(check.json()["difference"]["tick"].get<int>(), 31);
        QCOMPARE(runSinew({"test", faulty}).status, 1);
        std::filesystem::create_directory(folder.path("faulty.tests"));
        std::filesystem::copy_file(take, folder.path("faulty.tests/wave.sinewtake"));
        SINEW_VERIFY_CONTAINS(runSinew({"test", faulty}).out, "failed   wave: tick 31");
        QCOMPARE(runSinew({"test", faulty, "--accept"}).out, "accepted wave\n");
        QCOMPARE(runSinew({"test", faulty}).out, "passed   wave\n");
    }

    void aReportHasTheTakeAVideoAndASummary() {
        const ScratchFolder folder;
        const ProgramRun run = runSinew({"report", record(folder, sample()), "-o", folder.path("-bug").string()});
        QCOMPARE(run.err, "");
        SINEW_VERIFY_CONTAINS(io::readFile(folder.path("-bug/summary.txt")).value(), "It pops <here>");
        QVERIFY(std::filesystem::file_size(folder.path("-bug/run.mp4")) > 5000);
        QCOMPARE(runSinew({"replay", folder.path("-bug/run.sinewtake").string(), "--check"}).status, 0);
    }

    void theExampleGameWritesItsLastMinute() {
        const ScratchFolder folder;
        const std::string pack = folder.path("a.sinewpack").string();
        const std::string take = folder.path("a.sinewtake").string();
        QCOMPARE(runSinew({"pack", sample(), "-o", pack}).status, 0);
        QCOMPARE(QProcess::execute((buildDirectory() / "bin/example_game").c_str(),
                                   {pack.c_str(), "--seconds", "90", "--take", take.c_str()}),
                 0);
        const double seconds = runSinew({"diagnose", take, "--json"}).json()["seconds"].get<double>();
        QVERIFY(seconds >= 60.0 && seconds < 70.0);
        QCOMPARE(runSinew({"replay", take, "--check", "--project", sample()}).out, "");
    }
};

SINEW_TEST(DebugCommandsTest)

} // namespace sinew::test

#include "debug_commands_test.moc"
