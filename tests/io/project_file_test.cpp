#include <sinew/io/files.h>
#include <sinew/io/project/project_file.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ProjectFileTest : public QObject {
    Q_OBJECT

    static std::string faultIn(const std::string& text) {
        const Result<io::Json> json = io::parseJson(text, "f");
        return json ? "none" : describe(json.error());
    }

private slots:
    void formattingKeepsOrderAndUnknownKeysAndIsStable() {
        const io::Json project =
            io::Json::parse(R"({"sinew": 1, "studio": {"z": [0.1, 1e-7], "a": "é"}, "model": "m.glb",
            "machine": {"states": {"b": {"on": {"GO": "a"}}, "a": {}}}})");
        const std::string text = io::formatJson(project);
        QCOMPARE(text, R"({
  "sinew": 1,
  "studio": {"z": [0.1, 1e-07], "a": "é"},
  "model": "m.glb",
  "machine": {
    "states": {"b": {"on": {"GO": "a"}}, "a": {}}
  }
}
)");
        QCOMPARE(io::formatJson(io::parseJson(text, "").value()), text);
    }

    void theSampleIsAsWeWouldSaveIt() {
        const std::filesystem::path sample = sampleFile("mannequin.sinew");
        QCOMPARE(io::formatJson(io::readProjectFile(sample).value()), io::readFile(sample).value());
    }

    void faultsInTheTextAreNamed() {
        QCOMPARE(faultIn("\xEF\xBB\xBF{\r\n\"a\": 1\r\n}"), "none");
        SINEW_VERIFY_CONTAINS(faultIn(" \n"), "empty");
        SINEW_VERIFY_CONTAINS(faultIn("{\n  \"a\": 1,\n}"),
                              "f: line 3, column 1: error: this is not valid JSON: unexpected '}'");
        SINEW_VERIFY_CONTAINS(faultIn(R"({"a": {"b": 1, "b": 2}, "b": 3})"), R"(the key "b" appears twice)");
        SINEW_VERIFY_CONTAINS(faultIn(std::string(100000, '[')), "nested more than");
        SINEW_VERIFY_CONTAINS(faultIn("[1e999]"), "overflow");
    }

    void aMovedProjectStillFindsItsFiles() {
        const ScratchFolder folder;
        const std::filesystem::path model = folder.write("art/hero.glb", "");
        std::filesystem::create_directories(folder.path("game/rigs"));
        const io::Json project = io::Json::parse(R"({"model": "..\\art\\hero.glb", "imports": [{"file": "run.bvh"}]})");
        QVERIFY(std::filesystem::equivalent(io::modelPath(project, folder.path("game/hero.sinew")), model));
        QCOMPARE(io::relocateProject(project, folder.path("game"), folder.path("game/rigs")).dump(),
                 R"({"model":"../../art/hero.glb","imports":[{"file":"../run.bvh"}]})");
        QVERIFY(io::relocateProject(io::newProject(model.string()), {}, folder.path("art"))["model"] == "hero.glb");
    }

    void aFailedWriteLeavesNothingBehind() {
        const ScratchFolder folder;
        const std::filesystem::path file = folder.write("kept/a.sinew", "old");
        QVERIFY(io::writeFileAtomically(file, "new"));
        QCOMPARE(io::readFile(file).value(), "new");
        SINEW_VERIFY_CONTAINS(io::writeFileAtomically(folder.path("kept/absent/a.sinew"), "x").error().message,
                              "No such file");
        QVERIFY(!io::writeFileAtomically(folder.path("kept"), "x"));
        QCOMPARE(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}), 2);
    }
};

SINEW_TEST(ProjectFileTest)

} // namespace sinew::test

#include "project_file_test.moc"
