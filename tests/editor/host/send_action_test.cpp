#include <tests/editor/host/link_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class SendActionTest : public LinkTest {
    Q_OBJECT

    /// One second from frame -3, in which each joint moves, turns past a half turn and grows.
    static rig::Clip flourish(const rig::Model& model, std::initializer_list<const char*> names) {
        rig::Clip clip{.name = "Flourish", .duration = 1.0, .firstFrame = -3};
        for (const char* name : names) {
            const auto joint = static_cast<std::uint32_t>(model.skeleton.findAll(name).at(0));
            for (const rig::Channel channel :
                 {rig::Channel::Translation, rig::Channel::Rotation, rig::Channel::Scale}) {
                rig::Curve curve{
                    .joint = joint, .channel = channel, .width = channel == rig::Channel::Rotation ? 4U : 3U};
                for (const float time : {0.0F, 0.5F, 1.0F}) {
                    rig::LocalPose pose = rig::restPose(model);
                    Transform& local = pose.joints[joint];
                    local.translation += glm::vec3(0.1F, 0.2F, -0.3F) * time;
                    local.rotation *= glm::angleAxis(4.0F * time, glm::normalize(glm::vec3(1.0F, 2.0F, 3.0F)));
                    local.scale *= 1.0F + 0.2F * time;
                    curve.times.push_back(time);
                    std::ranges::copy(rig::channelValue(model, pose, joint, channel), std::back_inserter(curve.values));
                }
                clip.curves.push_back(curve);
            }
        }
        return clip;
    }

    /// The name that it got and its warnings, or why it failed.
    static QStringList send(Attached& link, const rig::Clip& clip, const std::string& name) {
        QSignalSpy sent(&link.host, &editor::BlenderHost::actionSent);
        QSignalSpy failed(&link.host, &editor::BlenderHost::sendFailed);
        link.host.sendAction(link.host.scene().model, clip, name);
        (void)QTest::qWaitFor([&] { return sent.size() + failed.size() > 0; }, linkWait);
        return sent.isEmpty() ? QStringList{"failed", failed.value(0).value(0).toString()}
                              : QStringList{sent[0][0].toString()} + sent[0][1].toStringList();
    }

private slots:
    void blenderPlaysItAsWeDo_data() {
        QTest::addColumn<QString>("python");
        QTest::newRow("plain") << "pass";
        QTest::newRow("rotation modes, inheritance, a scaled rig in centimetres")
            << "rig = bpy.data.objects['Rig']; rig.scale = (50, 50, 50); rig.rotation_euler = (0.3, 0.2, 0.1)\n"
               "rig.delta_location = (1, 2, 3); rig.delta_rotation_euler = (0, 0.5, 0)\n"
               "bpy.context.scene.unit_settings.scale_length = 0.01\n"
               "rig.pose.bones['Root'].rotation_mode = 'ZXY'; rig.pose.bones['Hand'].rotation_mode = 'AXIS_ANGLE'\n"
               "rig.data.bones['Arm'].use_inherit_rotation = False; rig.data.bones['Hand'].inherit_scale = 'NONE'\n"
               "rig.data.bones['Root'].use_local_location = False";
    }

    void blenderPlaysItAsWeDo() {
        QFETCH(QString, python);
        blender().run(python +
                      "\ntip = bpy.data.objects.new('Tip', None); tip.location = (0.1, 0.2, 0.3)\n"
                      "tip.parent = bpy.data.objects['Rig']; tip.parent_type = 'BONE'; tip.parent_bone = 'Hand'\n"
                      "bpy.context.scene.collection.objects.link(tip)");
        Attached link(blender());
        const rig::ModelPtr model = link.host.scene().model;
        const rig::Clip clip = flourish(*model, {"Rig", "Root", "Hand"});
        QCOMPARE(send(link, clip, "Sent \"é\".1"), QStringList{"Sent \"é\".1"});
        link.awaitRead();
        const rig::Clip& back = link.clip("Sent \"é\".1");
        QCOMPARE(back.firstFrame, -3);
        const std::size_t tip = model->skeleton.findAll("Tip").at(0);
        for (int frame = -3; frame <= 21; ++frame) {
            const auto place = [&](const rig::Model& of, const rig::Clip& played) {
                return of.skeleton.worldMatrices(poseOnFrame(of, played, frame).joints)[tip].position();
            };
            QVERIFY(glm::distance(place(link.model(), back), place(*model, clip)) < 1e-3F);
        }
        blender().run("bpy.data.objects['Rig'].pose.bones['Arm'].matrix_basis.identity()\n"
                      "rigs.play(bpy.data.objects['Rig'], 'Sent \"é\".1')");
        for (const int frame : {-3, 4, 13, 21}) {
            QVERIFY(distanceFromBlender(blender(), *model, clip, frame) < 1e-4F);
        }
    }

    void itIsNewUnassignedKeptAndOneUndoStep() {
        Attached link(blender());
        blender().run("bpy.data.objects['Rig'].pose.bones['Arm'].rotation_quaternion = (0.6, 0, 0.8, 0)\n"
                      "driver.in_window(bpy.ops.ed.undo_push)");
        blender().settle();
        const QJsonValue pose = blender().value("rigs.user_state()['pose']");
        rig::Clip clip = link.clip("Late");
        clip.marks.bookmarks.push_back({.name = "Peak", .time = 0.25});
        QCOMPARE(send(link, clip, "Wave"), QStringList{"Wave.001"});
        blender().settle();
        QCOMPARE(blender().value("rigs.user_state()['pose']"), pose);
        QCOMPARE(blender().value("rigs.user_state()['action']"), "Wave");
        QCOMPARE(blender().value("[[a.use_fake_user, a.users, a.pose_markers['Peak'].frame, *a.frame_range] "
                                 "for a in bpy.data.actions if a.name == 'Wave.001'][0]"),
                 QJsonArray({true, 1, 107, 101, 111}));
        blender().run("driver.in_window(bpy.ops.ed.undo)");
        QCOMPARE(blender().value("bpy.data.actions.keys()"), QJsonArray({"Late", "Wave"}));
        blender().run("driver.in_window(bpy.ops.ed.redo)");
        QCOMPARE(blender().value("len(bpy.data.actions)"), 3);
    }

    void aBoneThatOtherActionsMoveIsKeyedAtRest() {
        Attached link(blender());
        const rig::ModelPtr model = link.host.scene().model;
        const rig::Clip clip = flourish(*model, {"Hand"});
        QCOMPARE(send(link, clip, "Flick"), QStringList{"Flick"});
        blender().run("bpy.context.scene.frame_set(13)\nrigs.play(bpy.data.objects['Rig'], 'Flick')");
        QVERIFY(distanceFromBlender(blender(), *model, clip, 9) < 1e-4F);
    }

    void carriesObjectsAndShapeKeys() {
        blender().run("prop = bpy.data.objects.new('Prop', None); prop.parent = bpy.data.objects['Rig']\n"
                      "prop.parent_type = 'BONE'; prop.parent_bone = 'Arm'; prop.matrix_parent_inverse[0][3] = 0.4\n"
                      "tip = bpy.data.objects.new('Tip', None); tip.parent = prop; tip.location = (0.1, 0.2, 0.3)\n"
                      "for obj in prop, tip: bpy.context.scene.collection.objects.link(obj)");
        Attached link(blender());
        const rig::ModelPtr model = link.host.scene().model;
        rig::Clip clip = flourish(*model, {"Root", "Arm", "Prop"});
        clip.curves.push_back({.joint = model->instances.at(0).joint,
                               .channel = rig::Channel::MorphWeights,
                               .width = 1,
                               .times = {0.0F, 1.0F},
                               .values = {0.0F, 0.8F}});
        QCOMPARE(send(link, clip, "All")[0], "All");
        blender().run("keys = bpy.data.objects['Body'].data.shape_keys\n"
                      "rigs.play(prop.parent, 'All')\n"
                      "for owner in prop, keys:\n"
                      "    rigs.play(owner, owner.name + 'Action.All' if bpy.app.version < (4, 4) else 'All')");
        QVERIFY(distanceFromBlender(blender(), *model, clip, 9) < 1e-4F);
        QVERIFY(std::abs(blender().value("keys.key_blocks['Bulge'].value").toDouble() - 0.4) < 1e-6);
    }

    void warnsOfWhatWouldOverrideIt() {
        blender().run("rigs.reach('Hand', 2); rig = bpy.data.objects['Rig']\n"
                      "rig.pose.bones['Root'].driver_add('scale', 0).driver.expression = '1'\n"
                      "rig.pose.bones['Root'].constraints.new('LIMIT_ROTATION').mute = True\n"
                      "driver.in_window(bpy.ops.object.mode_set, mode='EDIT')\n"
                      "rig.data.edit_bones['Arm'].use_connect = True\n"
                      "driver.in_window(bpy.ops.object.mode_set, mode='OBJECT')");
        Attached link(blender());
        const QStringList said = send(link, flourish(link.model(), {"Root", "Arm"}), "Held");
        QCOMPARE(said.size(), 4);
        QVERIFY(said[1].contains("Disconnect \"Arm\"."));
        // The chain moves "Hand" in other clips, so that is keyed too.
        QVERIFY2(said[2].startsWith("Constraints in \"Rig\" will override the action on \"Arm\", \"Hand\"."),
                 qPrintable(said[2]));
        QVERIFY(said[3].startsWith("Drivers in \"Rig\" will override the action on \"Root\"."));
    }

    void saysWhyItCannot() {
        Attached link(blender());
        QCOMPARE(send(link, rig::Clip(), "Empty"), QStringList({"failed", "The clip has no keys."}));
        rig::Clip clip = flourish(link.model(), {"Arm"});
        clip.duration = 1e9;
        QVERIFY(send(link, clip, "Long")[1].contains("too long"));
        clip.duration = 1.0;
        clip.curves[0].values[3] = std::numeric_limits<float>::infinity();
        QVERIFY(send(link, clip, "Wild")[1].contains("not a number"));
        link.host.disconnectFromBlender();
        QCOMPARE(send(link, link.clip("Late"), "Gone"), QStringList({"failed", "Disconnected from Blender."}));
        QCOMPARE(blender().value("len(bpy.data.actions)"), 2);
    }
};

SINEW_TEST(SendActionTest)

} // namespace sinew::test

#include "send_action_test.moc"
