#include <sinew/character/definition_data.h>
#include <sinew/io/files.h>
#include <sinew/io/import_model.h>
#include <sinew/load.h>

#include <tests/author/library/library_fixture.h>
#include <tests/io/export/export_checks.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/random_model.h>
#include <tests/support/reference_script.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Exports must be valid, and pose in three.js and in Sinew as their sources do.
class ExportPosesTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t jointCount = 12;

    /// With a cloud of triangles that has six weights a vertex, some on one joint, and morph targets.
    static rig::Model cloud(std::uint32_t seed) {
        rig::Model model = randomModel(seed, jointCount, 3);
        Random random(seed);
        rig::Primitive part{.influencesPerVertex = 6};
        part.targets.resize(model.meshes[0].targetNames.size());
        for (std::uint32_t vertex = 0; vertex < 30; ++vertex) {
            part.positions.push_back(random.vector(-0.5F, 0.5F));
            part.indices.push_back(vertex);
            part.targets[vertex == 0 ? 1 : 3].positions.resize(30, random.vector(-0.5F, 0.5F));
            for (const float weight : {0.3F, 0.2F, 0.2F, 0.1F, 0.1F, 0.1F}) {
                part.influences.push_back({static_cast<std::uint32_t>(random.below(jointCount)), weight});
            }
        }
        model.meshes[0].primitives.push_back(part);
        return model;
    }

    static DefinitionPtr defined(const rig::Model& model, std::string_view project = "{}") {
        return define(std::make_shared<const rig::Model>(model), project);
    }

    static void verify(const ExportChecks& checks) {
        const std::string faults = checks.faults();
        QVERIFY2(faults.empty(), faults.c_str());
    }

private slots:
    void initTestCase() {
        SINEW_SKIP_WITHOUT_PACKAGE("three");
        SINEW_SKIP_WITHOUT_PACKAGE("gltf-validator");
    }

    void theSampleAndRandomRigsInAnySpace() {
        ExportChecks checks;
        QCOMPARE(checks.add("the sample", loadOrThrow(sampleFile("mannequin.sinew"))), "");
        const std::array spaces{"{}", R"({"scale": 0.01, "up": "+z"})",
                                R"({"scale": 40, "up": "-x", "forward": "+y"})"};
        for (std::uint32_t seed = 0; seed < 9; ++seed) {
            checks.add("seed " + std::to_string(seed), defined(cloud(seed), spaces.at(seed % spaces.size())));
        }
        verify(checks);
    }

    void editedClips() {
        const io::Json project = library::json(R"({"clips": {
            "Walk": {"edits": [{"do": "mirror"}, {"do": "reverse"}, {"do": "reduce", "millimetres": 5},
                {"do": "correction", "falloff": 0.3, "keys": {"head/rotation": [{"time": 0.5, "value": [0, 50, 0]}]}}]},
            "New": {"new": {}, "edits": [{"do": "keys", "keys": {"hips/rotation": [
                {"time": 0, "value": [0, 0, 0], "ease": "step"}, {"time": 0.51, "value": [20, 0, 0]},
                {"time": 2, "value": [0, 540, 0]}]}}]}}})");
        ExportChecks checks;
        QCOMPARE(checks.add("edits", defined(*library::assemble(library::sampleModel(), {}, project).model)), "");
        verify(checks);
    }

    void clipsThatGltfCannotHoldAsTheyAre() {
        using enum rig::Interpolation;
        const std::vector<float> slides{0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 1, 1, 1};
        const std::vector<float> turns{0, 0, 0, 0, 0, 0, 0, 2, 1, 0, 0, 0, 0, 3, 0, 0, 0.3F, 0, 0, 0.3F, 0, 1, 0, 0};
        const std::vector<float> arc{0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 2, 1, 1, 1, 1, 5, 5, 5};
        rig::Model model = cloud(1);
        ExportChecks checks;
        const auto add = [&](const char* name, double duration, std::vector<rig::Curve> curves) {
            model.clips = {{.name = name, .duration = duration, .curves = std::move(curves)}};
            return checks.add(name, defined(model));
        };
        for (const rig::Interpolation how : {Step, Linear}) {
            add("jumps", 1, {{.interpolation = how, .times = {0, 0.5F, 0.5F, 0.5F, 1}, .values = slides}});
            add("jumps at the ends", 1, {{.interpolation = how, .times = {0, 0, 0.3F, 1, 1}, .values = slides}});
            add("starts early", 1, {{.interpolation = how, .times = {-2, -1, 0.2F, 0.6F, 1}, .values = slides}});
        }
        add("no curves", 2, {});
        add("no length", 0, {{.interpolation = CubicSpline, .times = {0, 0}, .values = arc}});
        add("outlasts its keys", 3, {{.interpolation = CubicSpline, .times = {0, 1}, .values = arc}});
        SINEW_VERIFY_CONTAINS(add("long quaternions", 1, {{0, rig::Channel::Rotation, CubicSpline, 4, {0, 1}, turns}}),
                              "not unit quaternions");
        verify(checks);
    }

    void rigsThatGltfCannotHoldAsTheyAre() {
        ExportChecks checks;
        rig::Model model = cloud(2);
        for (rig::Joint& joint : model.skeleton.joints) {
            joint.ignoresParentScale = true;
            joint.rest.scale *= glm::vec3(1.0F, 1.5F, 0.7F);
        }
        model.clips.push_back(
            {.name = "stretch",
             .duration = 1,
             .curves = {{.channel = rig::Channel::Scale, .times = {0, 1}, .values = {1, 1, 1, 4, 0.3F, 2}}}});
        SINEW_VERIFY_CONTAINS(checks.add("ignored scales", defined(model)), "NAME_unscaled");

        model = cloud(3);
        model.skeleton.joints.back().parent = rig::absent;
        model.skins[0].joints[1] = model.skins[0].joints[2];
        SINEW_VERIFY_CONTAINS(checks.add("six weights", defined(cloud(3))), "more than four weights");
        SINEW_VERIFY_CONTAINS(checks.add("two roots", defined(model)), "under one root");

        model = cloud(4);
        model.images = {{"dot", 1, 1, {1, 2, 3, 4}}};
        model.materials = {{.emissive = {0, 3, 1}, .baseColorTexture = {0, 1}, .occlusionStrength = 2}};
        model.meshes[0].primitives.push_back({.positions = {{0, 0, 0}, {2, 0, 0}, {0, 2, 0}},
                                              .normals = {{0, 0, 2}, {0, 0, 0}, {0, 1, 0}},
                                              .tangents = {{0, 0, 0, 0}, {3, 0, 0, -2}, {0, 0, 0, 1}},
                                              .colors = {3, glm::vec4(-1, 2, 0, 1)},
                                              .indices = {0, 1, 2},
                                              .material = 0});
        model.instances.insert(model.instances.begin(), {jointCount - 2, 0, rig::absent, 0});
        model.instances.back().firstMorph = 5;
        model.restMorphWeights.resize(10, 0.5F);
        checks.add("a rigid part, and a copy without the skin", defined(model));

        model.skins.clear();
        model.instances[1].skin = rig::absent;
        model.skeleton.joints.back().parent = jointCount - 2;
        for (rig::Clip& clip : model.clips) {
            clip.curves.back().joint = jointCount - 2;
        }
        model.meshes.push_back({"child", {model.meshes[0].primitives[0]}, model.meshes[0].targetNames});
        model.meshes[1].primitives[0].targets[3].positions.assign(30, glm::vec3(5.0F));
        model.instances[1].mesh = 1;
        SINEW_VERIFY_CONTAINS(checks.add("a morphing mesh below another", defined(model)), "j10_mesh");
        SINEW_VERIFY_CONTAINS(checks.add("no triangles", defined(randomModel(5, jointCount, 1))), "no triangles");
        verify(checks);
    }

    void everyPublicFile() {
        SINEW_SKIP_WITHOUT_DATA();
        ExportChecks checks;
        int count = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(dataFile({}))) {
            if (std::ranges::count(io::modelExtensions(), io::extensionOf(entry.path())) == 0) {
                continue;
            }
            const DefinitionResult loaded = loadDefinition(entry.path());
            if (loaded.definition) {
                checks.add(entry.path().filename().string(), loaded.definition);
                ++count;
            } else {
                SINEW_VERIFY_CONTAINS(describeAll(loaded.diagnostics), "FBX 6.1");
            }
        }
        qInfo("%d files", count);
        QVERIFY(count > 90);
        verify(checks);
    }
};

SINEW_TEST(ExportPosesTest)

} // namespace sinew::test

#include "export_poses_test.moc"
