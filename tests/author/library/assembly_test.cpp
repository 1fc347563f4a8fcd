#include <tests/author/library/library_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/random_model.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

#include <numeric>

namespace sinew::test::library {

class AssemblyTest : public QObject {
    Q_OBJECT

    static std::string faultsOf(std::string_view project) {
        return describeAll(assemble(modelWithClips({"Walk", "Run"}), {}, json(project)).diagnostics);
    }

    /// The sample's skeleton from its hips down, which travel 2 m forward in its one clip.
    static rig::ModelPtr rootlessWalker() {
        const rig::Skeleton& skeleton = sampleModel()->skeleton;
        const std::size_t hips = skeleton.findAll("hips").at(0);
        rig::Model model;
        for (std::size_t index = hips; index < skeleton.subtreeEnd(hips); ++index) {
            rig::Joint& joint = model.skeleton.joints.emplace_back(skeleton.joints[index]);
            joint.parent = index == hips ? rig::absent : joint.parent - static_cast<std::int32_t>(hips);
        }
        const float height = model.skeleton.joints[0].rest.translation.y;
        model.clips.push_back({.name = "Go", .duration = 1.0});
        model.clips[0].curves.push_back({.times = {0, 1}, .values = {0, height, 0, 0, height, 2}});
        return share(std::move(model));
    }

private slots:
    void stockTakesAreListedByTheirFilesStem() {
        const rig::ModelPtr take = modelWithClips({"mixamo.com"});
        const auto assembly = assemble(modelWithClips({"Take 001"}),
                                       {take, take, modelWithClips({"Armature|mixamo.com.001|Layer0"})}, json(R"({
            "model": "art/Hero.fbx",
            "imports": [{"file": "a/Jump.fbx"}, {"file": "b\\Jump.fbx"}, {"file": "Fall.glb"}]})"));
        QCOMPARE(listOf(assembly), "Hero, Jump, Jump (b), Fall");
        QCOMPARE(assembly.model->findClip("Take 001"), 0U);
        QCOMPARE(assembly.model->findClip("mixamo.com"), 1U);
        QCOMPARE(assembly.clipImports, (std::vector{rig::absent, 0, 1, 2}));
    }

    void addingOrRemovingAnImportBreaksNoName() {
        const rig::ModelPtr model = modelWithClips({"Walk"});
        const rig::ModelPtr more = modelWithClips({"Walk", "Run"});
        QCOMPARE(listOf(assemble(model, {more})), "Walk, Walk (a), Run");
        QCOMPARE(listOf(assemble(model, {more, more})), "Walk, Walk (a), Run, Walk (b), Run (b)");
        QCOMPARE(assemble(model, {nullptr, more}).model->findClip("Run (b)"), 2U);
        QCOMPARE(
            listOf(assemble(model, {model, model}, json(R"({"imports": [{"file": "x.glb"}, {"file": "x.fbx"}]})"))),
            "Walk, Walk (x), Walk (x) 2");
    }

    void renamedClipsKeepTheirPlaceAndCopiesFollowTheirSource() {
        const auto assembly = assemble(modelWithClips({"A", "B", "C", "D"}), {}, json(R"({"clips": {
            "C2": {"from": "C"}, "New": {"from": "A"}, "A": {"from": "B"}, "B": {"removed": true}}})"));
        QCOMPARE(describeAll(assembly.diagnostics), "");
        QCOMPARE(listOf(assembly), "New, A, C, C2, D");
        QCOMPARE(assembly.model->clips[1].duration, 2.0);
    }

    void aWindowKeepsEveryCurvesShape() {
        Random random(9);
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const rig::ModelPtr model = share(randomModel(seed, 8, 1));
            const double duration = model->clips[0].duration;
            const std::vector<float>& keys = model->clips[0].curves[0].times;
            const double start = seed % 2 == 0 ? keys.front() : random.between(0.0F, 0.5F) * duration;
            const double end = seed % 2 == 0 ? keys.back() : random.between(0.6F, 1.0F) * duration;
            const io::Json entry{{"from", "c0"}, {"window", {start, end}}};
            const rig::ModelPtr cut = assemble(model, {}, {{"clips", {{"cut", entry}}}}).model;
            QCOMPARE(cut->clips.at(1).duration, end - start);
            for (std::size_t index = 0; index < cut->clips[0].curves.size(); ++index) {
                for (const double share : {0.0, 0.013, 0.31, 0.77, 0.991, 1.0}) {
                    std::array<float, 5> whole{};
                    std::array<float, 5> part{};
                    const rig::Curve& curve = cut->clips[1].curves[index];
                    QVERIFY(std::ranges::is_sorted(curve.times));
                    rig::evaluate(cut->clips[0].curves[index], std::lerp(start, end, share), whole);
                    rig::evaluate(curve, static_cast<float>(share * (end - start)), part);
                    const float dot = std::inner_product(whole.begin(), whole.end(), part.begin(), 0.0F);
                    const float sign = curve.channel == rig::Channel::Rotation && dot < 0.0F ? -1.0F : 1.0F;
                    for (std::size_t i = 0; i < whole.size(); ++i) {
                        SINEW_COMPARE_NEAR(sign * part.at(i), whole.at(i), 1e-5);
                    }
                }
            }
        }
    }

    void faultsInEntriesAndKeysAreNamed() {
        for (const auto& [project, fault] : {
                 std::pair(R"({"clips": {"X": {"from": "Wlak"}}})", "did you mean \"Walk\""),
                 {R"({"clips": {"X": {"from": "Walk"}, "Y": {"from": "X"}}})", "cannot name another entry"},
                 {R"({"clips": {"Gone": {"removed": true}}})", "clips.Gone: warning"},
                 {R"({"clips": {"Walk": {"window": [1, 2]}}})", "lasts only 1 s"},
                 {R"({"clips": {"Walk": {"window": [0.5, 2]}}})", "warning: \"window\" ends at 2 s"},
                 {R"({"clips": {"Walk": {"window": [0.5, 0.2]}}})", "end after its start"},
                 {R"({"clips": {"Walk": {"window": [0, "1"]}}})", "a start and an end in seconds"},
                 {R"({"clips": {"Walk": {"windw": [0, 1]}}})", "did you mean \"window\""},
                 {R"({"clips": {"Walk": {"events": [{"time": 0}]}}})", "must name the event"},
                 {R"({"clips": {"": {}}})", "empty name"},
                 {R"({"up": "+z", "forward": "-z"})", "lies along \"up\""},
                 {R"({"up": "top"})", "must be one of \"+x\""},
                 {R"({"imports": ["a.fbx"]})", "imports[0]: error: an import must be an object"},
                 {R"({"imports": [{"flie": "a.fbx"}]})", "did you mean \"file\""},
                 {R"({"bones": {"hips": 3}})", "\"bones.hips\" must be text"},
                 {R"({"addRoot": true})", "hips were not found"},
             }) {
            SINEW_VERIFY_CONTAINS(faultsOf(project), fault);
        }
        QCOMPARE(faultsOf(R"({"up": "Z", "imports": [{"file": "unread.fbx"}], "clips": {"X": {"from": "unread"}}})"),
                 "");
    }

    void aFileThatIsNotReadKeepsItsName() {
        const io::Json project = json(R"({"imports": [{"file": "a/run.bvh"}, {"file": "b/run.bvh"}]})");
        const rig::ModelPtr run = modelWithClips({"run"});
        QVERIFY(listOf(assemble(modelWithClips({}), {run, run}, project)).endsWith("run (b)"));
        QCOMPARE(listOf(assemble(modelWithClips({}), {nullptr, run}, project)), "run (b)");
    }

    void anEntryThatHidesAnImportedClipSaysSo() {
        const auto assembly =
            assemble(modelWithClips({"A"}), {modelWithClips({"B"})}, json(R"({"clips": {"B": {"from": "A"}}})"));
        SINEW_VERIFY_CONTAINS(describeAll(assembly.diagnostics), "hides the clip of that name in imports[0]");
    }

    void aHiddenMeshTakesItsMorphsAlong() {
        rig::Model model = randomModel(1, 6, 1);
        model.meshes.push_back({"hat", {}, {"tilt"}});
        model.instances.push_back({0, 1, rig::absent, 5});
        model.restMorphWeights.push_back(0.25F);
        const auto assembly = assemble(share(model), {share(model)}, json(R"({"hidden": ["j5", "J0"]})"));
        QCOMPARE(assembly.model->instances.size(), 1U);
        QCOMPARE(assembly.model->instances[0].firstMorph, 0U);
        QCOMPARE(samplePose(*assembly.model, 0, 0.5).morphWeights, std::vector{0.25F});
        QCOMPARE(assembly.model->clips[1].curves.size(), model.clips[0].curves.size() - 1);
        QCOMPARE(define(assembly.model)->morphCount(), 1U);
        SINEW_VERIFY_CONTAINS(describeAll(assembly.diagnostics), "did you mean \"j0\"");
    }

    void anAddedRootTravelsInImportedClipsToo() {
        const rig::ModelPtr model = rootlessWalker();
        const auto assembly = assemble(model, {model}, json(R"({"addRoot": true})"));
        QCOMPARE(describeAll(assembly.diagnostics), "");
        for (const char* clip : {"Go", "Go (a)"}) {
            SINEW_COMPARE_NEAR(positionAt(*assembly.model, clip, 1.0, "root").z, 2.0, 0.05);
            const glm::vec3 wanted = positionAt(*model, "Go", 0.5, "hand.L");
            SINEW_COMPARE_NEAR(glm::distance(positionAt(*assembly.model, clip, 0.5, "hand.L"), wanted), 0.0, 1e-4);
        }
        SINEW_VERIFY_CONTAINS(describeAll(assemble(sampleModel(), {}, json(R"({"addRoot": true})")).diagnostics),
                              "has a root bone already");
    }

    void unchangedInputsGiveTheSameModel() {
        const rig::ModelPtr model = modelWithClips({"A"});
        QCOMPARE(assemble(model, {}).model, model);
        const author::Assembly first = assemble(model, {model});
        QCOMPARE(assemble(model, {model}, json(R"({"layers": ["base"]})"), &first).model, first.model);
        QCOMPARE(listOf(assemble(model, {modelWithClips({"B"})}, io::Json::object(), &first)), "A, B");
    }

    void aRenameDoesNotBindAgain() {
        // Changed behind its pointer, so that binding again would show.
        const auto source = std::make_shared<rig::Model>(*modelWithClips({"B"}));
        const rig::ModelPtr model = modelWithClips({"A"});
        const author::Assembly first = assemble(model, {source});
        source->clips[0].name = "Bound again";
        QCOMPARE(listOf(assemble(model, {source}, json(R"({"clips": {"C": {"from": "B"}}})"), &first)), "A, B, C");
        QCOMPARE(listOf(assemble(model, {source}, json(R"({"scale": 2})"), &first)), "A, Bound again");
    }
};

SINEW_TEST(AssemblyTest)

} // namespace sinew::test::library

#include "assembly_test.moc"
