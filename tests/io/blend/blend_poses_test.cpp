#include <tests/io/blend/blend_fixture.h>

namespace sinew::test {

/// Generated files, played by the runtime, against what Blender evaluates on frames and between them.
class BlendPosesTest : public QObject {
    Q_OBJECT

    BlendFolder folder_;
    io::blend::Baker baker_;

private slots:
    void jointsAndMeshesAreWhereBlenderHasThem_data() {
        QTest::addColumn<QString>("script");
        for (const char* scene : {"plain", "actions", "constraints", "modifiers", "shapes", "scaled", "rigify"}) {
            QTest::newRow(scene) << QString(scene) + "()";
        }
        for (const char* scene : {"channels", "followers", "layered", "slotted"}) {
            QTest::newRow(scene) << QString(scene) + "()";
        }
        QTest::newRow("actions that need baking") << "actions(); constrain(add('E'), 'COPY_SCALE', add('F'))";
        QTest::newRow("compressed") << "plain(); compress = True";
        QTest::newRow("in pose mode") << "plain(); bpy.ops.object.mode_set(mode='POSE')";
    }

    void jointsAndMeshesAreWhereBlenderHasThem() {
        QFETCH(const QString, script);
        const std::filesystem::path file = generateBlend(folder_.path("scene.blend"), script.toStdString(), true);
        const io::ImportedModel read = imported(baker_.read({file}));
        const BlendErrors errors = errorsFromBlender(read.model, file);
        qInfo("%s", errors.places.c_str());
        QVERIFY(errors.poses >= 13);
        QVERIFY(errors.joints < 0.001);
        QVERIFY(errors.meshes < 0.001);
        QCOMPARE(warningText(read), "");
    }

    void howTheFileWasLeftDoesNotMatter_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("rest position") << "rig.data.pose_position = 'REST'";
        QTest::newRow("editing bones") << "bpy.ops.object.mode_set(mode='EDIT')";
        QTest::newRow("editing a mesh") << "activate(bpy.data.objects['Body']); bpy.ops.object.mode_set(mode='EDIT')";
        QTest::newRow("another frame")
            << "bpy.context.scene.frame_set(9); rig.pose.bones['upper'].rotation_quaternion.x = 1";
        QTest::newRow("armature disabled") << "rig.hide_viewport = True; constrain(add('E'), 'COPY_SCALE', rig)";
        QTest::newRow("armature excluded")
            << "c = bpy.data.collections.new('c'); top = bpy.context.scene.collection; top.children.link(c); "
               "c.objects.link(rig); top.objects.unlink(rig); constrain(add('E'), 'COPY_SCALE', rig); "
               "bpy.context.view_layer.layer_collection.children['c'].exclude = True";
        QTest::newRow("tweaking a strip")
            << "d = rig.animation_data; d.nla_tracks.new().strips.new('s', 50, d.action).select = True; d.action = "
               "None; "
               "d.nla_tracks.active = d.nla_tracks[0]; d.use_tweak_mode = True; constrain(add('E'), 'COPY_SCALE', rig)";
        QTest::newRow("time stretched")
            << "bpy.context.scene.render.frame_map_new = 200; constrain(add('E'), 'COPY_SCALE', rig)";
    }

    void howTheFileWasLeftDoesNotMatter() {
        QFETCH(const QString, script);
        const io::ImportedModel read =
            imported(baker_.read({folder_.generate("rig = plain(); " + script.toStdString())}));
        const BlendErrors errors = errorsFromBlender(read.model, sharedBlend("plain"));
        QVERIFY2(errors.joints < 0.001 && errors.meshes < 0.001, errors.places.c_str());
    }

    void shearMovesNoJointAndIsNamed() {
        const std::filesystem::path file = generateBlend(folder_.path("scene.blend"), "sheared()", true);
        const io::ImportedModel read = imported(baker_.read({file}));
        const BlendErrors errors = errorsFromBlender(read.model, file);
        QVERIFY2(errors.joints < 0.001 && errors.meshes > 0.001, errors.places.c_str());
        SINEW_VERIFY_HOLDS(warningText(read), "object \"Rig\": warning: the action \"Wave\" shears \"hand\"");
    }

    void compareFindsTheLargestError() {
        const io::blend::Source source{sharedBlend("modifiers")};
        const rig::Model model = imported(io::importModel(source.file)).model;
        rig::PosedModel pose = poseAtFrame(model, "Flap", 6.5);
        const io::blend::Comparison same = baker_.compare(source, "Flap", 6.5, model, pose).value();
        QVERIFY(same.largestError < 0.001 * same.modelSize && same.notes.empty());
        QVERIFY(same.modelSize > 2.0 && same.vertices > 1000);

        const std::size_t fence = io::blend::findJoint(model.skeleton, "Fence").value();
        pose.skins[model.instanceOn(fence)->skin][0].rows[1].w += 0.25F;
        const io::blend::Comparison moved = baker_.compare(source, "Flap", 6.5, model, pose).value();
        SINEW_COMPARE_NEAR(moved.largestError, 0.25, 1e-4);
        QCOMPARE(moved.object, "Fence");
        SINEW_VERIFY_CONTAINS(baker_.compare(source, "Jig", 1, model, pose).error().message, "no action \"Jig\"");
    }

    void compareShowsWhatIsLeftOut() {
        const io::blend::Source source{folder_.generate("plain(); box('Flag', 1).modifiers.new('Cloth', 'CLOTH'); "
                                                        "bpy.data.objects['Body'].modifiers.new('Build', 'BUILD')")};
        const rig::Model model = imported(baker_.read(source)).model;
        const io::blend::Comparison found =
            baker_.compare(source, "Wave", 25, model, poseAtFrame(model, "Wave", 25)).value();
        QCOMPARE(found.object, "Flag");
        QVERIFY(found.largestError > 1.0);
        SINEW_VERIFY_CONTAINS(describe(found.notes.at(0)), "object \"Body\": warning: it has other vertices");
    }
};

SINEW_TEST(BlendPosesTest)

} // namespace sinew::test

#include "blend_poses_test.moc"
