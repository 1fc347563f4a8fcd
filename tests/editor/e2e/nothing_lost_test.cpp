#include <sinew/io/files.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/support/registry.h>

#include <QScopeGuard>

#include <sys/fsuid.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace sinew::test {

class NothingLostTest : public QObject {
    Q_OBJECT

    /// The save must fail with that cause, and leave the folder as it was and the work in the editor.
    static void verifyRefusedSave(SessionFixture& editor, const std::filesystem::path& project, const QString& cause) {
        const std::string before = io::readFile(project).value();
        const QStringList files = QDir(project.parent_path().c_str()).entryList();
        QString message;
        connect(
            &editor.document, &editor::Document::failed, &editor.document,
            [&](const QString& /*title*/, const QString& text) { message = text; }, Qt::SingleShotConnection);
        editor.session.files()->save();
        QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(io::readFile(project).value(), before);
        QCOMPARE(QDir(project.parent_path().c_str()).entryList(), files);
        QVERIFY(editor.document.isModified() && editor.document.json().contains("scale"));
    }

private slots:
    void aDiskThatFillsHalfwayThroughASave() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        SessionFixture editor(project);
        editor.document.setValue("/scale", 2, "Set Scale");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        verifyRefusedSave(editor, project, "cannot be written");
        setrlimit(RLIMIT_FSIZE, &usual);
        editor.session.files()->save();
        QVERIFY(!editor.document.isModified());
    }

    void aReadOnlyFileOrFolder() {
        using std::filesystem::perms;
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        SessionFixture editor(project);
        editor.document.setValue("/scale", 2, "Set Scale");
        std::filesystem::permissions(project, perms{0444});
        verifyRefusedSave(editor, project, "read-only");
        std::filesystem::permissions(project, perms{0666});
        std::filesystem::permissions(folder.path(), perms{0555});
        // Root may write anywhere. For anyone else this call does nothing.
        constexpr uid_t nobody = 65534;
        setfsuid(nobody);
        const auto restore = qScopeGuard([&] {
            setfsuid(geteuid());
            std::filesystem::permissions(folder.path(), perms::owner_all);
        });
        if (!io::readFile(project) || io::writeFileAtomically(folder.path("probe"), "")) {
            QSKIP("This system cannot make a folder read-only for this user");
        }
        verifyRefusedSave(editor, project, "Permission denied");
    }

    void aMovedModelIsLocatedWithWhatMovedAlong() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        std::filesystem::create_directory(folder.path("art"));
        for (const char* name : {"mannequin.glb", "ball.glb"}) {
            std::filesystem::rename(folder.path(name), folder.path("art") / name);
        }
        EditorFixture editor(project);
        QVERIFY(editor.text("messageText").contains("mannequin.glb"));
        editor.click("locateModel");
        editor.chooseInDialog(0);
        editor.chooseInDialog(1);
        QTRY_COMPARE(editor.text("documentTitle"), "mannequin.sinew *");
        QCOMPARE(editor.document().problems()->count(), 0);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.relaunch(project);
        QCOMPARE(jsonText(editor, "/model") + jsonText(editor, "/props/ball/file"),
                 "\"art/mannequin.glb\"\"art/ball.glb\"");
    }

    void anotherClipCanTakeOverFromAMissingOne() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        io::Json json = io::readJsonFile(project).value();
        json["clips"]["Gone"] = {{"events", {{{"time", 0.1}, {"name", "clap"}}}}};
        json["machine"]["states"]["body"]["states"]["idle"]["meta"]["animation"]["clip"] = "Gone";
        json["machine"]["states"]["body"]["states"]["idle"]["on"]["GO"] = "mvoe";
        EditorFixture editor(folder.write("mannequin.sinew", json.dump()));
        editor.click("problem" + QString::number(editor.document().problems()->count() - 1));
        editor.click("forgetClip:Gone");
        QVERIFY(!(jsonText(editor, "/clips").find("Gone") != std::string::npos));
        editor.document().undo();
        editor.click("missingClip:Gone");
        editor.type("StepBack\n");
        QVERIFY((jsonText(editor, "/clips/StepBack/events").find("clap") != std::string::npos) &&
                !(jsonText(editor, "").find("Gone") != std::string::npos));
        QCOMPARE(editor.document().problems()->count(), 1);
        editor.click("problem0");
        QCOMPARE(editor.item("transitionTarget0")->property("current"), "mvoe");
    }

    void aMissingClipKeepsAllThatNamesIt() {
        const ScratchFolder folder;
        const std::filesystem::path project = copySample(folder);
        io::Json json = io::readJsonFile(project).value();
        json["clips"]["Gone"] = {{"events", {{{"time", 0.1}, {"name", "step"}}}}, {"edits", {{{"do", "mirror"}}}}};
        json["clipSets"]["spare"]["Walk"] = "Gone";
        json["locomotion"]["starts"] = {"Gone"};
        json["machine"]["states"]["body"]["states"]["idle"]["meta"]["animation"]["clip"] = "Gone";
        SessionFixture editor(folder.write("mannequin.sinew", json.dump()));
        QVERIFY(editor.document.hasErrors());
        editor.session.library()->duplicateClip(0);
        editor.session.files()->save();
        QVERIFY(!editor.document.isModified() && editor.document.history().count() == 1);
        const io::Json saved = io::readJsonFile(project).value();
        for (const char* part : {"/clips/Gone", "/clipSets", "/locomotion", "/machine"}) {
            QCOMPARE(saved.at(io::Json::json_pointer(part)).dump(), json.at(io::Json::json_pointer(part)).dump());
        }
    }
};

SINEW_TEST(NothingLostTest)

} // namespace sinew::test

#include "nothing_lost_test.moc"
