#include <editor/editing/rig_suggestions.h>
#include <tests/editor/support/rigged_fixture.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RiggingPageTest : public QObject {
    Q_OBJECT

private slots:
    void aNewLimbLeavesThePoseAsItIsAndEveryFieldEditsIt() {
        RiggedFixture editor;
        editor.chooseFromMenu("addTwoBoneChain");
        QVERIFY(editor.text("refusalText").startsWith("Select a bone"));
        editor.addFrom("root", "addTwoBoneChain");
        QVERIFY(editor.text("refusalText").contains("too few") && !editor.document().isModified());

        const glm::vec3 hand = editor.placeOf("hand.L");
        const glm::vec3 elbow = editor.placeOf("forearm.L");
        editor.addFrom("hand.L", "addTwoBoneChain");
        QVERIFY(editor.isNear(editor.placeOf("hand.L"), hand));
        QVERIFY(editor.isNear(editor.placeOf("forearm.L"), elbow, 0.002F));
        editor.enter("/ik/hand.L:name", "reach");
        QCOMPARE(editor.selection().handle(), "/ik/reach/target");
        editor.enter("/ik/reach/targetY", "1.2");
        QVERIFY(editor.isNear(editor.placeOf("hand.L"), {hand.x, 1.2F, hand.z}));
        QTRY_COMPARE(editor.text("/ik/reach:reading"), "Error 0.0 mm");

        editor.pick("/ik/reach/target", "chest");
        QCOMPARE(editor.at("/ik/reach/target/node"), "'chest'");
        QVERIFY(editor.isNear(editor.placeOf("hand.L"), {hand.x, 1.2F, hand.z}));
        editor.pick("/ik/reach/target", "head");
        QVERIFY(editor.isNear(editor.placeOf("hand.L"), editor.placeOf("head")));
        editor.enter("/ik/reach/targetX", "0.1");
        QCOMPARE(editor.at("/ik/reach/target"), "{'node':'head','offset':[0.1,0,0]}");

        editor.pick("/ik/reach/rotation", "foot.L");
        editor.enter("/ik/reach/rotationY", "90");
        QCOMPARE(editor.at("/ik/reach/rotation/offset"), "[0,0.707107,0,0.707107]");
        editor.enter("/ik/reach/rotationWeight", "0.25");
        editor.enter("/ik/reach/softness", "0.1");
        editor.enter("/ik/reach/weight", "0.5");
        editor.pick("/ik/reach/skip:add", "forearm.L");
        const Character& character = *editor.stage().character();
        const Chain chain = character.chain(character.findChain("reach")).value_or(Chain());
        QVERIFY(chain.rotationWeight == 0.25F && chain.softness == 0.1F && chain.weight == 0.5F);
        QVERIFY(std::cmp_equal(chain.middle.index, editor.joint("forearm.L") - 1));
        editor.use("/ik/reach/enabled");
        QVERIFY(editor.isNear(editor.placeOf("hand.L"), hand));
        QCOMPARE(editor.document().problems()->count(), 0);
        QVERIFY(editor.undoesIn(13));
    }

    void twistBonesAreToldByName() {
        rig::Skeleton skeleton;
        for (const char* name :
             {"controller", "DEF-arm", "DEF-arm.001", "LeftForeArm", "ForeArmRoll", "lowerarm_twist_01", "hand"}) {
            skeleton.joints.push_back({name, name, static_cast<int>(skeleton.joints.size()) - 1});
        }
        const editor::LimbJoints limb = editor::limbAbove(skeleton, 6);
        QVERIFY(limb.middle == 3 && limb.root == 1 && limb.skipped.size() == 3);
        QCOMPARE(editor::limbAbove(skeleton, 3).root, 0);
    }

    void aLookAtFindsTheAxisThatFacesForward() {
        RiggedFixture editor("'forward': '-x'");
        const auto noseIn = [&](const rig::PosedModel& pose) {
            const Affine head = pose.joints.at(editor.joint("head"));
            return transformPoint(head, {-1, 0, 0}) - head.position();
        };
        const auto nose = [&] { return noseIn(editor.stage().frame()->pose); };
        editor.selection().setJoint(editor.joint("head"));
        editor.use("ik:add");
        editor.click("menuItem:addLookAt");
        QCOMPARE(editor.at("/ik/gaze/axis"), "[-1,0,0]");
        QVERIFY(nose().z > 0.9F);
        editor.enter("/ik/gaze/targetX", "50");
        editor.enter("/ik/gaze/limit", "30");
        editor.run(2.0);
        const glm::vec3 animated = noseIn(*editor.stage().frame()->rigging.unsolved);
        QVERIFY(nose().x > animated.x && std::abs(glm::degrees(std::acos(glm::dot(nose(), animated))) - 30.0F) < 0.5F);
        editor.pick("/ik/gaze/spread:add", "neck");
        editor.enter("/ik/gaze/spread/neckNumber", "0.4");
        QCOMPARE(editor.at("/ik/gaze/spread"), "{'neck':0.4}");
        editor.enter("/ik/gaze/axisY", "1");
        editor.use("/ik/gaze:detect");
        QCOMPARE(editor.at("/ik/gaze/axis"), "[-1,0,0]");
        editor.use("/ik/gaze/type0");
        QVERIFY(editor.at("/ik/gaze/type") == "'twoBone'" && !editor.isShown("/ik/gaze:problem"));
        QVERIFY(editor.undoesIn(8));
    }

    void theWeaponIsSwappedWithoutAnEdit() {
        RiggedFixture editor(RiggedFixture::weapons);
        const glm::vec3 hand = editor.placeOf("hand.L");
        editor.pick("carriedSockets", "smg");
        QVERIFY(std::abs(glm::distance(editor.placeOf("hand.L"), hand) - 0.08F) < 2e-4F);
        QTRY_VERIFY(editor.text("/ik/support:reading").contains("delta 80.0 mm"));
        editor.stage().restart();
        QCOMPARE(editor.stage().liveSockets(), "smg");

        editor.click("clip:Idle");
        editor.transport().pause();
        const glm::vec3 animated = editor.placeOf("hand.L");
        editor.click("solvesClips");
        QVERIFY(std::abs(glm::distance(editor.placeOf("hand.L"), animated) - 0.08F) < 2e-4F);
        editor.stage().setMode(editor::Stage::Machine);
        editor.pick("carriedSockets", "rifle");
        QVERIFY(editor.transport().isPlaying() && !editor.document().isModified());
        QTRY_VERIFY(editor.text("/ik/support:reading").contains("delta 0.0 mm"));
    }

    void referencesFollowARenameAndGoWithARemoval() {
        RiggedFixture editor(QString(RiggedFixture::weapons) + R"(, 'liveSockets': 'rifle',
            'clips': {'Walk': {'anchors': {'hand.L': {'donor': 'rifle', 'spans': [{'from': 0, 'to': 0.5, 'socket': 'grip'}]}}}},
            'props': {'head': {}}, 'colliders': {'hip': {'bone': 'hips'}},
            'springs': {'arm': {'bone': 'hand.R', 'colliders': ['hip']}})");
        editor.selection().setState("m.walk");
        openSection(editor, "stateRigging");
        editor.pick("/machine/states/walk/meta/animation/ik:add", "support");
        editor.pick("/machine/states/walk/meta/props:add", "head");
        editor.selection().deselect();

        editor.enter("/ik/support:name", "left");
        editor.enter("/sockets/rifle:name", "smg");
        QVERIFY(editor.text("refusalText").contains("in use"));
        editor.enter("/sockets/rifle:name", "long");
        editor.enter("/sockets/long/points/grip:name", "fore");
        editor.pick("/sockets/long/prop", "head");
        editor.enter("/props/head:name", "hat");
        editor.enter("/colliders/hip:name", "belt");
        QCOMPARE(editor.at("/ik"), "{'left':{'bone':'hand.L','anchor':'fore'}}");
        QCOMPARE(editor.at("/clips/Walk/anchors/hand.L"),
                 "{'donor':'long','spans':[{'from':0,'to':0.5,'socket':'fore'}]}");
        QCOMPARE(editor.at("/machine/states/walk/meta/animation/ik"), "{'left':0}");
        QCOMPARE(editor.at("/machine/states/walk/meta/props"), "{'hat':{'visible':true}}");
        QCOMPARE(editor.at("/props") + editor.at("/sockets/long/prop"), "{'hat':{'node':'head'}}'hat'");
        QCOMPARE(editor.at("/springs/arm/colliders"), "['belt']");
        QCOMPARE(editor.document().problems()->count(), 0);

        for (const QString entry : {"/colliders/belt", "/props/hat", "/sockets/long", "/ik/left"}) {
            editor.use(entry + ":remove");
            QVERIFY2(!editor.document().hasErrors() && editor.at(entry.toStdString()) == "null", qPrintable(entry));
        }
        QVERIFY(editor.undoesIn(12));
    }

    void socketsSpringsAndCollidersAreAddedAndEdited() {
        RiggedFixture editor;
        editor.addFrom("hand.R", "addSocket");
        editor.enter("/sockets/set/points/socket/positionZ", "0.2");
        editor.pick("/sockets/set/points:add", "ammo");
        editor.pick("/sockets/set/points/ammo/node", "hips");
        editor.pick("/sockets/set/points/ammo/node", "(the set's bone)");
        editor.chooseFromMenu("addSocketSet");
        QCOMPARE(editor.at("/sockets/set2"), "{'bone':'hand.R','points':{'socket':{'position':[0,0,0.2]},'ammo':{}}}");

        editor.selection().setJoint(editor.joint("hips"));
        editor.use("colliders:add");
        editor.use("/colliders/hips:shape1");
        editor.enter("/colliders/hips/radius", "0.2");
        QCOMPARE(editor.at("/colliders/hips"), "{'bone':'hips','radius':0.2,'end':[0,0.15,0]}");

        editor.addFrom("forearm.L", "addSpringBones");
        editor.enter("/springs/forearm.L/stiffness", "10");
        editor.enter("/springs/forearm.L/gravityX", "20");
        editor.use("/springs/forearm.L/colliders1");
        editor.pick("/springs/forearm.L/colliders:add", "hips");
        editor.use("/springs/forearm.L/colliders:hips");
        QCOMPARE(editor.at("/springs/forearm.L"),
                 "{'bone':'forearm.L','stiffness':10,'gravity':[20,0,0],'colliders':[]}");
        const float before = editor.placeOf("hand.L").x;
        editor.run(1.0);
        QVERIFY(editor.placeOf("hand.L").x > before + 0.05F);
        QVERIFY(editor.undoesIn(15));
    }

    void aStateFadesAChainAndMovesAProp() {
        RiggedFixture editor("'ik': {'up': {'bone': 'hand.L', 'target': [0.3, 1.4, 0.2]}}, 'props': {'head': {}}");
        editor.selection().setState("m.walk");
        openSection(editor, "stateRigging");
        const QString meta = "/machine/states/walk/meta";
        editor.pick(meta + "/animation/ik:add", "up");
        editor.enter(meta + "/animation/ik/upNumber", "0.2");
        editor.pick(meta + "/props:add", "head");
        editor.use(meta + "/props/head/visible2");
        editor.pick(meta + "/props/head/bone", "hand.R");
        QCOMPARE(editor.at("/machine/states/walk/meta/props"), "{'head':{'bone':'hand.R'}}");
        editor.stage().sendEvent("GO");
        editor.run(1.0);
        QVERIFY(editor.isNear(editor.placeOf("head"), editor.placeOf("hand.R")));
        QTRY_VERIFY(editor.text("/ik/up:reading").contains("weight 0.20"));
        editor.use(meta + "/props/head:remove");
        editor.use(meta + "/animation/ik/up:remove");
        QCOMPARE(editor.at(""), editor.original);
    }

    void aProblemLeadsToItsCardWhereItCanBeMended() {
        RiggedFixture editor("'ik': {'step': {'bone': 'fot.L'}}");
        editor.click("page:live");
        editor.click("problem0");
        QVERIFY(editor.text("/ik/step:problem").contains("fot.L"));
        editor.pick("/ik/step/bone", "foot.L");
        QVERIFY(!editor.document().hasErrors() && !editor.isShown("/ik/step:problem"));
    }
};

SINEW_TEST(RiggingPageTest)

} // namespace sinew::test

#include "rigging_page_test.moc"
