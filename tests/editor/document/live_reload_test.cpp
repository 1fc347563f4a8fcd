#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/editor/support/walker_take.h>
#include <tests/support/registry.h>

#include <QImage>
#include <QSignalSpy>

namespace sinew::test {

class LiveReloadTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    /// A triangle whose vertices are in "corners.bin", and whose texture is "skin.png".
    static std::filesystem::path writeTriangle(const ScratchFolder& folder) {
        writeCorners(folder, 1.0F);
        return folder.write("triangle.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "triangle", "mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
            "textures": [{"source": 0}], "images": [{"uri": "skin.png"}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                          {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "corners.bin", "byteLength": 36}]})");
    }

    static void writeCorners(const ScratchFolder& folder, float size) {
        const std::array<float, 9> corners{size, 0, 0, 0, size, 0, 0, 0, size};
        folder.write("corners.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    }

    static bool writeSkin(const ScratchFolder& folder) {
        QImage skin(2, 2, QImage::Format_RGB32);
        skin.fill(Qt::red);
        return skin.save(editor::fromPath(folder.path("skin.png")));
    }

private slots:
    void aHalfWrittenTextureLeavesTheLastGoodOne() {
        const ScratchFolder folder;
        QVERIFY(writeSkin(folder));
        SessionFixture editor(writeTriangle(folder));
        folder.write("skin.png", io::readFile(folder.path("skin.png")).value().substr(0, 40));
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.problems()->count(), 1, patience);
        QCOMPARE(editor.document.model()->images.size(), 1U);
        QVERIFY(writeSkin(folder));
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.problems()->count(), 0, patience);
    }

    void thePlayheadAndSelectionStay() {
        const ScratchFolder folder;
        SessionFixture editor(writeSliderModel(folder, {{"A", 24}, {"B", 24}}));
        editor.selection.setClip(1);
        editor.selection.setJoint(1);
        editor.transport.goToFrame(7);
        writeSliderModel(folder, {{"New", 10}, {"A", 24}, {"B", 48}});
        QTRY_COMPARE_WITH_TIMEOUT(editor.transport.lastFrame(), 48, patience);
        QCOMPARE(editor.stage.caption(), "Clip · B");
        QCOMPARE(editor.selection.clip(), 2);
        QCOMPARE(editor.selection.joint(), 1);
        QCOMPARE(shownFrame(editor.stage), 7.0);
        QVERIFY(!editor.document.isModified() && editor.document.undoText().isEmpty());

        writeSliderModel(folder, {});
        QTRY_COMPARE_WITH_TIMEOUT(editor.stage.caption(), "Rest pose", patience);
    }

    void theMachineKeepsItsStates() {
        const ScratchFolder folder;
        SessionFixture editor(writeSliderModel(folder, {{"Idle", 24}, {"Jump", 24}}));
        editor.document.createMachine();
        editor.transport.pause();
        const std::vector<bool> initial = editor.stage.activeStates();
        QVERIFY(editor.stage.sendEvent("JUMP"));
        const std::vector<bool> jumping = editor.stage.activeStates();
        QVERIFY(jumping != initial);
        writeSliderModel(folder, {{"Fall", 5}, {"Jump", 30}, {"Idle", 24}});
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.clipNames().size(), 3, patience);
        QVERIFY(editor.stage.showsMachine());
        QCOMPARE(editor.stage.activeStates(), jumping);
        QCOMPARE(editor.stage.frame()->model, editor.document.model());

        // Without a clip that the machine needs, the rest of it runs on, over the new model.
        writeSliderModel(folder, {{"Idle", 24}});
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.clipNames(), QStringList("Idle"), patience);
        QVERIFY(editor.document.hasErrors() && editor.stage.showsMachine());
        QCOMPARE(editor.stage.activeStates(), jumping);
        QCOMPARE(editor.stage.frame()->model, editor.document.assembly().model);
        QCOMPARE(editor.stage.frame()->pose.joints[0].position().x, 0.0F);

        writeSliderModel(folder, {{"Idle", 24}, {"Jump", 30}});
        QTRY_VERIFY_WITH_TIMEOUT(!editor.document.hasErrors(), patience);
        QCOMPARE(editor.stage.activeStates(), jumping);
    }

    void aBrokenOrMissingFileLeavesTheLastGoodOne() {
        const ScratchFolder folder;
        const std::filesystem::path file = writeSliderModel(folder, {{"A", 24}});
        const std::string whole = *io::readFile(file);
        SessionFixture editor(file);
        const editor::ProblemList& problems = *editor.document.problems();
        const rig::ModelPtr good = editor.document.model();
        const auto warns = [&](const char* words) {
            return problems.count() == 1 && problems.errorCount() == 0 &&
                   problems.all()[0].diagnostic.message.find(words) != std::string::npos;
        };
        folder.write("slider.gltf", whole.substr(0, whole.size() / 2));
        QTRY_VERIFY_WITH_TIMEOUT(warns("last good version"), patience);
        std::filesystem::remove(file);
        QTRY_VERIFY_WITH_TIMEOUT(warns("no such file"), patience);
        QCOMPARE(editor.document.model(), good);

        std::filesystem::rename(folder.write("next.tmp", whole), file);
        QTRY_COMPARE_WITH_TIMEOUT(problems.count(), 0, patience);
        QVERIFY(editor.document.model() != good);
    }

    void companionFilesAreWatchedToo() {
        const ScratchFolder folder;
        SessionFixture editor(writeTriangle(folder));
        QVERIFY(editor.document.isOpen() && editor.document.model()->images.empty());
        QVERIFY(writeSkin(folder));
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.model()->images.size(), 1U, patience);
        QCOMPARE(editor.document.problems()->count(), 0);
        const QSignalSpy changed(&editor.document, &editor::Document::modelChanged);
        writeCorners(folder, 2.0F);
        QTRY_COMPARE_WITH_TIMEOUT(changed.size(), 1, patience);
    }

    void aMissingTextureIsLocated() {
        const ScratchFolder folder;
        std::filesystem::create_directories(folder.path("art/painted"));
        QVERIFY(writeSkin(folder));
        std::filesystem::rename(folder.path("skin.png"), folder.path("art/painted/skin.png"));
        EditorFixture editor(writeTriangle(folder));
        editor.click("problemCount");
        editor.click("locate0");
        editor.click("folderDialogDelegate0"); // Qt's name for the first row.
        editor.acceptDialog();
        QTRY_COMPARE_WITH_TIMEOUT(editor.document().model()->images.size(), 1U, patience);
        QCOMPARE(editor.document().json()["textureFolders"].dump(), "[\"art\"]");
        editor.click("removeTextureFolder0");
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().model()->images.empty(), patience);
    }

    void onlyWhatIsNewOrChangedIsRead() {
        const ScratchFolder folder;
        SessionFixture editor(writeWalkerTake(folder, "model.bvh"));
        writeWalkerTake(folder, "a.bvh");
        folder.write("junk.bvh", "junk");
        editor.document.setValue("/imports", {{{"file", "junk.bvh"}}, {{"file", "a.bvh"}}}, "Import");
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.activity(), "", patience);
        QCOMPARE(editor.document.clipNames(), (QStringList{"model", "a"}));
        QCOMPARE(editor.document.problems()->errorCount(), 1);
        QCOMPARE(editor.document.hostCalls(), 3);

        editor.document.removeValue("/imports/0", "Remove");
        editor.document.removeValue("/imports/0", "Remove");
        editor.document.undo();
        QCOMPARE(editor.document.clipNames(), (QStringList{"model", "a"}));
        QCOMPARE(editor.document.hostCalls(), 3);

        editor.selection.setClip(1);
        writeWalkerTake(folder, "a.bvh", 9);
        QTRY_COMPARE_WITH_TIMEOUT(editor.transport.lastFrame(), 8, patience);
        QCOMPARE(editor.document.hostCalls(), 4);
    }

    void aCancelledImportWaitsForAReload() {
        const ScratchFolder folder;
        SessionFixture editor(writeWalkerTake(folder, "model.bvh"));
        editor.session.library()->importClips(
            {QUrl::fromLocalFile(editor::fromPath(writeWalkerTake(folder, "a.bvh")))});
        QCOMPARE(editor.session.library()->importStatus(0), "reading…");
        editor.document.cancelReading();
        QCOMPARE(editor.session.library()->importStatus(0), "failed");
        editor.session.files()->reload();
        QTRY_COMPARE_WITH_TIMEOUT(editor.session.library()->importStatus(0), "1 clip · by name", patience);
    }
};

SINEW_TEST(LiveReloadTest)

} // namespace sinew::test

#include "live_reload_test.moc"
