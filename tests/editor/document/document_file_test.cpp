#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class DocumentFileTest : public QObject {
    Q_OBJECT

    static io::Json stored(const std::filesystem::path& file) { return io::readJsonFile(file).value_or(io::Json()); }

private slots:
    void aBadFileLeavesTheDocumentAsItWas_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("bytes");
        QTest::addColumn<QString>("said");
        QTest::newRow("missing") << "gone.glb" << "" << "gone.glb: there is no such file";
        QTest::newRow("not a model") << "junk.glb" << "junk" << "junk.glb: ";
        QTest::newRow("not JSON") << "cut.sinew" << "{\"sinew\": 1," << "cut.sinew: line 1";
        QTest::newRow("no model") << "lost.sinew" << "{\"sinew\": 1, \"model\": \"away.glb\"}"
                                  << "away.glb: there is no such file (it is the \"model\" of lost.sinew)";
    }

    void aBadFileLeavesTheDocumentAsItWas() {
        QFETCH(QString, name);
        QFETCH(QString, bytes);
        QFETCH(QString, said);
        const ScratchFolder folder;
        SessionFixture editor(sampleFile("mannequin.sinew"));
        editor.document.setValue("/scale", 2, "Set Scale");
        const DefinitionPtr before = editor.document.definition();
        const QSignalSpy failed(&editor.document, &editor::Document::failed);
        QVERIFY(!editor.open(bytes.isEmpty() ? folder.path(name.toStdString())
                                             : folder.write(name.toStdString(), bytes.toStdString())));
        QCOMPARE(failed.size(), 1);
        QVERIFY2(failed[0][1].toString().contains(said), qPrintable(failed[0][1].toString()));
        QCOMPARE(editor.document.definition(), before);
        QCOMPARE(editor.document.undoText(), "Set Scale");
        QVERIFY(editor.transport.isPlaying());
    }

    void aCancelledOpeningChangesNothing() {
        SessionFixture editor(sampleFile("mannequin.sinew"));
        const QSignalSpy replaced(&editor.document, &editor::Document::replaced);
        editor.document.open(editor::fromPath(sampleFile("mannequin.glb")));
        QCOMPARE(editor.document.loadingFile(), "mannequin.glb");
        editor.document.cancelOpening();
        editor::FileHost::readers().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(replaced.isEmpty() && editor.document.loadingFile().isEmpty());
    }

    void aProjectWithErrorsOpensAndCanBeMended() {
        const ScratchFolder folder;
        writeSliderModel(folder, {{"A", 24}});
        const io::Json machine = {{"id", "m"}, {"meta", {{"animation", {{"clip", "B"}}}}}};
        const io::Json project = {{"sinew", 1}, {"model", "slider.gltf"}, {"machine", machine}};
        SessionFixture editor(folder.write("p.sinew", project.dump()));
        QCOMPARE(editor.document.problems()->errorCount(), 1);
        QVERIFY(!editor.stage.canRunMachine() && !editor.document.canCreateMachine());
        editor.transport.goToFrame(6);
        QCOMPARE(shownFrame(editor.stage), 6.0);
        editor.document.setValue("/machine/meta/animation/clip", "A", "Set Clip");
        QVERIFY(editor.stage.canRunMachine());
    }

    void savingKeepsUnknownKeysAndTheModelsPath() {
        const ScratchFolder folder;
        SessionFixture editor(writeSliderModel(folder, {{"A", 24}}));
        QVERIFY(editor.document.isUntitled() && !editor.document.isModified());
        editor.document.setValue("/studio", {{"z", 1}, {"a", 2}}, "Add");
        editor.document.setValue("/scale", 2, "Set Scale");
        std::filesystem::create_directory(folder.path("deep"));
        const std::filesystem::path file = folder.path("deep/p.sinew");
        QVERIFY(editor.document.saveAs(editor::fromPath(file)));
        QVERIFY(!editor.document.isModified());
        QCOMPARE(editor.document.title(), "p.sinew");

        // Undoing past the move must not bring the old path back.
        editor.document.undo();
        QVERIFY(editor.document.isModified());
        QVERIFY(editor.document.saveAs(editor::fromPath(file)));
        QVERIFY(editor.open(file));
        QCOMPARE(editor.document.json().dump(),
                 "{\"sinew\":1,\"model\":\"../slider.gltf\",\"studio\":{\"z\":1,\"a\":2}}");
    }

    void aFailedSaveSaysWhyAndLosesNothing() {
        const ScratchFolder folder;
        SessionFixture editor(copySample(folder));
        editor.document.setValue("/scale", 2, "Set Scale");
        const QSignalSpy failed(&editor.document, &editor::Document::failed);
        QVERIFY(!editor.document.saveAs(editor::fromPath(folder.path("absent/p.sinew"))));
        QVERIFY(failed.value(0).value(1).toString().contains("absent/p.sinew: cannot be written: No such file"));
        QVERIFY(editor.document.isModified());
        QCOMPARE(editor.document.title(), "mannequin.sinew");
    }

    void savingTheSampleCopiesItsModelAndOverwritesNoOther() {
        const ScratchFolder folder;
        folder.write("mannequin.glb", "someone else's");
        SessionFixture editor;
        editor.session.files()->openSample();
        waitForOpening(editor.document);
        QVERIFY(editor.document.isUntitled());
        for (const char* name : {"mine.sinew", "again.sinew"}) {
            QVERIFY(editor.document.saveAs(editor::fromPath(folder.path(name))));
            QCOMPARE(stored(folder.path(name)).value("model", ""), "mannequin-2.glb");
        }
        QCOMPARE(*io::readFile(folder.path("mannequin.glb")), "someone else's");
        QVERIFY(editor.open(folder.path("mine.sinew")));
        QVERIFY(editor.stage.showsMachine());
    }
};

SINEW_TEST(DocumentFileTest)

} // namespace sinew::test

#include "document_file_test.moc"
