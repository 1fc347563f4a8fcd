#include <sinew/io/files.h>

#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <QProcess>
#include <QRegularExpression>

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

    static QStringList anchorsOf(const QString& page) {
        static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        static const QRegularExpression dropped("[^a-z0-9 -]");
        QStringList anchors;
        for (const QRegularExpressionMatch& match : heading.globalMatch(page)) {
            anchors.append(match.captured(1).toLower().remove(dropped).replace(' ', '-'));
        }
        return anchors;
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

    void aGamesExampleIsTheOneThatIsBuiltAndItWaves_data() {
        QTest::addColumn<QStringList>("places");
        QTest::newRow("README") << QStringList{"../README.md", "minimal.cpp", "minimal_example"};
        QTest::newRow("embedding") << QStringList{"embedding.md", "main.cpp", "embedding_example"};
    }

    void aGamesExampleIsTheOneThatIsBuiltAndItWaves() {
        QFETCH(QStringList, places);
        QCOMPARE(example(qPrintable(places[0]), "# ", "cpp"),
                 io::readFile(sourceDirectory() / "resources/embedding" / places[1].toStdString()).value());
        const ScratchFolder folder;
        const std::string pack = folder.path("hero.sinewpack").string();
        QCOMPARE(runSinew({"pack", sampleFile("mannequin.sinew").string(), "-o", pack}).err, "");
        QProcess game;
        game.setWorkingDirectory(folder.path().c_str());
        game.start((buildDirectory() / "bin" / places[2].toStdString()).c_str(), {pack.c_str()});
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitCode(), 0);
        const double height = QString(game.readAllStandardOutput()).section(' ', 3, 3).toDouble();
        QVERIFY2(height > 1.3 && height < 2.2, qPrintable(QString::number(height)));
    }

    void theCommandsOfTheReadmeAndTheGuidesRun() {
        const ScratchFolder folder;
        for (const char* name : {"mannequin.glb", "ball.glb"}) {
            std::filesystem::copy_file(sampleFile(name), folder.path(name));
        }
        std::filesystem::copy_file(sampleFile("mannequin.sinew"), folder.path("hero.sinew"));
        std::filesystem::create_directory_symlink(buildDirectory(), folder.path("build"));
        std::string commands = "PATH=$PWD/build/bin:$PATH\n" + example("../README.md", "The same runtime", "sh");
        for (const auto& guide : std::filesystem::directory_iterator(sourceDirectory() / "docs/guides")) {
            commands += example(guide.path().c_str(), "# For", "sh");
        }
        QProcess shell;
        shell.setWorkingDirectory(folder.path().c_str());
        shell.start("bash", {"-exc", commands.c_str()});
        QVERIFY(shell.waitForFinished(500'000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
        QVERIFY(std::filesystem::exists(folder.path("tests.xml")));
    }

    void everyLinkLeadsToItsPageAndHeading() {
        std::vector pages{sourceDirectory() / "README.md"};
        std::ranges::copy_if(std::filesystem::recursive_directory_iterator(sourceDirectory() / "docs"),
                             std::back_inserter(pages),
                             [](const auto& file) { return file.path().extension() == ".md"; });
        const QRegularExpression link("\\]\\(([^):# ]*)#?([^): ]*)\\)");
        int links = 0;
        for (const std::filesystem::path& page : pages) {
            for (const QRegularExpressionMatch& match : link.globalMatch(io::readFile(page).value().c_str())) {
                const std::string file = match.captured(1).toStdString();
                const Result<std::string> text = io::readFile(file.empty() ? page : page.parent_path() / file);
                QVERIFY2(text && (match.captured(2).isEmpty() || anchorsOf(text->c_str()).contains(match.captured(2))),
                         qPrintable(page.c_str() + match.captured()));
                ++links;
            }
        }
        QVERIFY(links > 100);
    }
};

SINEW_TEST(ManualTest)

} // namespace sinew::test

#include "manual_test.moc"
