#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <sinew/io/project/json.h>
#include <sinew/load.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class PropSourcesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    static std::string oneNode(const std::string& name) {
        return io::Json{{"asset", {{"version", "2.0"}}}, {"scenes", {{{"nodes", {0}}}}}, {"nodes", {{{"name", name}}}}}
            .dump();
    }

private slots:
    void aPropIsReadInTheBackgroundAndAgainWhenItChanges() {
        const ScratchFolder folder;
        SessionFixture editor(copySample(folder));
        editor::Document& document = editor.document;
        document.setValue("/props/hat", {{"file", "hat.gltf"}, {"bone", "head"}}, "Add");
        QVERIFY(document.sources()->isReading() && document.problems()->count() == 0);
        QTRY_COMPARE_WITH_TIMEOUT(document.problems()->errorCount(), 1, patience);
        const editor::ProblemList& problems = *document.problems();
        QCOMPARE(problems.index(0).data(problems.roleNames().key("place")).toString(), "hat.gltf: props.hat");

        folder.write("hat.gltf", oneNode("Brim"));
        QTRY_VERIFY_WITH_TIMEOUT(document.jointLabels().contains("hat/Brim"), patience);
        QCOMPARE(problems.count(), 0);
        folder.write("hat.gltf", oneNode("Feather"));
        QTRY_VERIFY_WITH_TIMEOUT(document.jointLabels().contains("hat/Feather"), patience);

        const QSignalSpy failures(&document, &editor::Document::failed);
        document.exportPack(editor::fromPath(folder.path("hat.gltf")));
        QCOMPARE(failures.size(), 1);
        QCOMPARE(io::readFile(folder.path("hat.gltf")).value(), oneNode("Feather"));
        document.undo();
        QVERIFY(!document.jointLabels().contains("hat"));
    }

    void theSavedSampleTakesItsPropAlong() {
        const ScratchFolder folder;
        folder.write("ball.glb", "another ball");
        SessionFixture editor;
        editor.session.files()->openSample();
        waitForOpening(editor.document);
        for (int save = 0; save < 2; ++save) {
            QVERIFY(editor.document.saveAs(editor::fromPath(folder.path("mine.sinew"))));
            const io::Json saved = io::Json::parse(io::readFile(folder.path("mine.sinew")).value());
            QCOMPARE(saved["props"]["ball"]["file"].get<std::string>(), "ball-2.glb");
        }
        QVERIFY(loadDefinition(folder.path("mine.sinew")).definition);
        QCOMPARE(io::readFile(folder.path("ball.glb")).value(), "another ball");
    }
};

SINEW_TEST(PropSourcesTest)

} // namespace sinew::test

#include "prop_sources_test.moc"
