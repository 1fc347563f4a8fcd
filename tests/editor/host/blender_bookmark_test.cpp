#include <tests/editor/host/link_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class BlenderBookmarkTest : public LinkTest {
    Q_OBJECT

    using Markers = std::vector<io::blend::Marker>;

    QJsonValue blendersMarkers() {
        return blender().value("' '.join(sorted(f'{m.name}@{m.frame}' for m in bpy.context.scene.timeline_markers))");
    }

private slots:
    void attachesAtBlendersActionAndFrame() {
        editor::BlenderHost host(blender().running());
        QCOMPARE(host.link(), Link::Connecting);
        std::optional<editor::Bookmarks> first;
        connect(&host, &editor::Host::sceneRead, [&] { first = host.scene().bookmarks; });
        host.read();
        QTRY_VERIFY_WITH_TIMEOUT(first, linkWait);
        QCOMPARE(first->clip, "Wave");
        QCOMPARE(first->frames["Wave"], 5);
        QCOMPARE(host.frame("Late"), 5);
        QCOMPARE(host.link(), Link::Connected);
        QCOMPARE(host.name(), "héro.blend");
        QCOMPARE(host.scene().range->last, 250);
        QVERIFY(host.scene().blender->markers == Markers({{"Hit", 12}}));
        QVERIFY(host.scene().blender->keys.contains("Late"));
        QCOMPARE(host.callCount(), 1);
    }

    void aSettleIsOneRequestAndNeverComesBack() {
        Attached link(blender());
        QTest::qWait(1500);
        QCOMPARE(blender().requests(), 0);
        int settles = 0;
        for (const int frame : {17, -4, 105}) {
            link.host.writeFrame("Late", frame);
            blender().settle();
            QCOMPARE(blendersFrame(), frame);
            link.host.writeFrame("Wave", frame);
            blender().settle();
            QCOMPARE(blender().requests(), ++settles);
        }
        QCOMPARE(link.moves.size() + link.reads.size() + link.newFacts.size(), 0);
        QCOMPARE(blender().value("rigs.user_state()['action']"), "Wave");
        QCOMPARE(blender().value("bpy.data.is_dirty"), false);
    }

    void theLastWriteWinsWhileBlenderIsBusy() {
        Attached link(blender());
        blender().freeze();
        for (int frame = 20; frame <= 60; ++frame) {
            link.host.writeFrame("Wave", frame);
            QTest::qWait(1);
        }
        blender().thaw();
        blender().settle();
        QCOMPARE(blendersFrame(), 60);
        QCOMPARE(blender().requests(), 2);
        QCOMPARE(link.moves.size(), 0);
    }

    void followsBlendersFrameAndAction() {
        Attached link(blender());
        blender().run("bpy.context.scene.frame_current = 9");
        QTRY_COMPARE_WITH_TIMEOUT(link.moves.size(), 1, linkWait);
        QCOMPARE(link.host.frame("Wave"), 9);
        blender().run("rigs.play(bpy.data.objects['Rig'], 'Late')");
        QTRY_COMPARE_WITH_TIMEOUT(link.moves.size(), 2, linkWait);
        QCOMPARE(link.host.scene().bookmarks.clip, "Late");
        blender().settle();
        QCOMPARE(blender().requests(), 0);

        link.edit("bpy.data.actions['Wave'].copy().name = 'New'; rigs.play(bpy.data.objects['Rig'], 'New')");
        QTRY_COMPARE(link.host.scene().bookmarks.clip, "New");
    }

    void writesToItsOwnScene() {
        Attached link(blender());
        blender().run("bpy.context.window.scene = bpy.data.scenes.new('Other')");
        link.host.writeFrame("Wave", 21);
        blender().settle();
        QCOMPARE(blender().value("[scene.frame_current for scene in bpy.data.scenes]"), QJsonArray({1, 21}));
    }

    void theSettleBeforeADisconnectIsTheLast() {
        Attached link(blender());
        link.host.writeFrame("Wave", 7);
        link.host.disconnectFromBlender();
        link.host.writeFrame("Wave", 8);
        QSignalSpy refused(&link.host, &editor::Host::writeFailed);
        link.host.writeMarkers({});
        QTest::qWait(1200);
        QCOMPARE(refused.size(), 1);
        QCOMPARE(blendersFrame(), 7);
        QCOMPARE(blender().requests(), 1);
        QCOMPARE(link.host.link(), Link::Lost);
        QVERIFY(link.model().findClip("Wave"));
    }

    void aWriteThatAHangHeldUpIsDroppedByADisconnect() {
        Attached link(blender());
        blender().freeze();
        link.host.writeFrame("Wave", 7);
        QTRY_COMPARE_WITH_TIMEOUT(link.host.link(), Link::Busy, linkWait);
        link.host.disconnectFromBlender();
        blender().thaw();
        blender().settle();
        QCOMPARE(blendersFrame(), 5);
    }

    void markersGoBothWaysAsOneUndoStepEach() {
        Attached link(blender());
        blender().run("bpy.context.scene.timeline_markers[0].camera = bpy.data.objects['Body']\n"
                      "driver.in_window(bpy.ops.ed.undo_push)");
        const QString name = "a.b \"); quit() 走";
        const Markers two{{"Hit", 14}, {name.toStdString(), -3}};
        link.host.writeMarkers(two);
        QVERIFY(link.facts().markers == two);
        blender().settle();
        QCOMPARE(blendersMarkers(), "Hit@14 " + name + "@-3");
        link.host.writeMarkers(two);
        link.host.writeMarkers({{"Blow", 14}});
        blender().settle();
        QCOMPARE(blender().value("bpy.context.scene.timeline_markers['Blow'].camera.name"), "Body");
        QCOMPARE(blender().requests(), 2);
        QCOMPARE(link.newFacts.size(), 2);

        blender().run("driver.in_window(bpy.ops.ed.undo)");
        QTRY_VERIFY_WITH_TIMEOUT(link.facts().markers == two, linkWait);
        blender().run("driver.in_window(bpy.ops.ed.undo)");
        QTRY_VERIFY_WITH_TIMEOUT(link.facts().markers == Markers({{"Hit", 12}}), linkWait);
        blender().settle();
        QCOMPARE(blender().requests(), 2);
    }
};

SINEW_TEST(BlenderBookmarkTest)

} // namespace sinew::test

#include "blender_bookmark_test.moc"
