#include <tests/author/edit/edit_fixture.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/author/edit/partners.h>
#include <sinew/author/edit/symmetry.h>
#include <sinew/author/edit/tools.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test::edit {

class BodyToolsTest : public QObject {
    Q_OBJECT

    /// The sample's walk, four times over and never quite alike, with its hips going 1.2 m/s at 40° to the left.
    static rig::ModelPtr wanderer() {
        rig::Model model = *library::sampleModel();
        const rig::Clip walk = model.clips[1];
        rig::Clip take{.name = "Take", .duration = 4.0, .fps = 30.0};
        const glm::quat heading = glm::angleAxis(glm::radians(40.0F), glm::vec3(0, 1, 0));
        for (const rig::Curve& source : walk.curves) {
            rig::Curve& curve = take.curves.emplace_back(author::emptyLike(source));
            for (int frame = 0; frame <= 120; ++frame) {
                const double time = frame / 30.0;
                std::vector<float> value =
                    author::valueOf(source, std::fmod(time * (1.0 + 0.01 * time), walk.duration));
                if (source.joint == 1 && source.channel == rig::Channel::Rotation) {
                    value = author::asFloats(glm::dquat(heading) * author::asRotation(value));
                } else if (source.joint == 1) {
                    value = author::asFloats(
                        heading * glm::vec3(author::asVector(value) + glm::dvec3(0.0, 0.0, 1.2 * time + 3.0)));
                }
                author::appendKey(curve, time, value);
            }
        }
        std::erase_if(take.curves, [](const rig::Curve& curve) { return curve.joint == 0; });
        model.clips = {take};
        return library::share(model);
    }

    static double widestGap(const std::vector<glm::vec3>& a, const std::vector<glm::vec3>& b, std::size_t first = 0) {
        float gap = 0.0F;
        for (std::size_t joint = first; joint < a.size(); ++joint) {
            gap = std::max(gap, glm::distance(a[joint], b[joint]));
        }
        return gap;
    }

    /// The most that a joint's step changes from one frame to the next, in metres: inside the clip, and over its seam.
    static std::pair<double, double> jolts(const author::Assembly& assembly, const std::string& name) {
        const rig::Clip& clip = clipOf(assembly, name);
        const auto frames = static_cast<int>(std::lround(clip.duration * clip.fps));
        std::pair<double, double> worst{0.0, 0.0};
        for (int frame = 0; frame < frames; ++frame) {
            const auto at = [&](int each) { return placesOf(assembly, name, (each + frames) % frames / clip.fps); };
            std::vector<glm::vec3> guess = at(frame);
            std::ranges::transform(guess, at(frame - 1), guess.begin(),
                                   [](glm::vec3 a, glm::vec3 b) { return 2.0F * a - b; });
            double& jolt = frame == 0 || frame == frames - 1 ? worst.second : worst.first;
            jolt = std::max(jolt, widestGap(guess, at(frame + 1)));
        }
        return worst;
    }

    /// The widest that a bone is from its partner's reflection, as a share of the rig's height.
    static double mirrorError(const rig::ModelPtr& model, const std::string& clip,
                              const io::Json& project = io::Json::object()) {
        const author::Assembly assembly = withEdits(model, clip, R"([{"do": "mirror"}])", project);
        const author::Symmetry symmetry(*assembly.editRig);
        rig::Bounds bounds;
        float worst = 0.0F;
        for (const double share : {0.0, 0.3, 0.7}) {
            const double time = share * clipOf(assembly, clip).duration;
            const std::vector<glm::vec3> was = placesOf(assembly, "source", time);
            const std::vector<glm::vec3> is = placesOf(assembly, clip, time);
            for (std::uint32_t joint = 0; joint < is.size(); ++joint) {
                const rig::Joint& bone = assembly.model->skeleton.joints[joint];
                // Each side keeps its own rest places, and the robot's pole targets are not put alike.
                if (bone.isBone && !bone.name.starts_with("PoleTarget") && symmetry.partner(joint) != rig::absent) {
                    bounds.include(is[joint]);
                    worst =
                        std::max(worst, glm::distance(is[joint], was[symmetry.partner(joint)] * glm::vec3(-1, 1, 1)));
                }
            }
        }
        return worst / (bounds.max.y - bounds.min.y);
    }

private slots:
    void aMirrorImageIsExact() {
        SINEW_COMPARE_NEAR(mirrorError(library::sampleModel(), "Wave"), 0.0, 1e-4);
        SINEW_COMPARE_NEAR(mirrorError(wanderer(), "Take"), 0.0, 1e-4);
        const author::Assembly twice = withEdits(wanderer(), "Take", R"([{"do": "mirror"}, {"do": "mirror"}])");
        SINEW_COMPARE_NEAR(library::worstDifference(*twice.model, "Take", "source"), 0.0, 1e-4);
    }

    void sidesAreFoundWithoutNamesAndInALopsidedRest() {
        rig::Model model = *library::sampleModel();
        const std::size_t arm = model.skeleton.findAll("forearm.L").at(0);
        model.skeleton.joints[arm].rest.rotation *= glm::angleAxis(0.5F, glm::vec3(0, 0, 1));
        for (std::size_t joint = 0; joint < model.skeleton.joints.size(); ++joint) {
            model.skeleton.joints[joint].name = model.skeleton.joints[joint].label = fmt::format("Bone{}", joint);
        }
        const author::Assembly assembly = withEdits(library::share(model), "Wave", R"([{"do": "mirror"}])");
        const std::size_t other = library::sampleModel()->skeleton.findAll("forearm.R").at(0);
        QCOMPARE(author::Symmetry(*assembly.editRig).partner(arm), other);
        SINEW_COMPARE_NEAR(mirrorError(library::share(model), "Wave"), 0.0, 0.02);
    }

    void aRestPoseThatIsNoPoseIsNotTrusted() {
        rig::Model model = *wanderer();
        for (rig::Joint& joint : model.skeleton.joints) {
            const auto index = static_cast<std::uint32_t>(&joint - model.skeleton.joints.data());
            const auto turns = [&](const rig::Curve& curve) { return curve.joint == index && curve.width == 4; };
            if (std::ranges::any_of(model.clips[0].curves, turns)) {
                joint.rest.rotation = glm::angleAxis(1.3F, glm::normalize(glm::vec3(1, 2, 3)));
            }
        }
        model = {.skeleton = model.skeleton, .clips = model.clips};
        const char* tools = R"([{"do": "mirror"}, {"do": "inPlace", "heading": "forward"}])";
        const author::Assembly assembly = withEdits(library::share(model), "Take", tools);
        SINEW_COMPARE_NEAR(
            widestGap(placesOf(assembly, "Take", 1.0), placesOf(withEdits(wanderer(), "Take", tools), "Take", 1.0)),
            0.0, 0.03);
    }

    void namesOfSides() {
        for (const auto& [name, other] : {std::pair("mixamorig:LeftArm", "mixamorig:RightArm"),
                                          {"hand_r", "hand_l"},
                                          {"LHipJoint", "RHipJoint"},
                                          {"Bip01 L Thigh", "Bip01 R Thigh"},
                                          {"rShldr", "lShldr"},
                                          {"eyeBlinkL", "eyeBlinkR"}}) {
            QCOMPARE(author::namesOfOtherSide(name), std::vector<std::string>{other});
        }
        QVERIFY(author::namesOfOtherSide("LowerBack").empty());
    }

    void realRigsMirror() {
        SINEW_SKIP_WITHOUT_DATA();
        for (const auto& [file, clip, allowed] :
             {std::tuple("characters/kaykit_rogue/Rogue.glb", "1H_Melee_Attack_Chop", 0.002),
              {"characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf", "Pistol_Reload", 0.002},
              {"rigs/gltf/RobotExpressive.glb", "Wave", 0.03},
              {"rigs/gltf/Fox.glb", "Run", 0.03},
              {"mocap/accad_female1/Female1_B09_WalkTurnLeft90.bvh", "Female1_B09_WalkTurnLeft90", 0.03}}) {
            const double error = mirrorError(library::share(library::readModel(dataFile(file))), clip);
            qInfo("%s: %.3f%% of its height", file, 100.0 * error);
            SINEW_COMPARE_NEAR(error, 0.0, allowed);
        }
    }

    void inPlaceKeepsTheSwayAndCanFaceForward() {
        const author::Assembly assembly = withEdits(wanderer(), "Take", R"([{"do": "inPlace", "heading": "forward"}])");
        const author::Assembly plain = library::assemble(library::sampleModel(), {});
        for (const double time : {0.0, 0.5, 1.7, 3.0, 4.0}) {
            const double inCycle = std::fmod(time * (1.0 + 0.01 * time), clipOf(plain, "Walk").duration);
            SINEW_COMPARE_NEAR(widestGap(placesOf(assembly, "Take", time), placesOf(plain, "Walk", inCycle)), 0.0,
                               0.03);
        }
    }

    void rootMotionMovesNoBoneButTheRoot() {
        for (const char* heading : {"keep", "follow"}) {
            const author::Assembly assembly =
                withEdits(wanderer(), "Take", fmt::format(R"([{{"do": "extractRoot", "heading": "{}"}}])", heading));
            for (const double time : {0.0, 1.3, 4.0}) {
                const std::vector<glm::vec3> places = placesOf(assembly, "Take", time);
                SINEW_COMPARE_NEAR(widestGap(places, placesOf(assembly, "source", time), 1), 0.0, 1e-4);
                SINEW_COMPARE_NEAR(glm::distance(places[0], places[1] * glm::vec3(1, 0, 1)), 0.0, 0.04);
                SINEW_COMPARE_NEAR(degreesBetween(poseOf(assembly, "Take", time).locals[0].rotation,
                                                  assembly.editRig->rest.joints[0].rotation),
                                   heading == std::string("keep") ? 0.0 : 40.0, 8.0);
            }
        }
        // Once the root has the travel, that is all that in-place takes.
        const author::Assembly both = withEdits(wanderer(), "Take", R"([{"do": "extractRoot"}, {"do": "inPlace"}])");
        const author::Assembly direct = withEdits(wanderer(), "Take", R"([{"do": "inPlace"}])");
        SINEW_COMPARE_NEAR(widestGap(placesOf(both, "Take", 2.1), placesOf(direct, "Take", 2.1)), 0.0, 1e-4);
    }

    void aLoopIsAWholeCycleWithNoSeam() {
        EditedProject project(wanderer(), "Take");
        const auto cut =
            author::findLoop(project.clip()->result(), {{0.0, 4.0}}, *project.clip()->rig).value_or(project::Window());
        const double cycles =
            (cut.end - cut.start) * (1.0 + 0.01 * (cut.start + cut.end)) / library::sampleModel()->clips[1].duration;
        QVERIFY(cycles > 0.9);
        SINEW_COMPARE_NEAR(cycles, std::round(cycles), 0.03);

        // Three frames short of the cycle, so that there is a seam to close.
        const double length = cut.end - cut.start - 0.1;
        project.add(project::Trim{{cut.start, cut.start + length}});
        const float stride =
            glm::distance(placesOf(project.assembly, "Take", 0.0)[1], placesOf(project.assembly, "Take", length)[1]);
        QVERIFY(poseGap(project.pose(0.0), project.pose(length)) > 0.1);
        project.add(project::CloseLoop());
        SINEW_COMPARE_NEAR(
            glm::distance(placesOf(project.assembly, "Take", 0.0)[1], placesOf(project.assembly, "Take", length)[1]),
            stride, 0.005);
        project.add(project::Travel{false, project::Travel::Heading::Forward});
        SINEW_COMPARE_NEAR(poseGap(project.pose(0.0), project.pose(length)), 0.0, 1e-4);
        const double closed = jolts(project.assembly, "Take").second;
        project.entry()["edits"][1]["muted"] = true;
        project.assemble();
        QVERIFY(closed < jolts(project.assembly, "Take").second / 2.0);
        QVERIFY(!author::findLoop(project.clip()->result(), {{0.0, 0.3}}, *project.clip()->rig));
    }

    void aSubtleMotionLoopsOverItsWholeCycleToo() {
        const EditedProject project(library::sampleModel(), "Breath");
        const author::Motion motion = project.clip()->result();
        const auto cut =
            author::findLoop(motion, {{0.0, motion.duration}}, *project.clip()->rig).value_or(project::Window());
        SINEW_COMPARE_NEAR(cut.end - cut.start, motion.duration, 0.1);
    }

    void realTakesLoop() {
        SINEW_SKIP_WITHOUT_DATA();
        for (const std::string take : {"Female1_B03_Walk1", "Female1_B01_StandToWalk", "Female1_B05_WalkBackwards",
                                       "Female1_C07_RunBackwards"}) {
            EditedProject project(library::share(library::readModel(dataFile("mocap/accad_female1/" + take + ".bvh"))),
                                  take);
            project.json["scale"] = 0.01;
            project.assemble();
            const author::Motion motion = project.clip()->result();
            const auto cut =
                author::findLoop(motion, {{0.0, motion.duration}}, *project.clip()->rig).value_or(project::Window());
            QVERIFY(glm::distance(placesOf(project.assembly, take, cut.start)[0],
                                  placesOf(project.assembly, take, cut.end)[0]) > 0.6F);
            project.add(project::Trim{cut});
            project.add(project::CloseLoop());
            project.add(project::Travel{false, project::Travel::Heading::Forward});
            const auto [inside, seam] = jolts(project.assembly, take);
            qInfo("%s: %.2f to %.2f s; jolt %.1f mm at the seam, %.1f mm inside", take.c_str(), cut.start, cut.end,
                  1e3 * seam, 1e3 * inside);
            QVERIFY(seam < inside);
        }
    }

    void smoothingTakesTheJitterAndLeavesTheMotion() {
        rig::Model model = *library::modelWithClips({"a", "Take"});
        model.clips[1].fps = 60.0;
        rig::Curve& curve = model.clips[1].curves[0] = {};
        for (int frame = 0; frame <= 120; ++frame) {
            const auto slow = static_cast<float>(std::sin(frame / 60.0 * 3.0));
            author::appendKey(curve, frame / 60.0,
                              std::array{slow, 0.1F * static_cast<float>(frame % 4 == 1 ? 1 : -(frame % 2)), 0.0F});
        }
        const author::Assembly assembly =
            withEdits(library::share(model), "Take", R"([{"do": "smooth", "seconds": 0.1}])");
        for (int frame = 0; frame <= 120; ++frame) {
            const glm::vec3 place = placesOf(assembly, "Take", frame / 60.0)[0];
            SINEW_COMPARE_NEAR(place.x, std::sin(frame / 60.0 * 3.0), 0.01);
            SINEW_COMPARE_NEAR(place.y, 0.0, 0.005);
        }
    }

    void reductionKeepsTheSkinWithinItsError() {
        const auto keysOf = [](const rig::Clip& clip) {
            return std::transform_reduce(clip.curves.begin(), clip.curves.end(), 0.0, std::plus(),
                                         [](const rig::Curve& curve) { return curve.times.size(); });
        };
        double share = 0.9;
        for (const double millimetres : {0.5, 3.0, 20.0}) {
            const author::Assembly assembly =
                withEdits(wanderer(), "Take", fmt::format(R"([{{"do": "reduce", "millimetres": {}}}])", millimetres));
            const rig::Model& model = *assembly.model;
            const double before =
                std::exchange(share, keysOf(clipOf(assembly, "Take")) / keysOf(clipOf(assembly, "source")));
            QVERIFY(share < before);
            double worst = 0.0;
            for (int sample = 0; sample < 24; ++sample) {
                const auto skin = [&](const char* clip) {
                    return rig::posedPositions(toWorld(model, poseOf(assembly, clip, sample * 0.171)),
                                               model.instances[0], model.meshes[0].primitives[0]);
                };
                worst = std::max(worst, 1e3 * widestGap(skin("Take"), skin("source")));
            }
            qInfo("within %g mm: %.0f%% of the keys, off by %.2f mm", millimetres, 100.0 * share, worst);
            QVERIFY(worst <= millimetres);
        }
    }
};

SINEW_TEST(BodyToolsTest)

} // namespace sinew::test::edit

#include "body_tools_test.moc"
