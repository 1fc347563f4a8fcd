#include <tests/author/library/library_fixture.h>
#include <tests/author/motion_measures.h>
#include <tests/author/rig_conventions.h>
#include <tests/resources/mannequin.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/pose_errors.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

namespace sinew::test {

class RetargetTest : public QObject {
    Q_OBJECT

    static constexpr project::Space zUp{1.0, project::Axis::PlusZ, project::Axis::MinusY};

    /// The sample with one of its clips, and its root carried along `travel` in the course of it.
    static rig::Model sampleWith(std::string_view clipName, glm::vec3 travel = {}) {
        rig::Model model = mannequin::model();
        model.clips = {rig::Clip(model.clips[model.findClip(clipName).value()])};
        rig::Clip& clip = model.clips[0];
        std::erase_if(clip.curves, [](const rig::Curve& curve) { return curve.joint == mannequin::joint("root"); });
        clip.curves.push_back({.times = {0, float(clip.duration)}, .values = {0, 0, 0, travel.x, travel.y, travel.z}});
        return model;
    }

    static rig::PosedModel poseOf(const rig::Model& model, double time, const project::Space& space = {}) {
        return toWorld(model, samplePose(model, 0, time), toAffine(project::toModelSpace(space)));
    }

    static glm::vec3 placeOf(const rig::Model& model, const std::string& label, double time) {
        return poseOf(model, time).joints[model.skeleton.findAll(label).at(0)].position();
    }

    /// The furthest apart that a vertex gets, which shows a wrong twist as well as a wrong place.
    static float skinDifference(const rig::Model& a, const rig::Model& b, const project::Space& spaceOfA = {}) {
        float worst = 0.0F;
        for (int frame = 0; frame <= 20; frame += 5) {
            const std::vector<glm::vec3> first = mannequin::skinOf(poseOf(a, frame / mannequin::fps, spaceOfA));
            const std::vector<glm::vec3> second = mannequin::skinOf(poseOf(b, frame / mannequin::fps));
            for (std::size_t vertex = 0; vertex < first.size(); ++vertex) {
                worst = std::max(worst, glm::distance(first[vertex], second[vertex]));
            }
        }
        return worst;
    }

    /// The left hand of the sample, rolled through a whole turn about its forearm in a second.
    static rig::Model wristRoll() {
        rig::Model model = mannequin::model();
        const std::uint32_t hand = mannequin::joint("hand.L");
        const Transform& rest = model.skeleton.joints[hand].rest;
        rig::Curve curve{.joint = hand, .channel = rig::Channel::Rotation, .width = 4};
        for (int key = 0; key <= 4; ++key) {
            const glm::quat turn =
                glm::angleAxis(glm::radians(90.0F * key), glm::normalize(rest.translation)) * rest.rotation;
            curve.times.push_back(key / 4.0F);
            curve.values.insert(curve.values.end(), {turn.x, turn.y, turn.z, turn.w});
        }
        model.clips = {{.name = "roll", .duration = 1.0, .fps = 120.0, .curves = {curve}}};
        return model;
    }

private slots:
    void aRigTakesItsOwnClipsUnchanged() {
        for (const char* clip : {"Walk", "Run", "Idle"}) {
            const rig::Model source = sampleWith(clip, {0.3F, 0.0F, 1.5F});
            const rig::Model result = withClipsOf(source, mannequin::model());
            QCOMPARE(result.clips[0].name, clip);
            QCOMPARE(result.clips[0].duration, source.clips[0].duration);
            SINEW_COMPARE_NEAR(skinDifference(result, source), 0.0, 0.005);
        }
    }

    void axesUnitsAndNamesOfTheSourceDoNotMatter() {
        const rig::Model walk = sampleWith("Walk", {0.0F, 0.0F, 1.5F});
        const rig::Model expected = withClipsOf(walk, walk);
        const rig::Model other = withoutNames(transformed(withRolledAxes(walk, 1), {{}, toZUp(), glm::vec3(100)}));
        SINEW_COMPARE_NEAR(skinDifference(withClipsOf(other, walk, zUp), expected), 0.0, 0.001);
        SINEW_COMPARE_NEAR(skinDifference(withClipsOf(other, walk), expected), 0.0, 0.001);
    }

    void norDoThoseOfTheTarget() {
        const rig::Model walk = sampleWith("Walk", {0.0F, 0.0F, 1.5F});
        const rig::Model expected = withClipsOf(walk, walk);
        const rig::Model other = withoutNames(transformed(withRolledAxes(walk, 2), {{}, toZUp(), glm::vec3(100)}));
        const project::Space space{0.01, zUp.up, zUp.forward};
        SINEW_COMPARE_NEAR(skinDifference(withClipsOf(walk, other, {}, space), expected, space), 0.0, 0.001);
        // A rest pose that lies on its side is stood up by the clip.
        SINEW_COMPARE_NEAR(skinDifference(withClipsOf(walk, other, {}, {0.01}), expected, {0.01}), 0.0, 0.001);
    }

    void theSourcesRestPoseDoesNotMatter() {
        const rig::Model walk = withoutMeshes(sampleWith("Walk"));
        rig::Model posed = walk;
        const auto turnAtRest = [&](std::string_view joint, glm::vec3 degrees) {
            posed.skeleton.joints[mannequin::joint(joint)].rest.rotation = glm::quat(glm::radians(degrees));
        };
        turnAtRest("upper_arm.L", {0, 0, 90});
        turnAtRest("upper_arm.R", {0, 0, -90});
        turnAtRest("hips", {0, 130, 0});
        posed.skeleton.joints[mannequin::joint("hips")].rest.translation = {3, -2, 7};
        const rig::Model expected = withClipsOf(walk, mannequin::model());
        SINEW_COMPARE_NEAR(skinDifference(withClipsOf(posed, mannequin::model()), expected), 0.0, 0.01);
    }

    void aRestPoseThatIsNoPoseGivesWayToTheTake() {
        rig::Model source = withoutMeshes(sampleWith("Idle"));
        for (const char* thigh : {"thigh.L", "thigh.R"}) {
            source.skeleton.joints[mannequin::joint(thigh)].rest.rotation = glm::quat(0, 0, 0, 1);
        }
        SINEW_COMPARE_NEAR(skinDifference(withClipsOf(source, mannequin::model()), sampleWith("Idle")), 0.0, 0.08);
    }

    void soDoesOneWithItsClaviclesAlongTheSpine() {
        rig::Model source = withoutMeshes(sampleWith("Idle"));
        for (const char* name : {"shoulder.L", "shoulder.R"}) {
            const auto joint = static_cast<std::uint32_t>(mannequin::joint(name));
            const glm::quat own = samplePose(source, 0, 0.0).locals[joint].rotation;
            std::erase_if(source.clips[0].curves, [&](const rig::Curve& curve) { return curve.joint == joint; });
            source.clips[0].curves.push_back({joint, rig::Channel::Rotation, {}, 4, {0}, {own.x, own.y, own.z, own.w}});
            source.skeleton.joints[joint].rest.rotation =
                glm::quat(source.skeleton.joints[joint + 1].rest.translation, glm::vec3(0, 1, 0));
        }
        const rig::Model result = withClipsOf(source, mannequin::model());
        SINEW_COMPARE_NEAR(glm::distance(placeOf(result, "upper_arm.L", 0), placeOf(source, "upper_arm.L", 0)), 0.0,
                           0.03);
    }

    void theGroundIsFoundFromTheTake() {
        const rig::Model source =
            withoutMeshes(sampleWith("Walk", {0.0F, 0.0F, 1.0667F * mannequin::statedSpeed("Walk")}));
        for (const float height : {0.0F, 0.06F, -3.0F, 40.0F}) {
            const rig::Model moved = transformed(source, {{0.0F, height, 0.0F}});
            const rig::Model result = withClipsOf(moved, mannequin::model());
            const MotionMeasures measures = measureMotion({moved, 0, sampleLimbs()}, {result, 0, sampleLimbs()}, 30);
            QVERIFY(measures.plantedFrames > 5);
            SINEW_COMPARE_NEAR(measures.lowestSole, 0.0, 0.005);
            SINEW_COMPARE_NEAR(measures.highestSole, 0.0, 0.015);
        }
    }

    void aJumpLeavesTheGroundAndALowerFloorIsStillTheFloor() {
        rig::Model source = withoutMeshes(sampleWith("Idle"));
        source.clips[0].curves.back() = {.times = {1.0F, 1.3F, 1.6F, 4.0F, 4.2F},
                                         .values = {0, 0, 0, 0, 0.4F, 0, 0, 0, 0, 0, 0, 0, 0, -0.3F, 0}};
        const rig::Model result = withClipsOf(source, mannequin::model());
        const float standing = mannequin::positionOf(mannequin::atRest(), "toe.L").y;
        for (const auto& [time, height] : {std::pair(0.5, 0.0), {1.3, 0.4}, {3.0, 0.0}, {5.5, 0.0}}) {
            SINEW_COMPARE_NEAR(placeOf(result, "toe.L", time).y - standing, height, 0.01);
        }
    }

    void shortLegsTravelLessAndStayGrounded() {
        const rig::Model walk = sampleWith("Walk", {0.0F, 0.0F, 1.0667F * mannequin::statedSpeed("Walk")});
        rig::Model stubby = mannequin::model();
        for (const char* joint : {"shin.L", "shin.R", "foot.L", "foot.R"}) {
            stubby.skeleton.joints[mannequin::joint(joint)].rest.translation *= joint[0] == 's' ? 0.6F : 0.4F;
        }
        const rig::Model result = withClipsOf(walk, stubby);
        const MotionMeasures measures = measureMotion({walk, 0, sampleLimbs()}, {result, 0, sampleLimbs()}, 30);
        SINEW_COMPARE_NEAR(measures.armDegrees, 0.0, 0.1);
        SINEW_COMPARE_NEAR(measures.limbDegrees, 0.0, mostLegSwing);
        SINEW_COMPARE_NEAR(measures.travelRatio, 1.0, 0.005);
        SINEW_COMPARE_NEAR(measures.lowestSole, 0.0, 0.005);
        SINEW_COMPARE_NEAR(measures.plantedSole, 0.0, 0.015);

        const glm::vec3 hips = placeOf(result, "hips", 1.0);
        QVERIFY(hips.z > 0.3F);
        SINEW_COMPARE_NEAR(glm::distance(placeOf(result, "root", 1.0), glm::vec3(hips.x, 0, hips.z)), 0.0, 1e-4);
    }

    void everyConventionTakesAClipAndGivesItBack() {
        const rig::Model run = sampleWith("Run", {0.0F, 0.0F, 2.0F});
        for (const auto& [tool, described] : rigConventions()) {
            const rig::Model there = withClipsOf(run, described.model);
            const rig::Model back = withClipsOf(there, run);
            const MotionMeasures measures = measureMotion({run, 0, sampleLimbs()}, {back, 0, sampleLimbs()}, 30);
            QVERIFY2(measures.armDegrees < 0.1F && measures.limbDegrees < mostLegSwing &&
                         std::abs(measures.travelRatio - 1.0F) < 0.005F,
                     tool.c_str());
            // Limbs that hang from other bones than in the sample still stay on the body.
            for (const auto& [key, width] : {std::pair("leftUpperLeg", 0.103), {"leftUpperArm", 0.216}}) {
                const std::string& anchor = described.roles.at(width < 0.2 ? "hips" : "chest");
                const float distance =
                    glm::distance(placeOf(there, described.roles.at(key), 0.5), placeOf(there, anchor, 0.5));
                SINEW_COMPARE_NEAR(distance, width, 0.015);
            }
        }
    }

    void theWristsTwistIsSharedWithoutAFlip() {
        const rig::Model source = wristRoll();
        const rig::Model result = withClipsOf(source, source);
        const std::size_t forearm = mannequin::joint("forearm.L");
        const std::size_t hand = mannequin::joint("hand.L");
        const auto turnAt = [](const rig::Model& model, std::size_t joint, int frame) {
            return decompose(poseOf(model, frame / 120.0).joints[joint]).rotation;
        };
        for (int frame = 1; frame <= 120; ++frame) {
            SINEW_COMPARE_NEAR(degreesBetween(turnAt(result, hand, frame), turnAt(source, hand, frame)), 0.0, 0.1);
            QVERIFY(degreesBetween(turnAt(result, forearm, frame), turnAt(result, forearm, frame - 1)) < 5.0F);
        }
        QVERIFY(degreesBetween(turnAt(result, forearm, 30), turnAt(result, forearm, 0)) > 25.0F);

        const rig::Model unreal = withClipsOf(source, rigConventions().at("Unreal").model);
        const std::size_t twist = unreal.skeleton.findAll("lowerarm_twist_01_l").at(0);
        QVERIFY(degreesBetween(samplePose(unreal, 0, 0.25).locals[twist].rotation, glm::quat(1, 0, 0, 0)) > 20.0F);
    }

    void motionThatIsLeftOutIsNamed() {
        const rig::Model source = wristRoll();
        author::HumanoidRig target{source, {}, automaticMap(source)};
        Diagnostics diagnostics;
        author::retargetClips(target, target, "imports[0]", diagnostics);
        QCOMPARE(describeAll(diagnostics), "");
        target.map = author::mapHumanoid(source, {{"leftHand", ""}}, {}, diagnostics);
        author::retargetClips({source, {}, automaticMap(source)}, target, "imports[0]", diagnostics);
        SINEW_VERIFY_CONTAINS(describeAll(diagnostics), "imports[0]: warning: the motion of \"hand.L\" is left out");
    }

    void controlsAreNotNamedAsLeftOut() {
        rig::Model source = wristRoll();
        for (const char* name : {"handIK.l", "tail"}) {
            source.clips[0].curves.push_back({.joint = static_cast<std::uint32_t>(source.skeleton.joints.size()),
                                              .times = {0, 1},
                                              .values = {0, 0, 0, 1, 0, 0}});
            source.skeleton.joints.push_back({name, name, rig::absent, {}, true});
        }
        const author::HumanoidRig rig{source, {}, automaticMap(source)};
        Diagnostics diagnostics;
        author::retargetClips(rig, rig, {}, diagnostics);
        SINEW_VERIFY_CONTAINS(describeAll(diagnostics), "the motion of \"tail\" is left out");
    }

    void aMirroredRigMovesAsItIsSeen_data() {
        QTest::addColumn<int>("axis");
        QTest::addColumn<bool>("hasNames");
        for (const int axis : {0, 1, 2}) {
            QTest::addRow("named, %d", axis) << axis << true;
            QTest::addRow("unnamed, %d", axis) << axis << false;
        }
    }

    /// The sample is symmetrical, so a mirrored one differs only in the order of its vertices.
    void aMirroredRigMovesAsItIsSeen() {
        QFETCH(int, axis);
        QFETCH(bool, hasNames);
        const rig::Model walk = sampleWith("Walk", {0.3F, 0.0F, 1.5F});
        Transform mirror;
        mirror.scale[axis] = -1.0F;
        mirror.rotation = axis == 0 ? mirror.rotation : glm::quat(0, 0, axis == 2 ? 1 : 0, axis == 1 ? 1 : 0);
        const rig::Model mirrored = library::underNode(hasNames ? walk : withoutNames(walk), mirror);
        const rig::Model opposite = library::underNode(withClipsOf(walk, walk), mirror);
        // As a target it plays its own mirrored walk from a mirrored source, and a plain one from a plain source.
        SINEW_COMPARE_NEAR(skinDifference(withClipsOf(mirrored, mirrored), opposite), 0.0, 0.002);
        const rig::Model seenPlain = library::underNode(withClipsOf(walk, mirrored), {.scale = {-1, 1, 1}});
        SINEW_COMPARE_NEAR(skinDifference(seenPlain, withClipsOf(mirrored, walk)), 0.0, 0.002);
        const rig::Model there = withClipsOf(mirrored, walk);
        SINEW_COMPARE_NEAR(placeOf(there, "foot.R", 0.5).z, placeOf(walk, "foot.L", 0.5).z, 0.005);
        SINEW_COMPARE_NEAR(placeOf(there, "hips", 0.5).x, -placeOf(walk, "hips", 0.5).x, 0.005);
    }

    void wideHipsDoNotMakeAPlantedFootCreep() {
        const rig::Model walk = sampleWith("Walk", {0.0F, 0.0F, 1.0667F * mannequin::statedSpeed("Walk")});
        rig::Model wide = mannequin::model();
        for (const char* thigh : {"thigh.L", "thigh.R"}) {
            wide.skeleton.joints[mannequin::joint(thigh)].rest.translation.x *= 3.0F;
        }
        const rig::Model result = withClipsOf(walk, wide);
        SINEW_COMPARE_NEAR(footSlide({result, 0, sampleLimbs()}), footSlide({walk, 0, sampleLimbs()}), 0.015);
        // The loop still closes.
        const auto stride = [&](double time) {
            return placeOf(result, "foot.L", time) - placeOf(result, "hips", time);
        };
        SINEW_COMPARE_NEAR(glm::distance(stride(0.0), stride(walk.clips[0].duration)), 0.0, 0.002);
    }

    void aLargeHeadStaysOutOfTheFloor() {
        rig::Model fall = mannequin::model();
        const glm::quat prone = glm::angleAxis(glm::radians(86.0F), glm::vec3(1, 0, 0));
        fall.clips = {{.name = "fall", .duration = 3.0, .fps = 30.0}};
        fall.clips[0].curves = {{.joint = static_cast<std::uint32_t>(mannequin::joint("root")),
                                 .channel = rig::Channel::Rotation,
                                 .width = 4,
                                 .times = {1.0F, 2.0F},
                                 .values = {0, 0, 0, 1, prone.x, prone.y, prone.z, prone.w}}};
        rig::Model toy = mannequin::model();
        toy.skeleton.joints[mannequin::joint("head")].rest.scale = glm::vec3(4.0F);
        const rig::Model result = withClipsOf(fall, toy);
        SINEW_COMPARE_NEAR(lowestSkin(result, 0.5), 0.0, 0.002);
        SINEW_COMPARE_NEAR(lowestSkin(result, 2.5), 0.0, 0.02);
        const auto heightAt = [&](int frame) { return placeOf(result, "hips", frame / 30.0).y; };
        for (int frame = 45; frame < 66; ++frame) {
            QVERIFY(lowestSkin(result, frame / 30.0) > -0.02F);
            SINEW_COMPARE_NEAR(heightAt(frame - 1) - 2.0F * heightAt(frame) + heightAt(frame + 1), 0.0, 0.06);
        }
    }

    void aLongArmBendsItsWristAndLeavesTheFeetOnTheGround() {
        const rig::Model idle = sampleWith("Idle");
        rig::Model ape = mannequin::model();
        const float drop = placeOf(idle, "hand.L", 0.0).y - 0.08F;
        glm::vec3& forearm = ape.skeleton.joints[mannequin::joint("hand.L")].rest.translation;
        forearm += drop * glm::normalize(forearm);
        const rig::Model result = withClipsOf(idle, ape);
        QVERIFY(placeOf(result, "hand.L", 0.0).y < 0.15F);
        SINEW_COMPARE_NEAR(lowestSkin(result, 0.0), 0.0, 0.015);
        SINEW_COMPARE_NEAR(placeOf(result, "toe.L", 0.0).y, placeOf(idle, "toe.L", 0.0).y, 0.002);
    }

    void aCollapsedRigWarnsAndGivesNoCurves() {
        const rig::Model walk = sampleWith("Walk");
        const rig::Model collapsed = transformed(walk, {.scale = glm::vec3(0.0F)});
        const author::HumanoidMap map = automaticMap(walk);
        for (const auto& [source, target] : {std::pair(&collapsed, &walk), {&walk, &collapsed}}) {
            Diagnostics diagnostics;
            QVERIFY(
                author::retargetClips({*source, {}, map}, {*target, {}, map}, {}, diagnostics).at(0).curves.empty());
            SINEW_VERIFY_CONTAINS(describeAll(diagnostics), "\"Walk\" stays at rest");
        }
    }
};

SINEW_TEST(RetargetTest)

} // namespace sinew::test

#include "retarget_test.moc"
