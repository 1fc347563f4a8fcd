#include <sinew/io/child/import_child.h>
#include <sinew/io/files.h>
#include <sinew/io/pack_file.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>
#include <tests/trace/pack_fixture.h>

#include <QProcess>

#include <thread>

namespace sinew::test {

class ImportChildTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    /// A shell script in the importer's place.
    io::ChildSettings standIn(const std::string& script) const {
        const std::filesystem::path program = folder_.write("stand-in", "#!/bin/sh\nulimit -c 0\n" + script + "\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        return {program};
    }

    static std::string errorOf(const Result<io::ImportedModel>& result) {
        return result ? "imported" : describe(result.error());
    }

    static bool isRunning(const std::string& id) {
        const Result<std::string> status = io::readFile("/proc/" + id + "/stat");
        return status && status->find(") Z") == std::string::npos;
    }

    /// Empty until a script has written it.
    std::string idIn(std::string_view name) const {
        return QByteArray::fromStdString(io::readFile(folder_.path(name)).value_or("")).trimmed().toStdString();
    }

private slots:
    void theChildGivesWhatTheImporterDoes() {
        const std::filesystem::path pack = folder_.path("a b é.sinewpack");
        QVERIFY(io::writePack(*wholeDefinition(), {}, pack));
        for (const std::filesystem::path& file : {pack, sampleFile("mannequin.glb")}) {
            const Result<io::ImportedModel> inChild = io::importInChild(file);
            QCOMPARE(errorOf(inChild), "imported");
            const io::ImportedModel direct = io::importModel(file).value();
            QVERIFY(trace::encodePack(inChild->model, {}, {}).value() ==
                    trace::encodePack(direct.model, {}, {}).value());
            QVERIFY(inChild->files == direct.files);
        }
    }

    void aRefusalComesThrough() {
        const std::filesystem::path file = folder_.write("page.glb", "<html></html>");
        QCOMPARE(errorOf(io::importInChild(file)), errorOf(io::importModel(file)));
    }

    void aFailureOfTheChildNamesTheFile_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("crash") << "kill -SEGV $$" << "crashed (Segmentation fault)";
        QTest::newRow("abort") << "kill -ABRT $$" << "crashed (Aborted)";
        QTest::newRow("killed") << "kill -KILL $$" << "was killed, most likely because the computer ran out of memory";
        QTest::newRow("exit") << "exit 7" << "ended early, with status 7";
        QTest::newRow("half a message") << "printf '\\100\\0\\0\\0abc' >&3; kill -SEGV $$" << "crashed";
        QTest::newRow("noise") << "printf '\\10\\0\\0\\0abcdefgh' >&3" << "sent a garbled answer";
        QTest::newRow("a huge length") << "printf '\\377\\377\\377\\377' >&3" << "sent a garbled answer";
    }

    void aFailureOfTheChildNamesTheFile() {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        SINEW_VERIFY_CONTAINS(errorOf(io::importInChild("hero.fbx", {}, standIn(script.toStdString()))),
                              "hero.fbx: error: the importer " + cause.toStdString());
    }

    void aHangIsEnded() {
        io::ChildSettings settings = standIn("exec sleep 600");
        settings.patience = std::chrono::milliseconds(200);
        SINEW_VERIFY_CONTAINS(errorOf(io::importInChild("hero.fbx", {}, settings)), "no progress for 0.2 seconds");
    }

    void cancellingEndsTheChild() {
        const io::ChildSettings settings = standIn("echo $$ > \"$2\"; exec sleep 600");
        std::string error;
        std::jthread importing([&](const std::stop_token& stop) {
            error = errorOf(io::importInChild(folder_.path("cancelled"), {.stop = stop}, settings));
        });
        QTRY_VERIFY_WITH_TIMEOUT(!idIn("cancelled").empty(), 60000);
        QVERIFY(isRunning(idIn("cancelled")));
        importing.request_stop();
        importing.join();
        QVERIFY2(error.ends_with("the import was cancelled"), error.c_str());
        QVERIFY(!isRunning(idIn("cancelled")));
    }

    void theRealChildCannotPassItsMemoryCap() {
#ifdef SINEW_SANITIZED
        QSKIP("A sanitizer's operator new ends the program where it should throw");
#endif
        const std::filesystem::path file = folder_.write("large.glb", "glTF");
        std::filesystem::resize_file(file, 400U << 20U);
        SINEW_VERIFY_CONTAINS(errorOf(io::importInChild(file, {}, {.memoryBytes = 200U << 20U})),
                              "large.glb: error: there is not enough memory");
    }

    /// The channel stays open and unread, so the child is stuck in sending, and no broken pipe ends it.
    void theRealChildDiesWithItsParent() {
        const io::ChildSettings parent = standIn("mkfifo pipe; exec 3<>pipe; \"$1\" 4000000000 \"$2\" & "
                                                 "head -c 1 <&3; echo $! > orphan; wait");
        QProcess process;
        process.setWorkingDirectory(folder_.path().c_str());
        process.start(parent.program.c_str(),
                      {(buildDirectory() / "bin/sinew-import").c_str(), sampleFile("mannequin.glb").c_str()});
        QTRY_VERIFY_WITH_TIMEOUT(!idIn("orphan").empty(), 60000);
        QVERIFY(isRunning(idIn("orphan")));
        process.kill();
        process.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(idIn("orphan")), 60000);
    }

    void aMissingProgramIsNamed() {
        SINEW_VERIFY_CONTAINS(errorOf(io::importInChild("hero.fbx", {}, {folder_.path("sinew-import")})),
                              "sinew-import, cannot be started: No such file");
    }
};

SINEW_TEST(ImportChildTest)

} // namespace sinew::test

#include "import_child_test.moc"
