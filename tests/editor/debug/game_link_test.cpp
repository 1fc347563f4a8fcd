#include <tests/editor/debug/debug_fixture.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <QProcess>

#include <iostream>

namespace sinew::test {

class GameLinkTest : public QObject {
    Q_OBJECT

    struct Game {
        explicit Game(const ScratchFolder& folder) {
            const std::string pack = folder.path("game.sinewpack").string();
            runSinew({"pack", sampleFile("mannequin.sinew").string(), "-o", pack});
            process.start((buildDirectory() / "bin/example_game").c_str(),
                          {pack.c_str(), "--token", "secret", "--port", "0", "--seconds", "300"});
            process.waitForReadyRead();
            address = "127.0.0.1:" + QString(process.readLine()).trimmed().section(' ', -1);
        }
        ~Game() {
            process.kill();
            process.waitForFinished();
        }

        QProcess process;
        QString address;
    };

    static void attach(DebugFixture& editor, const QString& address, const QString& token) {
        editor.click("debugPage4");
        typeInto(editor, "gameAddress", address);
        typeInto(editor, "gameToken", token);
    }

private slots:
    void theEditorWatchesTheGamePushesAChangeAndOutlivesIt() {
        const ScratchFolder folder;
        DebugFixture editor(copySample(folder));
        Game game(folder);
        attach(editor, game.address, "wrong");
        QTRY_VERIFY(editor.text("gameStatus").contains("token"));
        attach(editor, game.address, "secret");
        QTRY_VERIFY_WITH_TIMEOUT(editor.isShown("character:visitor"), 20'000);
        editor.use("character:hero");
        QTRY_VERIFY(editor.recording().followsGame());
        QTRY_VERIFY(editor.recording().tick() > 60);
        QCOMPARE(editor.stage().activeLayers().front().stateId, "mannequin.body.move");

        editor.document().setValue(editor.document().statePointer("mannequin.body.idle") + "/meta/animation/clip",
                                   "Run", "Set Clip");
        const auto gamesOwn = [&] {
            return trace::Player(editor.recording().history(), editor.recording().tick()).character();
        };
        const DefinitionPtr before = gamesOwn().definition();
        editor.use("pushProject");
        QTRY_VERIFY_WITH_TIMEOUT(gamesOwn().definition() != before, 20'000);
        editor.stage().sendEvent("STOP");
        QTRY_COMPARE_WITH_TIMEOUT(gamesOwn().activeLayers().front().clips.back().name, "Run", 20'000);
        QTRY_VERIFY(editor.isActive("mannequin.body.idle"));

        const int tick = editor.recording().tick();
        game.process.kill();
        QTRY_COMPARE(editor.text("attachGame"), "Attach");
        QVERIFY(editor.recording().history()->lastTick() >= tick);
        editor.recording().goToTick(30);
        QVERIFY(editor.isActive("mannequin.body.move"));
    }

    void theGameOutlivesAKilledEditorAndServesTheNext() {
        const ScratchFolder folder;
        DebugFixture editor(copySample(folder));
        Game game(folder);
        // A process of its own, since this one cannot be killed.
        QProcess doomed;
        doomed.setEnvironment(QProcess::systemEnvironment() << "SINEW_TEST_GAME=" + game.address);
        doomed.start(QCoreApplication::applicationFilePath(), {"game_link_test", "watchUntilKilled"});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(doomed.readAllStandardOutput()).contains("Watching"), 60'000);
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        attach(editor, game.address, "secret");
        editor.use("character:guard");
        QTRY_VERIFY(editor.recording().followsGame());
        const int tick = editor.recording().tick();
        QTRY_VERIFY(editor.recording().tick() > tick + 30);
        QCOMPARE(game.process.state(), QProcess::Running);
    }

    void watchUntilKilled() {
        if (!qEnvironmentVariableIsSet("SINEW_TEST_GAME")) {
            QSKIP("The test before runs it");
        }
        DebugFixture editor(sampleFile("mannequin.sinew"));
        attach(editor, qEnvironmentVariable("SINEW_TEST_GAME"), "secret");
        editor.use("character:hero");
        QTRY_VERIFY(editor.recording().followsGame());
        std::cout << "Watching\n" << std::flush;
        QTest::qWait(60'000);
    }
};

SINEW_TEST(GameLinkTest)

} // namespace sinew::test

#include "game_link_test.moc"
