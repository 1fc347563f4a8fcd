#include <sinew/io/files.h>
#include <sinew/io/project/project_file.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/support/registry.h>

#include <QProcess>

#include <iostream>
#include <random>

namespace sinew::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// In a process of its own, which is killed that long after its first edit. Returns its last edit's value.
    static int editAndKill(const std::filesystem::path& file, bool saves, int milliseconds) {
        QProcess child;
        child.setEnvironment(QProcess::systemEnvironment()
                             << QString("SINEW_TEST_EDITED=") + file.c_str()
                             << QString("SINEW_TEST_SAVES=%1").arg(saves ? 1 : 0)
                             << "SINEW_TEST_STATE=" + qEnvironmentVariable("XDG_STATE_HOME"));
        child.start(QCoreApplication::applicationFilePath(), {"recovery_test", "editUntilKilled"});
        QString said;
        while (!said.contains("Edit ") && child.waitForReadyRead(60'000)) {
            said += child.readAllStandardOutput();
        }
        QTest::qWait(milliseconds);
        child.kill();
        child.waitForFinished();
        return (said + child.readAllStandardOutput()).section("Edit ", -1).trimmed().toInt();
    }

private slots:
    void theLaunchAfterAKillOffersTheWorkOnce() {
        const ScratchFolder folder;
        const std::filesystem::path file = copySample(folder);
        EditorFixture editor(file);
        const int last = editAndKill(file, false, 2500);
        editor.relaunch(file);
        editor.click("recoveryLater");
        QVERIFY(!editor.document().isModified());
        editor.relaunch(file);
        QVERIFY(editor.isShown("recoveryAccept"));
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(editor.document().isModified());
        // Each edit's value is the time that it was made at, in milliseconds.
        QVERIFY(editor.document().json()["detectors"]["pop"].get<int>() >= last - 2000);
        QCOMPARE(undoAll(editor), 1);
        editor.relaunch(file);
        QVERIFY(!editor.isShown("recoveryAccept"));
    }

    void recoveredWorkDoesNotOverwriteALaterFileUnasked() {
        const ScratchFolder folder;
        const std::filesystem::path file = copySample(folder);
        EditorFixture editor(file);
        editAndKill(file, false, 1500);
        const std::string theirs = io::readFile(file).value() + '\n';
        folder.write("mannequin.sinew", "<<<<<<< HEAD\n" + theirs);
        editor.relaunch(file);
        QVERIFY(editor.text("messageText").contains("is kept") && !editor.isShown("recoveryAccept"));
        editor.click("messageClose");
        folder.write("mannequin.sinew", theirs);
        editor.session().files()->open(QUrl::fromLocalFile(file.c_str()));
        QTRY_VERIFY(editor.isShown("recoveryLater"));
        editor.click("recoveryLater");
        editor.chooseFromMenu("recoverWork");
        QVERIFY(editor.text("recoveryText").contains("changed the file"));
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(editor.document().isModified());
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.isShown("replaceConfirm"));
        editor.press(Qt::Key_Return);
        QCOMPARE(io::readFile(file).value(), theirs);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.item("replaceConfirm")->forceActiveFocus(Qt::TabFocusReason);
        editor.press(Qt::Key_Return);
        QVERIFY(io::readProjectFile(file).value().contains("detectors"));
    }

    void recoveredWorkKeepsAModelThatWasLocatedSince() {
        const ScratchFolder folder;
        const std::filesystem::path file = copySample(folder);
        EditorFixture editor(file);
        editAndKill(file, false, 1500);
        std::filesystem::rename(folder.path("mannequin.glb"), folder.path("moved.glb"));
        editor.relaunch(file);
        editor.click("messageClose");
        editor.session().files()->locateModel(QUrl::fromLocalFile(folder.path("moved.glb").c_str()));
        QTRY_VERIFY(editor.isShown("recoveryAccept"));
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        const io::Json saved = io::readProjectFile(file).value();
        QVERIFY(saved["model"] == "moved.glb" && saved.contains("detectors"));
    }

    void killsInEditingAndSavingDamageNothing() {
        const ScratchFolder folder;
        const std::filesystem::path file = copySample(folder);
        std::mt19937 random(1);
        for (int kill = 0; kill < std::max(qEnvironmentVariableIntValue("SINEW_TEST_KILLS"), 20); ++kill) {
            editAndKill(file, true, static_cast<int>(random() % 60));
            io::Json saved = io::readProjectFile(file).value();
            QCOMPARE(saved.erase("detectors"), 1U);
            QVERIFY(saved == io::readProjectFile(sampleFile("mannequin.sinew")).value());
        }
    }

    void aSaveAsksBeforeItDropsComments() {
        const ScratchFolder folder;
        const std::filesystem::path file = copySample(folder);
        const std::string text = "// Keep me\n" + io::readFile(file).value();
        folder.write("mannequin.sinew", text);
        EditorFixture editor(file);
        editor.session().files()->save();
        QCOMPARE(io::readFile(file).value(), text);
        editor.document().setValue("/scale", 2, "Set Scale");
        editor.session().files()->save();
        editor.click("replaceCancel");
        QVERIFY(io::readFile(file).value() == text && editor.document().isModified());
        editor.session().files()->save();
        editor.click("replaceConfirm");
        QVERIFY(io::readProjectFile(file).value()["scale"] == 2 && !editor.document().isModified());
    }

    void editUntilKilled() {
        if (!qEnvironmentVariableIsSet("SINEW_TEST_EDITED")) {
            QSKIP("The tests before run it");
        }
        qputenv("XDG_STATE_HOME", qgetenv("SINEW_TEST_STATE"));
        editor::Session session;
        editor::Document& document = *session.document();
        document.open(qEnvironmentVariable("SINEW_TEST_EDITED"));
        waitForOpening(document);
        QElapsedTimer clock;
        for (clock.start(); !clock.hasExpired(60'000); QTest::qWait(1)) {
            const auto now = static_cast<int>(clock.elapsed());
            document.setValue("/detectors/pop", now, "Set Threshold", "drag");
            if (qEnvironmentVariableIntValue("SINEW_TEST_SAVES") != 0) {
                session.files()->save();
            }
            std::cout << "Edit " << now << '\n' << std::flush;
        }
    }
};

SINEW_TEST(RecoveryTest)

} // namespace sinew::test

#include "recovery_test.moc"
