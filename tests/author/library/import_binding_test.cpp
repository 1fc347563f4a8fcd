#include <tests/author/library/library_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/random_model.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

#include <glm/gtc/type_ptr.hpp>

namespace sinew::test::library {

class ImportBindingTest : public QObject {
    Q_OBJECT

    using Binding = author::ImportReport::Binding;

    /// The sample as another exporter writes it: Z up, in centimetres, and each bone with axes of its own.
    static rig::Model exportedAnotherWay() {
        rig::Model model = *sampleModel();
        Random random(1);
        std::vector<glm::quat> axes(model.skeleton.joints.size());
        std::ranges::generate(axes, [&] { return random.rotation(180.0F); });
        const auto convert = [&](std::size_t joint, Transform local) {
            const std::int32_t parent = model.skeleton.joints[joint].parent;
            const glm::quat outer = parent < 0 ? turnAboutX(90.0F) : glm::inverse(axes[parent]);
            return Transform{outer * local.translation * 100.0F, outer * local.rotation * axes[joint]};
        };
        for (std::size_t joint = 0; joint < axes.size(); ++joint) {
            model.skeleton.joints[joint].rest = convert(joint, model.skeleton.joints[joint].rest);
        }
        for (rig::Clip& clip : model.clips) {
            for (rig::Curve& curve : clip.curves) {
                for (float* v = curve.values.data(); v < std::to_address(curve.values.end()); v += curve.width) {
                    if (curve.channel == rig::Channel::Rotation) {
                        const glm::quat q = convert(curve.joint, {.rotation = {v[3], v[0], v[1], v[2]}}).rotation;
                        std::ranges::copy(std::array{q.x, q.y, q.z, q.w}, v);
                    } else {
                        const glm::vec3 moved = convert(curve.joint, {glm::make_vec3(v)}).translation;
                        std::copy_n(glm::value_ptr(moved), 3, v);
                    }
                }
            }
        }
        return model;
    }

    static glm::quat turnAboutX(float degrees) { return glm::angleAxis(glm::radians(degrees), glm::vec3(1, 0, 0)); }

    static rig::Model withLongArms() {
        rig::Model model = *sampleModel();
        for (const char* name : {"forearm.L", "forearm.R", "hand.L", "hand.R"}) {
            model.skeleton.joints[model.skeleton.findAll(name).at(0)].rest.translation *= 1.2F;
        }
        return model;
    }

    static void rename(rig::Model& model, const std::string& from, const std::string& to) {
        rig::Joint& joint = model.skeleton.joints[model.skeleton.findAll(from).at(0)];
        joint.name = joint.label = to;
    }

    static void checkPlaysAlike(const author::Assembly& assembly, const std::string& clip) {
        QCOMPARE(describeAll(assembly.diagnostics), "");
        QCOMPARE(assembly.imports.at(0).binding, Binding::ByName);
        SINEW_COMPARE_NEAR(worstDifference(*assembly.model, clip, clip + " (a)"), 0.0, 1e-4);
    }

private slots:
    void filesOfOneRigCanDifferInWhichJointsIgnoreScale() {
        const auto armScaled = [](const std::string& clip, glm::vec3 scale, bool isIgnored) {
            rig::Model model = *sampleModel();
            const auto arm = static_cast<std::uint32_t>(model.skeleton.findAll("forearm.L").at(0));
            model.skeleton.joints[model.skeleton.findAll("hand.L").at(0)].ignoresParentScale = isIgnored;
            model.clips = {{.name = clip, .duration = 1.0, .fps = 30.0}};
            model.clips[0].curves = {{arm,
                                      rig::Channel::Scale,
                                      rig::Interpolation::Linear,
                                      3,
                                      {0, 1},
                                      {1, 1, 1, scale.x, scale.y, scale.z}}};
            return share(model);
        };
        const std::vector files{armScaled("grow", glm::vec3(2), false), armScaled("stretch", {1, 3, 1}, true),
                                armScaled("shrink", glm::vec3(0.5F), false)};
        const author::Assembly assembly = assemble(files[0], {files[1], files[2]});
        QCOMPARE(describeAll(assembly.diagnostics), "");
        const auto handAt = [](const rig::Model& model, std::size_t clip) {
            const Affine hand =
                toWorld(model, samplePose(model, clip, 0.5)).joints[model.skeleton.findAll("hand.L").at(0)];
            return transformPoint(hand, {1, 1, 1});
        };
        for (std::size_t clip = 0; clip < files.size(); ++clip) {
            SINEW_COMPARE_NEAR(glm::distance(handAt(*assembly.model, clip), handAt(*files[clip], 0)), 0.0, 1e-4);
        }
    }

    void anyPrefixOnEitherSideBindsByName() {
        const rig::Model model = randomModel(1, 30, 1);
        for (const char* ours : {"", "mixamorig:", "DEF-"}) {
            for (const char* theirs : {"", "mixamorig1:", "Armature|", "rig_", "a:b:", "Bip01 "}) {
                checkPlaysAlike(assemble(share(withPrefix(model, ours)), {share(withPrefix(model, theirs))}), "c0");
            }
        }
    }

    void sharedAndMissingNamesAreSettledByTheHierarchy() {
        rig::Model model = randomModel(2, 30, 1);
        for (std::size_t index = 0; index < model.skeleton.joints.size(); index += 2) {
            model.skeleton.joints[index].name = index % 4 == 0 ? "" : "twin";
        }
        checkPlaysAlike(assemble(share(model), {share(model)}), "c0");
    }

    void otherUnitsAndAxesAreConverted() {
        const rig::ModelPtr other = share(exportedAnotherWay());
        checkPlaysAlike(assemble(sampleModel(), {other}), "Walk");
        checkPlaysAlike(
            assemble(sampleModel(), {other}, json(R"({"imports": [{"file": "a.fbx", "scale": 0.01, "up": "+z"}]})")),
            "Walk");
    }

    void aStatedForwardTurnsTheClips() {
        const auto assembly =
            assemble(sampleModel(), {sampleModel()}, json(R"({"imports": [{"file": "a.glb", "forward": "-z"}]})"));
        const glm::vec3 turned = positionAt(*assembly.model, "Walk", 0.2, "hand.L") * glm::vec3(-1, 1, -1);
        SINEW_COMPARE_NEAR(glm::distance(positionAt(*assembly.model, "Walk (a)", 0.2, "hand.L"), turned), 0.0, 1e-4);
    }

    void anArmatureNodeOnEitherSideIsAllowedFor() {
        const Transform armature{{3, 0, 1}, turnAboutX(-90.0F), glm::vec3(0.01F)};
        const rig::ModelPtr held = share(underNode(exportedAnotherWay(), armature));
        checkPlaysAlike(assemble(sampleModel(), {held}), "Run");
        checkPlaysAlike(assemble(held, {sampleModel()}), "Run");
        const rig::Model splines = randomModel(3, 30, 1);
        checkPlaysAlike(assemble(share(splines), {share(underNode(splines, armature))}), "c0");
    }

    void aMovingNodeThatTheModelLacksIsBakedIn() {
        rig::Model source = underNode(*sampleModel(), {});
        source.clips[*source.findClip("Walk")].curves.push_back({.times = {0, 1}, .values = {0, 0, 0, 0, 0, 2}});
        const auto assembly = assemble(sampleModel(), {share(source)});
        QCOMPARE(describeAll(assembly.diagnostics), "");
        const glm::vec3 wanted = positionAt(source, "Walk", 0.5, "foot.L");
        SINEW_COMPARE_NEAR(glm::distance(positionAt(*assembly.model, "Walk (a)", 0.5, "foot.L"), wanted), 0.0, 1e-4);
    }

    void aFileThatRestsInItsFirstFrameIsTheSameSkeleton() {
        rig::Model source = *sampleModel();
        source.clips = {source.clips[*source.findClip("Run")]};
        const ReferencePose first = samplePose(source, 0, 0.0);
        for (std::size_t joint = 0; joint < first.locals.size(); ++joint) {
            source.skeleton.joints[joint].rest = first.locals[joint];
        }
        checkPlaysAlike(assemble(sampleModel(), {share(source)}), "Run");
    }

    void otherProportionsAreRetargetedUnlessTheProjectSaysNot() {
        const rig::ModelPtr other = share(withLongArms());
        QCOMPARE(assemble(sampleModel(), {other}).imports[0].binding, Binding::Retargeted);
        const auto with = [](bool retarget) {
            return io::Json{{"imports", {{{"file", "a.glb"}, {"retarget", retarget}}}}};
        };
        checkPlaysAlike(assemble(sampleModel(), {other}, with(false)), "Walk");
        QCOMPARE(assemble(sampleModel(), {sampleModel()}, with(true)).imports[0].binding, Binding::Retargeted);
    }

    void anotherHierarchyIsRetargeted() {
        rig::Model source = *sampleModel();
        rig::Joint& toe = source.skeleton.joints[source.skeleton.findAll("little_3.L").at(0)];
        toe.parent = source.skeleton.joints[toe.parent].parent;
        QCOMPARE(assemble(sampleModel(), {share(source)}).imports[0].binding, Binding::Retargeted);
    }

    void whatCannotBeRetargetedSaysWhichSideLacksWhat() {
        const auto assembly = assemble(sampleModel(), {share(randomModel(4, 6, 1))});
        QCOMPARE(assembly.imports[0].binding, Binding::Failed);
        QCOMPARE(assembly.model, sampleModel());
        const std::string message = describeAll(assembly.diagnostics);
        SINEW_VERIFY_CONTAINS(message, "imports[0]: error: a.glb");
        SINEW_VERIFY_CONTAINS(message, "the imported file has no bone for");
        SINEW_VERIFY_CONTAINS(message, "this import's \"bones\"");
        QVERIFY(message.find("the model has no bone") == std::string::npos);
        SINEW_VERIFY_CONTAINS(describeAll(assemble(share(randomModel(4, 6, 1)), {sampleModel()}).diagnostics),
                              "the model has no bone for");
    }

    void aCreatureOfAnotherShapeStillBindsByName() {
        const auto assembly = assemble(share(randomModel(5, 20, 0)), {share(randomModel(6, 20, 1))});
        QCOMPARE(listOf(assembly), "c0");
        SINEW_VERIFY_CONTAINS(describeAll(assembly.diagnostics), "warning: a.glb: its skeleton has the model's names");
    }

    void movingChannelsThatBindToNothingAreNamed() {
        rig::Model source = *sampleModel();
        const auto tail = static_cast<std::uint32_t>(source.skeleton.joints.size());
        source.skeleton.joints.push_back({"tail", "tail"});
        source.skeleton.joints.push_back({"still", "still"});
        source.clips[0].curves.push_back({.joint = tail, .times = {0, 1}, .values = {0, 0, 0, 1, 0, 0}});
        source.clips[0].curves.push_back({.joint = tail + 1, .times = {0, 1}, .values = {1, 0, 0, 1, 0, 0}});
        const auto assembly = assemble(sampleModel(), {share(source)});
        QCOMPARE(assembly.imports[0].binding, Binding::ByName);
        QCOMPARE(assembly.diagnostics.size(), 1U);
        QVERIFY(assembly.diagnostics[0].message.ends_with("not played: \"tail\""));
    }

    void morphCurvesBindByMeshAndTargetName() {
        rig::Model model = randomModel(7, 20, 0);
        model.meshes[0].targetNames = {"m4", "own", "m0", "m1", "m2"};
        model.meshes.push_back({"teeth", {}, {"m0"}});
        model.instances.push_back({0, 1, rig::absent, 5});
        model.restMorphWeights.push_back(0.5F);
        rig::Model source = randomModel(7, 20, 1);
        rename(source, "j19", "face");
        source.meshes[0].targetNames[1] = "blendShape1.m1";
        const auto assembly = assemble(share(model), {share(source)});
        const std::vector<float> theirs = samplePose(source, 0, 0.7).morphWeights;
        const std::vector wanted{theirs[4], model.restMorphWeights[1], theirs[0], theirs[1], theirs[2], 0.5F};
        QCOMPARE(samplePose(*assembly.model, 0, 0.7).morphWeights, wanted);
        SINEW_VERIFY_CONTAINS(describeAll(assembly.diagnostics), "face/m3");
    }
};

SINEW_TEST(ImportBindingTest)

} // namespace sinew::test::library

#include "import_binding_test.moc"
