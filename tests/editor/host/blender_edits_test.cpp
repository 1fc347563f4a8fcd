#include <sinew/io/files.h>
#include <tests/editor/host/link_fixture.h>
#include <tests/support/registry.h>

#include <QDirIterator>

namespace sinew::test {

class BlenderEditsTest : public LinkTest {
    Q_OBJECT

    static float highestVertex(const rig::Model& model) {
        return std::ranges::max(model.meshes.at(0).primitives.at(0).positions, {}, [](glm::vec3 p) { return p.y; }).y;
    }

    static QStringList copies() {
        QStringList found;
        QDirIterator entries(editor::blenderLinkFolder(), {"*.blend*"}, QDir::Files, QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            found << entries.next();
        }
        return found;
    }

private slots:
    void aReadLeavesTheUserAlone_data() {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("mode");
        QTest::newRow("pose") << "Rig" << "POSE";
        QTest::newRow("edit bones") << "Rig" << "EDIT";
        QTest::newRow("edit mesh") << "Body" << "EDIT";
        QTest::newRow("weight paint") << "Body" << "WEIGHT_PAINT";
    }

    void aReadLeavesTheUserAlone() {
        QFETCH(QString, object);
        QFETCH(QString, mode);
        const std::string saved = *io::readFile(editor::toPath(scene().file));
        blender().run(QString("bpy.data.objects['Rig'].pose.bones['Arm'].rotation_quaternion = (0.6, 0, 0.8, 0)\n"
                              "bpy.context.view_layer.objects.active = bpy.data.objects['%1']\n"
                              "driver.in_window(bpy.ops.object.mode_set, mode='%2')")
                          .arg(object, mode));
        blender().settle();
        const QJsonValue before = blender().value("[rigs.user_state(), driver.undo_history()]");
        QVERIFY(before[1].toString().contains("Original"));
        Attached link(blender());
        blender().settle();
        QCOMPARE(blender().value("[rigs.user_state(), driver.undo_history()]"), before);
        QCOMPARE(blender().requests(), 0);
        QCOMPARE(*io::readFile(editor::toPath(scene().file)), saved);
        QCOMPARE(highestVertex(link.model()), 1.5F);
        // What was read is the action, and not the unkeyed pose.
        blender().run("driver.in_window(bpy.ops.object.mode_set, mode='OBJECT')");
        QVERIFY(distanceFromBlender(blender(), link.model(), link.clip("Wave"), 5) < 1e-3F);
    }

    void aReadLeavesAFileCleanOrDirty() {
        Attached link(blender());
        QCOMPARE(blender().value("bpy.data.is_dirty"), false);
        link.edit("rigs.move_key('Wave', 0.1); driver.in_window(bpy.ops.ed.undo_push)");
        blender().settle();
        QCOMPARE(blender().value("bpy.data.is_dirty"), true);
    }

    void keysArriveAndSoDoesTheirUndo() {
        Attached link(blender());
        const rig::ModelPtr first = link.host.scene().model;
        blender().run("driver.in_window(bpy.ops.ed.undo_push)");
        link.edit("rigs.move_key('Wave', 0.3); driver.in_window(bpy.ops.ed.undo_push)");
        QVERIFY(distanceFromBlender(blender(), *first, first->clips[*first->findClip("Wave")], 13) > 0.05F);
        QVERIFY(distanceFromBlender(blender(), link.model(), link.clip("Wave"), 13) < 1e-3F);
        link.edit("driver.in_window(bpy.ops.ed.undo)");
        QVERIFY(distanceFromBlender(blender(), link.model(), link.clip("Wave"), 13) < 1e-3F);
        // Blender itself says nothing of an action that is not in use.
        link.edit("rigs.move_key('Late', 0.3)");
        blender().run("rigs.play(bpy.data.objects['Rig'], 'Late')");
        QVERIFY(distanceFromBlender(blender(), link.model(), link.clip("Late"), 111) < 1e-3F);
        QCOMPARE(blender().requests(), 3);
    }

    void weightsVerticesAndObjectsArrive() {
        Attached link(blender());
        const auto heaviest = [&] {
            const rig::Primitive& body = link.model().meshes.at(0).primitives.at(0);
            return std::ranges::count_if(body.influences, [](rig::Influence each) { return each.weight > 0.999F; });
        };
        const auto before = heaviest();
        link.edit("body = bpy.data.objects['Body']; body.vertex_groups['Hand'].add([0], 0.7, 'REPLACE')");
        QVERIFY(heaviest() < before);
        link.edit("bpy.context.view_layer.objects.active = body\n"
                  "driver.in_window(bpy.ops.object.mode_set, mode='EDIT')\n"
                  "driver.in_window(bpy.ops.mesh.select_all, action='SELECT')\n"
                  "driver.in_window(bpy.ops.transform.translate, value=(0, 0, 1))");
        QCOMPARE(highestVertex(link.model()), 2.5F);
        link.edit("driver.in_window(bpy.ops.object.mode_set, mode='OBJECT')\n"
                  "driver.in_window(bpy.ops.mesh.primitive_cube_add); bpy.data.objects['Cube'].name = 'é\"a.b'");
        QCOMPARE(link.model().skeleton.findAll("é\"a.b").size(), 1U);
        link.edit("driver.in_window(bpy.ops.object.delete)");
        QCOMPARE(link.model().skeleton.findAll("é\"a.b").size(), 0U);
    }

    void nothingIsReadWhenNothingChanged() {
        Attached link(blender());
        for (const char* python : {"bpy.data.objects['Body'].select_set(True)", "bpy.context.scene.frame_set(20)",
                                   "rigs.move_key('Wave', 0.25, key=0); rigs.move_key('Wave', -0.25, key=0)",
                                   "rigs.curve('Wave', 1).keyframe_points[1].select_control_point = False",
                                   "driver.in_window(bpy.ops.object.mode_set, mode='POSE')",
                                   "bpy.data.objects['Rig'].pose.bones['Hand'].location.x = 1",
                                   "bpy.data.objects['Body'].data.update()", "bpy.context.scene.frame_end = 80"}) {
            blender().run(python);
            blender().settle();
            QVERIFY2(blender().requests() == 0, python);
        }
        QVERIFY(link.facts().selectedObjects.size() == 2);
        QCOMPARE(link.host.scene().range->last, 80);
        QCOMPARE(link.newFacts.size(), 2);
    }

    void copiesArePrivateAndRemoved() {
        {
            Attached link(blender());
            for (int edit = 0; edit < 3; ++edit) {
                link.edit("rigs.move_key('Wave', 0.1)");
            }
            QCOMPARE(copies().size(), 2);
            QVERIFY(copies().contains(editor::fromPath(link.host.blendFile())));
            QCOMPARE(std::filesystem::status(link.host.blendFile().parent_path()).permissions(),
                     std::filesystem::perms::owner_all);
        }
        QCOMPARE(copies(), QStringList());
    }

    void aCancelledReadSaysNothing() {
        editor::BlenderHost host(blender().running());
        QSignalSpy reads(&host, &editor::Host::sceneRead);
        QSignalSpy failures(&host, &editor::Host::readFailed);
        host.read();
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, linkWait);
        host.cancelRead();
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 0, linkWait);
        QCOMPARE(reads.size() + failures.size(), 0);
        host.read();
        QTRY_COMPARE_WITH_TIMEOUT(reads.size(), 1, linkWait);
    }
};

SINEW_TEST(BlenderEditsTest)

} // namespace sinew::test

#include "blender_edits_test.moc"
