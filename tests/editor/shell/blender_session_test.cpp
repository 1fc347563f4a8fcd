#include <sinew/io/files.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/live_blender.h>
#include <tests/editor/timeline/timeline_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

#include <QJsonArray>
#include <QSignalSpy>

namespace sinew::test {

/// The real editor beside a real windowed Blender.
class BlenderSessionTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    struct Connected : TimelineFixture {
        Connected() : TimelineFixture(sampleFile("mannequin.sinew")) { connectByDialog(); }

        void connectByDialog() {
            const QSignalSpy changes(&document(), &editor::Document::hostChanged);
            chooseFromMenu("connectToBlender");
            click("runningBlender0");
            click("blenderConnect");
            if (!QTest::qWaitFor([&] { return !changes.isEmpty() && session().blender()->isConnected(); }, patience)) {
                throw std::runtime_error("the editor did not connect");
            }
            blender.settle();
        }
        int blendersFrame() { return blender.value("bpy.context.scene.frame_current").toInt(); }
        QString blendersMarkers() {
            blender.settle();
            return blender.value("' '.join(sorted(f'{m.name}@{m.frame}' for m in bpy.context.scene.timeline_markers))")
                .toString();
        }
        QString bookmarks() {
            QStringList all;
            for (const editor::TimelineMark& mark : track().editor().marks->marks()) {
                all << QString("%1@%2%3")
                           .arg(mark.name)
                           .arg(transport().range().frameAt(mark.span.first))
                           .arg(mark.note);
            }
            return all.join(' ');
        }
        QStringList rows() {
            QStringList names;
            for (const editor::SheetRow& row : track().editor().sheet->rows()) {
                names << document().jointLabels().value(row.joint);
            }
            return names;
        }

        LiveBlender blender;
    };

private slots:
    void init() { SINEW_SKIP_WITHOUT_LIVE_BLENDER(); }

    void blenderHearsOnlyOfSettlesAndWeFollowItAtRest() {
        Connected editor;
        QCOMPARE(editor.stage().caption(), "Clip · Wave");
        QCOMPARE(editor.transport().frame(), 5);
        QVERIFY(editor.text("hostName").startsWith("live") && !editor.document().isModified());

        const int before = editor.blender.requests();
        editor.press(Qt::Key_2, Qt::ControlModifier);
        editor.press(Qt::Key_1, Qt::ControlModifier);
        const auto pointAt = [&](double frame) { return editor.inWindow("timelineTrack", editor.onRuler(frame)); };
        QTest::mousePress(editor.window(), Qt::LeftButton, {}, pointAt(2));
        for (int step = 1; step <= 200; ++step) {
            QTest::mouseMove(editor.window(), pointAt(2 + 0.09 * step), 2);
        }
        editor.blender.run("bpy.context.scene.frame_current = 9");
        editor.blender.settle();
        QCOMPARE(editor.transport().frame(), 20);
        QCOMPARE(editor.blender.requests(), before);
        QTest::mouseRelease(editor.window(), Qt::LeftButton, {}, pointAt(20));
        editor.blender.settle();
        QCOMPARE(editor.blender.requests(), before + 1);
        QCOMPARE(editor.blendersFrame(), 20);

        editor.press(Qt::Key_Space);
        QTest::qWait(10'000);
        QTRY_VERIFY(editor.transport().frame() < 10);
        QCOMPARE(editor.blender.requests(), before + 1);
        editor.press(Qt::Key_Space);
        editor.blender.settle();
        QCOMPARE(editor.blender.requests(), before + 2);
        QCOMPARE(editor.blendersFrame(), editor.transport().frame());

        editor.blender.run("bpy.context.scene.frame_current = 104");
        QTRY_COMPARE(editor.transport().frame(), 104);
        editor.blender.run("bpy.data.objects['Rig'].animation_data.action = bpy.data.actions['Late']");
        QTRY_COMPARE_WITH_TIMEOUT(editor.transport().clipName(), "Late", patience);
        QVERIFY(editor.transport().firstFrame() == 101 && editor.transport().frame() == 104);
        QCOMPARE(editor.blender.requests("frame"), 2);

        editor.chooseFromMenu("disconnectFromBlender");
        QVERIFY(editor.isShown("linkStatus"));
        editor.transport().goToFrame(108);
        QTest::qWait(2 * editor::Transport::quietMilliseconds);
        QCOMPARE(editor.blendersFrame(), 104);
    }

    void bookmarksAndMarkersFollowEachOther() {
        Connected editor;
        QCOMPARE(editor.bookmarks(), "Hit@12");
        editor.dragTo(editor.onBookmarks(12), editor.onBookmarks(15));
        QCOMPARE(editor.blendersMarkers(), "Hit@15");
        editor.document().undo();
        QCOMPARE(editor.blendersMarkers(), "Hit@12");
        QVERIFY(!editor.document().isModified());

        editor::MarkEditor& marks = *editor.track().editor().marks;
        marks.addBookmark();
        marks.setText("name", "l'été");
        marks.setText("note", "!");
        QCOMPARE(editor.blendersMarkers(), "Hit@12 l'été@5");
        const int writes = editor.blender.requests();
        editor.blender.run(
            "markers = bpy.context.scene.timeline_markers\nmarkers[\"l'été\"].frame = 7\n"
            "markers.remove(markers['Hit'])\nmarkers.new('Land', frame=20)\nmarkers.new('Far', frame=200)");
        QTRY_COMPARE(editor.bookmarks(), "l'été@7! Land@20");
        QCOMPARE(editor.blendersMarkers(), "Far@200 Land@20 l'été@7");
        QCOMPARE(editor.blender.requests(), writes);

        // An undo here takes back only what was done here.
        editor.transport().goToFrame(9);
        marks.addBookmark();
        QCOMPARE(editor.blendersMarkers().count('@'), 4);
        editor.blender.run("bpy.context.scene.timeline_markers.new('Theirs', frame=3)");
        QTRY_VERIFY(editor.bookmarks().contains("Theirs@3"));
        editor.document().undo();
        QCOMPARE(editor.blendersMarkers(), "Far@200 Land@20 Theirs@3 l'été@7");
        editor.document().redo();
        QCOMPARE(editor.blendersMarkers().count('@'), 5);
    }

    void aFrameThatChangesWithTheMarkersIsNotWrittenBack() {
        Connected editor;
        editor.blender.run(
            "scene = bpy.context.scene\nscene.frame_current = 90\nscene.timeline_markers.new('A', frame=2)");
        QTRY_COMPARE(editor.transport().frame(), 90);
        editor.blender.run(
            "scene = bpy.context.scene\nscene.frame_current = 8\nscene.timeline_markers.new('B', frame=3)");
        QTRY_VERIFY(editor.bookmarks().contains("B@3"));
        QTest::qWait(2 * editor::Transport::quietMilliseconds);
        QVERIFY(editor.blendersFrame() == 8 && editor.transport().frame() == 8);
        QCOMPARE(editor.blender.requests("frame"), 0);
    }

    void aFrameBeyondTheClipAndTheSceneIsInView() {
        Connected editor;
        editor.blender.run("bpy.context.scene.frame_current = 900");
        QTRY_COMPARE(editor.transport().frame(), 900);
        QTRY_VERIFY(editor.track().playheadX() > 0.0 && editor.track().playheadX() <= editor.track().width());
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.transport().frame(), 901);
    }

    void anActionThatCyclesIsShownAsBlenderShowsIt() {
        Connected editor;
        // Its ends differ, so the pose jumps where cycles meet. The hand's keys lag the arm's.
        editor.blender.run("hand = bpy.data.objects['Rig'].pose.bones['Hand']\n"
                           "for frame, x in (4, 0.0), (10, 0.3), (16, 0.0):\n"
                           "    hand.location.x = x\n    hand.keyframe_insert('location', frame=frame + 12)\n"
                           "for curve in rigs.curves('Wave'): curve.modifiers.new('CYCLES')\n"
                           "bpy.data.actions['Wave'].update_tag()");
        QTRY_COMPARE_WITH_TIMEOUT(editor.transport().range().period, 1.0, patience);
        const std::size_t hand = editor.document().model()->skeleton.findAll("Hand").at(0);
        QCOMPARE(editor.stage().caption(), "Clip · Wave · repeats");
        for (const int frame : {49, 50, 110, 0, -23, -40}) {
            const QJsonArray wanted = editor.blender.value(QString("rigs.points_at(%1)['Hand']").arg(frame)).toArray();
            QTRY_COMPARE(editor.transport().frame(), frame);
            const glm::dvec3 shown = editor.stage().frame()->pose.joints[hand].position();
            SINEW_COMPARE_NEAR(glm::distance(shown, {wanted[0].toDouble(), wanted[1].toDouble(), wanted[2].toDouble()}),
                               0.0, 0.001);
        }
        QCOMPARE(editor.transport().posedFrame(), 8);
        editor.press(Qt::Key_BracketLeft);
        QCOMPARE(editor.transport().inFrame(), 8);
        editor.chooseFromMenu("compareWithBlender");
        QTRY_VERIFY_WITH_TIMEOUT(editor.isShown("messageText"), patience);
        QVERIFY2(editor.text("messageText").contains("The largest error is 0.0"),
                 qPrintable(editor.text("messageText")));
    }

    void marksKeepTheirFramesWhenAnActionGetsAnEarlierKey() {
        Connected editor;
        editor.document().setValue("/clips/Wave/events", io::Json::parse(R"([{"time": 0.5, "name": "step"}])"), "Add");
        editor.track().editor().marks->addBookmark();
        editor.track().editor().marks->setText("name", "Ours");
        editor.press(Qt::Key_Escape);
        const auto eventFrame = [&] {
            return editor.transport().range().frameAt(
                editor.document().json()["clips"]["Wave"]["events"][0]["time"].get<double>());
        };
        const int frame = eventFrame();
        QCOMPARE(editor.blendersMarkers(), "Hit@12 Ours@5");
        editor.blender.run(
            "rigs.curve('Wave', 1).keyframe_points.insert(-9, 0.1)\nbpy.data.actions['Wave'].update_tag()");
        QTRY_COMPARE_WITH_TIMEOUT(editor.transport().firstFrame(), -9, patience);
        QCOMPARE(eventFrame(), frame);
        QVERIFY(editor.bookmarks().contains("Ours@5") && editor.bookmarks().contains("Hit@12"));
        QCOMPARE(editor.blendersMarkers(), "Hit@12 Ours@5");

        editor.blender.run("bpy.context.scene.timeline_markers['Hit'].frame = 14");
        QTRY_VERIFY(editor.bookmarks().contains("Hit@14"));
        editor.chooseFromMenu("sendToBlender");
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().clipNames().contains("Wave (Sinew)"), patience);
        QCOMPARE(editor.blender.value("sorted(m.frame for m in bpy.data.actions['Wave (Sinew)'].pose_markers)"),
                 QJsonArray({5, 14}));
    }

    void theTopBarSaysWhenAnEditIsOnItsWay() {
        Connected editor;
        const QString atRest = editor.text("hostName");
        QStringList shown{atRest};
        const QObject listener;
        connect(editor.session().blender(), &editor::BlenderLink::changed, &listener, [&] {
            if (const QString text = editor.text("hostName"); text != shown.last()) {
                shown << text;
            }
        });
        editor.blender.run(
            "rigs.curve('Wave', 1).keyframe_points.insert(3, 0.1)\nbpy.data.actions['Wave'].update_tag()");
        QTRY_COMPARE_WITH_TIMEOUT(shown, QStringList({atRest, atRest + ", reading…", atRest}), patience);
    }

    void aComparisonIsWithWhatBlenderHasNow() {
        Connected editor;
        editor.blender.run("bpy.data.objects['Rig'].pose.bones['Hand'].scale = (3, 3, 3)");
        editor.chooseFromMenu("compareWithBlender");
        QTRY_VERIFY_WITH_TIMEOUT(editor.isShown("messageText"), patience);
        QVERIFY2(editor.text("messageText").contains("posed without a key"), qPrintable(editor.text("messageText")));
    }

    void editsFollowARenamedAction() {
        Connected editor;
        editor.document().createMachine();
        editor.session().clipTools()->apply(editor::ClipTools::Reverse, {}, {editor.selection().clip()});
        editor.blender.run("bpy.data.actions['Wave'].name = 'Greet'");
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().clipNames().contains("Greet"), patience);
        QVERIFY(editor.document().json()["clips"]["Greet"].contains("edits") && !editor.document().hasErrors());
    }

    void keysEditsAndSelectionArriveAndAClipGoesBack() {
        Connected editor;
        const editor::KeySheet& sheet = *editor.track().editor().sheet;
        QVERIFY(sheet.showsOriginals() && sheet.originals().size() < 10 && editor.rows().contains("Arm"));
        editor.click("onlySelectedBonesButton");
        editor.blender.run("for each in bpy.context.scene.objects: each.select_set(False)");
        QTRY_VERIFY(!editor.rows().contains("Arm"));
        editor.blender.run("bpy.data.objects['Rig'].select_set(True)");
        QTRY_VERIFY(editor.rows().contains("Arm"));

        editor.blender.run("for curve in rigs.curves('Wave'):\n    key = curve.keyframe_points[0]\n"
                           "    key.co.x = -3\n    key.type = 'EXTREME'\n    curve.update()\n"
                           "bpy.data.actions['Wave'].update_tag()");
        QTRY_COMPARE_WITH_TIMEOUT(editor.transport().firstFrame(), -3, patience);
        QCOMPARE(editor.transport().frame(), 5);
        QVERIFY(sheet.originals().front().frame == -3 && sheet.originals().front().type == io::blend::KeyType::Extreme);
        QCOMPARE(editor.blender.requests("frame"), 0);

        editor.chooseFromMenu("compareWithBlender");
        QTRY_VERIFY_WITH_TIMEOUT(editor.isShown("messageText"), patience);
        QVERIFY2(editor.text("messageText").contains("The largest error is 0.0"),
                 qPrintable(editor.text("messageText")));
        editor.click("messageClose");

        editor.session().clipTools()->apply(editor::ClipTools::Reverse, {}, {editor.selection().clip()});
        QVERIFY(!sheet.showsOriginals());
        editor.chooseFromMenu("sendToBlender");
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().clipNames().contains("Wave (Sinew)"), patience);
    }

    void aProjectIsSavedWithBlendersFileAndConnectsInPlace() {
        const ScratchFolder folder;
        Connected editor;
        const QString project = QString::fromStdString(folder.path("hero.sinew").string());
        QVERIFY(!editor.document().saveAs(project) && editor.text("messageText").contains("Save the file in Blender"));
        editor.click("messageClose");
        editor.blender.run(
            QString("bpy.ops.wm.save_as_mainfile(filepath='%1')").arg(folder.path("hero.blend").c_str()));
        QTRY_VERIFY(!editor.document().blender()->file().empty());
        editor.document().createMachine();
        QVERIFY(editor.document().saveAs(project));
        QVERIFY(io::readFile(folder.path("hero.sinew"))->find("\"model\": \"hero.blend\"") != std::string::npos);

        editor.document().open(project);
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().blender() == nullptr, patience);
        editor.transport().goToFrame(4);
        editor.track().editor().marks->addBookmark();
        editor.press(Qt::Key_Escape);
        editor.document().setValue("/scale", 2, "Scale");
        editor.blender.run("bpy.context.scene.frame_current = 17");
        editor.connectByDialog();
        QVERIFY(editor.stage().caption() == "Clip · Wave" && editor.transport().frame() == 17);
        QTRY_VERIFY(editor.blendersMarkers().contains("@4"));
        editor.document().undo();
        QCOMPARE(editor.blendersMarkers(), "Hit@12");
        QVERIFY(editor.document().undoText() == "Scale" && editor.stage().canRunMachine());

        editor.blender.crash();
        QTRY_VERIFY(editor.isShown("linkStatus"));
        const int calls = editor.document().hostCalls();
        editor.press(Qt::Key_Right);
        QTest::qWait(2 * editor::Transport::quietMilliseconds);
        QVERIFY(editor.transport().frame() == 18 && editor.document().hostCalls() == calls);
        editor.blender.restart(folder.path("hero.blend"));
        QTRY_VERIFY_WITH_TIMEOUT(!editor.isShown("linkStatus"), patience);
    }
};

SINEW_TEST(BlenderSessionTest)

} // namespace sinew::test

#include "blender_session_test.moc"
