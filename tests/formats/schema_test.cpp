#include <sinew/io/files.h>
#include <sinew/io/project/project_file.h>

#include <tests/support/definitions.h>
#include <tests/support/reference_script.h>
#include <tests/support/registry.h>
#include <tests/trace/whole_project.h>

#include <QRegularExpression>

namespace sinew::test {

class SchemaTest : public QObject {
    Q_OBJECT

    static std::filesystem::path schemaFile(const std::string& kind) {
        return sourceDirectory() / "resources/schema" / (kind + ".schema.json");
    }

    static io::Json stored(const char* name) {
        return io::readJsonFile(sourceDirectory() / "tests/formats/version1" / name).value();
    }

    static std::vector<io::Json> faultsOf(const std::string& kind, const std::vector<io::Json>& documents) {
        return runReference("validate_schema.cjs", {schemaFile(kind).c_str()}, io::Json(documents).dump());
    }

private slots:
    void ourProjectsAndScriptsAreValid() {
        SINEW_SKIP_WITHOUT_PACKAGE("ajv");
        io::Json whole = io::newProject("any.glb");
        whole.update(io::Json::parse(wholeProject));
        const io::Json sample = io::readJsonFile(sampleFile("mannequin.sinew")).value();
        QCOMPARE(io::Json(faultsOf("project", {stored("hero.sinew"), whole, sample})).dump(), "[[],[],[]]");
        QCOMPARE(io::Json(faultsOf("script", {stored("script.json")})).dump(), "[[]]");
    }

    /// Each value of a project in turn gets the wrong type. What our reader then refuses, the schema must.
    void itRefusesTheWrongTypesThatTheReaderDoes() {
        SINEW_SKIP_WITHOUT_PACKAGE("ajv");
        const io::Json project = stored("hero.sinew");
        const io::Json leaves = project.flatten();
        std::vector<io::Json> refused;
        std::vector<std::string> places;
        for (const auto& leaf : leaves.items()) {
            io::Json broken = project;
            broken[io::Json::json_pointer(leaf.key())] = io::Json::array({io::Json::array({1})});
            Diagnostics diagnostics;
            io::parseProject(broken, diagnostics);
            // An action's `params` are open, since a game's own action can have any.
            if (hasErrors(diagnostics) && leaf.key().find("/params/") == std::string::npos) {
                refused.push_back(std::move(broken));
                places.push_back(leaf.key());
            }
        }
        QVERIFY(refused.size() > 200);
        const std::vector<io::Json> faults = faultsOf("project", refused);
        for (std::size_t index = 0; index < refused.size(); ++index) {
            QVERIFY2(!faults.at(index).empty(), places[index].c_str());
        }
    }

    void itHasEveryKeyThatTheReadersAskFor() {
        const QRegularExpression asking(
            "\\.(?:object|array|boolean|number|text|texts|choice)\\(\"(\\w+)\"|read\\w+\\(\\w+, \"(\\w+)\"");
        const std::string both =
            io::readFile(schemaFile("project")).value() + io::readFile(schemaFile("script")).value();
        int asked = 0;
        for (const char* folder : {"project", "script", "machine"}) {
            for (const auto& file :
                 std::filesystem::directory_iterator(sourceDirectory() / "runtime/sinew/io" / folder)) {
                for (const QRegularExpressionMatch& match : asking.globalMatch(io::readFile(file).value().c_str())) {
                    const std::string key = '"' + (match.captured(1) + match.captured(2)).toStdString() + "\":";
                    QVERIFY2(both.find(key) != std::string::npos, (key + ' ' + file.path().string()).c_str());
                    ++asked;
                }
            }
        }
        QVERIFY(asked > 150);
    }
};

SINEW_TEST(SchemaTest)

} // namespace sinew::test

#include "schema_test.moc"
