#include <editor/host/qt_path.h>
#include <editor/shell/exporter.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/viewport/viewport_fixture.h>
#include <tests/support/registry.h>

#include <QDir>

namespace sinew::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

    struct Scratch {
        ScratchFolder scratch;
    };

    /// A paused copy of the sample.
    struct Exporting : Scratch, ViewportFixture {
        Exporting() : ViewportFixture(copySample(scratch)) { transport().pause(); }

        QDir folder() { return editor::fromPath(document().storage().folder()); }
        QStringList files() { return folder().entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot); }
        QByteArray bytesOf(const QString& name) {
            QFile file(folder().filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
        void fill(const QString& box, const QString& text) {
            click(box);
            press(Qt::Key_A, Qt::ControlModifier);
            type(text);
        }
        bool finish() {
            const auto* job = window()->findChild<editor::Exporter*>()->job();
            return QTest::qWaitFor([&] { return !job->isRunning(); }, 120'000);
        }
        /// Names the file in the open dialog, presses Enter and waits for the job.
        bool confirm(const QString& dialog, const QString& name) {
            fill(dialog + "Name", name + '\n');
            return finish();
        }
        void reopen(const QString& name) { relaunch(editor::toPath(folder().filePath(name))); }
        void openPlayblast(editor::Exporter::Format format) {
            chooseFromMenu("makePlayblast");
            click("playblastFormat" + QString::number(format));
            typeInto(*this, "playblastWidth", "160");
            typeInto(*this, "playblastHeight", "120");
        }
    };

private slots:
    void editsEventsAndBookmarksComeBackFromAGlb() {
        Exporting editor;
        editor.click("clip:Walk");
        editor.transport().goToFrame(6);
        editor.hold("upper_arm.L");
        editor.type("rzz70\n");
        editor.click("unkeyedKey");
        const glm::vec3 hand = editor.placeOf("hand.L");
        const auto mark = [](io::Json& entry) {
            entry["events"] = io::Json::parse(R"([{"time": 0.25, "name": "clap"}])");
            entry["bookmarks"] = io::Json::parse(R"([{"time": 0.5, "name": "Check", "note": "Elbow pops"}])");
        };
        QVERIFY(editor.document().changeClip(editor.selection().clip(), mark, "Mark"));
        const QStringList clips = editor.document().clipNames();
        editor.chooseFromMenu("exportGlb");
        QVERIFY(editor.confirm("glb", "final"));

        editor.reopen("final.glb");
        QCOMPARE(editor.document().clipNames(), clips);
        editor.click("clip:Walk");
        editor.transport().goToFrame(6);
        QVERIFY(glm::distance(editor.placeOf("hand.L"), hand) < 1e-3F && !editor.document().model()->meshes.empty());
        const rig::Marks& marks = editor.transport().clip()->marks;
        QVERIFY(marks.events.size() == 1 && marks.events[0].name == "clap" && marks.events[0].time == 0.25);
        QVERIFY(marks.bookmarks == (std::vector<rig::Bookmark>{{.name = "Check", .time = 0.5, .note = "Elbow pops"}}));
    }

    void chosenClipsGoOutAloneOrAFileEach() {
        Exporting editor;
        editor.click("clip:Walk");
        editor.chooseFromMenu("exportGlb");
        editor.click("glbClips1");
        editor.click("glbClip:Walk");
        QVERIFY(editor.text("glbObjection").contains("at least one") && !editor.item("glbConfirm")->isEnabled());
        editor.click("glbClip:Walk");
        editor.click("glbClip:Idle");
        editor.click("glbWithMesh");
        QVERIFY(editor.confirm("glb", "two"));
        editor.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        editor.click("glbFiles1");
        QVERIFY(editor.confirm("glb", "each"));
        QCOMPARE(QDir(editor.folder().filePath("each")).entryList(QDir::Files), QStringList{"Walk.glb"});
        editor.reopen("two.glb");
        QCOMPARE(editor.document().clipNames(), (QStringList{"Idle", "Walk"}));
        QVERIFY(editor.document().model()->meshes.empty());
    }

    void aSourceIsNeverReplacedAndAnotherFileOnlyWhenAsked() {
        Exporting editor;
        const QByteArray model = editor.bytesOf("mannequin.glb");
        editor.chooseFromMenu("exportGlb");
        QVERIFY(editor.confirm("glb", "mannequin"));
        QVERIFY(editor.text("messageText").contains("reads that file") && editor.bytesOf("mannequin.glb") == model);
        editor.click("messageClose");
        editor.chooseFromMenu("exportGlb");
        QVERIFY(editor.confirm("glb", "missing/out"));
        QVERIFY(editor.text("messageText").contains("There is no folder"));
        editor.click("messageClose");

        editor.scratch.write("old.glb", "older");
        for (const QString answer : {"Cancel", "Confirm"}) {
            QCOMPARE(editor.bytesOf("old.glb"), "older");
            editor.chooseFromMenu("exportGlb");
            QVERIFY(editor.confirm("glb", "old"));
            editor.click("exportReplace" + answer);
            QVERIFY(editor.finish());
        }
        QVERIFY(editor.bytesOf("old.glb").startsWith("glTF"));
    }

    void whatIsLeftOutIsWarnedOf() {
        Exporting editor;
        editor.document().setValue("/imports", io::Json::parse(R"([{"file": "gone.bvh"}])"), "Import");
        waitForOpening(editor.document());
        editor.chooseFromMenu("exportGlb");
        QVERIFY(editor.confirm("glb", "partial"));
        QVERIFY(editor.text("exportWarning").contains("left out") && editor.folder().exists("partial.glb"));
    }

    void theDrivenRunBecomesAClipOfTheProject() {
        Exporting editor;
        editor.transport().play();
        editor.stage().restart();
        std::vector<glm::vec3> feet;
        for (int frame = 1; frame <= 45; ++frame) {
            if (frame == 10) {
                QVERIFY(editor.stage().setParameter("speed", 3.5));
            }
            editor.transport().advance(1.0 / 30);
            feet.push_back(editor.placeOf("foot.L"));
        }
        QVERIFY(glm::distance(feet[0], feet[29]) + glm::distance(feet[0], feet[37]) > 0.1F);
        editor.transport().pause();
        editor.chooseFromMenu("bakeRun");
        editor.click("bakeConfirm");
        QVERIFY(editor.finish());
        QTRY_COMPARE(editor.stage().caption(), "Clip · Take 1");
        QCOMPARE(editor.transport().lastFrame(), 45);
        for (const int frame : {5, 14, 30, 38, 45}) {
            editor.transport().goToFrame(frame);
            QVERIFY(glm::distance(editor.placeOf("foot.L"), feet[frame - 1]) < 1e-3F);
        }
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.document().clipNames().contains("Take 1"));
    }

    void aScriptIsBakedAndAFaultyOneIsNamed() {
        Exporting editor;
        editor.scratch.write("good.json", R"({"duration": 2, "rate": 24})");
        editor.scratch.write("bad.json", R"({"duration": "long"})");
        editor.chooseFromMenu("bakeRun");
        editor.click("bakeSource2");
        editor.click("bakeAddsClip");
        editor.fill("bakeScript", "bad.json");
        QVERIFY(editor.confirm("bake", "run"));
        QVERIFY(editor.text("messageText").contains("bad.json") && !editor.folder().exists("run.glb"));
        editor.click("messageClose");
        editor.chooseFromMenu("bakeRun");
        editor.fill("bakeScript", "good.json");
        QVERIFY(editor.confirm("bake", "run") && !editor.document().isModified());
        editor.reopen("run.glb");
        QCOMPARE(editor.document().clipNames(), QStringList{"run"});
        QCOMPARE(editor.transport().lastFrame(), 48);
    }

    void aPlayblastHasTheRangeAndTheViewportsCamera() {
        Exporting editor;
        editor.click("clip:Walk");
        editor.transport().setInFrame(3);
        editor.transport().setOutFrame(4);
        editor.openPlayblast(editor::Exporter::Pictures);
        QVERIFY(editor.confirm("playblast", "near"));
        QCOMPARE(editor.files().filter(".png"), (QStringList{"near_0003.png", "near_0004.png"}));
        const QImage near(editor.folder().filePath("near_0003.png"));
        QCOMPARE(near.size(), QSize(160, 120));

        editor.wheel("viewport", -8);
        editor.chooseFromMenu("makePlayblast");
        typeInto(editor, "playblastFirst", "3");
        typeInto(editor, "playblastLast", "3");
        QVERIFY(editor.confirm("playblast", "far"));
        QVERIFY(differingPixels(near, QImage(editor.folder().filePath("far_0003.png"))) > 300);

        editor.openPlayblast(editor::Exporter::Sheet);
        typeInto(editor, "playblastPictures", "4");
        QVERIFY(editor.confirm("playblast", "sheet"));
        QVERIFY(QImage(editor.folder().filePath("sheet.png")).width() >= 320);
    }

    void aPlayblastCanSolveTheChains() {
        Exporting editor;
        editor.document().setValue("/ik/up", io::Json::parse(R"({"bone": "hand.L", "target": [0.5, 1.9, 0]})"), "Add");
        editor.click("clip:Walk");
        editor.transport().setInFrame(3);
        editor.transport().setOutFrame(4);
        editor.openPlayblast(editor::Exporter::Pictures);
        QVERIFY(editor.confirm("playblast", "plain"));
        editor.chooseFromMenu("makePlayblast");
        editor.click("playblastIk");
        QVERIFY(editor.confirm("playblast", "solved"));
        QVERIFY(differingPixels(QImage(editor.folder().filePath("plain_0003.png")),
                                QImage(editor.folder().filePath("solved_0003.png"))) > 30);
    }

    void aMovieNeedsFfmpegAndSaysSo() {
        Exporting editor;
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", editor.folder().path().toLocal8Bit());
        editor.chooseFromMenu("makePlayblast");
        qputenv("PATH", path);
        QVERIFY(editor.text("playblastObjection").contains("ffmpeg") && !editor.item("playblastConfirm")->isEnabled());
        editor.click("playblastCancel");
        if (!editor::Exporter::hasFfmpeg()) {
            QSKIP("ffmpeg is not installed");
        }
        editor.openPlayblast(editor::Exporter::Gif);
        typeInto(editor, "playblastLast", "3");
        QVERIFY(editor.confirm("playblast", "idle"));
        QVERIFY(editor.bytesOf("idle.gif").startsWith("GIF8"));
    }

    void aCancelledExportLeavesEveryFileAsItWas() {
        Exporting editor;
        editor.scratch.write("big_0000.png", "older");
        const QStringList before = editor.files();
        editor.chooseFromMenu("makePlayblast");
        editor.click("playblastFormat2");
        typeInto(editor, "playblastWidth", "3000");
        editor.fill("playblastName", "big\n");
        editor.click("exportReplaceConfirm");
        QTRY_VERIFY_WITH_TIMEOUT(editor.files().size() > before.size(), 60'000);
        editor.click("cancelExport");
        QVERIFY(editor.finish() && !editor.isShown("message") && !editor.isShown("exportProgress"));
        QCOMPARE(editor.files(), before);
        QCOMPARE(editor.bytesOf("big_0000.png"), "older");
    }
};

SINEW_TEST(ExportDialogTest)

} // namespace sinew::test

#include "export_dialog_test.moc"
