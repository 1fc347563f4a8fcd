#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/walker_take.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class BackgroundImportTest : public QObject {
    Q_OBJECT

    static void replaceImporter(const ScratchFolder& folder, const std::string& script) {
        const std::filesystem::path program = folder.write("stand-in", "#!/bin/sh\nulimit -c 0\n" + script + "\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        editor::FileHost::childSettings().program = program;
    }

    static void importTake(editor::Session& session, const ScratchFolder& folder) {
        session.library()->importClips({QUrl::fromLocalFile(editor::fromPath(writeWalkerTake(folder, "a.bvh")))});
    }

    /// Calls `act` once, just as an import has gone to be bound.
    static void whileBinding(editor::Document& document, const std::function<void()>& act) {
        QObject listener;
        bool hasActed = false;
        connect(&document, &editor::Document::progressed, &listener, [&] {
            if (document.activity().contains("Fitting") && !std::exchange(hasActed, true)) {
                act();
            }
        });
        QTRY_VERIFY_WITH_TIMEOUT(hasActed, 30'000);
        waitForOpening(document);
    }

private slots:
    void cleanup() { editor::FileHost::childSettings() = {}; }

    void anOpeningProjectsImportsAreBoundAheadOfItsAssembly() {
        const ScratchFolder folder;
        copySample(folder);
        writeWalkerTake(folder, "a.bvh");
        const io::Json project{{"sinew", 1}, {"model", "mannequin.glb"}, {"imports", {{{"file", "a.bvh"}}}}};
        SessionFixture editor(folder.write("takes.sinew", project.dump()));
        QCOMPARE(editor.session.library()->importStatus(0), "1 clip · retargeted");
        // The assembly holds one that it has taken; so do the sources, and this copy.
        const author::PreparedPtr prepared = editor.document.sources()->prepared().back();
        QVERIFY(prepared.use_count() >= 3);
    }

    void anEditDuringTheBindingWins() {
        const ScratchFolder folder;
        SessionFixture editor(writeWalkerTake(folder, "model.bvh"));
        importTake(editor.session, folder);
        whileBinding(editor.document, [&] { editor.document.setValue("/imports/0/retarget", true, "Edit"); });
        QCOMPARE(editor.session.library()->importStatus(0), "1 clip · retargeted");
    }

    void aBindingIsCancelled() {
        const ScratchFolder folder;
        SessionFixture editor(writeWalkerTake(folder, "model.bvh"));
        importTake(editor.session, folder);
        whileBinding(editor.document, [&] { editor.document.cancelReading(); });
        QCOMPARE(editor.session.library()->importStatus(0), "failed");
        editor.document.reload();
        waitForOpening(editor.document);
        QCOMPARE(editor.session.library()->importStatus(0), "1 clip · by name");
    }

    void anImportersCrashIsOnlyAMessage() {
        const ScratchFolder folder;
        EditorFixture editor(sampleFile("mannequin.glb"));
        replaceImporter(folder, "kill -SEGV $$");
        importTake(editor.session(), folder);
        QTRY_COMPARE(editor.text("importStatus:a.bvh"), "failed");
        QVERIFY(editor.document().problems()->all().at(0).diagnostic.message.starts_with("the importer crashed"));

        const QSignalSpy failed(&editor.document(), &editor::Document::failed);
        editor.document().open(editor::fromPath(folder.path("a.bvh")));
        editor.click("messageClose");
        QVERIFY(failed.value(0).value(1).toString().contains("a.bvh: the importer crashed"));
        QCOMPARE(editor.document().hostName(), "mannequin.glb");
    }

    void cancelEndsAnImporterThatHangs() {
        const ScratchFolder folder;
        EditorFixture editor(sampleFile("mannequin.glb"));
        replaceImporter(folder, "echo $$ > \"$2.id\"; exec sleep 100");
        const auto isRunning = [&](const std::string& take) {
            const std::string id = io::readFile(folder.path(take + ".id")).value_or("");
            return id.ends_with('\n') && std::filesystem::exists("/proc/" + id.substr(0, id.size() - 1));
        };
        importTake(editor.session(), folder);
        QTRY_VERIFY(isRunning("a.bvh"));
        editor.click("cancelReading");
        QTRY_VERIFY(!isRunning("a.bvh"));
        QCOMPARE(editor.text("importStatus:a.bvh"), "failed");

        editor.document().open(editor::fromPath(writeWalkerTake(folder, "b.bvh")));
        QTRY_VERIFY(isRunning("b.bvh"));
        editor.click("cancelOpening");
        QTRY_VERIFY(!isRunning("b.bvh"));
        QCOMPARE(editor.document().hostName(), "mannequin.glb");
    }
};

SINEW_TEST(BackgroundImportTest)

} // namespace sinew::test

#include "background_import_test.moc"
