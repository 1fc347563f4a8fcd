#include <sinew/io/files.h>
#include <sinew/io/pack_file.h>
#include <sinew/load.h>
#include <sinew/pose.h>

#include <tests/support/checks.h>
#include <tests/support/expected_poses.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>
#include <tests/trace/pack_fixture.h>

namespace sinew::test {

class PackTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    /// The project over a model that is itself a pack.
    std::string writeWholeProject() const {
        const trace::Bytes rig = trace::encodePack(wholeModel(), {}, "{}").value();
        folder_.write("rig.sinewpack", {reinterpret_cast<const char*>(rig.data()), rig.size()});
        io::Json project = io::Json::parse(wholeProject);
        project.update({{"sinew", 1}, {"model", "rig.sinewpack"}});
        return folder_.write("hero.sinew", project.dump()).string();
    }

    static std::vector<Affine> someFrames(const DefinitionPtr& definition) {
        std::vector<Affine> matrices;
        ClipSampler sampler(definition);
        for (ClipHandle clip{0}; clip.index < definition->clipCount(); ++clip.index) {
            sampler.sample(clip, 0.37 * definition->duration(clip));
            for (JointHandle joint{0}; joint.index < definition->jointCount(); ++joint.index) {
                matrices.push_back(sampler.pose().model(joint));
            }
        }
        return matrices;
    }

private slots:
    /// Each field is written from its own source, so one that is read into the wrong place changes the second pack.
    void whatIsReadWritesTheSameBytes() {
        const trace::Bytes pack = packOf(*wholeDefinition());
        QVERIFY(packOf(*wholeDefinition()) == pack);
        const DefinitionResult loaded = loadPack(pack);
        QVERIFY2(loaded.diagnostics.empty(), describeAll(loaded.diagnostics).c_str());
        QVERIFY(packOf(*loaded.definition) == pack);

        const rig::Model& model = *loaded.definition->data().model;
        QCOMPARE(model.materials[0].extras + model.skeleton.joints[1].extras + model.meshes[0].extras +
                     model.clips[0].extras + model.extras,
                 "[1][2][3][4][5]");
        QVERIFY(model.skeleton.joints[1].ignoresParentScale);
        QVERIFY(model.images[0].rgba == wholeModel().images[0].rgba);
        QCOMPARE(model.materials[0].occlusionTexture.uvTransform[1][1], 5.0F);
        QCOMPARE(model.meshes[0].primitives[0].secondUvs[2].y, 0.75F);
    }

    void memoryNeedNotBeAligned() {
        trace::Bytes shifted = packOf(*wholeDefinition());
        shifted.insert(shifted.begin(), std::byte{});
        QVERIFY(loadPack(std::span(shifted).subspan(1)).definition);
    }

    void aCharacterFromAPackKeepsTheSameBytes() {
        std::array characters{Character(wholeDefinition()), Character(loadPack(packOf(*wholeDefinition())).definition)};
        std::array randoms{Random(3), Random(3)};
        for (int tick = 0; tick < 1000; ++tick) {
            playAtRandom(characters[0], randoms[0]);
            playAtRandom(characters[1], randoms[1]);
            QVERIFY(std::ranges::equal(characters[0].bytes(), characters[1].bytes()));
        }
    }

    void theCommandWritesAPackWithTheSameTrace() {
        const std::string project = writeWholeProject();
        const std::string pack = folder_.path("hero.SINEWPACK").string();
        QCOMPARE(runSinew({"pack", project, "-o", pack}).status, 0);
        const std::string script = folder_
                                       .write("script.json", R"({"duration": 4, "steps": [
            {"at": 0.2, "send": "JUMP"}, {"at": 0.6, "send": "SWAP"}, {"at": 1, "send": "FIRE"},
            {"at": 1.5, "send": "JUMP"}, {"at": 2.5, "set": {"speed": 1}}]})")
                                       .string();
        const ProgramRun fromPack = runSinew({"simulate", pack, "--script", script});
        QCOMPARE(fromPack.jsonLines().size(), 241U);
        SINEW_VERIFY_CONTAINS(fromPack.out, "m.arms.fire");
        QVERIFY(fromPack.out == runSinew({"simulate", project, "--script", script}).out);
        QCOMPARE(runSinew({"info", pack, "--json"}).json()["clips"][0]["extras"].dump(), "[4]");

        const std::filesystem::path again = folder_.path("again.sinewpack");
        QCOMPARE(runSinew({"pack", pack, "-o", again.string()}).status, 0);
        QVERIFY(io::readFile(again).value() == io::readFile(pack).value());
    }

    void aPackOpensAsAProject() {
        const std::filesystem::path pack = folder_.path("opened.sinewpack");
        io::Json source = io::Json::parse(wholeProject);
        source["hidden"] = {"j5"};
        QVERIFY(io::writePack(*wholeDefinition(), source, pack));
        const io::Json project = io::projectInPack(pack).value();
        QVERIFY(project["model"] == "opened.sinewpack" && project["machine"] == source["machine"]);
        QVERIFY(!project.contains("hidden"));
        const DefinitionResult loaded = loadDefinition(folder_.write("opened.sinew", project.dump()));
        QVERIFY(loaded.definition && packOf(*loaded.definition) == packOf(*wholeDefinition()));
    }

    void importsAndEditsAreAppliedBeforePacking() {
        const ScratchFolder folder;
        std::filesystem::copy_file(sampleFile("mannequin.glb"), folder.path("a.glb"));
        std::filesystem::copy_file(sampleFile("mannequin.glb"), folder.path("b.glb"));
        const DefinitionResult source = loadDefinition(folder.write("a.sinew", R"({"sinew": 1, "model": "a.glb",
            "up": "+z", "forward": "-y", "imports": [{"file": "b.glb", "retarget": true}],
            "clips": {"Step": {"from": "Walk", "window": [0.1, 0.4]}}})"));
        QVERIFY2(source.definition, describeAll(source.diagnostics).c_str());
        const DefinitionPtr packed = loadPack(packOf(*source.definition)).definition;
        QVERIFY(packed && packed->findClip("Step"));
        QVERIFY(
            std::ranges::equal(someFrames(packed), someFrames(source.definition), {}, &Affine::rows, &Affine::rows));
    }

    void theCommandRefusesErrorsAndKeepsTheOldPack() {
        writeWholeProject();
        const std::string pack = folder_.write("old.sinewpack", "old").string();
        const std::string project = folder_
                                        .write("bad.sinew", R"({"sinew": 1, "model": "rig.sinewpack",
            "machine": {"meta": {"animation": {"clip": "missing"}}}})")
                                        .string();
        const ProgramRun run = runSinew({"pack", project, "-o", pack});
        QCOMPARE(run.status, 1);
        SINEW_VERIFY_CONTAINS(run.err, "no clip \"missing\"");
        QCOMPARE(io::readFile(pack).value(), "old");
        QCOMPARE(runSinew({"pack", project, "-o", project}).status, 2);
    }

    void everyRigGivesTheSamePosesFromItsPack() {
        SINEW_SKIP_WITHOUT_DATA();
        const std::filesystem::path pack = folder_.path("data.sinewpack");
        for (const std::filesystem::path& file : filesWithExpectedPoses()) {
            const DefinitionResult source = loadDefinition(file);
            QVERIFY2(source.definition && io::writePack(*source.definition, {}, pack),
                     describeAll(source.diagnostics).c_str());
            const DefinitionPtr packed = loadPack(pack).definition;
            QVERIFY2(packed, file.c_str());
            QCOMPARE(differencesFromExpected(file, *packed->data().model, referenceWorldPose), "");
            QVERIFY2(
                std::ranges::equal(someFrames(packed), someFrames(source.definition), {}, &Affine::rows, &Affine::rows),
                file.c_str());
        }
    }
};

SINEW_TEST(PackTest)

} // namespace sinew::test

#include "pack_test.moc"
