#include <sinew/io/files.h>

#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Each folder beside this file has what a release stored. Its files are never written again.
class StoredFormatsTest : public QObject {
    Q_OBJECT

    static std::string stored(const char* name) {
        return (sourceDirectory() / "tests/formats/version1" / name).string();
    }

    /// The lines of a trace in which something happens, without what can round otherwise.
    static io::Json happenings(const ProgramRun& run) {
        io::Json all = io::Json::array();
        io::Json states;
        for (const io::Json& line : run.jsonLines()) {
            if (std::exchange(states, line["states"]) != line["states"] || !line["actions"].empty()) {
                all.push_back({{"tick", line["tick"]}, {"states", line["states"]}, {"actions", line["actions"]}});
            }
        }
        return all;
    }

    static void verifyPlaysAsStored(const std::string& file) {
        const ProgramRun run = runSinew({"simulate", file, "--script", stored("script.json"), "--joints"});
        QCOMPARE(run.err, "");
        const io::Json expected = io::readJsonFile(stored("expected.json")).value();
        QCOMPARE(happenings(run).dump(), expected["happenings"].dump());
        const std::vector<io::Json> lines = run.jsonLines();
        for (const io::Json& place : expected["places"]) {
            const io::Json& now = lines.at(place["tick"])["joints"][place["joint"].get<std::string>()];
            for (std::size_t axis = 0; axis < 3; ++axis) {
                QVERIFY2(std::abs(now[axis].get<double>() - place["at"][axis].get<double>()) < 0.002,
                         place.dump().c_str());
            }
        }
    }

private slots:
    void aProjectAndItsScriptPlayAsTheyDid() {
        const ScratchFolder folder;
        for (const std::filesystem::path& file :
             {sampleFile("mannequin.glb"), sampleFile("ball.glb"), {stored("nod.bvh")}, {stored("hero.sinew")}}) {
            std::filesystem::copy_file(file, folder.path() / file.filename());
        }
        verifyPlaysAsStored(folder.path("hero.sinew").string());
    }

    void aPackPlaysAsItDid() { verifyPlaysAsStored(stored("hero.sinewpack")); }

    void aTakePlaysAndPassesItsCheck() {
        const ProgramRun run = runSinew({"replay", stored("run.sinewtake")});
        QCOMPARE(run.err, "");
        QCOMPARE(run.jsonLines().size(), 31U);
        QCOMPARE(runSinew({"replay", stored("run.sinewtake"), "--check"}).status, 0);
    }
};

SINEW_TEST(StoredFormatsTest)

} // namespace sinew::test

#include "stored_formats_test.moc"
