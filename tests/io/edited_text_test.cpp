#include <sinew/io/files.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/project/tidy_text.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/property.h>
#include <tests/support/registry.h>

namespace sinew::test {

class EditedTextTest : public QObject {
    Q_OBJECT

    /// The JSON on one line, or the error.
    static std::string read(const std::string& text) {
        const Result<io::Json> json = io::parseEditedJson(text, "f");
        return json ? json->dump() : describe(json.error());
    }

private slots:
    void commentsCommasAndEncodingsReadAsTheCleanFileDoes() {
        const std::string clean = io::readFile(sampleFile("mannequin.sinew")).value();
        QString edited = "// Héro \"\n/* one,\n two */" + QString::fromStdString(clean);
        edited.replace("\n  }", ", // }\n  }").replace('\n', "\r\n");
        const std::u16string wide = u'\uFEFF' + edited.toStdU16String();
        std::string little(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
        std::string big = little;
        for (std::size_t byte = 0; byte < big.size(); byte += 2) {
            std::swap(big[byte], big[byte + 1]);
        }
        for (const std::string& text :
             {"\xEF\xBB\xBF" + edited.toStdString(), little, big, little.substr(2), big.substr(2)}) {
            QCOMPARE(read(text), read(clean));
            QVERIFY(io::TidyText(text).hadComments);
        }
        QVERIFY(!io::TidyText(clean).hadComments);
    }

    void backslashesAreFoldersInPathsAndEscapesElsewhere() {
        QCOMPARE(
            read(
                R"({"model": "art\new\hero.glb", "imports": [{"file": "C:\users\run.bvh", "prefix": "a\n"}], "textureFolders": ["t\b"], "m": {"file": "a\tb"}})"),
            R"({"model":"art/new/hero.glb","imports":[{"file":"C:/users/run.bvh","prefix":"a\n"}],"textureFolders":["t/b"],"m":{"file":"a\tb"}})");
        QCOMPARE(read(R"({"model": "a\\b\u0041.glb"})"), R"({"model":"a\\bA.glb"})");
    }

    void aRealMistakeHasItsLineColumnAndCause() {
        SINEW_VERIFY_CONTAINS(read("{\n<<<<<<< HEAD\n\"a\": 1\n=======\n"),
                              "line 2, column 1: error: this is a merge conflict");
        SINEW_VERIFY_CONTAINS(read("{\"a\": {\"b\": 1},\n /* x */ \"a\": 2}"),
                              "line 2, column 10: error: the key \"a\" appears twice");
        SINEW_VERIFY_CONTAINS(read("[1,\n /* x"), "line 2, column 2: error: this comment is never closed");
        SINEW_VERIFY_CONTAINS(read("{\"a\": 1\n\"b\": 2}"), "is a comma missing");
        SINEW_VERIFY_CONTAINS(read("[{} {}]"), "is a comma missing");
        SINEW_VERIFY_CONTAINS(read("{“a”: 1}"), "straight double quotes");
        SINEW_VERIFY_CONTAINS(read("[,]"), "line 1, column 2");
        SINEW_VERIFY_CONTAINS(read("[1,,]"), "line 1, column 4");
    }

    void aWrongValueHasItsLineToo() {
        const ScratchFolder folder;
        std::filesystem::copy(sampleFile("mannequin.glb"), folder.path("hero.glb"));
        const std::string text = "{\"sinew\": 1, \"model\": \"hero.glb\", // \"a\": 1\n"
                                 " \"detectors\": {\"pop\": true},\n"
                                 " \"machine\": {\"initial\": \"a\", \"states\": {\n"
                                 "  \"a\": {\"meta\": {\"animation\": {\"clip\": \"Wlak\"}}},\n"
                                 "  \"b\": {\"id\": \"own\", \"meta\": {\"animation\": {\"clip\": \"Run\",\n"
                                 "    \"speed\": []}}}}}}";
        const std::string said = runSinew({"check", folder.write("hero.sinew", text)}).err;
        SINEW_VERIFY_CONTAINS(said, "not true (line 2, column 16)");
        SINEW_VERIFY_CONTAINS(said, "\"Walk\"? (line 4, column 3)");
        SINEW_VERIFY_CONTAINS(said, "(line 6, column 5)");
        const auto script = folder.write("run.json", "{\"duration\": 1, \"steps\": [{},\n {\"at\": 0, \"set\": 3}]}");
        SINEW_VERIFY_CONTAINS(runSinew({"simulate", sampleFile("mannequin.sinew"), "--script", script}).err,
                              "not 3 (line 2, column 12)");
    }

    void aMisspeltKeyIsNamedWhereTheUsersOwnKeysCanBeToo() {
        Diagnostics diagnostics;
        io::parseProject(io::Json::parse(R"({"machine": {"meta": {"animaton": {}, "owner": "combat"}}})"), diagnostics);
        QCOMPARE(diagnostics.size(), 1U);
        SINEW_VERIFY_CONTAINS(diagnostics[0].message, "did you mean \"animation\"?");
        const ScratchFolder folder;
        SINEW_VERIFY_CONTAINS(
            io::readProjectFile(folder.write("a.sinew", R"({"sinew": 1, "modle": "a.glb"})")).error().message, "modle");
    }

    void strictJsonIsLeftAsItIs() {
        SINEW_VERIFY_PROPERTY([] {
            const auto words = rc::gen::container<std::string>(rc::gen::elementOf(std::string("/*\\\",]}:<=\n a")));
            const std::string text = io::Json{{*words, {*words, 1, io::Json::object()}}}.dump(1);
            RC_ASSERT(io::TidyText(text).text == text);
        });
    }
};

SINEW_TEST(EditedTextTest)

} // namespace sinew::test

#include "edited_text_test.moc"
