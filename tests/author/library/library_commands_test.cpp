#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>

#include <tests/author/library/library_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

namespace sinew::test::library {

/// Libraries of real files, and projects as the program reads them.
class LibraryCommandsTest : public QObject {
    Q_OBJECT

    const ScratchFolder folder_;
    const std::filesystem::path quaternius_ =
        dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf");

    std::string save(const std::filesystem::path& model, const io::Json& keys) const {
        io::Json project = io::newProject(model.string());
        project.update(keys);
        return folder_.write("hero.sinew", project.dump()).string();
    }

private slots:
    void anImportedClipPosesAsItsOwnFileDoes() {
        const std::string sample = sampleFile("mannequin.glb").string();
        io::Json keys;
        keys["clips"]["Late"] = {{"from", "Wave (mannequin)"}, {"window", {0.5, 2}}};
        keys["imports"] = {{{"file", sample}}};
        const std::string project = save(sample, keys);
        const ProgramRun info = runSinew({"info", project, "--json"});
        QCOMPARE(info.err, "");
        QCOMPARE(info.json()["clips"].size(), 2 * sampleModel()->clips.size() + 1);
        const auto handAt = [](const std::string& file, const char* clip, const char* time) {
            const io::Json at =
                runSinew({"pose", file, "--clip", clip, "--time", time, "--json"}).json()["joints"]["hand.R"];
            return glm::vec3(at.at(0).get<float>(), at.at(1).get<float>(), at.at(2).get<float>());
        };
        SINEW_COMPARE_NEAR(glm::distance(handAt(project, "Late", "0.25"), handAt(sample, "Wave", "0.75")), 0.0, 1e-4);
    }

    void everyFaultIsReportedAtOnce() {
        const ProgramRun run = runSinew({"check", save(sampleFile("mannequin.glb"), json(R"({
            "imports": [{"file": "gone.fbx"}, {"file": "lost.bvh"}], "hidden": ["cape"],
            "machine": {"meta": {"animation": {"clip": "Wlak"}}}})"))});
        QCOMPARE(run.status, 1);
        for (const char* fault : {"imports[0]: error: gone.fbx", "imports[1]: error: lost.bvh", "cape", "Wlak"}) {
            SINEW_VERIFY_CONTAINS(run.err, fault);
        }
    }

    void onlyCheckAdvisesOnAProjectsSpace() {
        const std::string project = save(sampleFile("mannequin.glb"), json(R"({"scale": 100})"));
        SINEW_VERIFY_CONTAINS(runSinew({"check", project}).err, "Set \"scale\": 1 in the project");
        QCOMPARE(runSinew({"info", project}).err, "");
        SINEW_VERIFY_CONTAINS(runSinew({"check", save(sampleFile("mannequin.glb"), json(R"({"up": "+z"})"))}).err,
                              "Set \"up\": \"+y\"");
    }

    void aWholeLibraryBindsToItselfUnderAPrefix() {
        SINEW_SKIP_WITHOUT_DATA();
        for (const auto& file :
             {quaternius_, dataFile("rigs/gltf/RobotExpressive.glb"), dataFile("characters/kaykit_rogue/Rogue.glb")}) {
            const rig::ModelPtr model = share(readModel(file));
            const auto assembly = assemble(model, {share(withPrefix(*model, "mixamorig:"))});
            QCOMPARE(describeAll(assembly.diagnostics), "");
            for (const rig::Clip& clip : model->clips) {
                SINEW_COMPARE_NEAR(worstDifference(*assembly.model, clip.name, clip.name + " (a)"), 0.0, 1e-3);
            }
        }
    }

    void theFoxMovesAsEachFormatsFileDoes() {
        SINEW_SKIP_WITHOUT_DATA();
        const rig::ModelPtr fox = share(readModel(dataFile("rigs/gltf/Fox.glb")));
        for (const auto& [file, clip] :
             {std::pair("rigs/bvh/Fox-run.bvh", "Fox-run"), {"rigs/fbx/Fox-embedded.fbx", "root|Run_root"}}) {
            const rig::ModelPtr source = share(readModel(dataFile(file)));
            const auto assembly = assemble(fox, {source});
            QCOMPARE(describeAll(assembly.diagnostics), "");
            for (const std::uint32_t joint : fox->skins.at(0).joints) {
                const std::string& name = fox->skeleton.joints[joint].label;
                for (const double time : {0.0, 0.25, 0.5}) {
                    // The fox is 155 units long.
                    SINEW_COMPARE_NEAR(glm::distance(positionAt(*assembly.model, clip, time, name),
                                                     positionAt(*source, clip, time, name)),
                                       0.0, 0.1);
                }
            }
        }
    }

    void aFolderOfTakesIsListedByStem() {
        SINEW_SKIP_WITHOUT_DATA();
        io::Json keys = io::Json::object();
        QCOMPARE(io::addImports(keys, folder_.path(), std::array{dataFile("mocap/accad_female1")}), 50U);
        const ProgramRun info = runSinew({"info", save(quaternius_, keys), "--json"});
        QVERIFY2(info.status == 0, info.err.c_str());
        QCOMPARE(info.json()["clips"].size(), 96U);
        QVERIFY(info.json()["clips"][46]["name"] == "Female1_A01_Stand");
    }
};

SINEW_TEST(LibraryCommandsTest)

} // namespace sinew::test::library

#include "library_commands_test.moc"
