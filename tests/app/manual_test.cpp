#include <sinew/io/files.h>

#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <QProcess>

namespace sinew::test {

/// Runs the manual's examples.
class ManualTest : public QObject {
    Q_OBJECT

    /// The first block of code in that language after `heading`.
    static std::string example(const char* page, const std::string& heading, const std::string& language) {
        const std::string text = io::readFile(sourceDirectory() / "docs" / page).value();
        const std::size_t start = text.find('\n', text.find("```" + language, text.find(heading))) + 1;
        return text.substr(start, text.find("```", start) - start);
    }

private slots:
    void theProjectRunsTheScript() {
        const ScratchFolder folder;
        std::filesystem::copy_file(sampleFile("mannequin.glb"), folder.path("mannequin.glb"));
        const ProgramRun run =
            runSinew({"simulate", folder.write("hero.sinew", example("projects.md", "# Project", "json")).string(),
                      "--script", folder.write("script.json", example("commands.md", "## simulate", "json")).string()});
        QCOMPARE(run.err, "");
        QVERIFY(run.jsonLines().at(31)["states"] == io::Json::parse(R"(["hero.body", "hero.arms", "hero.arms.wave"])"));
    }

    void theEmbeddingExampleIsTheOneThatIsBuiltAndItWaves() {
        QCOMPARE(example("embedding.md", "# Embedding", "cpp"),
                 io::readFile(sourceDirectory() / "resources/embedding/main.cpp").value());
        const ScratchFolder folder;
        const std::string pack = folder.path("mannequin.sinewpack").string();
        QCOMPARE(runSinew({"pack", sampleFile("mannequin.sinew").string(), "-o", pack}).err, "");
        QProcess game;
        game.start((buildDirectory() / "bin/embedding_example").c_str(), {pack.c_str()});
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitCode(), 0);
        const double height = QString(game.readAllStandardOutput()).section(' ', 3, 3).toDouble();
        QVERIFY2(height > 1.3 && height < 2.2, qPrintable(QString::number(height)));
    }
};

SINEW_TEST(ManualTest)

} // namespace sinew::test

#include "manual_test.moc"
